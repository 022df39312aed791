"""Roll tables: dice, and what each roll of them brings."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from printgen.core import limits
from printgen.core.dice import REAL_DICE
from printgen.core.expressions import Expression, one_die
from printgen.core.faces import in_words, run_label, runs_of, spans_in
from printgen.core.findings import Finding, InvalidError, error
from printgen.core.glossary import Renamable
from printgen.core.model import Icon, Model, Name, Text, plain
from printgen.core.throws import largest_die, parse_throw, throw_for


def _die(typed: object) -> int:
    return largest_die(parse_throw(typed))


def _faces(typed: object) -> str:
    if not spans_in(str(typed)):
        raise InvalidError(f'"{typed}" does not name faces of a die.', "Write one face, as in 3, or a run, as in 1-2.")
    return str(typed)


def _numbered(rows: object, faces: Sequence[int] = ()) -> object:
    if not isinstance(rows, list):
        return rows
    numbers = faces if len(faces) == len(rows) else range(1, len(rows) + 1)
    return dict(zip(map(str, numbers), rows, strict=True))


class Result(Model):
    text: Text
    icon: Icon | None = None
    again: bool = False
    """This row is no result: whoever rolls it rolls again."""


_Result = Annotated[
    Result,
    BeforeValidator(
        lambda row: row if isinstance(row, Mapping | Result) else {"text": row},
        json_schema_input_type=Text | Result,
    ),
]
_DICE_SCHEMA = WithJsonSchema(
    {
        "anyOf": [
            {"enum": [*(f"d{faces}" for faces in REAL_DICE), "2d6", "d66", "d%"]},
            {"type": "string", "pattern": "[dDwW][0-9%]"},
            {"type": "integer", "minimum": 2, "maximum": limits.DIE_FACES},
        ]
    }
)


class Row(NamedTuple):
    first: int
    last: int
    text: str
    icon: str | None
    key: str
    """The row's faces as they were typed."""
    again: bool = False

    @property
    def label(self) -> str:
        return run_label(self.first, self.last)


class Table(Renamable):
    model_config = ConfigDict(json_schema_extra={"required": ["name", "rows"]})

    name: Name
    die: Annotated[int, BeforeValidator(_die), PlainSerializer(lambda faces: f"d{faces}"), _DICE_SCHEMA]
    """Such as d6, 2d6, d66 or d%. Left out, it follows from the rows."""
    dice: Annotated[Expression, PlainValidator(parse_throw), PlainSerializer(str), _DICE_SCHEMA] | None = None
    """Another name for `die`. Once read, it is empty for a single die, and `die` is the largest of several."""
    icon: Icon = "🎲"
    rows: Annotated[
        dict[Annotated[str, BeforeValidator(_faces)], _Result],
        Field(min_length=1, max_length=limits.DIE_FACES),
        BeforeValidator(_numbered, json_schema_input_type=dict[str, _Result] | list[_Result]),
    ]
    """Faces and their results, such as `1-2: A sandwich`; a list; or the name of a spreadsheet."""
    _scenes: Mapping[str, str] = {}

    @model_validator(mode="before")
    @classmethod
    def _settle_dice(cls, data: Any) -> Any:
        """Dice that can't be understood are left for their field to explain."""
        if not isinstance(data, Mapping):
            return data
        given = {plain(key): value for key, value in data.items()}
        typed, rows = given.get("dice") or given.get("die"), given.get("rows")
        with suppress(InvalidError):
            rows = _numbered(rows, list(parse_throw(typed).chances()) if typed else ())
            throw = throw_for(typed, map(str, rows) if isinstance(rows, Mapping) else ())
            die = largest_die(throw)
            others = {key: value for key, value in data.items() if plain(key) not in ("die", "dice", "rows")}
            return {**others, "die": die, "dice": None if throw == one_die(die) else str(throw), "rows": rows}
        return data

    @property
    def throw(self) -> Expression:
        return self.dice or one_die(self.die)

    @property
    def real_dice(self) -> set[int]:
        """Those to pick up."""
        return {group.die for group in self.throw.dice}

    @cached_property
    def _chances(self) -> dict[int, Fraction]:
        return self.throw.chances()

    @property
    def faces(self) -> list[int]:
        """All that can be rolled, lowest first."""
        return list(self._chances)

    @cached_property
    def in_order(self) -> list[Row]:
        rows = [
            Row(first, last, result.text, result.icon, key, result.again)
            for key, result in self.rows.items()
            for first, last in runs_of(spans_in(key), self.faces)
        ]
        return sorted(rows, key=lambda row: row.first)

    def _faces_of(self, row: Row) -> list[int]:
        return [face for face in self._chances if row.first <= face <= row.last]

    def _first_roll_chance(self, row: Row) -> Fraction:
        return sum((self._chances[face] for face in self._faces_of(row)), Fraction(0))

    def chance(self, row: Row) -> Fraction:
        """That the rolling ends on this row."""
        again = sum(self._first_roll_chance(other) for other in self.in_order if other.again)
        return Fraction(0) if row.again else self._first_roll_chance(row) / (1 - again)

    def roll(self, dice: Random) -> tuple[int, Row]:
        """What the dice show, and its row."""
        throw = self.throw
        while True:
            face = throw.bonus + sum(group.sign * sum(group.roll(dice)) for group in throw.dice)
            if not (row := self.row_for(face)).again:
                return face, row

    def with_scenes(self, scenes: Mapping[str, str]) -> Self:
        """The same table, in which the rows with these texts show a figure's scene in place of their icon."""
        table = self.model_copy()
        table._scenes = scenes
        return table

    def scene(self, row: Row) -> str | None:
        return self._scenes.get(row.text)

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

    def as_text(self, die_letter: str = "d") -> str:
        """The whole table, for a phone to show. It opens with the die, since a first `word:` looks like a link."""
        heading = f"{str(self.throw).replace('d', die_letter)} {self.name}"
        return "\n".join([heading, *(" ".join([row.label, *row.text.split()]) for row in self.in_order)])

    def check(self) -> Iterator[Finding]:
        """Every roll of the dice has exactly one row."""
        used: Counter[int] = Counter()
        for row in self.in_order:
            at, faces = ("rows", row.key), self._faces_of(row)
            if row.first < self.faces[0] or row.last > self.faces[-1] or not faces:
                yield self._beyond(row)
            if twice := [face for face in faces if used[face]]:
                yield error(at, f'In "{self.name}", two rows claim {in_words(twice)}.', "Give each face to one row.")
            used.update(faces)
        if gaps := [face for face in self.faces if not used[face]]:
            yield error(("rows",), f'"{self.name}" has no row for {in_words(gaps)}.', self._mend(gaps))
        if all(row.again for row in self.in_order):
            yield error(("rows",), f'Every row of "{self.name}" rolls again.', "Give it a result.")

    def _beyond(self, row: Row) -> Finding:
        message = f'In "{self.name}", the row for {row.label} goes beyond {"" if self.dice else "a "}{self.throw}.'
        fix = f"Keep to faces {self.faces[0]} to {self.faces[-1]}, or choose a bigger die."
        return error(("rows", row.key), message, "Each digit of a d66 is 1 to 6." if self.throw.is_d66 else fix)

    def _mend(self, gaps: Sequence[int]) -> str:
        """Rows that start at 2 or 3 may be meant for that many dice."""
        count = len(gaps) + 1
        if not self.dice and gaps[-1] == len(gaps) and count <= 4 and self.die / count in REAL_DICE[1:]:
            return f'If you add up {count} dice, write "die: {count}d{self.die // count}". If not, add a row.'
        return "Add a row, or widen one."


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", letters)[:6]
    return "-".join([*words, hashlib.sha256(plain(name).encode()).hexdigest()[:6]])[-48:].lstrip("-")
