"""What a workbook has besides its values: merged cells, hidden rows and columns, and pasted pictures.

openpyxl gives these only when it builds every cell, however large a merged range may be. So they come from the XML.
"""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl.worksheet.cell_range import CellRange

from printgen.core import limits


@dataclass(frozen=True)
class Layout:
    """Rows and columns count from 1."""

    merged: list[CellRange]
    hidden_rows: set[int]
    hidden_columns: set[int]
    pictures: list[tuple[int, str]]
    """The row of each, or 0 if it has none, and its name in the archive."""
    picture_cells: set[str]
    """Cells that hold a picture in place of a value."""


def layouts(archive: ZipFile) -> dict[str, Layout]:
    """By the title of the sheet."""
    workbook = next(name for kind, name in _related(archive, "").values() if kind == "officeDocument")
    parts = _related(archive, workbook)
    sheets = _xml(archive, workbook).iterfind("{*}sheets/{*}sheet")
    names = {sheet.attrib["name"]: parts.get(_attribute(sheet, "id"), ("", ""))[1] for sheet in sheets}
    return {title: _layout(archive, name) for title, name in names.items() if name in archive.namelist()}


def _layout(archive: ZipFile, name: str) -> Layout:
    sheet = _xml(archive, name)
    rows = enumerate(sheet.iterfind("{*}sheetData/{*}row"), 1)
    spans = [span.attrib for span in sheet.iterfind("{*}cols/{*}col") if _is_hidden(span)][: limits.COLUMNS]
    drawings = [part for kind, part in _related(archive, name).values() if kind == "drawing"]
    return Layout(
        merged=[CellRange(merge.attrib["ref"]) for merge in sheet.iterfind("{*}mergeCells/{*}mergeCell")],
        hidden_rows={int(row.get("r", number)) for number, row in rows if _is_hidden(row)},
        hidden_columns={
            column for span in spans for column in range(int(span["min"]), min(int(span["max"]), limits.COLUMNS) + 1)
        },
        pictures=[picture for drawing in drawings for picture in _pictures(archive, drawing)],
        picture_cells={cell.get("r", "") for cell in sheet.iterfind(".//{*}c[@vm][@t='e']")},
    )


def _pictures(archive: ZipFile, drawing: str) -> Iterator[tuple[int, str]]:
    """A picture that reaches over several rows belongs to the middle one."""
    parts = _related(archive, drawing)
    for anchor in _xml(archive, drawing):
        rows = [int(row.text or 0) + 1 for row in anchor.iterfind("*/{*}row")]
        for picture in anchor.iterfind(".//{*}blip"):
            _, name = parts.get(_attribute(picture, "embed"), ("", ""))
            yield sum(rows) // len(rows) if rows else 0, name


def _related(archive: ZipFile, name: str) -> dict[str, tuple[str, str]]:
    """The kind and name of each part that this one refers to, by id."""
    folder, file = posixpath.split(name)
    listing = posixpath.join(folder, "_rels", f"{file}.rels")
    links = [link.attrib for link in _xml(archive, listing)] if listing in archive.namelist() else []
    return {
        link["Id"]: (
            link["Type"].rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
        )
        for link in links
    }


def _xml(archive: ZipFile, name: str) -> ElementTree.Element:
    with archive.open(name) as part:
        return ElementTree.fromstring(part.read(limits.UNZIPPED_BYTES))


def _attribute(element: ElementTree.Element, name: str) -> str:
    """In any namespace."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _is_hidden(element: ElementTree.Element) -> bool:
    return element.get("hidden") in ("1", "true")
