"""Reads an Excel workbook's cells as they look in Excel."""

import io
import warnings
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

from printgen.core import limits
from printgen.core.findings import listed, shortened
from printgen.core.problems import InputError, Problem
from printgen.inputs.number_formats import general, shown_number, shown_text, shown_time
from printgen.inputs.sheet import ROWS_SEARCHED, Row, Sheet, filled_rows, past_limit
from printgen.inputs.tree import Place, Source
from printgen.inputs.xlsx_layout import Layout, layouts

_AS_TEXT = "Type it again with an apostrophe in front, which keeps it as text."
_AS_A_FILE = 'Save it as a file, and put its name in a column headed "picture".'
_ROWS_NAMED = 10


def xlsx_sheets(data: bytes, path: Path) -> list[Sheet]:
    """Each sheet that isn't hidden."""
    top = Place(Source(path))
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            has_formulas = b"</f>" in _measured(archive, top)
            layout_of = layouts(archive)
            return [
                _Tab(path, layout_of[tab.title], with_formulas).sheet(tab, archive)
                for tab, with_formulas in _tabs(data, has_formulas)
            ]
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        fix = 'Save it again as .xlsx, or as "CSV UTF-8".'
        raise InputError([top.error("This is not a spreadsheet that can be read.", fix)]) from None


def _measured(archive: ZipFile, top: Place) -> bytes:
    """The workbook's XML, which is far quicker to count than to read."""
    parts = [part for part in archive.infolist() if "/media/" not in part.filename]
    if sum(part.file_size for part in parts) > limits.UNZIPPED_BYTES:
        raise past_limit(top, f"{limits.UNZIPPED_BYTES // 1_000_000} MB once unzipped")
    if sum(part.file_size for part in archive.infolist()) > limits.UNZIPPED_BYTES + limits.PHOTO_BYTES:
        raise past_limit(top, f"{limits.PHOTO_BYTES // 1_000_000} MB of pictures")
    xml = b"".join(map(archive.read, parts))
    if xml.count(b"</row>") > limits.CARDS + ROWS_SEARCHED:
        raise past_limit(top, f"{limits.CARDS:,} rows")
    if xml.count(b"</c>") > limits.VALUES:
        raise past_limit(top, f"{limits.VALUES:,} values")
    return xml


def _tabs(data: bytes, has_formulas: bool) -> Iterator[tuple[Any, Any]]:
    """Each sheet that shows, with its results and, if there are formulas, with those too."""
    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False) if has_formulas else None
    for tab in results.worksheets:
        if tab.sheet_state == "visible":
            yield tab, formulas[tab.title] if formulas else None


class _Tab:
    def __init__(self, path: Path, layout: Layout, with_formulas: Any) -> None:
        self.layout = layout
        self.problems: list[Problem] = []
        self.lines: list[str] = []
        self.source = Source(path, self.lines)
        self.formulas = {cell.coordinate for row in self._cells(with_formulas) for cell in row if cell.data_type == "f"}

    def sheet(self, tab: Any, archive: ZipFile) -> Sheet:
        rows = list(self._rows(tab))
        self._spread_merged(rows)
        rows = filled_rows(self._showing(rows), self.source)
        return Sheet(self.source, rows, tab.title, self.problems, self._pictures(rows, archive))

    def _warn(self, line: int, message: str, fix: str) -> None:
        self.problems.append(Place(self.source, line).warning(message, fix))

    def _cells(self, tab: Any) -> Iterator[Sequence[Any]]:
        if tab is None:
            return
        tab.reset_dimensions()  # programs other than Excel get them wrong
        cells = 0
        for row in tab.iter_rows():
            if (cells := cells + max(1, len(row))) > limits.CELLS:
                raise past_limit(Place(self.source), f"{limits.CELLS:,} cells")
            yield row

    def _rows(self, tab: Any) -> Iterator[Row]:
        """Every row is padded alike in a spreadsheet, so a stray cell is in a column, not beyond them."""
        rows = []
        for line, row in enumerate(self._cells(tab), 1):
            cells = [self._text(cell) for cell in row]
            self.lines.append(" | ".join(filter(None, cells)).replace("\n", " "))
            for column, (cell, text) in enumerate(zip(row, cells, strict=True), 1):
                if line not in self.layout.hidden_rows and column not in self.layout.hidden_columns:
                    self._doubt(cell, text, Place(self.source, line))
            while cells and not cells[-1]:
                cells.pop()
            rows += [Row(line, cells)] if cells else []
        width = max((len(row.cells) for row in rows), default=0)
        if width > limits.COLUMNS:
            raise past_limit(Place(self.source), f"{limits.COLUMNS:,} columns")
        return (Row(line, cells + [""] * (width - len(cells))) for line, cells in rows)

    def _text(self, cell: Any) -> str:
        if cell.value is None or cell.data_type == "e":
            return ""
        shown = _shown(cell.value, cell.number_format or "General")
        return shown or (general(cell.value) if isinstance(cell.value, int | float) else str(cell.value))

    def _doubt(self, cell: Any, text: str, place: Place) -> None:
        name = getattr(cell, "coordinate", "")
        if name in self.layout.picture_cells:
            self._warn(place.line, f"The picture in cell {name} was left out.", _AS_A_FILE)
        elif cell.data_type == "e":
            self.problems.append(place.error(f"Cell {name} shows the error {cell.value}.", _AS_TEXT))
        elif isinstance(cell.value, date):
            self._warn(place.line, f"Cell {name} became a date, and prints as {text}.", _AS_TEXT)
        elif cell.value is None and cell.data_type != "str" and name in self.formulas:
            message = f"Cell {name} has a formula that was never worked out."
            self.problems.append(place.error(message, "Open the file in a spreadsheet program, and save it again."))
        elif text and not _shown(cell.value, cell.number_format or "General"):
            message = f"Cell {name} has the format {cell.number_format}, which isn't followed, and prints as {text}."
            self._warn(place.line, message, _AS_TEXT)

    def _spread_merged(self, rows: list[Row]) -> None:
        """A value goes into each row that it stands beside. A row with nothing of its own stays empty."""
        by_line, left = dict(rows), limits.CELLS
        for merged in self.layout.merged:
            first, column = by_line.get(merged.min_row, []), merged.min_col - 1
            lines = range(merged.min_row + 1, min(merged.max_row, len(self.lines)) + 1)
            if (left := left - len(lines)) < 0:
                raise past_limit(Place(self.source), f"{limits.CELLS:,} cells")
            for line in lines if column < len(first) else ():
                if line in by_line:
                    by_line[line][column] = first[column]

    def _showing(self, rows: list[Row]) -> Iterator[Row]:
        hidden = [row.line for row in rows if row.line in self.layout.hidden_rows]
        if hidden:
            more = [f"{len(hidden) - _ROWS_NAMED} more"] if len(hidden) > _ROWS_NAMED else []
            message = f"Rows that are hidden were left out: {listed([*hidden[:_ROWS_NAMED], *more])}."
            self._warn(hidden[0], message, "To print them, unhide them or clear the filter.")
        for column in sorted(self.layout.hidden_columns):
            if first := next((row for row in rows if any(row.cells[column - 1 : column])), None):
                letter, holds = get_column_letter(column), shortened(first.cells[column - 1])
                message = f'Column {letter}, which holds "{holds}", is hidden and was left out.'
                self._warn(first.line, message, "To print it, unhide it.")
        for line, cells in rows:
            if line not in self.layout.hidden_rows:
                yield Row(line, ["" if at in self.layout.hidden_columns else cell for at, cell in enumerate(cells, 1)])

    def _pictures(self, rows: list[Row], archive: ZipFile) -> dict[int, bytes]:
        lines, pictures = {row.line for row in rows}, dict[int, bytes]()
        wanted = {name for _, name in self.layout.pictures}
        files = {name: archive.read(name) for name in wanted.intersection(archive.namelist())}
        for line, name in self.layout.pictures:
            if line in lines and line not in pictures and name in files:
                pictures[line] = files[name]
            elif line not in self.layout.hidden_rows:
                self._warn(line or 1, "A picture that is pasted here was left out.", "Give each row one of its own.")
        return pictures


def _shown(value: object, style: str) -> str | None:
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return shown_number(value, style)
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case time():
            return shown_time(3600 * value.hour + 60 * value.minute + value.second + value.microsecond / 1e6, style)
        case timedelta():
            return shown_time(value.total_seconds(), style)
    return shown_text(unescape(str(value)).replace("\r\n", "\n"), style)
