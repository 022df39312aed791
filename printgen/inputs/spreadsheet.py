"""Reads the rows of a CSV file, a workbook or a Markdown table."""

import io
import re
from pathlib import Path

from printgen.core import limits
from printgen.core.problems import InputError, Problem
from printgen.inputs.decoding import decoded
from printgen.inputs.disk import Disk
from printgen.inputs.sheet import ROWS_SEARCHED, SURE, Likeness, Sheet, past_limit
from printgen.inputs.tree import Place, Source

_UNREADABLE = (".xls", ".ods", ".numbers", ".gsheet")
SUFFIXES = (".csv", ".tsv", ".xlsx", ".md", *_UNREADABLE)
_EXPORT = 'Save or export it as .xlsx, or as "CSV UTF-8".'
_JSON = re.compile(r'\s*(\[\s*[\[{]|\[\s*"|\{\s*")')


def read_sheet(typed: str, named_at: Place, disk: Disk, problems: list[Problem], likeness: Likeness) -> Sheet:
    """`likeness` chooses a CSV file's separator, and one of several sheets or tables.

    Adds to `problems` what can be read past, and raises InputError for what can't.
    """
    path = disk.find(typed, named_at)
    most = limits.WORKBOOK_BYTES if path.suffix.lower() == ".xlsx" else limits.FILE_BYTES
    sheets = [sheet for sheet in _sheets(disk.read(path, named_at, most), path, likeness) if sheet.rows]
    if not sheets:
        return Sheet(Source(path), [])
    chosen = max(sheets, key=lambda sheet: min(SURE, likeness(sheet.rows[:ROWS_SEARCHED])))
    problems += chosen.problems
    for other in sheets:
        if other is not chosen:
            message = f'Only the table "{chosen.title}" was read, and "{other.title}" was left out.'
            problems.append(chosen.warning(1, message, "Keep each list in a file of its own."))
    return chosen


def _sheets(data: bytes, path: Path, likeness: Likeness) -> list[Sheet]:
    suffix, top = path.suffix.lower(), Place(Source(path))
    if suffix in _UNREADABLE:
        raise InputError([top.error(f"printgen can't read {path.suffix} files.", _EXPORT)])
    if data.startswith(b"PK\3\4"):
        from printgen.inputs.xlsx_file import xlsx_sheets

        return xlsx_sheets(data, path)
    text, source = decoded(data, path)
    if len(source.lines) > limits.VALUES:
        raise past_limit(top, f"{limits.CARDS:,} rows")
    if suffix == ".json" or _JSON.match(text):
        raise InputError([top.error("This is JSON, and JSON isn't read.", _EXPORT)])
    if suffix in (".yaml", ".yml"):
        fix = "Copy the list into the scenario, in place of this file's name."
        raise InputError([top.error("A list in a file of its own must be a spreadsheet, not YAML.", fix)])
    from printgen.inputs.csv_file import csv_sheet
    from printgen.inputs.markdown_file import markdown_sheets

    text = io.StringIO(text, newline=None).read()
    return markdown_sheets(text, source) or [csv_sheet(text, source, likeness)]
