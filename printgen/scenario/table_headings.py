"""Finds where a roll table starts in a spreadsheet, and what its headings mean."""

import re
from collections.abc import Sequence

from printgen.core.faces import spans_in
from printgen.core.findings import listed
from printgen.core.model import find, plain
from printgen.core.problems import Problem
from printgen.inputs.sheet import SURE, Row, Sheet
from printgen.inputs.vocabulary import bare, bare_list, vocabulary

DICE = re.compile(r"(?<!\w)[0-9]*[dw](?:[0-9]+|%)(?: ?\+ ?[0-9]*[dw]?[0-9]+)*(?!\w)", re.IGNORECASE)
_MOST_TITLES = 6


def column_kind(heading: str) -> str | None:
    kinds, word = vocabulary("table-headings"), bare(DICE.sub("", heading))
    if not word and (DICE.search(heading) or heading == "#"):
        return "faces"
    return "weight" if heading == "%" else next((kind for kind in kinds if word in bare_list(kinds[kind])), None)


def _is_numbered(row: Row) -> bool:
    return len(row.filled) > 1 and bool(spans_in(row.filled[0]))


def _is_headings(row: Row) -> bool:
    return not _is_numbered(row) and any(map(column_kind, row.filled))


def likeness(rows: Sequence[Row]) -> int:
    """Commas in the results don't count, unless they set faces or headings apart, or every row has as many."""
    split = [row for row in rows if len(row.cells) > 1]
    if 2 * len(split) <= len(rows):
        return int(not split)
    headings = max(sum(bool(column_kind(cell)) for cell in row.filled) for row in split)
    numbered = sum(map(_is_numbered, rows))
    if headings or 2 * numbered > len(rows):
        return min(SURE, 3 + 10 * headings + numbered)
    return 2 * (len({len(row.cells) for row in rows}) == 1)


def headings_and_rows(sheet: Sheet, name: str, problems: list[Problem]) -> tuple[Row | None, list[Row]]:
    """The headings, if there are any, and the rows beneath them."""
    rows = sheet.rows
    if not rows:
        return None, []
    start, has_headings = _start(sheet)
    top, above, below = rows[start], rows[:start], rows[start + has_headings :]
    is_caption = column_kind(top.filled[0]) == "text" or plain(top.filled[0]) == plain(name)
    if is_caption and not has_headings and len(top.filled) == 1:
        above, below = [*above, top], below[1:]
    if titles := [f'"{" ".join(row.filled)}"' for row in above if not find(name, row.filled)]:
        message = f"This was taken for a heading, and left out: {listed(titles)}."
        problems.append(sheet.warning(above[0].line, message, "If it is a row, move it down among the others."))
    return (top, [row for row in below if row.filled != top.filled]) if has_headings else (None, below)


def _start(sheet: Sheet) -> tuple[int, bool]:
    """The index of the table's first row, and whether that holds its headings."""
    rows = sheet.rows
    numbered = [index for index, row in enumerate(rows) if _is_numbered(row)]
    if 2 * len(numbered) >= len(rows):
        wide = [index for index in range(numbered[0]) if len(rows[index].filled) > 1]
        return (wide[-1], True) if wide else (numbered[0], False)
    if column_kind(rows[0].filled[0]) in ("faces", "weight") and all(row.filled[0][0].isdecimal() for row in rows[1:]):
        return 0, True
    if sheet.title and "|" in sheet.place(rows[0]).text:  # a Markdown table always has them
        return 0, True
    for index, row in enumerate(rows[:_MOST_TITLES]):
        if len(row.filled) > 1 and _is_headings(row):
            return index, True
    return _after_titles(rows), False


def _after_titles(rows: Sequence[Row]) -> int:
    """In a plain list, titles are the first rows that start with "# ", or the few above its only gap."""
    if notes := next((index for index, row in enumerate(rows) if not row.filled[0].startswith("# ")), 0):
        return notes
    ends = [row.line + "".join(row.cells).count("\n") for row in rows]
    gaps = [index for index in range(1, len(rows)) if rows[index].line > ends[index - 1] + 1]
    return gaps[0] if len(gaps) == 1 and gaps[0] <= _MOST_TITLES and 2 * gaps[0] < len(rows) else 0
