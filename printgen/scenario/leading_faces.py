"""Tells a row that starts with its faces, as in "1-3 Sunny", from one whose text starts with a number."""

import re
from collections.abc import Sequence
from contextlib import suppress

from printgen.core import limits
from printgen.core.faces import FACES, runs_of, spans_in
from printgen.core.findings import InvalidError
from printgen.core.model import unquoted
from printgen.core.problems import Problem
from printgen.core.throws import throw_for
from printgen.inputs.tree import Map
from printgen.scenario.table_sheets import Entry

_LEADING_FACES = re.compile(rf"({FACES})(?:([.):]| [-–—=|]) | )(.+)", re.IGNORECASE | re.DOTALL)


def are_led_by_faces(texts: Sequence[str], die: object) -> bool:
    """Numbers may be text, as in "3 jam jars". They are faces if they share out a die, or the die needs them to."""
    matches = [match for text in texts if (match := _leading(text))]
    if len(matches) < len(texts) or not any(match[2] or not match[1].isdecimal() for match in matches):
        return False
    with suppress(InvalidError):
        faces = list(throw_for(die, (match[1] for match in matches)).chances())
        runs = [run for match in matches for run in runs_of(spans_in(match[1]), faces)]
        claimed = sorted(face for first, last in runs for face in faces if first <= face <= last)
        return claimed == faces or (bool(die) and len(texts) != len(faces))
    return False


def by_leading_faces(entries: list[Entry], die: object, problems: list[Problem]) -> list[Entry]:
    """Empty if what the rows start with is part of their text."""
    led = [(entry, match) for entry in entries if (match := _leading(entry.text))]
    if are_led_by_faces([entry.text for entry in entries], die):
        return [_with_text(entry, match[3])._replace(faces=match[1]) for entry, match in led]
    if 2 * len(led) > len(entries) and any(not match[1].isdecimal() for _, match in led):
        message = "These rows' numbers don't share out a die, so they were read as text, with one face for each row."
        fix = 'If they are faces, write each row as in "1-3: Sunny", with no "-" before it.'
        problems.append(led[0][0].place.warning(message, fix))
    return []


def _leading(text: str) -> re.Match[str] | None:
    return _LEADING_FACES.fullmatch(re.sub(r"[^\S\n]+", " ", unquoted(text)[: 2 * limits.TEXT_LETTERS]))


def _with_text(entry: Entry, text: str) -> Entry:
    if not isinstance(entry.result, Map):
        return entry._replace(result=text)
    entry.result.put("text", text, entry.place)
    return entry
