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

_FALLBACKS = ("NotoSansArabic-Medium", "NotoSansHebrew-Medium", "NotoSansDevanagari-Medium", "NotoSans-Regular")
_STACKS: dict[Role, tuple[str, ...]] = {
    "body": ("Andika-Regular", *_FALLBACKS),
    "bold": ("Andika-Bold", *_FALLBACKS),
    "heading": ("Fredoka-SemiBold", "Andika-Bold", *_FALLBACKS),
}
_AS_EMOJI = "\ufe0f"


@dataclass(frozen=True)
class Font:
    """Measures are in ems."""

    path: Path
    is_bundled: bool = True

    def __reduce__(self) -> tuple[Any, ...]:
        """HarfBuzz's objects can't go to another process, and each process reads a font only once."""
        return (bundled_font, (self.path.stem,)) if self.is_bundled else (Font, (self.path, False))

    @property
    def name(self) -> str:
        return self.path.stem if self.is_bundled else "Own-" + re.sub(r"\W", "", self.path.stem)

    @cached_property
    def shaper(self) -> Any:
        return harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(str(self.path))))

    @cached_property
    def em(self) -> int:
        return int(self.shaper.face.upem)

    @cached_property
    def codes(self) -> frozenset[int]:
        return frozenset(self.shaper.face.unicodes)

    def has(self, text: str) -> bool:
        return all(ord(letter) in self.codes or is_invisible(letter) for letter in text)


@cache
def bundled_font(name: str) -> Font:
    return Font(bundled("fonts", f"{name}.ttf"))


def emoji_font() -> Font:
    return bundled_font("NotoEmoji-Regular")


@cache
def glyph_outline(font: Font, glyph: int) -> Outline:
    """In ems from the start of the baseline, with y running down."""
    segments: list[Segment] = []

    def add(command: str) -> Any:
        def segment(*numbers: Any) -> None:
            points = [number / (-font.em if index % 2 else font.em) for index, number in enumerate(numbers[:-1])]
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
    return letter.isspace() or unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= _AS_EMOJI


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
    own: tuple[Font, ...] = ()
    """Fonts for the letters that the bundled ones lack."""
    hyphenation: str | None = None
    """The language by whose rules a word that is wider than its line is broken."""

    def first(self, role: Role) -> Font:
        return bundled_font(_STACKS[role][0])

    def stack(self, role: Role) -> list[Font]:
        return [*map(bundled_font, _STACKS[role]), emoji_font(), *self.own]

    def choose(self, letters: Sequence[str], role: Role) -> Iterator[Font]:
        """A font for each cluster. A word keeps to one font if any has all of it, and a space follows its word."""
        stack = self.stack(role)
        font = stack[0]
        for is_word, group in groupby(letters, key=lambda letter: letter[0].isalpha()):
            word = list(group)
            whole = next((one for one in stack if one.has("".join(word))), None) if is_word else None
            for letter in word:
                if not letter.isspace() or font == emoji_font():
                    first = [emoji_font()] if _AS_EMOJI in letter else []
                    font = whole or next((one for one in first + stack if one.has(letter)), stack[0])
                yield font

    def lacking(self, text: str) -> list[str]:
        """The letters that no font can draw."""
        if text.isascii() and text.isprintable():
            return []
        stack = self.stack("body")
        return [letter for letter in dict.fromkeys(clusters(text)) if not any(font.has(letter) for font in stack)]
