"""Tells a row led by its faces, as in "1-3 Sunny", from text that starts with a number."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printgen.core import limits
from printgen.core.faces import FACES, runs_of, spans_in
from printgen.core.findings import InvalidError
from printgen.core.model import unquoted
from printgen.core.problems import Problem
from printgen.core.throws import throw_for
from printgen.inputs.tree import Map
from printgen.scenario.table_sheets import TableRow

_LEADING_FACES = re.compile(rf"({FACES})(?:([.):]| [-–—=|]) | )(.+)", re.IGNORECASE | re.DOTALL)


class Led(NamedTuple):
    """A text that starts with what may be faces."""

    faces: str
    text: str
    """The rest of it."""
    is_marked: bool
    """Whether they are a range, or have a mark after them such as "." or ")"."""


def leading_faces(text: str) -> Led | None:
    """The numbers at the start of a text, if there are any."""
    spaced = re.sub(r"[^\S\n]+", " ", unquoted(text)[: 2 * limits.TEXT_LETTERS])
    if not (found := _LEADING_FACES.fullmatch(spaced)):
        return None
    faces, mark, rest = found.groups()
    return Led(faces, rest, is_marked=bool(mark) or not faces.isdecimal())


def are_led_by_faces(texts: Sequence[str], die: object) -> bool:
    """Whether the numbers share out a die, or the die needs them to. "3 jam jars" is only text."""
    rows = [led for text in texts if (led := leading_faces(text))]
    if len(rows) < len(texts) or not any(row.is_marked for row in rows):
        return False
    try:
        faces = list(throw_for(die, [row.faces for row in rows]).chances())
    except InvalidError:
        return False
    claimed = []
    for row in rows:
        for first, last in runs_of(spans_in(row.faces), faces):
            claimed += [face for face in faces if first <= face <= last]
    return sorted(claimed) == faces or (bool(die) and len(texts) != len(faces))


def by_leading_faces(rows: list[TableRow], die: object, problems: list[Problem]) -> list[TableRow]:
    """The rows with the faces that they start with. Empty if those are part of their text."""
    numbered = [(row, led) for row in rows if (led := leading_faces(row.text))]
    if are_led_by_faces([row.text for row in rows], die):
        return [_with_text(row, led.text)._replace(faces=led.faces) for row, led in numbered]
    if 2 * len(numbered) > len(rows) and any(not led.faces.isdecimal() for _, led in numbered):
        message = "These rows' numbers don't share out a die, so they were read as text."
        fix = 'If they are faces, write each row as in "1-3: Sunny", with no "-" before it.'
        first, _ = numbered[0]
        problems.append(first.place.warning(message, fix))
    return []


def _with_text(row: TableRow, text: str) -> TableRow:
    if not isinstance(row.result, Map):
        return row._replace(result=text)
    row.result.put("text", text, row.place)
    return row
