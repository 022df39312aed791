"""Rows, columns and panels, which share out a drawing's room among words and pictures.

Each item knows the least height that it needs at a given width, and draws itself in a box that
is at least that tall. What is too tall for a page is split, so nothing is ever cut off.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from printgen.graphics import text
from printgen.graphics.drawing import Drawing, Paint
from printgen.graphics.fonts import Fonts
from printgen.graphics.geometry import Box, around

Halves = tuple["Item | None", "Item | None"]
"""What fits in a height, and what is left over."""
_TOLERANCE = 0.001
_LEAST_SHARED = 0.12
"""How much of a row is always left for the items that have no width of their own."""


@dataclass(eq=False, kw_only=True)
class Item(ABC):
    """Anything that takes room. Lengths are in millimetres."""

    width: float | None = None
    """Its width in a row. Items without one share what the others leave."""
    grow: float = 0
    """Its share of a column's spare height."""
    runs_on: bool = False
    """Whether it may start on one page and end on the next, though it would fit on one."""
    _heights: dict[float, float] = field(default_factory=dict, init=False, repr=False)

    def height(self, width: float) -> float:
        """The least height that it needs."""
        if width not in self._heights:
            self._heights[width] = self._measure(width)
        return self._heights[width]

    def fits(self, box: Box) -> bool:
        """Whether all of it goes into the box."""
        return self.height(box.width) <= box.height + _TOLERANCE

    def split(self, box: Box) -> Halves:
        """As much of it as goes into the box, and the rest."""
        return (self, None) if self.fits(box) else self._split(box)

    @abstractmethod
    def draw(self, on: Drawing, box: Box) -> None:
        """Draws it in a box that it fits."""

    @abstractmethod
    def _measure(self, width: float) -> float: ...

    def _split(self, box: Box) -> Halves:
        return None, self


@dataclass(eq=False)
class Sketch(Item):
    """Whatever a function draws in the box. Without a function, it is empty space."""

    least: float = 0
    paint: Callable[[Drawing, Box], None] | None = None

    def _measure(self, width: float) -> float:
        return self.least

    def draw(self, on: Drawing, box: Box) -> None:
        if self.paint:
            self.paint(on, box)


@dataclass(eq=False)
class Image(Item):
    """A drawing in the middle of its box: `least` tall, or up to `most` if there is room."""

    drawing: Drawing
    least: float
    most: float = 0
    turn: float = 0

    def _measure(self, width: float) -> float:
        return min(self.least, width * self.drawing.height / self.drawing.width)

    def draw(self, on: Drawing, box: Box) -> None:
        height = min(box.height, max(self.least, self.most))
        on.fit(self.drawing, around(box.centre, box.width, height), self.turn)


@dataclass(eq=False)
class Words(Item):
    """Text, which shrinks towards its style's floor to keep its words whole."""

    words: str
    style: text.Style
    fonts: Fonts
    lines: int | None = None
    """It also shrinks to keep to this many lines. At the floor it takes as many as it needs."""

    @property
    def natural_width(self) -> float:
        """Its width on one line."""
        return text.natural_width(self.words, self.style, self.fonts) + 0.1

    def _block(self, width: float) -> text.Block:
        for size in self.style.sizes():
            is_last = size <= self.style.floor
            block = text.wrap(self.words, width, self.style.at(size), self.fonts, is_last)
            if block.whole_words and (not self.lines or len(block.lines) <= self.lines):
                break
        return block

    def _measure(self, width: float) -> float:
        return self._block(width).height

    def draw(self, on: Drawing, box: Box) -> None:
        self._block(box.width).draw(on, box)

    def _split(self, box: Box) -> Halves:
        block = self._block(box.width)
        count = int(box.height / block.height * len(block.lines))
        if count < 1:
            return None, self
        first, rest = "\n".join(block.lines[:count]), "\n".join(block.lines[count:])
        settled = replace(self, style=block.style, lines=None)
        return replace(settled, words=first), replace(settled, words=rest)


@dataclass(eq=False)
class Column(Item):
    """Items from the top down. If none of them grows, they stand together in the middle."""

    items: Sequence[Item]
    gap: float = 0

    def _measure(self, width: float) -> float:
        gaps = self.gap * max(len(self.items) - 1, 0)
        return gaps + sum(item.height(width) for item in self.items)

    def draw(self, on: Drawing, box: Box) -> None:
        spare = box.height - self.height(box.width)
        shares = sum(item.grow for item in self.items)
        y = box.y if shares else box.y + spare / 2
        for item in self.items:
            height = item.height(box.width)
            if item.grow:
                height += spare * item.grow / shares
            item.draw(on, Box(box.x, y, box.width, height))
            y += height + self.gap

    def _split(self, box: Box) -> Halves:
        placed: list[Item] = []
        waiting = list(self.items)
        while waiting[0].fits(box):
            placed.append(waiting.pop(0))
            box = box.cut_top(placed[-1].height(box.width) + self.gap)[1]
        if waiting[0].runs_on or not placed:
            first, rest = waiting[0].split(box)
            if first and rest:
                placed.append(first)
                waiting[0] = rest
        if not placed:
            return None, self
        return replace(self, items=placed), replace(self, items=waiting)


@dataclass(eq=False)
class EvenColumn(Column):
    """Items from the top down, which fill the height and are as alike in height as they can be."""

    def draw(self, on: Drawing, box: Box) -> None:
        heights = [item.height(box.width) for item in self.items]
        room = box.height - self.gap * (len(heights) - 1)
        shorter = sorted(heights)
        while len(shorter) > 1 and shorter[-1] > room / len(shorter):
            room -= shorter.pop()
        for item, least in zip(self.items, heights, strict=True):
            cell, box = box.cut_top(max(least, room / len(shorter)))
            item.draw(on, cell)
            box = box.cut_top(self.gap)[1]


@dataclass(eq=False)
class Row(Item):
    """Items side by side, each as tall as the row."""

    items: Sequence[Item]
    gap: float = 0
    align: Literal["left", "centre"] = "centre"
    """Where they stand if each has a width of its own."""

    def _cells(self, box: Box) -> Iterator[tuple[Item, Box]]:
        """Items whose own widths would leave the others too little are narrowed alike."""
        room = box.width - self.gap * (len(self.items) - 1)
        own = sum(item.width or 0 for item in self.items)
        sharing = sum(item.width is None for item in self.items)
        least_shared = _LEAST_SHARED * room if sharing else 0
        scale = min(1, (room - least_shared) / own) if own else 1
        spare = room - scale * own
        x = box.x if sharing or self.align == "left" else box.x + spare / 2
        for item in self.items:
            width = spare / sharing if item.width is None else scale * item.width
            yield item, Box(x, box.y, width, box.height)
            x += width + self.gap

    def _measure(self, width: float) -> float:
        cells = self._cells(Box(0, 0, width, 0))
        return max((item.height(cell.width) for item, cell in cells), default=0)

    def draw(self, on: Drawing, box: Box) -> None:
        for item, cell in self._cells(box):
            item.draw(on, cell)

    def _split(self, box: Box) -> Halves:
        firsts, rests = [], []
        for item, cell in self._cells(box):
            first, rest = item.split(cell)
            if not first:
                return None, self
            firsts.append(first)
            rests.append(rest or Sketch(width=item.width))
        return replace(self, items=firsts), replace(self, items=rests)


@dataclass(eq=False)
class Wrap(Item):
    """Items with widths of their own, which fill one line after another as words do."""

    items: Sequence[Item]
    gap: float = 3
    align: Literal["left", "centre"] = "left"

    def _lines(self, width: float) -> Column:
        lines: list[list[Item]] = []
        free = 0.0
        for item in self.items:
            needed = item.width or width
            if needed > free:
                lines.append([])
                free = width
            lines[-1].append(item)
            free -= needed + self.gap
        rows = [Row(line, self.gap, self.align, grow=1) for line in lines]
        return Column(rows, 0.6, width=self.width, grow=self.grow, runs_on=self.runs_on)

    def _measure(self, width: float) -> float:
        return self._lines(width).height(width)

    def draw(self, on: Drawing, box: Box) -> None:
        self._lines(box.width).draw(on, box)

    def _split(self, box: Box) -> Halves:
        return self._lines(box.width).split(box)


@dataclass(eq=False)
class Panel(Item):
    """An item in a box with round corners."""

    item: Item
    fill: str | None = None
    stroke: str | None = "ink"
    padding: tuple[float, float] = (2.5, 2)
    """At each side, and at the top and foot."""
    line: float = 0.5
    corner: float = 4.5
    dash: tuple[float, float] | None = None

    def _measure(self, width: float) -> float:
        across, down = self.padding
        return self.item.height(width - 2 * across) + 2 * down

    def draw(self, on: Drawing, box: Box) -> None:
        paint = Paint(fill=self.fill, stroke=self.stroke, line=self.line, dash=self.dash)
        on.rect(box.inset(self.line / 2), self.corner, **paint)
        self.item.draw(on, box.inset(*self.padding))

    def _split(self, box: Box) -> Halves:
        first, rest = self.item.split(box.inset(*self.padding))
        if not first or not rest:
            return None, self
        return replace(self, item=first), replace(self, item=rest)


def grid(items: Sequence[Item], across: int, gap: float) -> list[Item]:
    """Rows of equally wide cells, for a column whose spare height they share."""
    rows: list[Item] = []
    for start in range(0, len(items), across):
        cells = list(items[start : start + across])
        cells += [Sketch()] * (across - len(cells))
        rows.append(Row(cells, gap, grow=1))
    return rows


def in_pages(item: Item, first: Box, later: Box) -> Iterator[tuple[Item, Box]]:
    """The item, cut up to fill the first box and then as many later ones as it takes."""
    box = first
    rest: Item | None = item
    while rest:
        part, left_over = rest.split(box)
        if not part:  # nothing in it can be split, and an empty page would be no help
            part, left_over = rest, None
        yield part, box
        rest, box = left_over, later
