"""Reads a list of cards from a spreadsheet, as the tree that the same list in YAML would give."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from printgen.files.tree import Map, Place, Seq, Source
from printgen.files.yaml_slips import SAVE_AS_UTF8
from printgen.problems import InputError
from printgen.rules.model import find

Rows = list[tuple[int, list[str]]]
KEY_COLUMN = "name"


def parse_spreadsheet(data: bytes, path: Path) -> Seq:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as trouble:
        place = Place(Source(path), data.count(b"\n", 0, trouble.start) + 1)
        raise InputError([place.error("This file is not UTF-8 text.", SAVE_AS_UTF8)]) from None
    source = Source(path, text.splitlines())
    for separator in ",;\t|":
        rows = _csv_rows(text, separator)
        for index, (_, cells) in enumerate(rows):
            if find(KEY_COLUMN, cells):
                return _entries(source, cells, rows[index + 1 :])
    raise InputError([Place(source).error(f'No row has a column headed "{KEY_COLUMN}".', "Add a row of headings.")])


def _csv_rows(text: str, separator: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    return [(reader.line_num, cells) for cells in reader]


def _entries(source: Source, headings: list[str], rows: Iterable[tuple[int, list[str]]]) -> Seq:
    entries = Seq(Place(source))
    for line, cells in rows:
        entry = Map(Place(source, line))
        for heading, cell in zip(headings, cells, strict=False):
            if cell.strip():
                entry.put(heading.strip(), cell.strip(), entry.place)
        if entry:
            entries.add(entry, entry.place)
    return entries
