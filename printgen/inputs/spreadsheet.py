"""Reads a list from a spreadsheet, as the tree that the same list in YAML would give."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from printgen.core.findings import closest, listed, warning
from printgen.core.model import find
from printgen.core.problems import InputError, Problem
from printgen.inputs.csv_file import csv_sheet
from printgen.inputs.sheet import KEY_COLUMN, Row, Sheet, heading_row
from printgen.inputs.size import TotalSize
from printgen.inputs.tree import Map, Place, Seq, Source

_UNREADABLE = (".xls", ".ods", ".numbers", ".gsheet")
SUFFIXES = (".csv", ".tsv", ".xlsx", *_UNREADABLE)


def parse_spreadsheet(
    data: bytes, path: Path, columns: Sequence[str], problems: list[Problem], total_size: TotalSize
) -> Seq:
    """Adds to `problems` what can be read past, and raises InputError for what can't."""
    if path.suffix.lower() in _UNREADABLE:
        message = f"printgen can't read {path.suffix} files."
        raise InputError([Place(Source(path)).error(message, 'Save or export it as .xlsx, or as "CSV UTF-8".')])
    if data.startswith(b"PK\3\4"):
        from printgen.inputs.xlsx_file import xlsx_sheet

        sheet = xlsx_sheet(data, path, columns, problems)
    else:
        sheet = csv_sheet(data, path, columns)
    headings, rows = _headed(sheet, columns, problems)
    known = _known_columns(Place(sheet.source, headings.line), headings.cells, columns, problems)
    problems += _left_out(sheet.source, headings.cells, rows)
    entries = Seq(Place(sheet.source, headings.line))
    if not rows:
        problems.append(entries.place.problem(warning((), "There is nothing below the headings.", "Add some rows.")))
    elif _is_a_total(rows[-1]):
        message = "This row looks like a total, so it was left out."
        problems.append(Place(sheet.source, rows.pop().line).problem(warning((), message, "Delete it.")))
    for line, cells in rows:
        entry = Map(Place(sheet.source, line))
        for index, key in known.items():
            if index < len(cells) and cells[index]:
                entry[key], entry.places[key] = cells[index], entry.place
        total_size.add(entry.place, len(entry), sum(map(len, cells)))
        if KEY_COLUMN in entry:
            entries.add(entry, entry.place)
        elif entry:
            problems.append(entry.place.error(f"This row has no {KEY_COLUMN}.", "Give it one, or delete the row."))
    return entries


def _is_a_total(row: Row) -> bool:
    label, *sums = filter(None, row.cells)
    return bool(find(label.rstrip(":"), ("total", "totals", "sum"))) and all(map(str.isdecimal, sums))


def _headed(sheet: Sheet, columns: Sequence[str], problems: list[Problem]) -> tuple[Row, list[Row]]:
    """The headings, and the rows below them. What stands above them is a title."""
    top = Place(sheet.source, sheet.rows[0].line if sheet.rows else 1)
    if headings := heading_row(sheet.rows, columns):
        for row in sheet.rows[: sheet.rows.index(headings)]:
            if sum(map(bool, row.cells)) >= max(3, sum(map(bool, headings.cells))):
                message = "This row is above the headings, so it was left out."
                problems.append(Place(sheet.source, row.line).problem(warning((), message, "Move it below them.")))
        return headings, [row for row in sheet.rows if row.line > headings.line and row.cells != headings.cells]
    if sheet.rows and all(len(row.cells) == 1 for row in sheet.rows):
        message = f"This list has no heading, so every row is taken as a {KEY_COLUMN}."
        problems.append(top.problem(warning((), message, f'Add a first row that says "{KEY_COLUMN}".')))
        return Row(top.line, [KEY_COLUMN]), sheet.rows
    near = closest(KEY_COLUMN, (cell for row in sheet.rows[:5] for cell in row.cells))
    fix = f'Did you mean "{KEY_COLUMN}" for "{near}"?' if near else f"Add a row of headings: {listed(columns[:4])}."
    raise InputError([top.error(f'No row has a column headed "{KEY_COLUMN}".', fix)])


def _known_columns(
    place: Place, headings: Sequence[str], columns: Sequence[str], problems: list[Problem]
) -> dict[int, str]:
    """A heading that is nearly right is a mistake. Any other is the family's own business, such as notes."""
    known: dict[int, str] = {}
    absent = [column for column in columns if not find(column, headings)]
    for index, heading in enumerate(headings):
        if (key := find(heading, columns)) in known.values():
            problems.append(place.error(f'Two columns are headed "{heading}".', "Keep one of them."))
        elif key:
            known[index] = key
        elif near := closest(heading, absent, likeness=0.75):
            problems.append(place.error(f'"{heading}" is not a column that is read.', f'Did you mean "{near}"?'))
        elif heading:
            fix = f"To print it, head it with one of {listed(absent, 'or')}." if absent else ""
            problems.append(place.problem(warning((), f'The column "{heading}" was left out.', fix)))
    return known


def _left_out(source: Source, headings: Sequence[str], rows: Iterable[Row]) -> Iterator[Problem]:
    unheaded = set()
    for line, cells in rows:
        for index, (heading, cell) in enumerate(zip_longest(headings, cells)):
            if cell and heading is None:
                message = f'This row has more cells than there are headings, from "{cell[:40]}" on.'
                fix = 'Give that column a heading, or put "quotes" around a cell that has the separator in it.'
                yield Place(source, line).error(message, fix)
                break
            if cell and not heading and index not in unheaded:
                unheaded.add(index)
                message = f'Column {index + 1}, which holds "{cell[:40]}", has no heading and was left out.'
                yield Place(source, line).problem(warning((), message, "Give it a heading, or delete it."))
