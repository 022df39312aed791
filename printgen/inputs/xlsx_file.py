"""Reads an Excel workbook's cells as they look in Excel."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from printgen.core import limits
from printgen.core.findings import warning
from printgen.core.problems import InputError, Problem
from printgen.inputs.sheet import ROWS_SEARCHED, Row, Sheet, filled_rows, heading_row, past_limit
from printgen.inputs.tree import Place, Source

_AS_TEXT = "Type it again with an apostrophe in front, which keeps it as text."


def xlsx_sheet(data: bytes, path: Path, columns: Sequence[str], problems: list[Problem]) -> Sheet:
    """The first sheet that has headings."""
    top = Place(Source(path))
    try:
        has_formulas = b"</f>" in _measured(data, top)
        with warnings.catch_warnings(action="ignore"):
            tabs = [_Tab(path, tab, uncomputed) for tab, uncomputed in _tabs(data, has_formulas)]
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        fix = 'Save it again as .xlsx, or as "CSV UTF-8".'
        raise InputError([top.error("This is not a spreadsheet that can be read.", fix)]) from None
    filled = [tab for tab in tabs if tab.sheet.rows]
    if not filled:
        return Sheet(top.source, [])
    chosen = next((tab for tab in filled if heading_row(tab.sheet.rows, columns)), filled[0])
    problems += chosen.problems
    for other in filled:
        if other is not chosen:
            message = f'Only the sheet "{chosen.title}" was read, and "{other.title}" was left out.'
            problems.append(top.problem(warning((), message, "Keep all the cards on one sheet.")))
    return chosen.sheet


def _measured(data: bytes, top: Place) -> bytes:
    """The workbook's XML, which is far quicker to count than to read."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in parts) > limits.UNZIPPED_BYTES:
            raise past_limit(top, f"{limits.UNZIPPED_BYTES // 1_000_000} MB once unzipped")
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
    def __init__(self, path: Path, tab: Any, with_formulas: Any) -> None:
        self.title: str = tab.title
        self.problems: list[Problem] = []
        self.lines: list[str] = []
        self.source = Source(path, self.lines)
        self.formulas = {cell.coordinate for row in self._cells(with_formulas) for cell in row if cell.data_type == "f"}
        self.sheet = Sheet(self.source, filled_rows(self._rows(tab), self.source))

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
            cells = [_shown(cell.value, cell.number_format) for cell in row]
            self.lines.append(" | ".join(filter(None, cells)).replace("\n", " "))
            place = Place(self.source, line)
            for cell in row:
                self._doubt(cell, place)
            while cells and not cells[-1]:
                cells.pop()
            rows += [Row(line, cells)] if cells else []
        width = max((len(row.cells) for row in rows), default=0)
        return (Row(line, cells + [""] * (width - len(cells))) for line, cells in rows)

    def _doubt(self, cell: Any, place: Place) -> None:
        if cell.data_type == "e":
            self.problems.append(place.error(f"Cell {cell.coordinate} shows the error {cell.value}.", _AS_TEXT))
        elif isinstance(cell.value, date):
            message = f"Cell {cell.coordinate} became a date, and prints as {_shown(cell.value, '')}."
            self.problems.append(place.problem(warning((), message, _AS_TEXT)))
        elif cell.value is None and cell.data_type != "str" and getattr(cell, "coordinate", "") in self.formulas:
            message = f"Cell {cell.coordinate} has a formula that was never worked out."
            self.problems.append(place.error(message, "Open the file in a spreadsheet program, and save it again."))


def _shown(value: object, number_format: str | None) -> str:
    style = (number_format or "").split(";")[0]
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, style)
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case time():
            return _clock(3600 * value.hour + 60 * value.minute + value.second, style)
        case timedelta():
            return _clock(round(value.total_seconds()), style)
    return unescape(str(value)).replace("\r\n", "\n")


def _number(value: float, style: str) -> str:
    """Keeps the noughts of 007 and 1.50, and the sign of 50% and +2."""
    if not (shape := re.fullmatch(r"\\?(\+?)(0+)(?:\.(0+))?(%?)", style)):
        return f"{value:.15g}"
    plus, whole, decimals, percent = shape.groups("")
    width = len(plus + whole) + bool(decimals) + len(decimals)
    return f"{value * (100 if percent else 1):{plus}0{width}.{len(decimals)}f}{percent}"


def _clock(seconds: int, style: str) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    shown = f"{hours:0{2 if 'hh' in style else 1}}:{minutes:02}"
    return f"{shown}:{seconds % 60:02}" if seconds % 60 else shown
