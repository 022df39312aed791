"""Checks that a scenario's icons and codes can be drawn, and that its language has every line."""

from collections.abc import Iterator
from itertools import islice

from printgen.core import limits
from printgen.core.findings import Finding, Keys, closest, error, listed, warning
from printgen.core.model import plain
from printgen.core.problems import Code, Problem
from printgen.graphics.icons import find_emoji, icon_names
from printgen.graphics.qr import MOST_BYTES, table_payload
from printgen.inputs.tree import Map, Place, Seq, locate, texts
from printgen.scenario.game_night import GameNight

_FILE_KEYS = ("portrait", "portraits", "picture", "font", "look", "baseurl")
_FILES_NAMED = 3


def printed_texts(night: GameNight) -> Iterator[tuple[Map, Keys, str]]:
    """Each text of the scenario and its look that may be printed, with where it is."""
    for tree in filter(None, (night.tree, night.content_files.changes, _own_templates(night))):
        for at, text in texts(tree):
            if text.isascii() or not any(plain(key) in _FILE_KEYS for key in at):
                yield tree, at, text


def _own_templates(night: GameNight) -> Map:
    """The lines of a family's templates that have letters which a font might lack."""
    templates = Map(night.tree.place)
    for name, source in night.own_files.items():
        if name.startswith("pages/"):
            templates.put(name, lines := Seq(Place(source)), night.tree.place)
            for number, line in enumerate(source.lines, 1):
                if not line.isascii():
                    lines.add(line, Place(source, number))
    return templates


def check_icons(night: GameNight) -> Iterator[Problem]:
    """An error for each icon that there is no picture for."""
    return islice(_unknown_icons(night), limits.PROBLEMS + 1)


def _unknown_icons(night: GameNight) -> Iterator[Problem]:
    for tree, at, text in printed_texts(night):
        is_icon = str(at[-1]).casefold().rpartition("_")[2] == "icon" and text != at[-1]
        if is_icon and not find_emoji(text.strip().strip("“”")):
            code = Code("no_picture", name=text)
            finding = error(at, f'There is no picture for "{text}".', _icon_advice(text), code)
            yield locate(tree, finding)


def _icon_advice(typed: str) -> str:
    containing = (name for name in icon_names() if typed.lower() in name)
    if near := closest(typed, icon_names()) or next(containing, None):
        return f'Did you mean "{near}"?'
    return "Use one emoji, such as 🦖, or its name, such as t-rex."


def check_codes(night: GameNight) -> Iterator[Finding]:
    """A warning for each of the family's tables that is too long for a QR code."""
    for index, table in enumerate(night.scenario.tables):
        if not table_payload(table, night.scenario, night.scenario.language):
            most = "what" if night.scenario.website else f"the {MOST_BYTES} bytes that"
            message = f'"{table.name}" is longer than {most} a QR code holds, so it gets no code.'
            fix = 'Shorten it, or set "base_url" so that the code is a link.'
            yield warning(("tables", index), message, fix, Code("no_code"))


def check_translation(night: GameNight) -> Iterator[Problem]:
    """One warning for all the lines that stayed in English.

    It is complete once the kit's pages are made.
    """
    if lacking := night.content_files.untranslated:
        code, count = night.scenario.language, sum(lacking.values())
        lines = "1 line has" if count == 1 else f"{count} lines have"
        files = [f"{code}/{name}.po" for name in lacking]
        named = files if len(files) <= _FILES_NAMED else [*files[:_FILES_NAMED], "others"]
        message = f'{lines} no translation into "{code}", and will be in English.'
        fix = f"Translate what is missing in templates/languages: {listed(named)}."
        yield night.locate(warning(("language",), message, fix))
