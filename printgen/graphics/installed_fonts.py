"""Fonts on this computer, for letters that the bundled ones lack."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from printgen.core.model import plain
from printgen.graphics.fonts import Font, glyph_outline

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_FAMILY_NAME = 1  # its number in a font's table of names


def installed_fonts() -> Iterator[Font]:
    """Every font on this computer that can be read, with plain styles first."""
    home = Path.home()
    folders = [
        Path("/usr/share/fonts"),
        Path("/usr/local/share/fonts"),
        home / ".local/share/fonts",
        home / ".fonts",
        Path("/System/Library/Fonts"),
        Path("/Library/Fonts"),
        home / "Library/Fonts",
        Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
        home / "AppData/Local/Microsoft/Windows/Fonts",
    ]
    paths = []
    for folder in folders:
        paths += [path for path in folder.rglob("*") if path.suffix.lower() in FONT_SUFFIXES]
    paths.sort(key=lambda path: ("regular" not in path.stem.lower(), len(path.stem), path))
    for path in paths:
        if os.access(path, os.R_OK):
            yield Font(path, is_bundled=False)


def font_named(name: str) -> Font | None:
    """The installed font with that file name or family name, if there is one."""
    for font in installed_fonts():
        if plain(name) in (plain(font.path.stem), plain(font.shaper.face.get_name(_FAMILY_NAME))):
            return font
    return None


def fonts_for(letters: Iterable[str]) -> list[Font]:
    """Installed fonts that draw these letters between them.

    Private-use letters are left out, since each font draws something else for them.
    """
    wanted = {letter for letter in letters if unicodedata.category(letter[0])[0] != "C"}
    found = []
    for font in installed_fonts() if wanted else ():
        if drawn := {letter for letter in wanted if draws(font, letter)}:
            found.append(font)
            if not (wanted := wanted - drawn):
                break
    return found


def draws(font: Font, letter: str) -> bool:
    """Whether a font has a true outline for a letter.

    Colour emoji fonts hold only bitmaps, and a last-resort font only boxes.
    """
    usable = font.has(letter) and "lastresort" not in plain(font.path.stem)
    return usable and bool(glyph_outline(font, font.shaper.get_nominal_glyph(ord(letter[0])) or 0))
