"""Undoes what other programs do to a roll table: ranges made into dates, and rows wrapped."""

import re
from dataclasses import replace
from itertools import pairwise

from printgen.core.faces import spans_in
from printgen.core.problems import Code, Problem
from printgen.core.throws import is_real, throw_for
from printgen.inputs.sheet import Row, Sheet
from printgen.inputs.vocabulary import bare, bare_list, vocabulary
from printgen.scenario.leading_faces import leading_faces
from printgen.scenario.table_headings import DICE, column_kind

_YEAR_FIRST = re.compile(r"\d\d(?P<year>\d\d)-(?P<one>\d\d)-(?P<other>\d\d)")
_YEAR_LAST = re.compile(r"(?P<one>\d\d?)[/.](?P<other>\d\d?)[/.](\d\d)?(?P<year>\d\d)")
_MONTH_FIRST = re.compile(r"(?P<month>[^\W\d]{3,5})[-. ]+(?P<number>\d\d?)")
_MONTH_LAST = re.compile(r"(?P<number>\d\d?)[-. ]+(?P<month>[^\W\d]{3,5})\.?([- ]\d{2,4})?")


def with_ranges_restored(sheet: Sheet, problems: list[Problem]) -> Sheet:
    """The sheet with "1-2" for "2-Jan" in a column of faces. A range can only rise."""
    rows = [Row(line, list(cells)) for line, cells in sheet.rows]
    doubts = dict(sheet.doubts)
    for column in range(max((len(row.cells) for row in rows), default=0)):
        dated = [row for row in rows if _range_in_date(row.cell(column))]
        if dated and _are_faces([row.cell(column) for row in rows]):
            date = dated[0].cell(column)
            faces = _range_in_date(date)
            message = f'The spreadsheet made the date "{date}" of {faces}. It is read as faces.'
            fix = "Type ranges with an apostrophe in front, which keeps them as text."
            code = Code("range_dated", date=date, faces=faces)
            problems.append(sheet.warning(dated[0].line, message, fix, code))
            for row in dated:
                row.cells[column] = _range_in_date(row.cells[column])
                doubts.pop((row.line, column), None)
    return replace(sheet, rows=rows, doubts=doubts)


def _range_in_date(cell: str) -> str:
    """The range that a spreadsheet would make this date of. Empty if the cell is no date."""
    numbers = []
    if found := _YEAR_FIRST.fullmatch(cell) or _YEAR_LAST.fullmatch(cell):
        numbers = [int(found["one"]), int(found["other"])]
        if min(numbers) == 1 and int(found["year"]) > 31:  # "1-50" becomes 1 January 1950
            numbers = [max(numbers), int(found["year"])]
    elif found := _MONTH_FIRST.fullmatch(cell) or _MONTH_LAST.fullmatch(cell):
        for month, names in enumerate(vocabulary("months").values(), 1):
            if bare(found["month"]) in bare_list(names):
                numbers = [month, int(found["number"])]
    return "-".join(map(str, sorted(numbers)))


def _are_faces(cells: list[str]) -> bool:
    """Whether a column is headed as faces, or its ranges follow one another."""
    if any(column_kind(cell) == "faces" for cell in cells):
        return True
    spans = [span for cell in cells for span in spans_in(_range_in_date(cell) or cell)]
    steps = [(one.last or 0) + 1 == following.first for one, following in pairwise(spans)]
    return bool(steps) and all(steps)


def unwrapped(sheet: Sheet, problems: list[Problem]) -> Sheet:
    """A table that was copied from a page as lines of text, as faces and their whole results.

    Any other sheet comes back as it is.
    """
    if any(len(row.filled) > 1 for row in sheet.rows) or sheet.has_headings is not None:
        return sheet
    above, numbered, wraps = _by_numbers(sheet.rows)
    if len(numbered) < 2 or not (above or wraps):
        return sheet
    if above and (dice := DICE.match(above[-1].filled[0])):
        heading = above.pop()
        above.append(Row(heading.line, [dice[0], "text"]))
    elif not _share_out_a_die(numbered) or not all(row.filled[0][0].islower() for row in wraps):
        return sheet
    if wraps:
        message = "Lines with no number were joined to the row above, here and below."
        fix = "If this is a row of its own, give it its faces."
        problems.append(sheet.warning(wraps[0].line, message, fix, Code("lines_joined")))
    return replace(sheet, rows=above + numbered)


def _by_numbers(rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The lines above the first number, the numbered rows, and the lines that went on from one."""
    above: list[Row] = []
    numbered: list[Row] = []
    wraps: list[Row] = []
    last = 0
    for row in rows:
        led = leading_faces(row.filled[0])
        spans = spans_in(led.faces) if led else []
        # A wrapped line may start with a number too, as in "20 coins", but hardly with the next.
        if led and (led.is_marked or last < (spans[0].first or 1) <= last + 2):
            numbered.append(Row(row.line, [led.faces, led.text]))
            last = spans[-1].last or last
        elif numbered:
            numbered[-1].cells[1] += f" {row.filled[0]}"
            wraps.append(row)
        else:
            above.append(row)
    return above, numbered, wraps


def _share_out_a_die(rows: list[Row]) -> bool:
    first = spans_in(rows[0].cells[0])[0].first
    throw = throw_for(None, [row.cells[0] for row in rows])
    return first == min(throw.chances()) and len(throw.chances()) > 2 and is_real(throw)
