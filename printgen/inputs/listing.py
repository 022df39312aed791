"""Reads a spreadsheet's rows as the tree that the same list in YAML would give."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from printgen.core.findings import closest, listed, shortened
from printgen.core.model import find, plain
from printgen.core.problems import InputError, Problem
from printgen.inputs.extra_rows import extra_rows, subheadings
from printgen.inputs.headings import IGNORE, NAME, Columns, top_row
from printgen.inputs.sheet import ROWS_SEARCHED, Row, Sheet
from printgen.inputs.size import TotalSize
from printgen.inputs.tree import Map, Place, Seq
from printgen.inputs.vocabulary import words_in
from printgen.inputs.yaml_text import inline

_SLIP_LIKENESS = 0.8
_JOINED = {"text": "\n", NAME: " "}
"""The keys that several columns may share, and what goes between them."""
_FILE_KEYS = ("picture", "portrait", "icon")
_MARKUP = re.compile(r"\\[nrt]|</?(br|b|i|p|em|strong) ?/?>|&(amp|lt|gt|quot|nbsp|#\d+);|\*\*(?=\w)", re.IGNORECASE)


@dataclass(frozen=True)
class Listing:
    entries: Seq
    """A Map for each row, without its empty cells."""
    headings: dict[str, str]
    """The heading of each key that has a column."""


def read_listing(sheet: Sheet, columns: Columns, problems: list[Problem], total_size: TotalSize) -> Listing:
    """Adds to `problems` what can be read past, and raises InputError for what can't."""
    headings, rows = _headed(sheet, columns, problems)
    keys = columns.keys_of(headings.cells)
    problems += _check_headings(sheet, headings, keys, columns, rows)
    keys = {at: key for at, key in keys.items() if key != IGNORE}
    problems += [*_beyond_the_headings(sheet, headings.cells, rows), *_markup(sheet, keys, rows)]
    if not rows:
        problems.append(sheet.warning(headings.line, "There is nothing below the headings.", "Add some rows."))
    entries = Seq(sheet.place(headings))
    extras = extra_rows(rows, [at for at, key in keys.items() if key in columns.naming])
    for row in rows:
        entry = _entry(row, keys, sheet.place(row))
        total_size.add(entry.place, len(entry), sum(map(len, row.cells)))
        if row.line in extras:
            message = f"This row looks like {extras[row.line]}, so it was left out."
            problems.append(sheet.warning(row.line, message, "Delete it."))
        elif any(key in entry for key in columns.naming):
            entries.add(entry, entry.place)
        elif entry:
            problems.append(entry.place.error(f"This row has no {NAME}.", "Give it one, or delete the row."))
    problems += subheadings(sheet, [row for row in rows if row.line not in extras])
    return Listing(entries, {key: headings.cells[at] for at, key in keys.items()})


def _entry(row: Row, keys: dict[int, str], place: Place) -> Map:
    entry = Map(place)
    for at, key in keys.items():
        if at < len(row.cells) and (cell := row.cells[at]):
            entry[key] = f"{entry[key]}{_JOINED[key]}{cell}" if key in entry and key in _JOINED else cell
            entry.places[key] = place
    return entry


def _headed(sheet: Sheet, columns: Columns, problems: list[Problem]) -> tuple[Row, list[Row]]:
    """The headings, and the rows below them. What stands above them is a title."""
    if headings := columns.heading_row(sheet.rows):
        for row in sheet.rows[: sheet.rows.index(headings)]:
            if len(row.filled) >= max(3, len(headings.filled)):
                message = "This row is above the headings, so it was left out."
                problems.append(sheet.warning(row.line, message, "Move it below them."))
        return headings, [row for row in sheet.rows if row.line > headings.line and row.cells != headings.cells]
    if sheet.rows and all(len(row.filled) == 1 for row in sheet.rows):
        message = f"This list has no heading, so every row is taken as a {NAME}."
        problems.append(sheet.warning(sheet.rows[0].line, message, f'Add a first row that says "{NAME}".'))
        return Row(sheet.rows[0].line, [NAME]), [Row(row.line, row.filled) for row in sheet.rows]
    raise InputError([_no_names(sheet, columns)])


def _no_names(sheet: Sheet, columns: Columns) -> Problem:
    top, message = top_row(sheet.rows[:ROWS_SEARCHED]), f'No column is clearly the "{NAME}".'
    add_headings = f"Add a row of headings: {listed(columns.keys[:4])}."
    if top is None:
        return Place(sheet.source).error(message, add_headings)
    if near := closest(NAME, top.cells, likeness=0.75):
        return sheet.place(top).error(message, f'Did you mean "{NAME}" for "{near}"? {columns.advice(near, NAME)}')
    below = [row.cells for row in sheet.rows[:ROWS_SEARCHED] if row.line > top.line]
    known = columns.keys_of(top.cells)
    cells = [[row[at] for row in below if at < len(row)] for at in range(len(top.cells))]
    best = max(range(len(cells)), key=lambda at: (bool(top.cells[at]), at not in known, _like_names(cells[at])))
    fix = f'If "{top.cells[best]}" heads the names, say so. {columns.advice(top.cells[best], NAME)}'
    return sheet.place(top).error(message, fix if known else f"{add_headings[:-1]}, if there is none. {fix}")


def _like_names(cells: Sequence[str]) -> int:
    """How many are different, short and made of words."""
    return len({cell for cell in cells if 0 < len(words_in(cell)) <= 4 and not re.search(r"\d", cell)})


def _check_headings(
    sheet: Sheet, headings: Row, keys: dict[int, str], columns: Columns, rows: Sequence[Row]
) -> Iterator[Problem]:
    """A heading that is nearly right is a mistake. Any other is the family's own business, such as notes."""
    place, absent = sheet.place(headings), [key for key in columns.keys if key not in keys.values()]
    first: dict[str, str] = {}
    unused: list[str] = []
    for at, heading in enumerate(headings.cells):
        key = keys.get(at, "")
        if key in first and key != IGNORE:
            if key not in _JOINED or plain(heading) == plain(first[key]) == key:
                yield place.error(f'Two columns are the "{key}": "{first[key]}" and "{heading}".', "Keep one of them.")
        elif key:
            first[key] = heading
        elif (near := closest(heading, absent, _SLIP_LIKENESS)) and near[0] == heading[0].lower():
            yield place.error(f'"{heading}" is not a column that is read.', f'Did you mean "{near}"?')
        elif heading and any(any(row.cells[at : at + 1]) for row in rows):
            unused.append(heading)
    if unused:
        yield sheet.warning(headings.line, *_left_out(unused, absent, columns))
    for heading in columns.chosen:
        if not find(heading, headings.cells):
            near = closest(heading, headings.filled)
            fix = f'Did you mean "{near}"?' if near else f"The headings are {listed(headings.filled)}."
            yield place.error(f'"columns" names "{heading}", and no column has that heading.', fix)


def _left_out(unused: list[str], absent: list[str], columns: Columns) -> tuple[str, str]:
    names = listed(f'"{heading}"' for heading in unused)
    message = f"The column {names} was left out." if len(unused) == 1 else f"The columns {names} were left out."
    if columns.stats is not None:
        stats = inline([*columns.stats, *unused])
        return message, f'Say what each is under "columns", or print them as labelled numbers with:\nstats: {stats}'
    choices = listed([*absent[:8], IGNORE], "or")
    return message, f"Say which it is: {choices}. {columns.advice(unused[0], IGNORE)}"


def _beyond_the_headings(sheet: Sheet, headings: Sequence[str], rows: Sequence[Row]) -> Iterator[Problem]:
    unheaded = set()
    for row in rows:
        for index, (heading, cell) in enumerate(zip_longest(headings, row.cells)):
            if cell and heading is None:
                message = f'This row has more cells than there are headings, from "{shortened(cell)}" on.'
                fix = 'Give that column a heading, or put "quotes" around a cell that has the separator in it.'
                yield sheet.place(row).error(message, fix)
                break
            if cell and not heading and index not in unheaded:
                unheaded.add(index)
                message = f'Column {index + 1}, which holds "{shortened(cell)}", has no heading and was left out.'
                yield sheet.warning(row.line, message, "Give it a heading, or delete it.")


def _markup(sheet: Sheet, keys: dict[int, str], rows: Sequence[Row]) -> Iterator[Problem]:
    """Other card makers have codes for a new line or bold type. Each is named once."""
    seen = set()
    for row in rows:
        for at, cell in enumerate(row.cells):
            if at in keys and keys[at] not in _FILE_KEYS and (code := _MARKUP.search(cell)) and code[0] not in seen:
                seen.add(code[0])
                message = f'"{code[0]}" prints just as it is typed, here and in any other row.'
                yield sheet.warning(row.line, message, "Delete it. For a new line, press Alt+Enter inside the cell.")
