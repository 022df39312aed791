"""A card's labelled numbers: each in a rounded box, with its picture."""

import math
from collections.abc import Callable, Sequence

from printgen.decks.design import Labelled
from printgen.decks.picture_words import hue_for
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import SMALLEST_PT, Style, fit, natural_width

_GAP = 1.2
_RIM = 0.7
_PICTURE = 6.2
_LABEL = 3
_CORNER = 2.5
_NARROWEST, _USUAL = 16, 23
_LINE = 0.35


class Numbers:
    """They stand in rows across a card of this width. `scale` is 1 for a poker card."""

    def __init__(self, artist: Artist, width: float, scale: float) -> None:
        self.artist, self.width, self.scale = artist, width, scale
        self.picture = _PICTURE * scale
        self.label_height = _LABEL * max(scale, 1)
        self.pitch = _GAP + 2 * _RIM + self.picture + self.label_height
        self.value_style = Style(15 * scale, "heading", floor=SMALLEST_PT, leading=1)

    def height(self, stats: Sequence[Labelled]) -> float:
        return math.ceil(len(stats) / self._columns(stats)) * self.pitch if stats else 0

    def draw(
        self, on: Drawing, stats: Sequence[Labelled], colour: str, room: Box, too_long: Callable[[str], None]
    ) -> None:
        label_style = Style(8 * max(self.scale, 1), "bold", f"{colour}-deep", floor=SMALLEST_PT, leading=1)
        for stat, box in zip(stats, self._boxes(stats, room) if stats else (), strict=True):
            on.rect(box, _CORNER, fill=f"{colour}-pale" if stat.value else "paper", line=_LINE)
            top, label = box.inset(_RIM).cut_top(self.picture)
            wanted = self.picture + _GAP + self._wide(stat.value, self.value_style) + _GAP
            pair = around(top.centre, min(wanted, top.width), top.height) if stat.value else top.inset(_RIM, 0)
            picture, value = pair.cut_left(self.picture)
            on.fit(self.artist.icon(stat.icon, hue_for(stat.icon) or colour), picture.inset(_RIM / 3))
            for words, place, style in ((stat.value, value, self.value_style), (stat.label, label, label_style)):
                block, fits = fit(words, place.width, place.height, style, self.artist.fonts)
                block.draw(on, place)
                if not fits:
                    too_long(words)

    def _wide(self, words: str, style: Style) -> float:
        return natural_width(words, style, self.artist.fonts)

    def _least_width(self, stat: Labelled) -> float:
        """For its label on one line, and its value on one or two, in type that can still be read."""
        small = self.value_style.at(SMALLEST_PT + 2)
        words = stat.value.split()
        value = max((self._wide(word, small) for word in words), default=0)
        value = max(value, 0.6 * self._wide(stat.value, small)) + self.picture
        label = self._wide(stat.label, Style(SMALLEST_PT, "bold"))
        return max(_NARROWEST * min(self.scale, 1), max(value, label) + 3 * _RIM)

    def _columns(self, stats: Sequence[Labelled]) -> int:
        """As few rows as there can be, evenly filled."""
        most = max(1, int((self.width + _GAP) // (max(map(self._least_width, stats)) + _GAP)))
        return math.ceil(len(stats) / math.ceil(len(stats) / most))

    def _boxes(self, stats: Sequence[Labelled], room: Box) -> list[Box]:
        columns, boxes = self._columns(stats), list[Box]()
        width = (self.width + _GAP) / columns
        if len(stats) == 1:
            width = min(width, max(_USUAL * self.scale, 1.5 * self._least_width(stats[0])))
        for first in range(0, len(stats), columns):
            strip, room = room.cut_top(self.pitch)
            in_row = min(columns, len(stats) - first)
            boxes += around(strip.centre, in_row * width - _GAP, strip.height).cut_top(_GAP)[1].grid(in_row, gap=_GAP)
        return boxes
