"""Reads a spreadsheet's rows as the tree that the same list in YAML would give."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from printgen.core.findings import closest, listed, shortened
from printgen.core.model import find, plain
from printgen.core.problems import Code, InputError, Problem
from printgen.inputs.extra_rows import extra_rows, subheadings
from printgen.inputs.headings import IGNORE, NAME, Columns, looks_like_a_name, top_row
from printgen.inputs.sheet import ROWS_SEARCHED, Row, Sheet
from printgen.inputs.size import TotalSize
from printgen.inputs.tree import Map, Place, Seq
from printgen.inputs.yaml_text import inline

_SLIP_LIKENESS = 0.8
_JOINED = {"text": "\n", NAME: " "}
"""The keys that several columns may share, and what goes between them."""
_FILE_KEYS = ("picture", "portrait", "icon")
_MARKUP = re.compile(
    r"\\[nrt]|</?(br|b|i|p|em|strong) ?/?>|&(amp|lt|gt|quot|nbsp|#\d+);|\*\*(?=[^\s*])|\[\[",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Listing:
    """A list of cards or of children, as it was read."""

    entries: Seq
    """A Map for each row, without its empty cells."""
    headings: dict[str, str]
    """The heading of each key that has a column."""
    heading_row: Row
    """It has no cells if the list has no headings."""


class _Table(NamedTuple):
    headings: Row
    keys: dict[int, str]
    """The key of each column that is printed."""
    rows: list[Row]


def read_listing(
    sheet: Sheet,
    columns: Columns,
    problems: list[Problem],
    total_size: TotalSize,
) -> Listing:
    """The entries of a sheet. Adds to `problems` what can be read past, or raises InputError."""
    table = _table(sheet, columns, problems)
    for row in table.rows:
        values = sum(bool(row.cell(at)) for at in table.keys)
        total_size.add(sheet.place(row), values, sum(map(len, row.cells)))
    entries = _entries(sheet, table, columns, problems)
    printed = [at for at, key in table.keys.items() if key not in _FILE_KEYS]
    problems += markup_in(sheet, table.rows, printed)
    heading_of = {key: table.headings.cell(at) or key for at, key in table.keys.items()}
    return Listing(entries, heading_of, table.headings)


def _table(sheet: Sheet, columns: Columns, problems: list[Problem]) -> _Table:
    if sheet.has_headings is not False and (headings := columns.heading_row(sheet.rows)):
        return _headed(sheet, headings, columns, problems)
    return _unheaded(sheet, columns, problems)


def _headed(sheet: Sheet, headings: Row, columns: Columns, problems: list[Problem]) -> _Table:
    """The table below a row of headings. What stands above them is a title."""
    start = sheet.rows.index(headings)
    for row in sheet.rows[:start]:
        if _may_be_an_entry(row, headings, columns):
            problems.append(sheet.left_out(row, "is above the headings", "Move it below them."))
    rows = sheet.rows[start + 1 :]
    if len(headings.filled) > 1 or not columns.may_be_called_name:
        rows = [row for row in rows if row.cells != headings.cells]
    if not rows:
        message = "There is nothing below the headings."
        problems.append(sheet.warning(headings.line, message, "Add some rows.", Code("no_rows")))
    keys = columns.keys_for(headings, rows)
    problems += _check_headings(sheet, _Table(headings, keys, rows), columns)
    problems += _beyond_the_headings(sheet, headings.cells, rows)
    return _Table(headings, {at: key for at, key in keys.items() if key != IGNORE}, rows)


def _may_be_an_entry(row: Row, headings: Row, columns: Columns) -> bool:
    if len(row.filled) < len(headings.filled):
        return False
    if len(row.filled) > 1:
        return not row.filled[0].endswith(":")
    return looks_like_a_name(row.filled[0]) and not columns.keys_of(row.cells)


def _unheaded(sheet: Sheet, columns: Columns, problems: list[Problem]) -> _Table:
    """A list with no headings, of which only the names can be read."""
    if not sheet.rows or not (found := columns.unheaded_names(sheet.rows)):
        raise InputError([_no_names(sheet, columns)])
    named, rows = found
    for row in sheet.rows[: sheet.rows.index(rows[0])]:
        problems.append(sheet.left_out(row, "looks like a title", "Delete it."))
    if sheet.has_headings is not False:
        first = shortened(next(filter(None, map(rows[0].cell, named)), ""))
        message = f'This list has no heading, so its {NAME}s were taken to start with "{first}".'
        fix = f'Add a first row that says "{NAME}" above them.'
        problems.append(sheet.warning(rows[0].line, message, fix, Code("no_heading", first=first)))
    return _Table(Row(rows[0].line - 1, []), dict.fromkeys(named, NAME), rows)


def _entries(sheet: Sheet, table: _Table, columns: Columns, problems: list[Problem]) -> Seq:
    entries = Seq(Place(sheet.source, max(1, table.headings.line)))
    naming = [at for at, key in table.keys.items() if key in columns.naming]
    struck = {row.line for row in table.rows if _is_crossed_out(sheet, row, naming)}
    extras = extra_rows([row for row in table.rows if row.line not in struck], naming)
    for row in table.rows:
        entry = _entry(row, table.keys, sheet.place(row))
        if row.line in struck:
            problems.append(sheet.left_out(row, "has its name crossed out", "Delete it."))
        elif row.line in extras:
            problems.append(sheet.left_out(row, f"looks like {extras[row.line]}", "Delete it."))
        elif any(key in entry for key in columns.naming):
            entries.add(entry, entry.place)
        elif entry:
            fix = "Give it one, or delete the row."
            problems.append(entry.place.error(f"This row has no {NAME}.", fix, Code("row_unnamed")))
        elif not columns.may_be_called_name:
            problems.append(sheet.left_out(row, f"has no {NAME}", "Give it one, or delete it."))
    left_out = struck | extras.keys()
    for (line, column), doubt in sheet.doubts.items():
        if column in table.keys and line > table.headings.line and line not in left_out:
            problems.append(doubt)
    problems += subheadings(sheet, [row for row in table.rows if row.line not in left_out])
    return entries


def _is_crossed_out(sheet: Sheet, row: Row, naming: Sequence[int]) -> bool:
    is_struck = any((row.line, at) in sheet.struck for at in naming)
    return is_struck and not any(map(row.cell, naming))


def _entry(row: Row, keys: dict[int, str], place: Place) -> Map:
    entry = Map(place)
    for at, key in keys.items():
        if cell := row.cell(at):
            if key in entry and key in _JOINED:
                cell = f"{entry[key]}{_JOINED[key]}{cell}"
            entry[key], entry.places[key] = cell, place
    return entry


def _no_names(sheet: Sheet, columns: Columns) -> Problem:
    """The error for a list with no column of names. Its advice never loses an entry."""
    message, code = f'No column is clearly the "{NAME}".', Code("no_names")
    fix = f'Add a row of headings, with "{NAME}" above the names, or change their heading to that.'
    top = top_row(sheet.rows[:ROWS_SEARCHED])
    if top is None:
        return Place(sheet.source).error(message, fix, code)
    known = columns.keys_of(top.cells)
    unknown = [at for at in range(len(top.cells)) if at not in known]
    free = [at for at in unknown if columns.may_head_names(top.cells[at])]
    below = [row for row in sheet.rows[:ROWS_SEARCHED] if row.line > top.line]

    def names_in(column: int) -> int:
        return len({row.cell(column) for row in below if looks_like_a_name(row.cell(column))})

    if near := closest(NAME, [top.cells[at] for at in free], likeness=0.75):
        fix = f'Did you mean "{NAME}" for "{near}"? {columns.advice(near, NAME)}'
    elif known and free:
        best = top.cells[max(free, key=names_in)]
        fix = f'If "{best}" heads the names, say so. {columns.advice(best, NAME)}'
    return sheet.place(top).error(message, fix, code)


def _check_headings(sheet: Sheet, table: _Table, columns: Columns) -> Iterator[Problem]:
    """A heading that is nearly right is a mistake. Any other is the family's own business."""
    place = sheet.place(table.headings)
    absent = [key for key in columns.keys if key not in table.keys.values()]
    in_doubt = {column for _, column in sheet.doubts}
    first: dict[str, str] = {}
    unused: list[str] = []
    for at, heading in enumerate(table.headings.cells):
        key = table.keys.get(at, "")
        if key in first and key != IGNORE:
            if key not in _JOINED or plain(heading) == plain(first[key]) == key:
                message = f'Two columns are the "{key}": "{first[key]}" and "{heading}".'
                code = Code("two_columns", heading=heading)
                yield place.error(message, "Keep one of them.", code)
        elif key:
            first[key] = heading
        elif near := _slip_for(heading, absent):
            message = f'"{heading}" is not a column that is read.'
            code = Code("heading_slip", heading=heading, near=near)
            yield place.error(message, f'Did you mean "{near}"?', code)
        elif heading and (at in in_doubt or any(row.cell(at) for row in table.rows)):
            unused.append(heading)
    if unused:
        yield _left_out(place, unused, absent, columns)
    yield from _chosen_but_absent(place, table.headings, columns)


def _slip_for(heading: str, keys: Sequence[str]) -> str | None:
    near = closest(heading, keys, _SLIP_LIKENESS)
    return near if near and near[0] == heading[0].lower() else None


def _left_out(place: Place, unused: list[str], absent: list[str], columns: Columns) -> Problem:
    names = listed(f'"{heading}"' for heading in unused)
    message = f"The column {names} was left out."
    if len(unused) > 1:
        message = f"The columns {names} were left out."
    if columns.stats is None:
        choices = listed([*absent[:8], IGNORE], "or")
        fix = f"Say which it is: {choices}. {columns.advice(unused[0], IGNORE)}"
    else:
        fix = 'Say what each is under "columns", or print them as labelled numbers with:'
        fix += f"\nstats: {inline([*columns.stats, *unused])}"
    return place.warning(message, fix, Code("columns_left_out", headings=", ".join(unused)))


def _chosen_but_absent(place: Place, headings: Row, columns: Columns) -> Iterator[Problem]:
    for heading in columns.chosen:
        if not find(heading, headings.cells):
            fix = f"The headings are {listed(headings.filled)}."
            if near := closest(heading, headings.filled):
                fix = f'Did you mean "{near}"?'
            message = f'"columns" names "{heading}", and no column has that heading.'
            yield place.error(message, fix, Code("column_gone", heading=heading))


def _beyond_the_headings(sheet: Sheet, headings: list[str], rows: list[Row]) -> Iterator[Problem]:
    unheaded = set()
    for row in rows:
        for index, (heading, cell) in enumerate(zip_longest(headings, row.cells)):
            if not cell or heading or index in unheaded:
                continue
            holds = shortened(cell)
            if heading is None:
                message = f'This row has more cells than there are headings, from "{holds}" on.'
                fix = 'Give that column a heading, or "quote" a cell that has the separator.'
                yield sheet.place(row).error(message, fix, Code("cell_unheaded", text=holds))
                break
            unheaded.add(index)
            message = f'Column {index + 1}, which holds "{holds}", has no heading and was left out.'
            fix = "Give it a heading, or delete it."
            yield sheet.warning(row.line, message, fix, Code("cell_unheaded", text=holds))


def markup_in(sheet: Sheet, rows: Sequence[Row], columns: Sequence[int]) -> Iterator[Problem]:
    """A warning for each of the codes that other programs have for a new line or bold type."""
    seen = set()
    for row in rows:
        for cell in map(row.cell, columns):
            if (found := _MARKUP.search(cell)) and found[0] not in seen:
                seen.add(found[0])
                message = f'"{found[0]}" prints just as it is typed, here and in any other row.'
                fix = "Delete it. For a new line, press Alt+Enter inside the cell."
                yield sheet.warning(row.line, message, fix, Code("markup", text=found[0]))
