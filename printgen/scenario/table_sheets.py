"""Finds a roll table's faces, results and weights in a spreadsheet, with headings or without."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from printgen.core.faces import spans_in
from printgen.core.findings import listed, shortened
from printgen.core.problems import InputError, Problem
from printgen.inputs.sheet import Row, Sheet
from printgen.inputs.tree import Map, Place, Tree, planted
from printgen.inputs.vocabulary import bare, bare_list, vocabulary
from printgen.scenario.table_headings import DICE, column_kind, headings_and_rows

_Block = dict[str, list[int]]
"""The columns of each kind that make one row of the table."""


class Entry(NamedTuple):
    """A row of a table, wherever it was typed."""

    result: Tree
    place: Place
    faces: str | None = None
    weight: str | None = None

    @property
    def text(self) -> str:
        text = self.result.lookup("text") if isinstance(self.result, Map) else self.result
        return text if isinstance(text, str) else ""


class SheetRows(NamedTuple):
    entries: list[Entry]
    dice: str | None = None
    """Those that head the faces."""


def rows_in(sheet: Sheet, name: str, problems: list[Problem]) -> SheetRows:
    """`name` is the table's, which may head its only column."""
    headings, rows = headings_and_rows(sheet, name, problems)
    if rows and len(rows[-1].filled) > 1 and bare(rows[-1].filled[0]) in bare_list(vocabulary("headings")["totals"]):
        problems.append(sheet.warning(rows.pop().line, "This row looks like a total, so it was left out."))
    if not rows:
        return SheetRows([])
    width = max(len(row.cells) for row in rows)
    titles = _padded(headings.cells if headings else [], width)
    cells = [_padded(row.cells, width) for row in rows]
    columns = {column: [row[column] for row in cells] for column in range(width) if any(row[column] for row in cells)}
    kinds = _kinds(titles, columns)
    if "text" not in kinds.values():
        raise InputError([sheet.place(rows[0]).error("This table has no column of results.", "Add one.")])
    blocks = _blocks(kinds)
    problems += _joins(sheet, rows, titles, blocks)
    problems += _doubts(sheet, rows, kinds)
    entries = [entry for block in blocks for row in rows if (entry := _entry(row, block, sheet.place(row)))]
    dice = (DICE.search(titles[column]) for column, kind in kinds.items() if kind == "faces")
    return SheetRows(entries, next((found[0] for found in dice if found), None))


def _joins(sheet: Sheet, rows: Sequence[Row], titles: Sequence[str], blocks: Sequence[_Block]) -> Iterator[Problem]:
    """A result that was only split at its own commas comes out as it was typed, and needs no warning."""
    fix = "Remove any that shouldn't print."
    headings = dict.fromkeys(titles[column] for block in blocks for column in block.get("text", ()) if titles[column])
    if len(headings) > 1:
        names = listed(f'"{heading}"' for heading in headings)
        yield sheet.warning(rows[0].line, f"The columns {names} were joined to make each result.", fix)
        return
    for row, block in product(rows, blocks):
        parts = _filled(row, block.get("text", ()))
        if len(parts) > 1 and (result := ", ".join(parts)) not in sheet.place(row).text:
            message = f'Several columns were joined to make each result, as in "{shortened(result)}".'
            yield sheet.warning(row.line, message, fix)
            return


def _doubts(sheet: Sheet, rows: Sequence[Row], kinds: dict[int, str]) -> Iterator[Problem]:
    line, has_faces = rows[0].line, {"faces", "first"} & {*kinds.values()}
    for column in (column for column, kind in kinds.items() if kind == "weight"):
        if has_faces:
            yield sheet.warning(line, "The rows have faces, so their weights were left out.", "Keep one or the other.")
        elif unweighed := [row for row in rows if not any(row.cells[column : column + 1])]:
            yield sheet.warning(unweighed[0].line, "A row with no weight counts as 1.", "Give every row a weight.")
    if sheet.pictures:
        yield sheet.warning(min(sheet.pictures), "A table can't show pasted pictures.", "Use emoji.")


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def _kinds(titles: Sequence[str], columns: dict[int, list[str]]) -> dict[int, str]:
    """Whatever is nothing else is part of the result. Only a heading makes numbers weights."""
    kinds = {column: column_kind(titles[column]) or "text" for column in columns}
    has_ends = {"first", "last"} <= {*kinds.values()}
    for column, cells in columns.items():
        filled = [cell for cell in cells if cell]
        are_faces = 2 * sum(bool(spans_in(cell)) for cell in filled) > len(filled)
        if kinds[column] in ("first", "last") and not has_ends:
            kinds[column] = "text"
        is_first = column == min(columns) and len(columns) > 1
        if is_first and are_faces and kinds[column] == "text" and "faces" not in kinds.values():
            kinds[column] = "faces"
        elif kinds[column] == "faces" and not is_first and not are_faces:
            kinds[column] = "text"
    return kinds


def _blocks(kinds: dict[int, str]) -> list[_Block]:
    """A long table is often set in blocks side by side, each with faces of its own."""
    blocks: list[_Block] = [{}]
    for column, kind in kinds.items():
        if kind == "faces" and {"faces", "text"} <= blocks[-1].keys():
            blocks.append({})
        blocks[-1].setdefault(kind, []).append(column)
    return blocks


def _filled(row: Row, columns: Sequence[int]) -> list[str]:
    return [row.cells[column] for column in columns if column < len(row.cells) and row.cells[column]]


def _entry(row: Row, block: _Block, place: Place) -> Entry | None:
    said = {kind: ", ".join(_filled(row, columns)) for kind, columns in block.items()}
    if not any(said.values()):
        return None
    faces = said.get("faces")
    if faces is None and "first" in said:
        faces = "-".join(filter(None, (said["first"], said["last"])))
    weight = said.get("weight") if faces is None else None
    result = {"text": said.get("text") or None, "icon": said.get("icon") or None}
    return Entry(planted(result, place), place, faces, weight or None)
