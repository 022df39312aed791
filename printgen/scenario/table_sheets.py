"""Finds a roll table's faces, results and weights in a spreadsheet, with headings or without."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.core.faces import spans_in
from printgen.core.findings import listed
from printgen.core.model import find
from printgen.core.problems import InputError, Problem
from printgen.inputs.headings import top_row
from printgen.inputs.sheet import SURE, Row, Sheet
from printgen.inputs.tree import Place, Tree, planted
from printgen.inputs.vocabulary import bare, bare_list, vocabulary

_DICE = re.compile(r"(?<!\w)[0-9]*[dw](?:[0-9]+|%)(?: ?\+ ?[0-9]*[dw]?[0-9]+)*(?!\w)", re.IGNORECASE)
_JOIN = " – "


class Entry(NamedTuple):
    """A row of a table, wherever it was typed."""

    result: Tree
    place: Place
    faces: str | None = None
    weight: str | None = None


class SheetRows(NamedTuple):
    entries: list[Entry]
    dice: str | None = None
    """Those that head the faces."""


def _kind(heading: str) -> str | None:
    kinds, word = vocabulary("table-headings"), bare(_DICE.sub("", heading))
    if not word and (_DICE.search(heading) or heading == "#"):
        return "faces"
    return "weight" if heading == "%" else next((kind for kind in kinds if word in bare_list(kinds[kind])), None)


def _is_numbered(row: Row) -> bool:
    return len(row.filled) > 1 and bool(spans_in(row.filled[0]))


def _is_headings(row: Row) -> bool:
    return not _is_numbered(row) and any(map(_kind, row.filled))


def likeness(rows: Sequence[Row]) -> int:
    """Commas in the results don't count, unless they set faces or headings apart."""
    headings = max((sum(bool(_kind(cell)) for cell in row.filled) for row in rows if len(row.filled) > 1), default=0)
    numbered = sum(map(_is_numbered, rows))
    if headings or 2 * numbered > len(rows):
        return min(SURE, 1 + 10 * headings + numbered)
    return int(all(len(row.cells) == 1 for row in rows) and not any("\t" in row.cells[0] for row in rows))


def rows_in(sheet: Sheet, name: str, problems: list[Problem]) -> SheetRows:
    """`name` is the table's, which may head its only column."""
    headings, rows = _split(sheet, name, problems)
    width = max((len(row.cells) for row in rows), default=0)
    titles = _padded(headings.cells if headings else [], width)
    cells = [_padded(row.cells, width) for row in rows]
    columns = {column: [row[column] for row in cells] for column in range(width) if any(row[column] for row in cells)}
    kinds = _kinds(titles, columns)
    if rows and "text" not in kinds.values():
        raise InputError([sheet.place(rows[0]).error("This table has no column of results.", "Add one.")])
    if "weight" in kinds.values() and {"faces", "first"} & {*kinds.values()}:
        message = "The rows have faces already, so their weights were left out."
        problems.append(sheet.warning((headings or rows[0]).line, message, "Keep the faces or the weights."))
    if sheet.pictures:
        problems.append(sheet.warning(min(sheet.pictures), "A table can't show pasted pictures.", "Use emoji."))
    entries = [
        (block, entry)
        for row, line in zip(rows, cells, strict=True)
        for block, entry in enumerate(_entries(line, kinds, sheet.place(row)))
        if entry
    ]
    dice = (_DICE.search(titles[column]) for column, kind in kinds.items() if kind == "faces")
    in_order = [entry for _, entry in sorted(entries, key=lambda pair: pair[0])]
    return SheetRows(in_order, next((found[0] for found in dice if found), None))


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def _split(sheet: Sheet, name: str, problems: list[Problem]) -> tuple[Row | None, list[Row]]:
    """The headings, if there are any, and the rows beneath them."""
    rows = sheet.rows
    if not (top := top_row(rows)):
        return None, []
    wide = (row for row in rows[:10] if len(row.filled) > 1 and _is_headings(row))
    numbered = [row for row in rows if _is_numbered(row)]
    if 2 * len(numbered) >= len(rows):
        top = next((row for row in reversed(rows[: rows.index(numbered[0])]) if len(row.filled) > 1), numbered[0])
        has_headings = top is not numbered[0]
    else:
        top = next(wide, top)
        has_headings = bool(sheet.title and "|" in sheet.place(top).text) or _is_headings(top)
        has_headings = has_headings or top.filled == [find(name, top.filled)]
    above, below = rows[: rows.index(top)], rows[rows.index(top) + has_headings :]
    if titles := [f'"{" ".join(row.filled)}"' for row in above if not find(name, row.filled)]:
        message = f"What stands above the table was left out: {listed(titles)}."
        problems.append(sheet.warning(above[0].line, message, "If it is a row, fill in its other cells."))
    return (top, [row for row in below if row.filled != top.filled]) if has_headings else (None, below)


def _kinds(titles: Sequence[str], columns: dict[int, list[str]]) -> dict[int, str]:
    """Whatever is nothing else is part of the result. Only a heading makes numbers weights."""
    kinds = {column: _kind(titles[column]) or "text" for column in columns}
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


def _entries(cells: Sequence[str], kinds: dict[int, str], place: Place) -> Iterator[Entry | None]:
    """A long table is often set in blocks side by side, each with faces of its own."""
    blocks: list[dict[str, list[str]]] = [{}]
    for column, kind in kinds.items():
        if kind == "faces" and {"faces", "text"} <= blocks[-1].keys():
            blocks.append({})
        blocks[-1].setdefault(kind, []).append(cells[column])
    for block in blocks:
        said = {kind: _JOIN.join(filter(None, parts)) for kind, parts in block.items()}
        if not any(said.values()):
            yield None
            continue
        faces = said.get("faces")
        if faces is None and "first" in said:
            faces = "-".join(filter(None, (said["first"], said["last"])))
        result = {"text": said.get("text") or None, "icon": said.get("icon") or None}
        yield Entry(planted(result, place), place, faces, said.get("weight") or None if faces is None else None)
