"""Fits text into a box: wraps it, shrinks it as far as a floor, and never clips it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from printgen.graphics.drawing import Drawing, Letters
from printgen.graphics.fonts import Fonts, Role, clusters
from printgen.graphics.geometry import MM_PER_POINT, Box
from printgen.graphics.shaping import reads_backwards, shape, width_of

CHILD_PT = 11
SMALLEST_PT = 7
STEP_PT = 0.5
_CAP_HEIGHT = 0.7
_LEAST_PART = 3  # letters on each side of a hyphen
_LETTERS = re.compile(r"[^\W\d_]+")
# A line may end after a space or a hyphen, or after any Chinese or Japanese letter.
_PIECES = re.compile(r"(?=.)(?:[\u2e80-\u9fff][、。！？」]*|[^ \u2e80-\u9fff-]*-*) *")


@dataclass(frozen=True)
class Style:
    """How text is set. Sizes are in points, and `floor` is the smallest that it may shrink to."""

    size: float = CHILD_PT
    role: Role = "body"
    colour: str = "ink"
    align: Literal["left", "centre", "right"] = "centre"
    floor: float = 8
    leading: float = 1.18

    def at(self, size: float) -> "Style":
        """The same style in another size."""
        return replace(self, size=size)

    def sizes(self) -> Iterator[float]:
        """The sizes to try, from the one that is wanted down to the floor."""
        size = self.size
        while size > self.floor:
            yield size
            size -= max(STEP_PT, size // 24)
        yield min(self.size, self.floor)


class Block(NamedTuple):
    """Wrapped text."""

    lines: list[str]
    style: Style
    fonts: Fonts
    whole_words: bool

    @property
    def height(self) -> float:
        """The height of all its lines, in millimetres."""
        return len(self.lines) * self.style.size * self.style.leading * MM_PER_POINT

    def draw(self, on: Drawing, box: Box) -> None:
        """Draws the lines half way down the box."""
        size = self.style.size * MM_PER_POINT
        pitch = size * self.style.leading
        baseline = box.centre[1] - self.height / 2 + (pitch + size * _CAP_HEIGHT) / 2
        backwards = reads_backwards(" ".join(self.lines))
        left = int(backwards and len(self.lines) > 1)
        share = {"left": left, "centre": 0.5, "right": 1}[self.style.align]
        for line in self.lines:
            runs = shape(line, self.fonts, self.style.role, backwards)
            x = box.x + share * (box.width - size * sum(run.width for run in runs))
            for run in runs:
                on.items.append(Letters(run, (x, baseline), size, self.style.colour))
                x += run.width * size
            baseline += pitch


def wrap(text: str, width: float, style: Style, fonts: Fonts, hyphenate: bool = True) -> Block:
    """The text in lines of that width. A word that is wider than a line is broken."""
    room = width / (style.size * MM_PER_POINT)
    lines, whole_words = [], True
    for paragraph in text.splitlines():
        line, used = "", 0.0
        for word in _PIECES.findall(paragraph.expandtabs(1)):
            needs, takes = _widths(word, fonts, style.role)
            pieces = [(word, needs, takes)]
            if needs > room:
                parts = _hyphenated(word, room, fonts, style.role) if hyphenate else []
                parts = parts or clusters(word)
                pieces = [(one, *_widths(one, fonts, style.role)) for one in parts]
                whole_words = False
            for piece, needs, takes in pieces:
                if line and needs and used + needs > room:
                    lines.append(line.rstrip())
                    line, used = "", 0.0
                line, used = line + piece, used + takes
        lines.append(line.rstrip())
    return Block(lines, style, fonts, whole_words)


def _hyphenated(word: str, room: float, fonts: Fonts, role: Role) -> list[str]:
    """A word in parts that each fill most of a line, or none if its language has no such parts."""
    if not fonts.hyphenation:
        return []
    import pyphen

    if not (language := pyphen.language_fallback(fonts.hyphenation)):
        return []
    rules, parts = pyphen.Pyphen(lang=language, left=_LEAST_PART, right=_LEAST_PART), []
    ends = []
    for run in _LETTERS.finditer(word):
        ends += [run.start() + position for position in rules.positions(run[0])]

    def fits(part: str) -> bool:
        return _widths(part, fonts, role)[0] <= room

    start = 0
    while not fits(word[start:]):
        fitting = [end for end in ends if end > start and fits(f"{word[start:end]}-")]
        if not fitting:
            return []
        parts.append(f"{word[start : fitting[-1]]}-")
        start = fitting[-1]
    return [*parts, word[start:]]


@lru_cache(maxsize=20_000)
def _widths(word: str, fonts: Fonts, role: Role) -> tuple[float, float]:
    """A word's width in ems, without and with the spaces after it."""
    bare = width_of(word.rstrip(), fonts, role)
    return bare, bare + (len(word) - len(word.rstrip())) * width_of(" ", fonts, role)


def natural_width(line: str, style: Style, fonts: Fonts) -> float:
    """A line's width in millimetres, neither wrapped nor shrunk."""
    return width_of(line, fonts, style.role) * style.size * MM_PER_POINT


def fit(text: str, width: float, height: float, style: Style, fonts: Fonts) -> tuple[Block, bool]:
    """The text at the largest size that fits, and whether any did.

    A single line may fill the box to its edges.
    """
    for size in style.sizes():
        is_last_try = size <= style.floor  # hyphenation rules are slow to load
        block = wrap(text, width, style.at(size), fonts, hyphenate=is_last_try)
        one_line_fits = len(block.lines) == 1 and size * MM_PER_POINT <= height
        fits = one_line_fits or block.height <= height + 1e-6
        if fits and block.whole_words:
            break
    return block, fits


def fit_first(
    text: str,
    width: float,
    tries: Iterable[tuple[float, Style]],
    fonts: Fonts,
) -> tuple[Block, bool]:
    """Fits text by the first height and style that hold it in whole words, or else the last."""
    for height, style in tries:
        block, fits = fit(text, width, height, style, fonts)
        if fits and block.whole_words:
            break
    return block, fits
