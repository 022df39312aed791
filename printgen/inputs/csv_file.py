"""Reads CSV with whichever separator makes sense of its headings."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from printgen.core import limits
from printgen.core.problems import InputError
from printgen.inputs.sheet import ROWS_SEARCHED, Likeness, Row, Sheet, filled_rows
from printgen.inputs.tree import Place, Source

_SEPARATORS = ",;\t|"
_ONE_COLUMN = "\0"  # a separator that no text has
_NOT_ROWS = re.compile(r'\A"?sep=."?[^\w\n]*$|^```\w*$', re.IGNORECASE | re.MULTILINE)  # from Excel, and from a chat


def csv_sheet(text: str, source: Source, likeness: Likeness) -> Sheet:
    text = _NOT_ROWS.sub("", text)
    separators = [_ONE_COLUMN, *_SEPARATORS]
    separator = max(separators, key=lambda separator: _fit(text, separator, source, likeness))
    return Sheet(source, filled_rows(_rows(text, separator, source), source))


def _fit(text: str, separator: str, source: Source, likeness: Likeness) -> tuple[int, int]:
    """The columns that it finds and, if there are no headings, how many rows it splits, if that is most."""
    rows: list[Row] = []
    with suppress(InputError):
        for row in islice((row for row in _rows(text, separator, source) if any(row.cells)), ROWS_SEARCHED):
            rows.append(Row(row.line, row.cells[: limits.COLUMNS]))
    found, split = likeness(rows), sum(len(row.cells) > 1 for row in rows)
    return found, split if not found and 2 * split > len(rows) else 0


def _rows(text: str, separator: str, source: Source) -> Iterator[Row]:
    """Each has the line on which it starts."""
    padded_cell = rf'(?<![^\n{re.escape(separator)}]) *+("(?:[^"]++|"")*+")(?: ++(?![^\n{re.escape(separator)}]))?'
    tidied = re.sub(padded_cell, r"\1", text) if '" ' in text else text
    reader = csv.reader(io.StringIO(tidied), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as trouble:
        if "field limit" in str(trouble):
            message = f"A cell here is past the limit of {limits.TEXT_LETTERS:,} letters, or its quotes are not closed."
        else:
            message = "A cell here starts with a quote, and doesn't end with one."
        fix = 'Put quotes around the whole cell, and double those inside it: """Boo!"" he said".'
        raise InputError([Place(source, line).error(message, fix)]) from None
