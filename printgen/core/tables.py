"""Roll tables: a die, and what each of its faces brings."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import groupby
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from printgen.core import limits
from printgen.core.dice import Die
from printgen.core.findings import Finding, InvalidError, error, listed
from printgen.core.glossary import Renamable
from printgen.core.model import Icon, Model, Name, Text, plain

_SPAN = r"([0-9]{1,9})(?:\s*(?:[-–—]|to|\.\.)\s*([0-9]{1,9}))?"


def _faces(typed: object) -> str:
    if not all(re.fullmatch(_SPAN, span.strip()) for span in str(typed).split(",")):
        raise InvalidError(f'"{typed}" does not name faces of a die.', "Write one face, as in 3, or a run, as in 1-2.")
    return str(typed)


def _numbered(rows: object) -> object:
    return {str(face): row for face, row in enumerate(rows, 1)} if isinstance(rows, list) else rows


class Result(Model):
    text: Text
    icon: Icon | None = None


_Result = Annotated[
    Result,
    BeforeValidator(
        lambda row: row if isinstance(row, Mapping | Result) else {"text": row},
        json_schema_input_type=Text | Result,
    ),
]


class Row(NamedTuple):
    first: int
    last: int
    text: str
    icon: str | None
    key: str
    """The row's faces as they were typed."""

    @property
    def label(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"


class Table(Renamable):
    model_config = ConfigDict(json_schema_extra={"required": ["name", "rows"]})

    name: Name
    die: Die
    """Left out, it is the highest face that the rows name."""
    icon: Icon = "🎲"
    rows: Annotated[
        dict[Annotated[str, BeforeValidator(_faces)], _Result],
        Field(min_length=1, max_length=limits.DIE_FACES),
        BeforeValidator(_numbered, json_schema_input_type=dict[str, _Result] | list[_Result]),
    ]
    """Faces and their results, such as `1-2: A sandwich`, or a plain list with one result for each face."""

    @model_validator(mode="before")
    @classmethod
    def _die_from_rows(cls, data: Any) -> Any:
        given = {plain(key): value for key, value in data.items()} if isinstance(data, Mapping) else {}
        if isinstance(rows := _numbered(given.get("rows")), Mapping) and given.get("die") is None:
            faces = [int(face) for key in rows for face in re.findall(r"[0-9]{1,9}", str(key))]
            return {**data, "die": max([2, *faces])}
        return data

    @cached_property
    def in_order(self) -> list[Row]:
        rows = []
        for key, result in self.rows.items():
            for first, last in re.findall(_SPAN, key):
                low, high = sorted((int(first), int(last or first)))
                rows.append(Row(low, high, result.text, result.icon, key))
        return sorted(rows, key=lambda row: row.first)

    @property
    def names(self) -> list[str]:
        """A bundled table's English name comes first, and the printed one last."""
        return [edition.name for edition in self.editions]

    def once_called(self, names: Iterable[str]) -> Self:
        """The same table, known by these earlier names too."""
        table = self.model_copy()
        table._earlier = tuple(self.model_copy(update={"name": name}) for name in names)
        return table

    @property
    def slug(self) -> str:
        """The table's web address. It follows from the first name alone, so printed codes outlive other changes."""
        return _slug(self.english.name)

    @property
    def slugs(self) -> list[str]:
        """Every address that a printed code may hold."""
        return [_slug(name) for name in self.names]

    def row_for(self, face: int) -> Row:
        return next(row for row in self.in_order if row.first <= face <= row.last)

    def as_text(self) -> str:
        """The whole table, for a phone to show. It opens with the die, since a first `word:` looks like a link."""
        return "\n".join(
            [f"d{self.die} {self.name}", *(" ".join([row.label, *row.text.split()]) for row in self.in_order)]
        )

    def check(self) -> Iterator[Finding]:
        """Every face of the die has exactly one row."""
        used: Counter[int] = Counter()
        for row in self.in_order:
            at = ("rows", row.key)
            if row.first < 1 or row.last > self.die:
                yield error(
                    at,
                    f'In "{self.name}", the row for {row.label} goes beyond a d{self.die}.',
                    f"Keep to faces 1 to {self.die}, or choose a bigger die.",
                )
            faces = range(max(row.first, 1), min(row.last, self.die) + 1)
            if twice := [face for face in faces if used[face]]:
                yield error(at, f'In "{self.name}", two rows claim {_runs(twice)}.', "Give each face to one row.")
            used.update(faces)
        if gaps := [face for face in range(1, self.die + 1) if not used[face]]:
            yield error(("rows",), f'"{self.name}" has no row for {_runs(gaps)}.', "Add a row, or widen one.")


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", letters)[:6]
    return "-".join([*words, hashlib.sha256(plain(name).encode()).hexdigest()[:6]])[-48:].lstrip("-")


def _runs(faces: Iterable[int]) -> str:
    """Faces in words: "faces 2 and 4-6"."""
    runs = [[face for _, face in run] for _, run in groupby(enumerate(faces), lambda pair: pair[1] - pair[0])]
    noun = "face" if sum(map(len, runs)) == 1 else "faces"
    return f"{noun} {listed(run[0] if len(run) == 1 else f'{run[0]}-{run[-1]}' for run in runs)}"
