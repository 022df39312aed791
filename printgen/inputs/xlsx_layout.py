"""What a workbook has besides its values: merged, hidden and crossed-out cells, and pictures.

openpyxl gives these only when it builds every cell, however large a merged range may be. So they
come from the XML.
"""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl.worksheet.cell_range import CellRange

from printgen.core import limits


class Run(NamedTuple):
    """A piece of a cell's text with a style of its own."""

    text: str
    is_struck: bool | None
    """None if it goes by the style of the whole cell."""


class _Part(NamedTuple):
    """A file inside the workbook."""

    kind: str = ""
    name: str = ""


@dataclass(frozen=True)
class Layout:
    """The look of one sheet. Rows and columns count from 1."""

    merged: list[CellRange]
    hidden_rows: set[int]
    hidden_columns: set[int]
    pictures: list[tuple[int, str]]
    """The row of each picture, or 0 if it has none, and its name in the archive."""
    picture_cells: set[str]
    """The cells that hold a picture in place of a value."""
    has_strikes: bool
    """Whether anything in the workbook may be crossed out."""
    runs: dict[str, list[Run]]
    """If so, the pieces of each cell that has more than one style."""


def layouts(archive: ZipFile, has_strikes: bool) -> dict[str, Layout]:
    """The layout of each sheet, by its title."""
    (workbook,) = _parts_of_kind(archive, "", "officeDocument")
    strings: list[Element] = []
    if has_strikes:
        for name in _parts_of_kind(archive, workbook, "sharedStrings"):
            strings += _xml(archive, name)
    parts, found = _related(archive, workbook), {}
    for sheet in _xml(archive, workbook).iterfind("{*}sheets/{*}sheet"):
        part = parts.get(_attribute(sheet, "id"), _Part())
        if part.name in archive.namelist():
            found[sheet.attrib["name"]] = _layout(archive, part.name, has_strikes, strings)
    return found


def _layout(archive: ZipFile, name: str, has_strikes: bool, strings: Sequence[Element]) -> Layout:
    sheet = _xml(archive, name)
    rows = enumerate(sheet.iterfind("{*}sheetData/{*}row"), 1)
    merged = sheet.iterfind("{*}mergeCells/{*}mergeCell")
    drawings = _parts_of_kind(archive, name, "drawing")
    return Layout(
        merged=[CellRange(cells.attrib["ref"]) for cells in merged],
        hidden_rows={int(row.get("r", number)) for number, row in rows if _is_hidden(row)},
        hidden_columns=_hidden_columns(sheet),
        pictures=[picture for drawing in drawings for picture in _pictures(archive, drawing)],
        picture_cells={cell.get("r", "") for cell in sheet.iterfind(".//{*}c[@vm][@t='e']")},
        has_strikes=has_strikes,
        runs=_runs(sheet, strings) if has_strikes else {},
    )


def _hidden_columns(sheet: Element) -> set[int]:
    hidden: set[int] = set()
    spans = [span for span in sheet.iterfind("{*}cols/{*}col") if _is_hidden(span)]
    for span in spans[: limits.COLUMNS]:
        last = min(int(span.attrib["max"]), limits.COLUMNS)
        hidden.update(range(int(span.attrib["min"]), last + 1))
    return hidden


def _runs(sheet: Element, strings: Sequence[Element]) -> dict[str, list[Run]]:
    """A cell's text is either inside it, or one of the workbook's shared strings."""
    runs = {}
    for cell in sheet.iterfind(".//{*}c[@t]"):
        string = cell.find("{*}is")
        if cell.get("t") == "s" and (index := cell.findtext("{*}v")):
            string = strings[int(index)]
        if string is not None and (pieces := string.findall("{*}r")):
            runs[cell.get("r", "")] = [_run(piece) for piece in pieces]
    return runs


def _run(piece: Element) -> Run:
    text, style = piece.findtext("{*}t", ""), piece.find("{*}rPr")
    if style is None:
        return Run(text, None)
    strike = style.find("{*}strike")
    return Run(text, strike is not None and strike.get("val", "1") in ("1", "true"))


def _pictures(archive: ZipFile, drawing: str) -> Iterator[tuple[int, str]]:
    """Each picture's row and name. One that reaches over several rows belongs to the middle one."""
    parts = _related(archive, drawing)
    for anchor in _xml(archive, drawing):
        rows = [int(row.text or 0) + 1 for row in anchor.iterfind("*/{*}row")]
        middle = sum(rows) // len(rows) if rows else 0
        for picture in anchor.iterfind(".//{*}blip"):
            yield middle, parts.get(_attribute(picture, "embed"), _Part()).name


def _parts_of_kind(archive: ZipFile, name: str, kind: str) -> list[str]:
    return [part.name for part in _related(archive, name).values() if part.kind == kind]


def _related(archive: ZipFile, name: str) -> dict[str, _Part]:
    """The parts that this one refers to, by id."""
    folder, file = posixpath.split(name)
    listing = posixpath.join(folder, "_rels", f"{file}.rels")
    if listing not in archive.namelist():
        return {}
    parts = {}
    for link in _xml(archive, listing):
        kind = link.attrib["Type"].rpartition("/")[2]
        target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
        parts[link.attrib["Id"]] = _Part(kind, target.lstrip("/"))
    return parts


def _xml(archive: ZipFile, name: str) -> Element:
    with archive.open(name) as part:
        return ElementTree.fromstring(part.read(limits.UNZIPPED_BYTES))


def _attribute(element: Element, name: str) -> str:
    """An attribute's value, in any namespace."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _is_hidden(element: Element) -> bool:
    return element.get("hidden") in ("1", "true")
