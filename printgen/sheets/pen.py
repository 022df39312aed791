"""The small things that sheets are made of: words, icons, dice, panels and blanks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict, Unpack

from printgen.graphics.counting import best_across
from printgen.graphics.drawing import Drawing, Field
from printgen.graphics.fonts import Role
from printgen.graphics.geometry import Box, around
from printgen.graphics.layout import Column, Image, Item, Panel, Row, Sketch, Words
from printgen.graphics.tallies import tally_shape
from printgen.graphics.text import CHILD_PT, Style
from printgen.render.printer import Printer

GAP = 3
"""Between panels."""
Align = Literal["left", "centre", "right"]
_LEAST_PT = 7.5
_LEADING = 1.12
_LINE_HEIGHT = 6.4
_TALLEST_COUNTERS = 30
_DIE_OF_THREE_DIGITS = 12.5
"""A smaller d100 is only named, since its number would be too small to print."""


class Placing(TypedDict, total=False):
    """How an item stands among others. `graphics.layout.Item` explains each key."""

    width: float | None
    grow: float
    runs_on: bool


@dataclass(eq=False)
class Counters(Item):
    """Square pictures to count, `least` in size or up to `most`, in as many rows as they need."""

    pictures: Sequence[Drawing]
    least: float
    most: float
    align: Align = "centre"
    ticks_from: int | None = None
    """From this one on, each is also a box to tick on a screen."""

    def _measure(self, width: float) -> float:
        across = max(int(width / self.least + 0.001), 1)
        return min(self.least * math.ceil(len(self.pictures) / across), _TALLEST_COUNTERS)

    def draw(self, on: Drawing, box: Box) -> None:
        if not (count := len(self.pictures)):
            return
        across, size = best_across(count, box.width, box.height, self.most)
        down = math.ceil(count / across)
        block = around(box.centre, across * size, down * size)
        lefts = {"left": box.x, "centre": block.x, "right": box.right - block.width}
        cells = block._replace(x=lefts[self.align]).grid(across, down)
        for index, picture in enumerate(self.pictures):
            on.fit(picture, cells[index].inset(0.04 * size))
            if self.ticks_from is not None and index >= self.ticks_from:
                on.items.append(Field("tick", cells[index].inset(0.1 * size)))


class Pen:
    """Makes the items of a sheet. Sizes are those of ordinary print, and grow for large print."""

    def __init__(self, printer: Printer) -> None:
        self._artist = printer.artist
        self._is_fillable = printer.settings.fillable
        self.enlarged = printer.artist.enlarged

    def words(
        self,
        words: str,
        size: float = CHILD_PT,
        role: Role = "body",
        colour: str = "ink",
        align: Align = "centre",
        lines: int | None = None,
        least: float = 9,
    ) -> Words:
        """Text, which shrinks as far as `least` to keep its words whole and to keep to `lines`."""
        floor = self.enlarged(min(size, least))
        style = Style(self.enlarged(size), role, colour, align, floor, _LEADING)
        return Words(words, style, self._artist.fonts, lines)

    def title(self, words: str, colour: str, size: float = 14, align: Align = "centre") -> Words:
        """A heading, in a hue's deep shade."""
        return self.words(words, size, "heading", f"{colour}-deep", align, lines=1, least=10)

    def note(self, words: str, align: Align = "centre", lines: int | None = None) -> Words:
        """Grey words that explain something."""
        return self.words(words, colour="grey-deep", align=align, lines=lines)

    def caption(self, words: str, size: float = 9.5, align: Align = "centre") -> Words:
        """Small words for the grown-up."""
        return self.words(words, size, "body", "grey-deep", align, lines=1, least=_LEAST_PT)

    def tight(self, words: Words, widest: float = 60) -> Words:
        """The words, taking no more of a row than they need."""
        words.width = min(words.natural_width, self.enlarged(widest))
        return words

    def image(self, drawing: Drawing, size: float, most: float = 0) -> Image:
        """A picture that is `size` tall, or up to `most` if there is room."""
        least, most = self.enlarged(size), self.enlarged(max(size, most))
        return Image(drawing, least, most, width=most * drawing.width / drawing.height)

    def icon(self, name: str, colour: str | None, size: float, most: float = 0) -> Image:
        """An emoji as a picture."""
        return self.image(self._artist.icon(name, colour), size, most)

    def arrow(self, colour: str, size: float = 6, turn: float = 0) -> Image:
        """An arrow to the right, or turned clockwise from there."""
        arrow = self.image(self._artist.art("arrow", colour), size)
        arrow.turn = turn
        return arrow

    def die(self, faces: int | None, size: float, most: float = 0) -> Item:
        """A die. With no faces, a place to write one in."""
        if faces and faces >= 100 and size < _DIE_OF_THREE_DIGITS:
            return self.words(self._artist.words("kit")("die", faces=faces), 9, "bold")
        if faces:
            return self.image(self._artist.die(faces), size, most)
        largest = self.enlarged(max(size, most))

        def paint(on: Drawing, box: Box) -> None:
            place = around(box.centre, 0.9 * min(box.width, box.height, largest))
            on.rect(place, place.width / 5, fill="paper", stroke="pencil", dash=(1.2, 1.2))
            self.field(on, around(place.centre, 0.8 * place.width, 0.5 * place.height))

        return Sketch(self.enlarged(size), paint, width=largest)

    def line(self, width: float | None = None) -> Item:
        """A line to write on."""
        height = self.enlarged(_LINE_HEIGHT)

        def paint(on: Drawing, box: Box) -> None:
            box = around(box.centre, box.width, height)
            foot = box.bottom - 0.8
            on.line((box.x, foot), (box.right, foot), stroke="pencil", line=0.25)
            self.field(on, box)

        return Sketch(height, paint, width=width)

    def field(self, on: Drawing, box: Box) -> None:
        """On a fillable sheet, makes the box a place to type in."""
        if self._is_fillable:
            on.items.append(Field("text", box))

    def counters(
        self,
        pictures: Sequence[Drawing],
        size: float,
        most: float = 0,
        align: Align = "centre",
    ) -> Counters:
        """Pictures to count."""
        return Counters(pictures, self.enlarged(size), self.enlarged(max(size, most)), align)

    def marks(
        self,
        shape: str,
        count: int,
        size: float,
        most: float = 0,
        done: int = 0,
        align: Align = "centre",
    ) -> Counters:
        """Stars, hearts, circles or squares to colour in, of which the first `done` already are."""
        shapes = [tally_shape(shape, "yellow" if index < done else None) for index in range(count)]
        marks = self.counters(shapes, size, most, align)
        if self._is_fillable:
            marks.ticks_from = done
        return marks

    def together(self, *items: Item, gap: float = 1) -> Row:
        """Items with widths of their own, side by side in no more room than they need."""
        width = sum(item.width or 0 for item in items) + gap * (len(items) - 1)
        return Row(items, gap, width=width + 0.01)

    def chip(
        self,
        words: Words,
        icon: str | None,
        colour: str | None,
        size: float,
        most: float = 0,
    ) -> Row:
        """A few words after their picture, as wide as they need."""
        if not icon:
            return Row([words], width=words.natural_width)
        picture = self.icon(icon, colour, size, most)
        return Row([picture, words], 1, width=(picture.width or 0) + 1.1 + words.natural_width)

    def heading(self, icon: str, words: str, colour: str, aside: str = "") -> Row:
        """The first line of a panel: its picture, its title and any note at the right."""
        title = self.title(words, colour, align="left")
        items: list[Item] = [self.icon(icon, colour, 7), title]
        if aside:
            items[1:] = [self.tight(title), self.note(aside, "right", lines=1)]
        return Row(items, 1.5)

    def panel(self, colour: str, *items: Item, gap: float = 1, **placing: Unpack[Placing]) -> Panel:
        """Items from the top down, on a pale hue."""
        return Panel(Column(items, gap), f"{colour}-pale", **placing)

    def zone(self, colour: str, *items: Item, **placing: Unpack[Placing]) -> Panel:
        """A softer panel, edged in its own hue."""
        inside = Column(items, 0.6)
        return Panel(inside, f"{colour}-pale", f"{colour}-deep", (2, 1.6), 0.45, 5.5, **placing)

    def pill(self, item: Item, edge: str | None = None, **placing: Unpack[Placing]) -> Panel:
        """A white patch inside a panel."""
        return Panel(item, "paper", edge, (1.4, 0.7), 0.2, 3.2, **placing)


def stretchy(item: Item, grow: float = 1) -> Item:
    """The item, taking a share of the spare room in whichever row or column it is put."""
    item.grow, item.width = grow, None
    return item


def sized(item: Item, width: float) -> Item:
    """The item, at this width in a row."""
    item.width = width
    return item
