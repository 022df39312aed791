"""Gives a table's rows the faces of dice that exist, at the odds that were written."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from printgen.core.expressions import Expression
from printgen.core.faces import runs_of, spans_in
from printgen.core.findings import InvalidError
from printgen.core.problems import Code, InputError, Problem
from printgen.core.throws import is_real, throw_for
from printgen.core.weights import share_faces, smallest_throw, whole_parts
from printgen.inputs.tree import Map, planted
from printgen.scenario.table_sheets import TableRow

_DECIMAL_OR_FRACTION = "[0-9]{1,9}(?:[.,][0-9]{1,9}|/[1-9][0-9]{0,2})?"
_SCIENTIFIC = r"[0-9]\.?[0-9]{0,9}[eE][-+]?[0-9]{1,2}"
_WEIGHT = re.compile(f"[x×]? ?({_DECIMAL_OR_FRACTION}|{_SCIENTIFIC}) ?[%x×]?")
_MAY_BE_THOUSANDS = re.compile("[1-9][0-9]{0,2},[0-9]{3}")


def typed_die(table: Map) -> object:
    """A table's dice as they were typed, under either of their keys."""
    return table.lookup("dice") or table.lookup("die")


@dataclass(frozen=True)
class Sharing:
    """Shares out the faces for one table, and writes the dice that it chose into the table."""

    table: Map
    problems: list[Problem]
    roll_again: str
    """The text for the faces that are left over."""

    def by_weight(self, rows: list[TableRow], throw: Expression | None) -> list[TableRow]:
        """Faces for rows that were written with weights."""
        if numbered := [row for row in rows if row.faces is not None]:
            message = "Rows have either faces or weights, and these have both."
            fix = 'Remove the weights, or list the rows with "- " in place of their faces.'
            raise InputError([numbered[0].place.error(message, fix)])
        in_percent = any("%" in (row.weight or "") for row in rows)
        kept, weights = [], []
        for row in rows:
            if weight := _weight(row, in_percent):
                kept.append(row)
                weights.append(weight)
            else:
                message = f'"{row.text}" has a weight of 0, so it was left out.'
                code = Code("row_left_out", row=row.text)
                self.problems.append(row.place.warning(message, code=code))
        if not kept:
            message, fix = "Every row has a weight of 0.", "Give one of them more."
            raise InputError([rows[0].place.error(message, fix, Code("no_rows"))])
        return self._shared(kept, weights, throw if throw and is_real(throw) else None)

    def equally(self, rows: list[TableRow], throw: Expression | None) -> list[TableRow]:
        """Faces for a plain list: one for each row, or else as many for each as the die allows."""
        faces = throw.chances() if throw else {}
        if throw and 1 < len(rows) < len(faces) and len(set(faces.values())) == 1:
            real = throw if is_real(throw) else smallest_throw(len(rows))
            return self._shared(rows, [Fraction(1)] * len(rows), real)
        numbers = faces if len(faces) >= len(rows) else range(1, len(rows) + 1)
        return [row._replace(faces=str(face)) for row, face in zip(rows, numbers, strict=False)]

    def on_real_dice(self, rows: list[TableRow]) -> list[TableRow]:
        """Numbered rows, moved from such as a d5 to the smallest die that keeps their odds.

        Rows whose faces are wrong stay as they are, for the table's own check to explain.
        """
        typed = typed_die(self.table)
        try:
            throw = throw_for(typed, [row.faces or "" for row in rows])
        except InvalidError:
            return rows
        if is_real(throw):
            return rows
        chances = throw.chances()
        claims = [(_faces_of(row, list(chances)), row) for row in rows]
        claims.sort(key=lambda claim: claim[0])
        claimed = sorted(face for faces, _ in claims for face in faces)
        if claimed != list(chances) or not all(faces for faces, _ in claims):
            return rows
        weights = [sum((chances[face] for face in faces), Fraction(0)) for faces, _ in claims]
        real = smallest_throw(sum(whole_parts(weights)))
        if typed:
            message = f"Hardly anybody has a {throw}, so this table is rolled on a {real} instead."
            code = Code("die_replaced", typed=str(throw), die=str(real))
            self.problems.append(self.table.place.warning(message, 'Remove "die".', code))
        return self._shared([row for _, row in claims], weights, real)

    def _shared(
        self,
        rows: list[TableRow],
        weights: list[Fraction],
        throw: Expression | None,
    ) -> list[TableRow]:
        place = rows[0].place
        try:
            shares = share_faces(weights, throw)
        except InvalidError as invalid:
            raise InputError([place.problem(invalid.finding())]) from None
        if not shares.is_exact:
            message = "No real die has enough faces for these odds, so they were rounded."
            fix = "For exact odds, use whole weights that add up to 100 or less."
            self.problems.append(place.warning(message, fix, Code("odds_rounded")))
        key = "dice" if self.table.lookup("dice") else "die"
        self.table.put(key, str(shares.throw), self.table.places.get(key, place))
        labelled = zip(rows, shares.faces, strict=True)
        numbered = [row._replace(faces=faces) for row, faces in labelled]
        if shares.again:
            again = planted({"text": self.roll_again, "icon": "🎲", "again": "true"}, place)
            numbered.append(TableRow(again, place, shares.again))
        return numbered


def _faces_of(row: TableRow, faces: Sequence[int]) -> list[int]:
    """The faces that a row claims. A run past the highest has one more, which no die has."""
    runs = runs_of(spans_in(row.faces or ""), faces)
    return [face for first, last in runs for face in range(first, min(last, faces[-1] + 1) + 1)]


def _weight(row: TableRow, in_percent: bool) -> Fraction:
    """A row's weight. Left out, it is 1, which means nothing among percentages."""
    typed = unicodedata.normalize("NFKC", row.weight or ("" if in_percent else "1"))
    found = _WEIGHT.fullmatch(" ".join(typed.split()))
    if not found or _MAY_BE_THOUSANDS.fullmatch(found[1]):
        message = f'"{row.weight}" is not a weight.' if row.weight else "This row has no weight."
        raise InputError([row.place.error(message, "Write a plain number, such as 3 or 2.5.")])
    return Fraction(found[1].replace(",", "."))
