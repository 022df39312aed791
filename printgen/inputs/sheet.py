"""A spreadsheet's cells as text, whatever kind of file they came from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printgen.core import limits
from printgen.core.model import plain
from printgen.core.problems import InputError
from printgen.inputs.tree import Place, Source

KEY_COLUMN = "name"
ROWS_SEARCHED = 50  # for the headings


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    source: Source
    rows: list[Row]
    """Without the empty ones."""


def filled_rows(rows: Iterable[Row], source: Source) -> list[Row]:
    filled = []
    for line, cells in rows:
        if len(cells) > limits.COLUMNS:
            raise past_limit(Place(source, line), f"{limits.COLUMNS:,} columns")
        if "".join(cells).strip():
            filled.append(Row(line, [cell.strip() for cell in cells]))
            if len(filled) > limits.CARDS + ROWS_SEARCHED:
                raise past_limit(Place(source, line), f"{limits.CARDS:,} rows")
    return filled


def past_limit(place: Place, limit: str) -> InputError:
    fix = "Copy just the cards that you need into a new spreadsheet."
    return InputError([place.error(f"This spreadsheet is past the limit of {limit}.", fix)])


def likeness(row: Row, columns: Sequence[str]) -> int:
    """How many of the columns a row names. Without the key column, it names none."""
    named = set(map(plain, row.cells)) & set(map(plain, columns))
    return len(named) if KEY_COLUMN in named else 0


def heading_row(rows: Sequence[Row], columns: Sequence[str]) -> Row | None:
    best = max(rows[:ROWS_SEARCHED], key=lambda row: likeness(row, columns), default=None)
    return best if best and likeness(best, columns) else None
