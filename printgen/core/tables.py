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
from printgen.core.problems import Code
from printgen.core.throws import largest_die, parse_throw, throw_for


def _die(typed: object) -> int:
    return largest_die(parse_throw(typed))


def _faces(typed: object) -> str:
    if not spans_in(str(typed)):
        fix = "Write one face, as in 3, or a run, as in 1-2."
        raise InvalidError(f'"{typed}" does not name faces of a die.', fix)
    return str(typed)


def _numbered(rows: object, faces: Sequence[int] = ()) -> object:
    if not isinstance(rows, list):
        return rows
    numbers = faces if len(faces) == len(rows) else range(1, len(rows) + 1)
    return dict(zip(map(str, numbers), rows, strict=True))


class Result(Model):
    """What a row of a table says."""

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


_AS_A_DIE = PlainSerializer(lambda faces: f"d{faces}")
_Throw = Annotated[Expression, PlainValidator(parse_throw), PlainSerializer(str), _DICE_SCHEMA]


class Row(NamedTuple):
    """One unbroken run of faces, with its result."""

    first: int
    last: int
    text: str
    icon: str | None
    key: str
    """The row's faces as they were typed."""
    again: bool = False

    @property
    def label(self) -> str:
        """Its faces as they are printed, such as "1-2"."""
        return run_label(self.first, self.last)


class Table(Renamable):
    """A roll table."""

    model_config = ConfigDict(json_schema_extra={"required": ["name", "rows"]})

    name: Name
    die: Annotated[int, BeforeValidator(_die), _AS_A_DIE, _DICE_SCHEMA]
    """Such as d6, 2d6, d66 or d%. Left out, it follows from the rows."""
    dice: _Throw | None = None
    """Another name for `die`. Once read, it is empty for one die, and `die` is the largest."""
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
            dice = None if throw == one_die(die) else str(throw)
            settled = {"die": die, "dice": dice, "rows": rows}
            return {key: data[key] for key in data if plain(key) not in settled} | settled
        return data

    @property
    def throw(self) -> Expression:
        """The dice that are rolled."""
        return self.dice or one_die(self.die)

    @property
    def real_dice(self) -> set[int]:
        """The dice to pick up, by their faces."""
        return {group.die for group in self.throw.dice}

    @cached_property
    def _chances(self) -> dict[int, Fraction]:
        return self.throw.chances()

    @property
    def faces(self) -> list[int]:
        """Everything that can be rolled, lowest first."""
        return list(self._chances)

    @cached_property
    def in_order(self) -> list[Row]:
        """The rows, lowest first."""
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
        """The chance that the rolling ends on this row."""
        again = sum(self._first_roll_chance(other) for other in self.in_order if other.again)
        return Fraction(0) if row.again else self._first_roll_chance(row) / (1 - again)

    def roll(self, dice: Random) -> tuple[int, Row]:
        """What the dice show, and its row. A row that rolls again is rolled again."""
        throw = self.throw
        while True:
            face = throw.bonus + sum(group.sign * sum(group.roll(dice)) for group in throw.dice)
            if not (row := self.row_for(face)).again:
                return face, row

    def with_scenes(self, scenes: Mapping[str, str]) -> Self:
        """The same table, in which rows with these texts show a scene in place of their icon."""
        table = self.model_copy()
        table._scenes = scenes
        return table

    def scene(self, row: Row) -> str | None:
        """The figure's scene that a row shows, if it has one."""
        return self._scenes.get(row.text)

    @property
    def names(self) -> list[str]:
        """The table's names. A bundled one's English name is first, and the printed one last."""
        return [edition.name for edition in self.editions]

    def once_called(self, names: Iterable[str]) -> Self:
        """The same table, known by these earlier names too."""
        table = self.model_copy()
        table._earlier = tuple(self.model_copy(update={"name": name}) for name in names)
        return table

    @property
    def slug(self) -> str:
        """The table's web address. It follows from its first name, so printed codes last."""
        return _slug(self.english.name)

    @property
    def slugs(self) -> list[str]:
        """Every address that a printed code may hold."""
        return [_slug(name) for name in self.names]

    def row_for(self, face: int) -> Row:
        """The row that a roll lands on."""
        return next(row for row in self.in_order if row.first <= face <= row.last)

    def as_text(self, die_letter: str = "d") -> str:
        """The whole table, for a phone. The die is first, since `word:` would look like a link."""
        heading = f"{str(self.throw).replace('d', die_letter)} {self.name}"
        rows = [" ".join([row.label, *row.text.split()]) for row in self.in_order]
        return "\n".join([heading, *rows])

    def check(self) -> Iterator[Finding]:
        """An error wherever a roll of the dice hasn't exactly one row."""
        used: Counter[int] = Counter()
        for row in self.in_order:
            at, faces = ("rows", row.key), self._faces_of(row)
            if row.first < self.faces[0] or row.last > self.faces[-1] or not faces:
                yield self._beyond(row)
            if twice := [face for face in faces if used[face]]:
                fix = "Give each face to one row."
                code = Code("faces_clash")
                yield error(at, f'In "{self.name}", two rows claim {in_words(twice)}.', fix, code)
            used.update(faces)
        if gaps := [face for face in self.faces if not used[face]]:
            message = f'"{self.name}" has no row for {in_words(gaps)}.'
            code = Code("faces_missing", faces=", ".join(map(str, gaps[:6])))
            yield error(("rows",), message, self._mend(gaps), code)
        if all(row.again for row in self.in_order):
            fix = "Give it a result."
            yield error(("rows",), f'Every row of "{self.name}" rolls again.', fix, Code("no_rows"))

    def _beyond(self, row: Row) -> Finding:
        dice = str(self.throw) if self.dice else f"a {self.throw}"
        message = f'In "{self.name}", the row for {row.label} goes beyond {dice}.'
        fix = f"Keep to faces {self.faces[0]} to {self.faces[-1]}, or choose a bigger die."
        if self.throw.is_d66:
            fix = "Each digit of a d66 is 1 to 6."
        return error(("rows", row.key), message, fix, Code("faces_clash"))

    def _mend(self, gaps: Sequence[int]) -> str:
        """The fix for faces with no row. Rows that start at 2 or 3 may be for that many dice."""
        count = len(gaps) + 1
        starts_late = gaps[-1] == len(gaps) and count <= 4
        if not self.dice and starts_late and self.die / count in REAL_DICE[1:]:
            dice = f"{count}d{self.die // count}"
            return f'If you add up {count} dice, write "die: {dice}". If not, add a row.'
        return "Add a row, or widen one."


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", letters)[:6]
    digest = hashlib.sha256(plain(name).encode()).hexdigest()[:6]
    return "-".join([*words, digest])[-48:].lstrip("-")
