"""Reads the odds out of a table as it was typed."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from pydantic import ValidationError

from printgen.core.expressions import Expression
from printgen.core.faces import spans_in
from printgen.core.findings import InvalidError
from printgen.core.model import plain
from printgen.core.tables import Result, Table
from printgen.core.throws import throw_for
from printgen.core.weights import smallest_throw, whole_parts
from printgen.scenario.leading_faces import are_led_by_faces
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.row_odds import MOST_PARTS, THROWS, TWO_DICE, Odds


@dataclass(frozen=True)
class TypedTable:
    """A table as it was typed, with the odds that it stands for."""

    field: Field
    read: Table | None
    """What will be printed, unless the table has a mistake."""

    @property
    def die(self) -> Field:
        """The field of its dice, under whichever key it has."""
        return self.field["die"] if self.field["dice"].value is None else self.field["dice"]

    @property
    def is_list(self) -> bool:
        """Whether the rows were typed without their faces."""
        return not isinstance(self.field["rows"].value, dict)

    @cached_property
    def rows(self) -> list[Field]:
        """The rows that are results."""
        return [row for row in self.field["rows"].children if not _rolls_again(row)]

    @property
    def can_renumber(self) -> bool:
        """Whether the editor can share out its faces. A spreadsheet's are its own, for one."""
        if not isinstance(self.field.value, dict) or isinstance(self.field["rows"].value, str):
            return False
        if len(self.rows) > MOST_PARTS:
            return False
        if self.is_list and self.rows and self._has_faces_in_its_items():
            return False
        return len(set(self.throw.chances().values())) == 1 or self.throw == TWO_DICE

    def _has_faces_in_its_items(self) -> bool:
        keys = [str(child.key) for row in self.rows for child in row.children]
        return any(map(spans_in, keys)) or bool(self.read and self.looks_numbered(self.rows))

    def looks_numbered(self, rows: list[Field], added: str = "") -> bool:
        """Whether a list of these rows would be read with its numbers as faces: "1-2 coins"."""
        texts = [row.or_its("text").text for row in rows]
        return are_led_by_faces([*texts, added] if added else texts, self.die.value or "d6")

    @cached_property
    def throw(self) -> Expression:
        """The dice that it is rolled with."""
        if self.is_list and self.read:
            return self.read.throw
        if self.die.value or not self.is_list:
            faces = [str(row.key) for row in self.field["rows"].children]
            with suppress(InvalidError):
                return throw_for(self.die.value, faces)
        return smallest_throw(len(self.rows))

    @cached_property
    def odds(self) -> Odds:
        """Rows whose faces or weights make no sense count as equally likely."""
        weights = self._weights_of_list() if self.is_list else self._weights_of_faces
        return Odds.fitted(weights or [1] * max(len(self.rows), 1), self.throw)

    def _weights_of_list(self) -> list[int]:
        typed = [row["weight"].text or "1" for row in self.rows]
        if all(text.isdecimal() and len(text) < 4 and int(text) for text in typed):
            return [int(text) for text in typed]
        printed = [row for row in self.read.in_order if not row.again] if self.read else []
        if self.read and len(printed) == len(self.rows):
            return whole_parts([self.read.chance(row) for row in printed])
        return []

    @cached_property
    def _weights_of_faces(self) -> list[int]:
        """From the faces alone, so that a slip in a row's words doesn't get in the way."""
        faces = {str(row.key): "" for row in self.field["rows"].children}
        try:
            table = Table.model_validate({"name": "-", "die": self.die.value, "rows": faces})
        except ValidationError:
            return []
        if any(table.check()) or not self.rows:
            return []
        chances = dict.fromkeys(faces, Fraction(0))
        for run in table.in_order:
            chances[run.key] += table.chance(run)
        return whole_parts([chances[str(row.key)] for row in self.rows])

    @property
    def is_sound(self) -> bool:
        """Whether each face has exactly one row."""
        if self.is_list:
            return bool(self.read) or not self.looks_numbered(self.rows)
        return bool(self._weights_of_faces)

    def faces(self) -> tuple[list[str], str | None]:
        """The faces to show beside each row, and those that roll again."""
        if self.is_list or self.throw not in THROWS:
            return self.odds.faces()
        again = [str(row.key) for row in self.field["rows"].children if row not in self.rows]
        return [str(row.key) for row in self.rows], ", ".join(again) or None


def _rolls_again(row: Field) -> bool:
    """Whether a row only holds the faces that the others have no use for."""
    with suppress(ValidationError):
        return Result.model_validate({"text": "-", "again": row["again"].text or False}).again
    return False


def typed_table(form: Form, field: Field) -> TypedTable:
    """The table that is typed in a field."""
    tables = form.night.scenario.tables if form.night else ()
    read = next((one for one in tables if plain(one.name) == plain(field["name"].text)), None)
    errors = [one.keys for one in form.problems if one.severity == "error"]
    if field["rows"].children and any(map(field["rows"].holds, errors)):
        return TypedTable(field, None)
    return TypedTable(field, read)
