"""The bundled fonts, and which of them draws which letters."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

import uharfbuzz as harfbuzz

from printgen.graphics.geometry import Outline, Segment
from printgen.inputs.bundled import bundled

Role = Literal["body", "bold", "heading"]

_FALLBACKS = (
    "NotoSansArabic-Medium",
    "NotoSansHebrew-Medium",
    "NotoSansDevanagari-Medium",
    "NotoSans-Regular",
)
_STACKS: dict[Role, tuple[str, ...]] = {
    "body": ("Andika-Regular", *_FALLBACKS),
    "bold": ("Andika-Bold", *_FALLBACKS),
    "heading": ("Fredoka-SemiBold", "Andika-Bold", *_FALLBACKS),
}
_AS_EMOJI = "\ufe0f"


@dataclass(frozen=True)
class Font:
    """A font file. Measures are in ems."""

    path: Path
    is_bundled: bool = True

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles only the path, because HarfBuzz's objects can't go to another process."""
        return (bundled_font, (self.path.stem,)) if self.is_bundled else (Font, (self.path, False))

    @property
    def name(self) -> str:
        """The name that it goes by in a PDF and in CSS."""
        return self.path.stem if self.is_bundled else "Own-" + re.sub(r"\W", "", self.path.stem)

    @cached_property
    def shaper(self) -> Any:
        """The font as HarfBuzz has loaded it."""
        return harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(str(self.path))))

    @cached_property
    def em(self) -> int:
        """The number of the font's own units in an em."""
        return int(self.shaper.face.upem)

    @cached_property
    def codes(self) -> frozenset[int]:
        """The code points that it has glyphs for."""
        return frozenset(self.shaper.face.unicodes)

    def has(self, text: str) -> bool:
        """Whether it can draw every visible letter of the text."""
        return all(ord(letter) in self.codes or is_invisible(letter) for letter in text)


@cache
def bundled_font(name: str) -> Font:
    """One of the fonts that come with printgen, by its file's stem."""
    return Font(bundled("fonts", f"{name}.ttf"))


def emoji_font() -> Font:
    """The font that icons are drawn from."""
    return bundled_font("NotoEmoji-Regular")


@cache
def glyph_outline(font: Font, glyph: int) -> Outline:
    """A glyph's outline, in ems from the start of the baseline, with y running down."""
    segments: list[Segment] = []

    def add(command: str) -> Any:
        def segment(*numbers: Any) -> None:
            points = []
            for x, y in zip(numbers[:-1:2], numbers[1::2], strict=True):
                points += [x / font.em, y / -font.em]
            segments.append((command, tuple(points)))

        return segment

    pen = harfbuzz.DrawFuncs()
    pen.set_move_to_func(add("M"))
    pen.set_line_to_func(add("L"))
    pen.set_cubic_to_func(add("C"))
    pen.set_close_path_func(add("Z"))
    font.shaper.draw_glyph(glyph, pen, None)
    return tuple(segments)


def is_invisible(letter: str) -> bool:
    """Whether it leaves no ink: a space, a formatting mark or a variation selector."""
    if letter.isspace() or unicodedata.category(letter) == "Cf":
        return True
    return "\ufe00" <= letter <= _AS_EMOJI


def clusters(text: str) -> list[str]:
    """What a reader sees as single letters: each with its accents, and each emoji whole."""
    if text.isascii():
        return list(text)
    if len(text.removesuffix(_AS_EMOJI)) == 1:  # the usual icon, which is then spared a slow import
        return [text]
    import regex

    return regex.findall(r"\X", text)


@dataclass(frozen=True)
class Fonts:
    """The fonts of a kit, and how its words are broken."""

    own: tuple[Font, ...] = ()
    """Fonts for the letters that the bundled ones lack."""
    hyphenation: str | None = None
    """The language by whose rules a word that is wider than its line is broken."""

    def first(self, role: Role) -> Font:
        """The font that a role's text is usually set in."""
        return bundled_font(_STACKS[role][0])

    def stack(self, role: Role) -> list[Font]:
        """Every font to try for a role, the best first."""
        return [*map(bundled_font, _STACKS[role]), emoji_font(), *self.own]

    def choose(self, letters: Sequence[str], role: Role) -> Iterator[Font]:
        """A font for each cluster.

        A word keeps to one font if any has all of it, and a space follows its word.
        """
        stack = self.stack(role)
        font = stack[0]
        for is_word, group in groupby(letters, key=lambda letter: letter[0].isalpha()):
            word = list(group)
            whole = _first_with("".join(word), stack) if is_word else None
            for letter in word:
                if not letter.isspace() or font == emoji_font():
                    first = [emoji_font()] if _AS_EMOJI in letter else []
                    font = whole or _first_with(letter, first + stack) or stack[0]
                yield font

    def lacking(self, text: str) -> list[str]:
        """The letters that no font can draw."""
        if text.isascii() and text.isprintable():
            return []
        stack = self.stack("body")
        letters = dict.fromkeys(clusters(text))
        return [letter for letter in letters if not _first_with(letter, stack)]


def _first_with(text: str, fonts: Sequence[Font]) -> Font | None:
    return next((font for font in fonts if font.has(text)), None)
