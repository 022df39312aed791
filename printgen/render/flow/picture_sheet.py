"""The sheet for a child who can't read: the hero in the middle, with pictures of what they can do all round.

A child needs none of its words. The small grey ones are for the grown-up who sits beside them.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

from printgen.core.appearance import Appearance
from printgen.core.game import Character
from printgen.graphics.counting import best_across, tally_rows
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import Style
from printgen.render.flow.layout import Layout
from printgen.render.flow.poster import Poster
from printgen.render.printer import Printer

SPACE = 3
CAPTION = Style(10, colour="grey-deep", floor=7.5, leading=1.05)
CAPTION_HEIGHT = 6
POSE = "cheering"
_NAME = Style(48, "heading", floor=16, leading=1.05)
_NAME_HEIGHT = 18
_FACTS_HEIGHT = 5
_HERO_SHARE = 0.47
_MOST_NOTES = 24
"""Notes may take this much of the picture's height. Longer ones run on overleaf."""
_NOTE_PT = 9
_ROUNDING = 6


class PictureSheet(Layout, ABC):
    def __init__(self, printer: Printer, character: Character) -> None:
        super().__init__(printer)
        self._character = character
        self._blank = printer.settings.blank

    @abstractmethod
    def _draw(self, poster: Poster, box: Box) -> None:
        """All that is below the name."""

    def _facts(self) -> Sequence[tuple[str, str | None]]:
        return ()

    @cached_property
    def poster(self) -> Poster:
        poster = self._drawn(self._page.height - 1)
        if poster.notes:
            notes = self._height(" · ".join(poster.notes), self._page.width - 8, _NOTE_PT) + 2 * SPACE
            if notes <= _MOST_NOTES:
                poster = self._drawn(self._page.height - notes)
        return poster

    def _drawn(self, height: float) -> Poster:
        poster = Poster(self._artist, Drawing(self._page.width, height))
        name, rest = poster.drawing.box.inset(0.5).cut_top(_NAME_HEIGHT)
        facts, rest = rest.cut_top(_FACTS_HEIGHT)
        self._name(poster, name, facts)
        self._draw(poster, rest.cut_top(1)[1])
        return poster

    def _name(self, poster: Poster, name: Box, beneath: Box) -> None:
        say = self._artist.words("kit").sheet
        if self._blank:
            poster.blanks.append(Box(name.x + name.width / 4, name.bottom - 5, name.width / 2, 5))
            poster.label(say.name, beneath, CAPTION)
            return
        poster.label(self._character.name, name, _NAME)
        facts = [(say.player, self._character.player), *self._facts()]
        if given := [f"{label} {value}" for label, value in facts if value]:
            poster.label(" · ".join(given), beneath, CAPTION)

    @cached_property
    def _appearance(self) -> Appearance | None:
        """None unless the figure is what stands in the middle."""
        appearance = self._character.appearance
        is_drawn = not self._blank and not self._character.portrait
        return appearance if is_drawn and isinstance(appearance, Appearance) else None

    def _face(self, face: str) -> Drawing:
        """The hero's own, or else a stand-in child's."""
        appearance = self._appearance or self._artist.figures.anyone("picture sheet", 0)
        return self._artist.figure(appearance, "head", face)

    def _hero_among(self, poster: Poster, box: Box, count: int) -> tuple[Box, list[Box]]:
        """Draws the hero. Gives their box, and `count` places: down the left, and then down the right."""
        side = box.width * (1 - _HERO_SHARE) / 2
        left, rest = box.cut_left(side)
        middle, right = rest.cut_left(rest.width - side)
        on_left = math.ceil(count / 2)
        places = left.grid(1, on_left, SPACE) + right.grid(1, max(count - on_left, 1), SPACE)
        return self._hero(poster, middle.inset(SPACE, 0)), places[:count]

    def _hero(self, poster: Poster, box: Box) -> Box:
        on = poster.drawing
        if self._appearance:
            figure = self._artist.figure(self._appearance, POSE)
            width = min(box.width + SPACE, box.height * figure.width / figure.height)
            box = around(box.centre, width, width * figure.height / figure.width)
            on.circle(box.centre, width / 2 - SPACE, fill="yellow-pale", stroke=None)
            on.fit(figure, box)
            return box
        on.rect(box, _ROUNDING, line=0.55)
        if self._character.portrait and not self._blank:
            poster.photo = box.inset(SPACE)
        else:
            on.fit(self._artist.icon("🖍", "red"), Box(box.right - 17, box.bottom - 17, 13, 13))
            on.fit(self._artist.icon("✨"), Box(box.x + 4, box.y + 4, 11, 11))
        return box

    def _zone(self, poster: Poster, box: Box, colour: str) -> Box:
        """Draws a soft patch of colour, and gives the room inside it."""
        poster.drawing.rect(box, _ROUNDING, fill=f"{colour}-pale", stroke=f"{colour}-deep", line=0.45)
        return box.inset(2, 1.5)

    def _captioned(self, poster: Poster, box: Box, words: str | None, height: float = CAPTION_HEIGHT) -> Box:
        """Writes along the foot of the box, or leaves a line there, and gives the room above."""
        above, foot = box.cut_top(box.height - height)
        if words is None:
            poster.blanks.append(foot.inset(2, 0))
        else:
            poster.label(words, foot, CAPTION)
        return above

    def _icon(self, poster: Poster, name: str, colour: str | None, box: Box, largest: float = 24) -> None:
        size = min(box.width, box.height, largest)
        poster.drawing.fit(self._artist.icon(name, colour), around(box.centre, size))

    def _tallies(self, poster: Poster, shape: str, count: int, box: Box, largest: float, done: int = 0) -> None:
        across, size = best_across(count, box.width, box.height, largest)
        poster.drawing.fit(tally_rows(shape, count, across, done), around(box.centre, across * size, box.height))


def stacked(box: Box, *heights: float) -> list[Box]:
    """Bands down a box, the first of which takes whatever the given heights leave."""
    bands = []
    for height in (box.height - sum(heights) - SPACE * len(heights), *heights):
        band, box = box.cut_top(height)
        bands.append(band)
        box = box.cut_top(SPACE)[1]
    return bands


def side_by_side(box: Box, count: int, widest: float) -> list[Box]:
    """Equal cells in the middle of the box."""
    width = min(box.width, count * (widest + SPACE))
    return around(box.centre, width, box.height).grid(count, 1, SPACE)
