"""A card's labelled numbers: each in a rounded box, with its picture."""

from collections.abc import Callable, Iterator, Sequence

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
    """Draws numbers in rows across a card of this width. `scale` is 1 for a poker card."""

    def __init__(self, artist: Artist, width: float, scale: float) -> None:
        self.artist, self.width, self.scale = artist, width, scale
        self.picture = _PICTURE * scale
        self.label_height = _LABEL * max(scale, 1)
        self.pitch = _GAP + 2 * _RIM + self.picture + self.label_height
        self.value_style = Style(15 * scale, "heading", floor=SMALLEST_PT, leading=1)

    def height(self, stats: Sequence[Labelled]) -> float:
        """The height of the rows that these numbers need."""
        return len(self._rows(stats)) * self.pitch

    def draw(
        self,
        on: Drawing,
        stats: Sequence[Labelled],
        colour: str,
        room: Box,
        too_long: Callable[[str], None],
    ) -> None:
        """Draws the numbers, and tells `too_long` of each label or value that doesn't fit."""
        label_size = 8 * max(self.scale, 1)
        label_style = Style(label_size, "bold", f"{colour}-deep", floor=SMALLEST_PT, leading=1)
        for stat, box in zip(stats, self._boxes(stats, room), strict=True):
            on.rect(box, _CORNER, fill=f"{colour}-pale" if stat.value else "paper", line=_LINE)
            top, label = box.inset(_RIM).cut_top(self.picture)
            wanted = self.picture + _GAP + self._wide(stat.value, self.value_style) + _GAP
            centred = around(top.centre, min(wanted, top.width), top.height)
            pair = centred if stat.value else top.inset(_RIM, 0)
            picture, value = pair.cut_left(self.picture)
            icon = self.artist.icon(stat.icon, hue_for(stat.icon) or colour)
            on.fit(icon, picture.inset(_RIM / 3))
            texts = (stat.value, value, self.value_style), (stat.label, label, label_style)
            for words, place, style in texts:
                block, fits = fit(words, place.width, place.height, style, self.artist.fonts)
                block.draw(on, place)
                if not fits:
                    too_long(words)

    def _wide(self, words: str, style: Style) -> float:
        return natural_width(words, style, self.artist.fonts)

    def _least_width(self, stat: Labelled) -> float:
        """The width at which its label takes one line, and its value one or two, in small type."""
        small = self.value_style.at(SMALLEST_PT + 2)
        words = stat.value.split()
        value = max((self._wide(word, small) for word in words), default=0)
        value = max(value, 0.6 * self._wide(stat.value, small)) + self.picture
        label = self._wide(stat.label, Style(SMALLEST_PT, "bold"))
        return max(_NARROWEST * min(self.scale, 1), max(value, label) + 3 * _RIM)

    def _rows(self, stats: Sequence[Labelled]) -> list[list[float]]:
        """The least width of each number, in as few rows as there can be, evenly filled."""
        widths = [self._least_width(stat) for stat in stats]
        packings = (_packed(widths, self.width, most) for most in range(1, len(stats) + 1))
        return min(packings, key=len, default=[])

    def _boxes(self, stats: Sequence[Labelled], room: Box) -> Iterator[Box]:
        """A box for each number. Those of a row are equally wide, if that leaves each enough."""
        for row in self._rows(stats):
            strip, room = room.cut_top(self.pitch)
            width = self.width
            if len(row) == 1:
                width = min(width, max(_USUAL * self.scale, 1.5 * row[0]))
            rest = around(strip.centre, width, strip.height).cut_top(_GAP)[1]
            shared = width - _GAP * (len(row) - 1)
            for least in row:
                share = 1 / len(row) if max(row) * len(row) <= shared else least / sum(row)
                box, rest = rest.cut_left(share * shared)
                rest = rest.cut_left(_GAP)[1]
                yield box


def _packed(widths: Sequence[float], room: float, most: int) -> list[list[float]]:
    rows: list[list[float]] = []
    for width in widths:
        if rows and len(rows[-1]) < most and sum(rows[-1]) + len(rows[-1]) * _GAP + width <= room:
            rows[-1].append(width)
        else:
            rows.append([width])
    return rows
