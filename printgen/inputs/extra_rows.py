"""The rows in a list that are no entry of it: units, totals, notes and subheadings."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from printgen.core.findings import shortened
from printgen.core.problems import Problem
from printgen.inputs.sheet import Row, Sheet
from printgen.inputs.vocabulary import bare, bare_list, vocabulary

_UNIT = re.compile(r"\(.*\)|\[.*\]|\D{1,5}")
_NUMBER = re.compile(r"\W*\d[\d\W]*+\w{0,6}")
_MOST_NOTES = 3


def extra_rows(rows: Sequence[Row], name_columns: Sequence[int]) -> dict[int, str]:
    """What each such row looks like, such as "a total", by its line."""

    def is_named(row: Row) -> bool:
        return any(map(row.cell, name_columns))

    if len(rows) < 2:
        return {}
    extras = {row.line: "a total" for row in rows if _sums_up(row, "subtotals")}
    if not is_named(rows[0]) and all(map(_UNIT.fullmatch, rows[0].filled)):
        extras[rows[0].line] = "units"
    if not is_named(rows[-1]) and not _labels(rows[-1]):
        extras[rows[-1].line] = "a total"
    for at in range(max(1, len(rows) - 1 - _MOST_NOTES), len(rows)):
        total, *below = rows[at:]
        are_notes = all(len(row.filled) == 1 < len(total.filled) for row in below)
        if _sums_up(total, "totals") and are_notes:
            extras[total.line] = "a total"
            extras |= {row.line: "a note below the total" for row in below}
    return extras


def _labels(row: Row) -> list[str]:
    return [cell for cell in row.filled if not _NUMBER.fullmatch(cell)]


def _sums_up(row: Row, words: str) -> bool:
    """Whether a row is a word such as "Total", with only numbers beside it."""
    labels, known = _labels(row), bare_list(vocabulary("headings")[words])
    return len(labels) == 1 and bare(labels[0]).rstrip("0123456789") in known


def subheadings(sheet: Sheet, rows: Sequence[Row]) -> Iterator[Problem]:
    """A warning for each lone cell in capitals or with a colon. It stays, as it may be a name."""
    for row, below in pairwise(rows):
        text, *others = row.filled
        stands_out = text.endswith(":") or (text.isupper() and not below.filled[0].isupper())
        if stands_out and not others and len(below.filled) > 1:
            message = f'"{shortened(text)}" looks like a subheading, and prints like any row.'
            yield sheet.warning(row.line, message, "If it is one, delete its row.")
