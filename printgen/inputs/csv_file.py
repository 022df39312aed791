"""Reads CSV with whichever separator makes sense of its headings."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from printgen.core import limits
from printgen.core.problems import Code, InputError
from printgen.inputs.sheet import ROWS_SEARCHED, Likeness, Row, Sheet, filled_rows
from printgen.inputs.tree import Place, Source

_ONE_COLUMN = "\0"  # a separator that no text has
_SEPARATORS = f"{_ONE_COLUMN},;\t|"
_EXCELS_SEPARATOR_LINE = r'\A"?sep=."?[^\w\n]*$'
_CHATS_FENCE = r"^```\w*$"
_NOT_ROWS = re.compile(f"{_EXCELS_SEPARATOR_LINE}|{_CHATS_FENCE}", re.IGNORECASE | re.MULTILINE)


def csv_sheet(text: str, source: Source, likeness: Likeness) -> Sheet:
    """The table in some separated text."""
    text = _NOT_ROWS.sub("", text)
    separator = max(_SEPARATORS, key=lambda separator: _fit(text, separator, source, likeness))
    return Sheet(source, filled_rows(_rows(text, separator, source), source))


def _fit(text: str, separator: str, source: Source, likeness: Likeness) -> tuple[int, int]:
    """How well a separator suits: by the headings that it finds, and then the rows that it splits.

    A list of one column has commas too, so they count only in every row or, unheaded, in most.
    """
    rows: list[Row] = []
    filled = (row for row in _rows(text, separator, source) if any(row.cells))
    with suppress(InputError):
        for row in islice(filled, ROWS_SEARCHED):
            rows.append(Row(row.line, row.cells[: limits.COLUMNS]))
    found = likeness(rows)
    split = sum(len(row.cells) > 1 for row in rows)
    are_columns = split == len(rows) if found else 2 * split > len(rows)
    return found, split if are_columns else 0


def _rows(text: str, separator: str, source: Source) -> Iterator[Row]:
    tidied = io.StringIO(_unpadded(text, separator))
    reader = csv.reader(tidied, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as trouble:
        message = "A cell here starts with a quote, and doesn't end with one."
        if "field limit" in str(trouble):
            limit = f"the limit of {limits.TEXT_LETTERS:,} letters"
            message = f"A cell here is past {limit}, or its quotes are not closed."
        fix = 'Put quotes around the whole cell, and double those inside it: """Boo!"" he said".'
        raise InputError([Place(source, line).error(message, fix, Code("not_a_list"))]) from None


def _unpadded(text: str, separator: str) -> str:
    """The text without spaces around quoted cells, which a strict reader would refuse."""
    if '" ' not in text:
        return text
    inside_a_cell = rf"[^\n{re.escape(separator)}]"
    quoted = '("(?:[^"]++|"")*+")'
    return re.sub(f"(?<!{inside_a_cell}) *+{quoted}(?: ++(?!{inside_a_cell}))?", r"\1", text)
