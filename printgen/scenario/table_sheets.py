"""Finds a roll table's faces, results and weights in a spreadsheet, with headings or without."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from printgen.core.faces import spans_in
from printgen.core.findings import listed, shortened
from printgen.core.problems import Code, InputError, Problem
from printgen.inputs.listing import markup_in
from printgen.inputs.number_formats import as_whole_number
from printgen.inputs.sheet import Row, Sheet
from printgen.inputs.tree import Map, Place, Tree, planted
from printgen.inputs.vocabulary import bare, bare_list, unbracketed, vocabulary
from printgen.scenario.table_headings import DICE, column_kind, headings_and_rows

_Block = dict[str, list[int]]
"""The columns of each kind that make one row of the table."""


class TableRow(NamedTuple):
    """A row of a table, wherever it was typed."""

    result: Tree
    place: Place
    faces: str | None = None
    weight: str | None = None

    @property
    def text(self) -> str:
        """The words of its result."""
        text = self.result.lookup("text") if isinstance(self.result, Map) else self.result
        return text if isinstance(text, str) else ""


class TypedRows(NamedTuple):
    """All the rows of a table."""

    rows: list[TableRow]
    dice: str | None = None
    """The dice that head the faces, if any do."""


def rows_in(sheet: Sheet, name: str, problems: list[Problem]) -> TypedRows:
    """The rows of the table on a sheet. `name` is the table's, which may head its only column."""
    headings, rows = headings_and_rows(sheet, name, problems)
    if headings and rows and not any(unbracketed(cell).strip("- ") for cell in rows[0].cells):
        problems.append(sheet.left_out(rows[0], "looks like units", "Delete it."))
        rows = rows[1:]
    if rows and _is_a_total(rows[-1]):
        problems.append(sheet.left_out(rows[-1], "looks like a total", "Delete it."))
        rows = rows[:-1]
    if not rows:
        return TypedRows([])
    headings = headings or Row(0, [])
    kinds = _kinds(headings, rows)
    if "text" not in kinds.values():
        message = "This table has no column of results."
        raise InputError([sheet.place(rows[0]).error(message, "Add one.", Code("no_rows"))])
    blocks = _blocks(kinds)
    problems += _joins(sheet, rows, headings, blocks)
    problems += _doubts(sheet, rows, headings, kinds)
    found = []
    for block, row in product(blocks, rows):
        if _is_crossed_out(sheet, row, block):
            problems.append(sheet.left_out(row, "is crossed out", "Delete it."))
        elif table_row := _table_row(row, block, sheet.place(row)):
            found.append(table_row)
    dice = DICE.search(" ".join(headings.cell(at) for at, kind in kinds.items() if kind == "faces"))
    return TypedRows(found, dice[0] if dice else None)


def _is_a_total(row: Row) -> bool:
    totals = bare_list(vocabulary("headings")["totals"])
    return len(row.filled) > 1 and bare(row.filled[0]) in totals


def _is_crossed_out(sheet: Sheet, row: Row, block: _Block) -> bool:
    results = block.get("text", ())
    return any((row.line, at) in sheet.struck for at in results) and not _filled(row, results)


def _joins(sheet: Sheet, rows: list[Row], headings: Row, blocks: list[_Block]) -> Iterator[Problem]:
    """A warning if columns were joined. A result that was only split at its commas needs none."""
    fix, code = "Remove any that shouldn't print.", Code("columns_joined")
    results = [column for block in blocks for column in block.get("text", ())]
    titles = dict.fromkeys(_filled(headings, results))
    if len(titles) > 1:
        names = listed(f'"{title}"' for title in titles)
        message = f"The columns {names} were joined to make each result."
        yield sheet.warning(rows[0].line, message, fix, code)
        return
    for row, block in product(rows, blocks):
        parts = _filled(row, block.get("text", ()))
        if len(parts) > 1 and (result := ", ".join(parts)) not in sheet.place(row).text:
            message = f'Columns were joined to make each result, as in "{shortened(result)}".'
            yield sheet.warning(row.line, message, fix, code)
            return


def _doubts(
    sheet: Sheet,
    rows: list[Row],
    headings: Row,
    kinds: dict[int, str],
) -> Iterator[Problem]:
    notes = [at for at, kind in kinds.items() if kind == "notes"]
    for heading in map(headings.cell, notes):
        message, fix = f'The column "{heading}" was left out.', 'To print it, head it "Text".'
        yield sheet.warning(headings.line, message, fix, Code("columns_left_out", headings=heading))
    yield from (doubt for (_, at), doubt in sheet.doubts.items() if at not in notes)
    yield from markup_in(sheet, rows, [at for at, kind in kinds.items() if kind == "text"])
    for column in (column for column, kind in kinds.items() if kind == "weight"):
        if {"faces", "first"} & {*kinds.values()}:
            message = "The rows have faces, so their weights were left out."
            yield sheet.warning(rows[0].line, message, "Keep one or the other.")
        elif unweighed := [row for row in rows if not row.cell(column)]:
            message = "A row with no weight counts as 1."
            yield sheet.warning(unweighed[0].line, message, "Give every row a weight.")
    if sheet.pictures:
        message = "A table can't show pasted pictures."
        yield sheet.warning(min(sheet.pictures), message, "Use emoji.", Code("pasted_picture"))


def _kinds(headings: Row, rows: Sequence[Row]) -> dict[int, str]:
    """The kind of each column that holds anything. Only a heading makes numbers weights."""
    width = max(len(row.cells) for row in rows)
    columns = [at for at in range(width) if any(row.cell(at) for row in rows)]
    kinds = {at: column_kind(headings.cell(at)) or "text" for at in columns}
    has_ends = {"first", "last"} <= {*kinds.values()}
    for at in columns:
        filled = [row.cell(at) for row in rows if row.cell(at)]
        are_faces = 2 * sum(bool(spans_in(as_whole_number(cell))) for cell in filled) > len(filled)
        if kinds[at] in ("first", "last") and not has_ends:
            kinds[at] = "text"
        is_first = at == columns[0] and len(columns) > 1
        if is_first and are_faces and kinds[at] == "text" and "faces" not in kinds.values():
            kinds[at] = "faces"
        elif kinds[at] == "faces" and not is_first and not are_faces:
            kinds[at] = "text"
    if "text" not in kinds.values():
        kinds |= {at: "text" for at, kind in kinds.items() if kind == "notes"}
    return kinds


def _blocks(kinds: dict[int, str]) -> list[_Block]:
    """The blocks, side by side and each with faces of its own, in which a long table may be set."""
    blocks: list[_Block] = [{}]
    for column, kind in kinds.items():
        if kind == "faces" and {"faces", "text"} <= blocks[-1].keys():
            blocks.append({})
        blocks[-1].setdefault(kind, []).append(column)
    return blocks


def _filled(row: Row, columns: Sequence[int]) -> list[str]:
    return [row.cell(column) for column in columns if row.cell(column)]


def _table_row(row: Row, block: _Block, place: Place) -> TableRow | None:
    said = {kind: ", ".join(_filled(row, columns)) for kind, columns in block.items()}
    said.pop("notes", None)
    if not any(said.values()):
        return None
    for kind in said.keys() & {"faces", "first", "last"}:
        said[kind] = as_whole_number(said[kind])
    faces = said.get("faces")
    if faces is None and "first" in said:
        faces = "-".join(filter(None, (said["first"], said["last"])))
    weight = said.get("weight") if faces is None else None
    result = {"text": said.get("text") or None, "icon": said.get("icon") or None}
    return TableRow(planted(result, place), place, faces, weight or None)
