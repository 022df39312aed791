"""A spreadsheet's cells as text, whatever kind of file they came from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.core import limits
from printgen.core.problems import InputError, Problem
from printgen.inputs.tree import Place, Source

ROWS_SEARCHED = 50  # for the headings


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]


Likeness = Callable[[Sequence[Row]], int]
"""How much the first rows of a table look like what is wanted: 0 for not at all."""
SURE = 1000
"""Of the tables in a file that are at least this alike, the first is read."""


@dataclass(frozen=True)
class Sheet:
    source: Source
    rows: list[Row]
    """Without the empty ones, and without spaces around a cell."""
    title: str = ""
    problems: Sequence[Problem] = ()
    pictures: Mapping[int, bytes] = field(default_factory=dict)
    """Those that are pasted into a workbook, by line."""

    def place(self, row: Row) -> Place:
        return Place(self.source, row.line)

    def warning(self, line: int, message: str, fix: str = "") -> Problem:
        return Place(self.source, line).warning(message, fix)


def filled_rows(rows: Iterable[Row], source: Source) -> list[Row]:
    """A line of dashes is as good as empty."""
    filled = []
    for line, cells in rows:
        if len(cells) > limits.COLUMNS:
            raise past_limit(Place(source, line), f"{limits.COLUMNS:,} columns")
        if (whole := " ".join(cells).strip()) and not _is_a_rule(whole):
            filled.append(Row(line, [cell.strip() for cell in cells]))
            if len(filled) > limits.CARDS + ROWS_SEARCHED:
                raise past_limit(Place(source, line), f"{limits.CARDS:,} rows")
    return filled


def _is_a_rule(text: str) -> bool:
    return not text.strip("-=:+| ") and ("---" in text or "===" in text)


def past_limit(place: Place, limit: str) -> InputError:
    fix = "Copy just the rows that you need into a new spreadsheet."
    return InputError([place.error(f"This spreadsheet is past the limit of {limit}.", fix)])
