"""The lengths of a flowing page are worked out here and in each game's `pages`, never in a template."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple, Self

from printgen.graphics import text
from printgen.graphics.counting import best_across, tally_rows
from printgen.graphics.drawing import Drawing
from printgen.graphics.fonts import Role
from printgen.graphics.geometry import MM_PER_POINT
from printgen.graphics.shaping import width_of
from printgen.render.printer import Printer

GAP = 3
"""Between panels."""
PANEL_RIM = 5.1
"""What a panel's border and padding add to its height."""
CODE_WIDTH, CODE_HEIGHT = 44, 46
"""A QR code with its caption."""
SLACK = 3
"""Left free at the foot, since measuring is a close guess at what WeasyPrint will do."""
RUNNING_HEAD = 9
"""The hero's name, at the top of each page of a sheet but the first."""
LEADING = 1.2


class Tallies(NamedTuple):
    """Shapes to colour in, as one picture. On a fillable sheet they are boxes to tick instead."""

    drawing: Drawing
    width: float
    height: float
    shape: str
    total: int
    size: float
    done: int


def tallies(shape: str, count: int, width: float, height: float, largest: float, done: int = 0) -> Tallies:
    across, size = best_across(count, width, height, largest)
    drawing = tally_rows(shape, count, across, done)
    width = across * size
    return Tallies(drawing, width, width * drawing.height / drawing.width, shape, count, size, done)


def within(least: float, value: float, most: float) -> float:
    return max(least, min(value, most))


class Layout:
    """What a template knows as `layout`. Making one must be cheap: work is done when it is asked for."""

    def __init__(self, printer: Printer) -> None:
        self._printer, self._artist = printer, printer.artist
        self._page = printer.paper.room
        self._large = printer.settings.large_print

    def below(self, height: float) -> Self:
        """The layout for when this much of the page's top is taken. Ask for it before any length."""
        shorter = copy(self)
        shorter._page = self._page.cut_top(height)[1]
        return shorter

    def _pt(self, size: float) -> float:
        return self._artist.enlarged(size)

    def _wrapped(self, words: str, width: float, size: float = 11, role: Role = "body") -> list[str]:
        style = text.Style(self._pt(size), role)
        return text.wrap(words, width, style, self._artist.fonts).lines

    def _height(
        self, words: str, width: float, size: float = 11, role: Role = "body", leading: float = LEADING
    ) -> float:
        """Of a paragraph."""
        return len(self._wrapped(words, width, size, role)) * self._pt(size) * leading * MM_PER_POINT

    def _tallest(self, paragraphs: Iterable[str], width: float, size: float = 11) -> float:
        return max((self._height(words, width, size) for words in paragraphs), default=0)

    def _width(self, words: str, size: float = 11, role: Role = "body") -> float:
        return width_of(words, self._artist.fonts, role) * self._pt(size) * MM_PER_POINT
