"""Finds where a roll table starts in a spreadsheet, and what its headings mean."""

import re
from collections.abc import Sequence

from printgen.core.faces import FaceRange, spans_in
from printgen.core.findings import listed
from printgen.core.model import find, plain
from printgen.core.problems import Code, Problem
from printgen.inputs.number_formats import as_whole_number
from printgen.inputs.sheet import SURE, Row, Sheet, follows_a_gap
from printgen.inputs.spreadsheet import Wanted
from printgen.inputs.vocabulary import bare, bare_list, vocabulary, words_in

_DIE = "[0-9]*[dw](?:[0-9]+|%)"
DICE = re.compile(rf"(?<!\w){_DIE}(?: ?\+ ?[0-9]*[dw]?[0-9]+)*(?!\w)", re.IGNORECASE)
_SIGNS = {"#": "faces", "%": "weight"}
_MOST_TITLES = 6


def column_kind(heading: str) -> str | None:
    """What a heading says its column holds: faces, first, last, weight, icon, notes or text."""
    word = bare(DICE.sub("", heading))
    if not word:
        return "faces" if DICE.search(heading) else _SIGNS.get(heading)
    kinds = vocabulary("table-headings")
    return next((kind for kind in kinds if word in bare_list(kinds[kind])), None)


def table_wanted(name: str) -> Wanted:
    """How to pick out the roll table with this name from a file."""
    return Wanted(name, _likeness, _continues)


def _likeness(rows: Sequence[Row]) -> int:
    """Commas count only if they set faces or headings apart, or every row has as many."""
    split = [row for row in rows if len(row.cells) > 1]
    if 2 * len(split) <= len(rows):
        return int(not split)
    headings = max(sum(bool(column_kind(cell)) for cell in row.filled) for row in split)
    numbered = sum(map(_is_numbered, rows))
    if headings or 2 * numbered > len(rows):
        return min(SURE, 3 + 10 * headings + numbered)
    return 2 * (len({len(row.cells) for row in rows}) == 1)


def _continues(earlier: Sheet, later: Sheet) -> bool:
    """Whether a later table takes up the numbering where an earlier one stopped."""
    last, following = earlier.rows[-1], later.rows[1:2]
    if not (following and _is_numbered(last) and _is_numbered(following[0])):
        return False
    return (_faces_of(following[0])[0].first or 0) > (_faces_of(last)[-1].last or 0)


def _is_numbered(row: Row) -> bool:
    return len(row.filled) > 1 and bool(_faces_of(row))


def _faces_of(row: Row) -> list[FaceRange]:
    return spans_in(as_whole_number(row.filled[0]))


def headings_and_rows(
    sheet: Sheet,
    name: str,
    problems: list[Problem],
) -> tuple[Row | None, list[Row]]:
    """The headings, if there are any, and the rows beneath them. `name` is the table's."""
    rows = sheet.rows
    if not rows or sheet.has_headings is False:
        return None, rows
    start, has_headings = (0, True) if sheet.has_headings else _start(rows)
    if not has_headings and _is_a_caption(rows[start:], name, sheet):
        start += 1
    if titles := [" ".join(row.filled) for row in rows[:start] if not find(name, row.filled)]:
        quoted = listed(f'"{title}"' for title in titles)
        message = f"This was taken for a heading, and left out: {quoted}."
        fix = "If it is a row, move it down among the others."
        code = Code("row_left_out", row=", ".join(titles))
        problems.append(sheet.warning(rows[0].line, message, fix, code))
    if not has_headings:
        return None, rows[start:]
    headings = rows[start]
    return headings, [row for row in rows[start:] if row.filled != headings.filled]


def _is_a_caption(rows: Sequence[Row], name: str, sheet: Sheet) -> bool:
    """Whether the first of some plain rows says what the others are, as "Weather" does."""
    if len(rows[0].filled) > 1:
        return False
    first, *others = (row.filled[0] for row in rows)
    if column_kind(first) in ("text", "faces") or plain(first) == plain(name):
        return True
    about = _stems(f"{name} {sheet.title} {sheet.source.path.stem}")

    def stands_out(text: str) -> bool:
        return text.endswith((":", "?")) or set() < _stems(text) <= about

    return bool(others) and stands_out(first) and not any(map(stands_out, others))


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_in(text)}


def _start(rows: Sequence[Row]) -> tuple[int, bool]:
    """The index of the table's first row, and whether that holds its headings."""
    numbered = [index for index, row in enumerate(rows) if _is_numbered(row)]
    if numbered and 2 * len(numbered) >= len(rows):
        wide = [index for index in range(numbered[0]) if len(rows[index].filled) > 1]
        known = [index for index in wide if all(map(column_kind, rows[index].filled))]
        return ((known or wide)[-1], True) if wide else (numbered[0], False)
    heads_numbers = column_kind(rows[0].filled[0]) in ("faces", "weight")
    if heads_numbers and all(row.filled[0][0].isdecimal() for row in rows[1:]):
        return 0, True
    for index, row in enumerate(rows[:_MOST_TITLES]):
        if len(row.filled) > 1 and not _is_numbered(row) and any(map(column_kind, row.filled)):
            return index, True
    return _after_titles(rows), False


def _after_titles(rows: Sequence[Row]) -> int:
    """Where a plain list starts: after rows that start with "# ", or a few above its only gap."""
    unmarked = [index for index, row in enumerate(rows) if not row.filled[0].startswith("# ")]
    if unmarked and unmarked[0] > 0:
        return unmarked[0]
    gaps = [index for index in range(1, len(rows)) if follows_a_gap(rows[index - 1], rows[index])]
    if len(gaps) == 1 and gaps[0] <= _MOST_TITLES and 2 * gaps[0] < len(rows):
        return gaps[0]
    return 0
