"""Reads the tables of a Markdown file, as a chat or a wiki writes them."""

import html
import re
from collections.abc import Iterator

from printgen.inputs.sheet import Row, Sheet, filled_rows
from printgen.inputs.tree import Source

_BAR = re.compile(r"(?<!\\)\|")
_DASHES = re.compile(r"\s*:?-+:?\s*")
_PICTURE = re.compile(r"!\[[^\]]*\]\(<?([^<>()]+)>?\)")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)([^*`]*?[^\s\\*`])\1(?!\w)")
_BREAK = re.compile(r"\s?<br ?/?>\s?", re.IGNORECASE)
_ESCAPE = re.compile(r"\\([|*_`#\[\]<>])")
_ENTITY = re.compile(r"&#?\w+;")


def markdown_sheets(text: str, source: Source) -> list[Sheet]:
    """Tables with the same headings are one sheet. The prose around them is no part of any."""
    lines = text.split("\n")
    if items := _bullets(lines):
        return [Sheet(source, filled_rows(items, source))]
    tables: dict[tuple[str, ...], list[Row]] = {}
    for headings, *rows in _tables(lines):
        tables.setdefault(tuple(headings.cells), [headings]).extend(rows)
    return [Sheet(source, filled_rows(rows, source), " | ".join(headings)) for headings, rows in tables.items()]


def _bullets(lines: list[str]) -> list[Row]:
    """A file of nothing but headings and bullets is a list of one column."""
    items = []
    for number, line in enumerate(lines, 1):
        if line.startswith(("- ", "* ")):
            items.append(Row(number, [_shown(line[2:])]))
        elif line.strip() and not line.startswith("#"):
            return []
    return items


def _tables(lines: list[str]) -> Iterator[list[Row]]:
    """A table is a line of headings, a line of dashes and bars, and every line with a bar up to the next gap."""
    table: list[Row] = []
    for index, line in enumerate([*lines, ""]):
        if table and "|" not in line:
            yield table
            table = []
        elif table:
            table.append(Row(index + 1, [_shown(cell) for cell in _cells(line)]))
        elif index and "|" in line and "|" in lines[index - 1] and all(map(_DASHES.fullmatch, _cells(line))):
            table = [Row(index, [_shown(cell) for cell in _cells(lines[index - 1])])]


def _cells(line: str) -> list[str]:
    cells = _BAR.split(line.strip().removeprefix("|"))
    return cells if cells[-1] or len(cells) == 1 else cells[:-1]


def _shown(cell: str) -> str:
    text = _LINK.sub(r"\1", _PICTURE.sub(r"\1", cell.strip()))
    text = _ESCAPE.sub(r"\1", _BREAK.sub("\n", _EMPHASIS.sub(r"\2", text)))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
