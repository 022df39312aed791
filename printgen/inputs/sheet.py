"""A spreadsheet's cells as text, whatever kind of file they came from."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.core import limits
from printgen.core.findings import shortened
from printgen.core.problems import Code, InputError, Problem
from printgen.inputs.tree import Place, Source

ROWS_SEARCHED = 50  # for the headings


class Row(NamedTuple):
    """A row of cells, and the line of the file on which it starts."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """The cells that aren't empty."""
        return [cell for cell in self.cells if cell.strip()]

    def cell(self, column: int) -> str:
        """The text in a column, which is empty past the end of the row."""
        return self.cells[column] if column < len(self.cells) else ""


Address = tuple[int, int]
"""A cell's line, and its column counting from 0."""
Likeness = Callable[[Sequence[Row]], int]
"""How much the first rows of a table look like what is wanted: 0 for not at all."""
SURE = 1000
"""Of the tables in a file that are at least this alike, the first is read."""


@dataclass(frozen=True)
class Sheet:
    """One table or list of a file."""

    source: Source
    rows: list[Row]
    """Those that aren't empty, without spaces around a cell."""
    title: str = ""
    """The name of a workbook's tab, or the heading above it in a note."""
    problems: Sequence[Problem] = ()
    pictures: Mapping[int, bytes] = field(default_factory=dict)
    """The pictures that are pasted into a workbook, by line."""
    has_headings: bool | None = None
    """Whether the first row is headings. Only Markdown says so; elsewhere it is None."""
    doubts: Mapping[Address, Problem] = field(default_factory=dict)
    """Problems with single cells, which matter only if that cell is used."""
    struck: Collection[Address] = ()
    """The cells that are crossed out, and so are read as empty."""

    def place(self, row: Row) -> Place:
        """Where a row is in its file."""
        return Place(self.source, row.line)

    def warning(self, line: int, message: str, fix: str = "", code: Code | None = None) -> Problem:
        """A warning about a line of this sheet."""
        return Place(self.source, line).warning(message, fix, code)

    def left_out(self, row: Row, reason: str, fix: str) -> Problem:
        """The warning for a row that isn't printed. `reason` is such as "looks like a total"."""
        words = shortened(", ".join(row.filled))
        message = f'The row "{words}" {reason}, so it was left out.'
        return self.warning(row.line, message, fix, Code("row_left_out", row=words))


def filled_rows(rows: Iterable[Row], source: Source) -> list[Row]:
    """The rows that hold something, within the limits. A line of dashes is as good as empty."""
    filled = []
    for line, cells in rows:
        if len(cells) > limits.COLUMNS:
            raise past_limit(Place(source, line), f"{limits.COLUMNS:,} columns")
        whole = " ".join(cells).strip()
        if whole and not _is_a_rule(whole):
            filled.append(Row(line, [cell.strip() for cell in cells]))
        if len(filled) > limits.CARDS + ROWS_SEARCHED:
            raise past_limit(Place(source, line), f"{limits.CARDS:,} rows")
    return filled


def follows_a_gap(above: Row, row: Row) -> bool:
    """Whether there is an empty line between two rows."""
    last_line = above.line + "".join(above.cells).count("\n")
    return row.line > last_line + 1


def _is_a_rule(text: str) -> bool:
    return not text.strip("-=:+| ") and ("---" in text or "===" in text)


def past_limit(place: Place, limit: str) -> InputError:
    """The error for a spreadsheet that is too big."""
    message = f"This spreadsheet is past the limit of {limit}."
    fix = "Copy just the rows that you need into a new spreadsheet."
    return InputError([place.error(message, fix)])


def damaged(place: Place) -> InputError:
    """The error for a workbook that can't be opened."""
    message = "This is not a spreadsheet that can be read."
    fix = 'Save it again as .xlsx, or as "CSV UTF-8", with no password.'
    return InputError([place.error(message, fix, Code("not_a_list"))])
