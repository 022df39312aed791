"""Opens any kind of file that holds a list, and chooses one table of it."""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.core import limits
from printgen.core.findings import listed, shortened
from printgen.core.model import plain
from printgen.core.problems import Code, InputError, Problem
from printgen.inputs.decoding import decoded
from printgen.inputs.disk import Disk
from printgen.inputs.sheet import ROWS_SEARCHED, SURE, Likeness, Sheet, past_limit
from printgen.inputs.tree import Place, Source

_NOTES = (".md", ".markdown")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls")
SUFFIXES = (".csv", ".tsv", ".tab", ".txt", *_NOTES, *_WORKBOOKS)
"""The kinds of file that a list is read from."""
DOCUMENTS = (".numbers", ".gsheet", ".docx", ".doc", ".odt", ".pages", ".pdf", ".rtf")
"""Other kinds in which people keep a list."""

_ZIP = b"PK\3\4"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = b"opendocument.spreadsheet"
_CODE = re.compile(r'\s*((var|let|const|export) [\w ]+= *)?(\[\s*[\[{"]|\{\s*")')
_KINDS_READ = 'Save or export it as "CSV UTF-8", .xlsx, .ods, .xls, Markdown or plain text.'
_TITLES_NAMED = 5


@dataclass(frozen=True)
class Wanted:
    """What a file is being read for."""

    name: str
    """The name of the deck or table, which may be the title of one list among several."""
    likeness: Likeness
    continues: Callable[[Sheet, Sheet], bool] = lambda earlier, later: True
    """Whether a later list of a note is more of an earlier one, under another title."""


def read_sheet(
    typed: str,
    named_at: Place,
    disk: Disk,
    problems: list[Problem],
    wanted: Wanted,
) -> Sheet:
    """The table that is wanted, from the file with that name.

    Adds to `problems` what can be read past, and raises InputError for what can't.
    """
    path = disk.find(typed, named_at)
    is_workbook = path.suffix.lower() in _WORKBOOKS
    data = disk.read(path, named_at, limits.WORKBOOK_BYTES if is_workbook else limits.FILE_BYTES)
    sheets = _sheets(data, path, wanted.likeness)
    return chosen_sheet(sheets or [Sheet(Source(path), [])], wanted, problems)


def chosen_sheet(sheets: Sequence[Sheet], wanted: Wanted, problems: list[Problem]) -> Sheet:
    """The one that has the wanted name or else, with a warning about the rest, the likeliest."""
    filled = _joined([sheet for sheet in sheets if sheet.rows], wanted) or [sheets[0]]
    named = [sheet for sheet in filled if sheet.title and plain(sheet.title) == plain(wanted.name)]

    def likeness(sheet: Sheet) -> int:
        return min(SURE, wanted.likeness(sheet.rows[:ROWS_SEARCHED]))

    chosen = max(named or filled, key=likeness)
    others = [sheet for sheet in named or filled if sheet is not chosen]
    problems += chosen.problems
    if others:
        problems.append(_others_left_out(chosen, others))
    return chosen


def _joined(sheets: Sequence[Sheet], wanted: Wanted) -> list[Sheet]:
    """The sheets, with each list of a note joined to the one of its shape that it goes on from."""
    joined: list[Sheet] = []
    latest: dict[tuple[str, ...], int] = {}
    for sheet in sheets:
        headings = tuple(sheet.rows[0].cells) if sheet.has_headings else ()
        if sheet.has_headings is not None and headings in latest:
            earlier = joined[latest[headings]]
            if earlier.title == sheet.title or wanted.continues(earlier, sheet):
                rows = earlier.rows + sheet.rows[bool(headings) :]
                problems = [*earlier.problems, *sheet.problems]
                joined[latest[headings]] = replace(earlier, rows=rows, problems=problems)
                continue
        latest[headings] = len(joined)
        joined.append(sheet)
    return joined


def _others_left_out(chosen: Sheet, others: Sequence[Sheet]) -> Problem:
    titles = [f'"{_title(sheet)}"' for sheet in others[:_TITLES_NAMED]]
    if len(others) > _TITLES_NAMED:
        titles.append(f"{len(others) - _TITLES_NAMED} more")
    message = (
        f'This file has {len(others) + 1} lists. Only "{_title(chosen)}" was read, '
        f"and {listed(titles)} {'was' if len(others) == 1 else 'were'} left out."
    )
    fix = "Give the deck or table the title of the one you want, or keep each in its own file."
    return chosen.warning(1, message, fix, Code("several_lists", title=_title(chosen)))


def _title(sheet: Sheet) -> str:
    return shortened(sheet.title or " | ".join(sheet.rows[0].filled))


def _sheets(data: bytes, path: Path, likeness: Likeness) -> list[Sheet]:
    """Every table of a file. Its bytes say what kind it is, since a name may be wrong."""
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        message = "A list in a file of its own must be a spreadsheet, not YAML."
        fix = "Copy the list into the scenario, in place of this file's name."
        raise InputError([Place(Source(path)).error(message, fix)])
    if suffix and suffix not in SUFFIXES:
        raise _not_read(path, f"A {path.suffix} file isn't read as a list.")
    if data.startswith(_OLD_EXCEL) or (data.startswith(_ZIP) and _OPEN_DOCUMENT in data[:200]):
        from printgen.inputs.other_workbooks import workbook_sheets

        return workbook_sheets(data, path)
    if data.startswith(_ZIP):
        from printgen.inputs.xlsx_file import xlsx_sheets

        return xlsx_sheets(data, path)
    return _text_sheets(data, path, likeness)


def _text_sheets(data: bytes, path: Path, likeness: Likeness) -> list[Sheet]:
    from printgen.inputs.csv_file import csv_sheet
    from printgen.inputs.markdown_file import looks_like_markdown, markdown_sheets, shown_source

    text, source = decoded(data, path)
    text = io.StringIO(text, newline=None).read()
    if len(source.lines) > limits.VALUES:
        raise past_limit(Place(source), f"{limits.CARDS:,} rows")
    if path.suffix.lower() in _NOTES or looks_like_markdown(text):
        if sheets := markdown_sheets(text, source):
            return sheets
        text = shown_source(text)
    if _CODE.match(text):
        raise _not_read(path, "This is code.")
    return [csv_sheet(text, source, likeness)]


def _not_read(path: Path, message: str) -> InputError:
    fix = f"{_KINDS_READ} JavaScript or JSON isn't read."
    return InputError([Place(Source(path)).error(message, fix, Code("not_a_list"))])
