"""Checks that everything typed can be drawn: its letters, pictures and codes."""

import unicodedata
from collections.abc import Iterator
from itertools import islice

from printgen.core import limits
from printgen.core.findings import Finding, Keys, closest, error, listed, warning
from printgen.core.model import plain
from printgen.core.problems import InputError, Problem
from printgen.graphics.fonts import Font, Fonts
from printgen.graphics.icons import find_emoji, icon_names
from printgen.graphics.installed_fonts import FONT_SUFFIXES, draws, font_named, fonts_for
from printgen.graphics.qr import MOST_BYTES, table_payload
from printgen.inputs.tree import Map, Place, Seq, follow, place_of, texts
from printgen.scenario.game_night import GameNight

_FILE_KEYS = ("portrait", "portraits", "picture", "font", "look", "baseurl")


def _printed_texts(night: GameNight) -> Iterator[tuple[Map, Keys, str]]:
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


def choose_fonts(night: GameNight) -> tuple[Fonts, list[Problem]]:
    """The family's `font`, and then any installed ones, fill in for the letters that the bundled fonts lack."""
    try:
        fonts = Fonts(tuple(_own_font(night)))
    except InputError as failure:
        return Fonts(), list(failure.problems)
    lacking = [(tree, at, found) for tree, at, text in _printed_texts(night) if (found := fonts.lacking(text))]
    lacking = [entry for entry in lacking if plain(entry[1][-1]) != "icon"]
    fonts = Fonts((*fonts.own, *fonts_for(letter for *_, letters in lacking for letter in letters)))
    problems = []
    for tree, at, letters in lacking:
        if still := fonts.lacking(" ".join(letters)):
            named = listed(_named(letter) for letter in still[:3])
            field = next(key for key in reversed(at) if isinstance(key, str))
            fix = 'Remove it, or set "font:" in the scenario to a font file that has it.'
            problems.append(place_of(tree, at).problem(error(at, f'No font here can draw {named} in "{field}".', fix)))
    return fonts, problems


def _named(letter: str) -> str:
    name = f"U+{ord(letter[0]):04X} {unicodedata.name(letter[0], '')}".strip()
    return f'"{letter}" ({name})'


def _own_font(night: GameNight) -> Iterator[Font]:
    if not (typed := night.scenario.font):
        return
    place = follow(night.tree, ("font",))[0].place
    if typed.lower().endswith(FONT_SUFFIXES) or "/" in typed:
        path = night.disk.find(typed, place)
        night.disk.read(path, place, limits.FONT_BYTES)
        font: Font | None = Font(path, is_bundled=False)
    else:
        font = font_named(typed)
    if not font or not any(draws(font, chr(code)) for code in font.codes):
        fix = "Give a .ttf, .otf or .ttc file, or the name of an installed font."
        raise InputError([place.error(f'"{typed}" is not a font that can be used.', fix)])
    yield font


def check_icons(night: GameNight) -> Iterator[Problem]:
    return islice(_unknown_icons(night), limits.PROBLEMS + 1)


def _unknown_icons(night: GameNight) -> Iterator[Problem]:
    for tree, at, text in _printed_texts(night):
        is_icon = str(at[-1]).casefold().rpartition("_")[2] == "icon" and text != at[-1]
        if is_icon and not find_emoji(text.strip().strip("“”")):
            near = closest(text, icon_names()) or next((name for name in icon_names() if text.lower() in name), None)
            fix = f'Did you mean "{near}"?' if near else "Use one emoji, such as 🦖, or its name, such as t-rex."
            yield place_of(tree, at).problem(error(at, f'There is no picture for "{text}".', fix))


def check_codes(night: GameNight) -> Iterator[Finding]:
    for index, table in enumerate(night.scenario.tables):
        if not table_payload(table, night.scenario.base_url):
            message = f'"{table.name}" is longer than the {MOST_BYTES} bytes that a QR code holds, so it gets no code.'
            yield warning(("tables", index), message, 'Shorten it, or set "base_url" so that the code is a link.')
        if table.dice and _knows_only_one_die(night):
            message = f'Your look\'s tables.html says to roll one die for "{table.name}", which needs {table.dice}.'
            yield warning(("tables", index), message, "Remove that file, or copy the bundled one again.")


def _knows_only_one_die(night: GameNight) -> bool:
    own = night.own_files.get("pages/tables.html")
    return bool(own and any("faces=table.die" in line for line in own.lines))


def check_translation(night: GameNight) -> Iterator[Problem]:
    """One warning for all the lines that stayed in English. It is complete once the kit's pages are made."""
    if lacking := night.content_files.untranslated:
        code, count = night.scenario.language, sum(lacking.values())
        lines = "1 line has" if count == 1 else f"{count} lines have"
        files = [f"{code}/{name}.po" for name in lacking]
        fix = f"Translate what is missing in templates/languages: {listed(files[:3] + ['others'] * (len(files) > 3))}."
        yield night.locate(
            warning(("language",), f'{lines} no translation into "{code}", and will be in English.', fix)
        )
