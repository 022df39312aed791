"""Finds a font for every letter that a game night prints."""

import unicodedata
from collections.abc import Iterator

from printgen.core import limits
from printgen.core.findings import error, last_name, listed
from printgen.core.model import plain
from printgen.core.problems import Code, InputError, Problem
from printgen.graphics.fonts import Font, Fonts
from printgen.graphics.installed_fonts import FONT_SUFFIXES, draws, font_named, fonts_for
from printgen.inputs.tree import follow, locate
from printgen.kit.proofread import printed_texts
from printgen.scenario.game_night import GameNight


def choose_fonts(night: GameNight) -> tuple[Fonts, list[Problem]]:
    """The kit's fonts, and an error for each text that none can draw.

    The family's `font`, and then installed ones, fill in for the letters that the bundled fonts
    lack.
    """
    try:
        fonts = Fonts(tuple(_own_font(night)))
    except InputError as failure:
        return Fonts(), list(failure.problems)
    lacking = []
    for tree, at, text in printed_texts(night):
        letters = fonts.lacking(text)
        if letters and plain(at[-1]) != "icon":
            lacking.append((tree, at, letters))
    fonts = Fonts((*fonts.own, *fonts_for(letter for *_, letters in lacking for letter in letters)))
    problems = []
    for tree, at, letters in lacking:
        if still := fonts.lacking(" ".join(letters)):
            named = listed(_named(letter) for letter in still[:3])
            message = f'No font here can draw {named} in "{last_name(at)}".'
            fix = 'Remove it, or set "font:" in the scenario to a font file that has it.'
            code = Code("no_font", letters=" ".join(still[:3]))
            problems.append(locate(tree, error(at, message, fix, code)))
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
