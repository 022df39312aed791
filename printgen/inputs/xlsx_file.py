"""Reads an Excel workbook's cells as they look in Excel."""

import io
import warnings
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from printgen.core import limits
from printgen.core.findings import listed, shortened
from printgen.core.problems import Code, InputError, Problem
from printgen.inputs.cells import (
    AS_TEXT,
    became_a_date,
    cell_text,
    check_unzipped_size,
    column_letters,
    formatted,
    is_picture,
    shows_an_error,
)
from printgen.inputs.sheet import (
    ROWS_SEARCHED,
    Address,
    Row,
    Sheet,
    damaged,
    filled_rows,
    past_limit,
)
from printgen.inputs.tree import Place, Source
from printgen.inputs.xlsx_layout import Layout, Run, layouts

_ROWS_NAMED = 10


def xlsx_sheets(data: bytes, path: Path) -> list[Sheet]:
    """Each sheet that isn't hidden."""
    top = Place(Source(path))
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            xml = _measured_xml(archive, top)
            layout_of = layouts(archive, has_strikes=b"strike" in xml)
            return [
                _Tab(path, layout_of[tab.title], with_formulas).sheet(tab, archive)
                for tab, with_formulas in _tabs(data, has_formulas=b"</f>" in xml)
            ]
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise damaged(top) from None


def _measured_xml(archive: ZipFile, top: Place) -> bytes:
    """The workbook's XML, held to the limits. It is far quicker to count than to read."""
    check_unzipped_size(archive, top)
    xml = b"".join(archive.read(name) for name in archive.namelist() if not is_picture(name))
    if xml.count(b"</row>") > limits.CARDS + ROWS_SEARCHED:
        raise past_limit(top, f"{limits.CARDS:,} rows")
    if xml.count(b"</c>") > limits.VALUES:
        raise past_limit(top, f"{limits.VALUES:,} values")
    return xml


def _tabs(data: bytes, has_formulas: bool) -> Iterator[tuple[Any, Any]]:
    """Each sheet that shows, with its results and, if there are formulas, with those too."""
    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    formulas = None
    if has_formulas:
        formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    for tab in results.worksheets:
        if tab.sheet_state == "visible":
            yield tab, formulas[tab.title] if formulas else None


class _Tab:
    """Reads one sheet of a workbook."""

    def __init__(self, path: Path, layout: Layout, with_formulas: Any) -> None:
        self.layout = layout
        self.problems: list[Problem] = []
        self.doubts: dict[Address, Problem] = {}
        self.struck: set[Address] = set()
        self.lines: list[str] = []
        self.source = Source(path, self.lines)
        self.formulas: set[str] = set()
        for row in self._cells(with_formulas):
            self.formulas.update(cell.coordinate for cell in row if cell.data_type == "f")

    def sheet(self, tab: Any, archive: ZipFile) -> Sheet:
        rows = self._rows(tab)
        self._spread_merged(rows)
        self._name_the_hidden(rows)
        rows = filled_rows(self._showing(rows), self.source)
        self._name_the_struck(rows)
        return Sheet(
            self.source,
            rows,
            tab.title,
            self.problems,
            self._pictures(rows, archive),
            doubts=self.doubts,
            struck=self.struck,
        )

    def _warn(self, line: int, message: str, fix: str, code: Code | None = None) -> None:
        self.problems.append(Place(self.source, line).warning(message, fix, code))

    def _cells(self, tab: Any) -> Iterator[Sequence[Any]]:
        if tab is None:
            return
        tab.reset_dimensions()  # programs other than Excel get them wrong
        cells = 0
        for row in tab.iter_rows():
            cells += max(1, len(row))
            if cells > limits.CELLS:
                raise past_limit(Place(self.source), f"{limits.CELLS:,} cells")
            yield row

    def _rows(self, tab: Any) -> list[Row]:
        """The rows, all as long as the longest, so that a stray cell is in a column."""
        rows = []
        for line, row in enumerate(self._cells(tab), 1):
            typed = [_text(cell) for cell in row]
            self.lines.append(" | ".join(filter(None, typed)).replace("\n", " "))
            cells = [self._read(cell, typed[at], (line, at)) for at, cell in enumerate(row)]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append(Row(line, cells))
        width = max((len(row.cells) for row in rows), default=0)
        if width > limits.COLUMNS:
            raise past_limit(Place(self.source), f"{limits.COLUMNS:,} columns")
        return [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows]

    def _read(self, cell: Any, text: str, address: Address) -> str:
        """A cell's text without what is crossed out. Anything doubtful about it is noted."""
        line, column = address
        if line in self.layout.hidden_rows or column + 1 in self.layout.hidden_columns:
            return text
        if text and self.layout.has_strikes:
            text = self._not_struck(cell, text)
            if not text:
                self.struck.add(address)
                return ""
        if getattr(cell, "coordinate", "") in self.layout.picture_cells:
            fix = 'Save it as a file, and put its name in a column headed "picture".'
            message = f"The picture in cell {cell.coordinate} was left out."
            self._warn(line, message, fix, Code("pasted_picture"))
        elif doubt := self._doubt(cell, text, Place(self.source, line), column):
            self.doubts[address] = doubt
        return text

    def _not_struck(self, cell: Any, text: str) -> str:
        runs = self.layout.runs.get(cell.coordinate, [Run(text, None)])
        of_cell = bool(cell.font and cell.font.strike)
        kept = [run for run in runs if not (of_cell if run.is_struck is None else run.is_struck)]
        if len(kept) == len(runs):
            return text
        return unescape("".join(run.text for run in kept)).replace("  ", " ").strip()

    def _doubt(self, cell: Any, text: str, place: Place, column: int) -> Problem | None:
        name = getattr(cell, "coordinate", "")
        if cell.data_type == "e":
            return shows_an_error(place, column, cell.value)
        if isinstance(cell.value, date):
            return became_a_date(place, column, text)
        if cell.value is None and cell.data_type != "str" and name in self.formulas:
            message = f"Cell {name} has a formula that was never worked out."
            fix = "Open the file in a spreadsheet program, and save it again."
            return place.error(message, fix, Code("cell_error", cell=name))
        if text and not formatted(cell.value, cell.number_format or "General"):
            message = f"Cell {name} has the format {cell.number_format}, which isn't followed"
            return place.warning(f"{message}, and prints as {text}.", AS_TEXT)
        return None

    def _spread_merged(self, rows: list[Row]) -> None:
        """Copies a merged cell into each row beside it that has something of its own."""
        by_line, cells_left = dict(rows), limits.CELLS
        for merged in self.layout.merged:
            first, column = by_line.get(merged.min_row, []), merged.min_col - 1
            lines = range(merged.min_row + 1, min(merged.max_row, len(self.lines)) + 1)
            cells_left -= len(lines)
            if cells_left < 0:
                raise past_limit(Place(self.source), f"{limits.CELLS:,} cells")
            for line in lines:
                if line in by_line and column < len(first):
                    by_line[line][column] = first[column]

    def _name_the_hidden(self, rows: list[Row]) -> None:
        hidden = [row.line for row in rows if row.line in self.layout.hidden_rows]
        if hidden:
            message = f"Rows that are hidden were left out: {_some_of(hidden)}."
            fix = "To print them, unhide them or clear the filter."
            self._warn(hidden[0], message, fix, Code("hidden_cells"))
        for number in sorted(self.layout.hidden_columns):
            if first := next((row for row in rows if row.cell(number - 1)), None):
                letters, holds = column_letters(number - 1), shortened(first.cell(number - 1))
                message = f'Column {letters}, which holds "{holds}", is hidden and was left out.'
                self._warn(first.line, message, "To print it, unhide it.", Code("hidden_cells"))

    def _name_the_struck(self, rows: list[Row]) -> None:
        gone = {line for line, _ in self.struck} - {row.line for row in rows}
        for line in sorted(gone):
            message = f'"{shortened(self.lines[line - 1])}" is crossed out, so it was left out.'
            code = Code("row_left_out", row=self.lines[line - 1])
            self._warn(line, message, "Delete its row, or take the line away.", code)

    def _showing(self, rows: list[Row]) -> Iterator[Row]:
        hidden = self.layout.hidden_columns
        for line, cells in rows:
            if line not in self.layout.hidden_rows:
                yield Row(line, ["" if at in hidden else cell for at, cell in enumerate(cells, 1)])

    def _pictures(self, rows: list[Row], archive: ZipFile) -> dict[int, bytes]:
        lines = {row.line for row in rows}
        wanted = {name for _, name in self.layout.pictures}
        files = {name: archive.read(name) for name in wanted.intersection(archive.namelist())}
        pictures: dict[int, bytes] = {}
        for line, name in self.layout.pictures:
            if line in lines and line not in pictures and name in files:
                pictures[line] = files[name]
            elif line not in self.layout.hidden_rows:
                message = "A picture that is pasted here was left out."
                fix = "Give each row one of its own."
                self._warn(line or 1, message, fix, Code("pasted_picture"))
        return pictures


def _text(cell: Any) -> str:
    if cell.value is None or cell.data_type == "e":
        return ""
    value = unescape(cell.value) if isinstance(cell.value, str) else cell.value
    return cell_text(value, cell.number_format or "General")


def _some_of(lines: list[int]) -> str:
    if len(lines) <= _ROWS_NAMED:
        return listed(lines)
    return listed([*lines[:_ROWS_NAMED], f"{len(lines) - _ROWS_NAMED} more"])
