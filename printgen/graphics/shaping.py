"""Turns a line of text into runs of glyphs, in the order in which they stand on the page."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as harfbuzz

from printgen.graphics.fonts import Font, Fonts, Role, clusters

# Alphabets in which one letter is one glyph, side by side: these need no shaping.
_SIMPLE = re.compile("[ -~¡-¬®-\u024f\u0386-\u0482\u1e00-\u1eff‐-‧€−]*")
_NO_LIGATURES = {"liga": False, "clig": False, "calt": False}
_BACKWARDS = ("R", "AL")


class Glyph(NamedTuple):
    """A glyph's number in its font, and its place in a run, in ems."""

    number: int
    x: float
    y: float


class Run(NamedTuple):
    """Text in one font and one direction. Measures are in ems."""

    text: str
    font: Font
    width: float
    glyphs: tuple[Glyph, ...] | None = None
    """None where the letters can simply be set one after another."""
    backwards: bool = False
    kerns: tuple[tuple[int, float], ...] = ()
    """For such letters: the index of each that is moved along, and by how much."""

    def stretches(self) -> Iterator[tuple[str, float]]:
        """The letters between one kern and the next, and where they start."""
        start, x = 0, 0.0
        for end, kern in self.kerns:
            yield self.text[start:end], x
            start, x = end, x + sum(map(_advances(self.font), self.text[start:end])) + kern
        yield self.text[start:], x

    def placed_glyphs(self) -> tuple[Glyph, ...]:
        """Every glyph of the run, with its place."""
        if self.glyphs is not None:
            return self.glyphs
        glyphs = []
        for letters, x in self.stretches():
            for letter in letters:
                glyphs.append(Glyph(self.font.shaper.get_nominal_glyph(ord(letter)), x, 0))
                x += _advances(self.font)(letter)
        return tuple(glyphs)


@cache
def _advances(font: Font) -> Callable[[str], float]:
    @cache
    def advance(letter: str) -> float:
        glyph = font.shaper.get_nominal_glyph(ord(letter))
        return float(font.shaper.get_glyph_h_advance(glyph) / font.em)

    return advance


@cache
def _kern(font: Font, pair: tuple[str, str]) -> float:
    """How far a pair of letters is moved apart.

    A space is never kerned, so that a line is as wide as its words and spaces.
    """
    if " " in pair:
        return 0
    buffer = harfbuzz.Buffer()
    buffer.add_str("".join(pair))
    buffer.guess_segment_properties()
    harfbuzz.shape(font.shaper, buffer, _NO_LIGATURES)
    width = sum(position.x_advance for position in buffer.glyph_positions or ()) / font.em
    return round(width - sum(map(_advances(font), pair)), 4)


def _kerned(run: Run) -> Run:
    pairs = enumerate(pairwise(run.text), 1) if run.glyphs is None else ()
    kerns = tuple((index, kern) for index, pair in pairs if (kern := _kern(run.font, pair)))
    return run._replace(kerns=kerns, width=run.width + sum(kern for _, kern in kerns))


@lru_cache(maxsize=20_000)
def shape(text: str, fonts: Fonts, role: Role, backwards: bool = False) -> tuple[Run, ...]:
    """The runs of one line, from left to right. `backwards` is the direction of its paragraph."""
    runs = _runs(text, fonts, role, backwards)
    return tuple(map(_kerned, runs)) if role == "heading" else runs


def _runs(text: str, fonts: Fonts, role: Role, backwards: bool) -> tuple[Run, ...]:
    first = fonts.first(role)
    if not backwards and _is_simple(text, first):
        return (_simple_run(text, first),)
    letters = clusters(text)
    chosen, order = list(fonts.choose(letters, role)), _visual_order(letters, backwards)
    runs = []
    for (font, level), group in groupby(order, key=lambda pair: (chosen[pair[0]], pair[1])):
        as_typed = "".join(letters[index] for index, _ in sorted(group))
        runs.append(_run(as_typed, font, backwards=level % 2 == 1))
    return tuple(runs)


def width_of(text: str, fonts: Fonts, role: Role) -> float:
    """The width of a line, in ems."""
    return sum(run.width for run in shape(text, fonts, role))


def has_backwards_letters(text: str) -> bool:
    """Whether any letter is of a script that runs from right to left."""
    if text.isascii():
        return False
    return any(unicodedata.bidirectional(letter) in _BACKWARDS for letter in text)


def reads_backwards(text: str) -> bool:
    """Whether a paragraph runs from right to left.

    An English one that only starts with such a name does not.
    """
    if not has_backwards_letters(text):
        return False
    kinds = map(unicodedata.bidirectional, text)
    backwards = [kind in _BACKWARDS for kind in kinds if kind in ("L", *_BACKWARDS)]
    return backwards[0] and 2 * sum(backwards) >= len(backwards)


def _is_simple(text: str, font: Font) -> bool:
    if not font.is_bundled or not _SIMPLE.fullmatch(text):
        return False
    return font.codes.issuperset(map(ord, text))


def _simple_run(text: str, font: Font) -> Run:
    return Run(text, font, sum(map(_advances(font), text)))


def _run(text: str, font: Font, backwards: bool) -> Run:
    if not backwards and _is_simple(text, font):
        return _simple_run(text, font)
    buffer = harfbuzz.Buffer()
    buffer.add_str("".join(" " if letter.isspace() else letter for letter in text))
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if backwards else "ltr"
    harfbuzz.shape(font.shaper, buffer)
    glyphs, x = [], 0
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        right, down = x + position.x_offset, -position.y_offset
        glyphs.append(Glyph(glyph.codepoint, right / font.em, down / font.em))
        x += position.x_advance
    return Run(text, font, x / font.em, tuple(glyphs), backwards)


def _visual_order(letters: list[str], backwards: bool) -> list[tuple[int, int]]:
    """The index and the bidi level of each cluster, from left to right."""
    stand_ins = ""
    for letter in letters:
        is_control = unicodedata.category(letter[0]).startswith("C")
        stand_ins += "!" if is_control else letter[0]
    if not backwards and not has_backwards_letters(stand_ins):
        return [(index, 0) for index in range(len(letters))]
    from printgen.graphics.bidi_levels import in_visual_order

    return in_visual_order(stand_ins, backwards)
