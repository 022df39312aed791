"""Reads `.ods` and `.xls` workbooks. The library gives their values, but not how they look."""

import io
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError
from python_calamine import SheetVisibleEnum as Visibility

from printgen.core import limits
from printgen.inputs.cells import became_a_date, cell_text, check_unzipped_size, shows_an_error
from printgen.inputs.sheet import Row, Sheet, damaged, filled_rows, past_limit
from printgen.inputs.tree import Place, Source


def workbook_sheets(data: bytes, path: Path) -> list[Sheet]:
    """Each sheet that isn't hidden."""
    top = Place(Source(path))
    try:
        if data.startswith(b"PK"):
            check_unzipped_size(ZipFile(io.BytesIO(data)), top)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        showing = [tab for tab in workbook.sheets_metadata if tab.visible == Visibility.Visible]
        tabs = [workbook.get_sheet_by_name(tab.name, load_merged_cells=False) for tab in showing]
        return [_sheet(tab, path) for tab in tabs]
    except (CalamineError, BadZipFile):
        raise damaged(top) from None


def _sheet(tab: CalamineSheet, path: Path) -> Sheet:
    lines: list[str] = []
    source = Source(path, lines)
    if (tab.total_height + 1) * (tab.total_width + 1) > limits.CELLS:
        raise past_limit(Place(source), f"{limits.CELLS:,} cells")
    rows, doubts = [], {}
    table: Sequence[Sequence[object]] = tab.to_python(skip_empty_area=False, preserve_errors=True)
    for line, values in enumerate(table, 1):
        cells = ["" if isinstance(value, CellError) else cell_text(value) for value in values]
        rows.append(Row(line, cells))
        lines.append(" | ".join(filter(None, cells)).replace("\n", " "))
        for column, value in enumerate(values):
            if isinstance(value, CellError):
                doubts[line, column] = shows_an_error(Place(source, line), column, value.value)
            elif isinstance(value, date):
                doubts[line, column] = became_a_date(Place(source, line), column, cells[column])
    return Sheet(source, filled_rows(rows, source), tab.name, doubts=doubts)
