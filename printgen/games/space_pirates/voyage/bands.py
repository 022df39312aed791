"""Lays out a drawn page as bands, one under another, in the largest type that fits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printgen.core.sequences import batched
from printgen.games.space_pirates.pieces.pictures import number_disc
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import MM_PER_POINT, Box, around
from printgen.graphics.text import SMALLEST_PT, Style, wrap
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

WHERE = "the Space Pirates guide"
PAD = 2
_GAP = 2
_TILE_GAP = 1
_SIZES = (13, 12, 11, 10.5, 10, 9.5, 9, 8.5, 8)
_LARGE_PRINT = (16, 15, 14)
_LEADING = 1.1
_MOST_STRETCH = 1.7


class Band(NamedTuple):
    """A strip right across its page or panel."""

    height: float
    """The least that it needs."""
    draw: Callable[[Drawing, Box], None]
    stretches: bool = True


class Tile(NamedTuple):
    """A picture, with a name and a sentence beside it."""

    picture: Drawing
    name: str
    text: str
    number: int | None = None


@dataclass(frozen=True)
class Pen:
    """Makes bands in one size of type, for one width."""

    artist: Artist
    size: float
    width: float

    @property
    def body(self) -> Style:
        """The style of a sentence."""
        return Style(self.size, align="left", floor=SMALLEST_PT, leading=_LEADING)

    @property
    def line(self) -> float:
        """The height of one line of a sentence."""
        return self.size * _LEADING * MM_PER_POINT

    def heading(self, colour: str = "ink", scale: float = 1.08) -> Style:
        """The style of a name, so many times the size of a sentence."""
        return Style(scale * self.size, "heading", colour, "left", SMALLEST_PT, _LEADING)

    def narrowed(self, width: float) -> "Pen":
        """The same pen, for a narrower place."""
        return Pen(self.artist, self.size, width)

    @property
    def inside(self) -> "Pen":
        """The pen for what goes in a panel."""
        return self.narrowed(self.width - 2 * PAD)

    def words(self, text: str, style: Style | None = None) -> Band:
        """A paragraph."""
        style = style or self.body
        height = wrap(text, self.width, style, self.artist.fonts).height

        def draw(on: Drawing, box: Box) -> None:
            self.artist.write(on, text, box, style, WHERE)

        return Band(height + 0.1, draw, stretches=False)

    def tile(self, tile: Tile, picture_width: float, fill: str | None = "paper") -> Band:
        """One tile."""
        disc = 1.6 * self.line if tile.number else 0
        pen = self.narrowed(self.width - disc - picture_width - 3)
        lines = [pen.words(tile.name, self.heading())] if tile.name else []
        if tile.text:
            lines.append(pen.words(tile.text))
        words = stacked(lines, gap=0)

        def draw(on: Drawing, box: Box) -> None:
            if fill:
                on.rect(box, 2.2, fill=fill, stroke=None)
            number, rest = box.inset(0.7).cut_left(disc)
            if tile.number:
                number_disc(self.artist, on, tile.number, around(number.centre, disc - 1), "green")
            picture, rest = rest.cut_left(picture_width)
            on.fit(tile.picture, picture.inset(0.3))
            words.draw(on, around(rest.cut_left(1.5)[1].centre, pen.width, words.height))

        return Band(max(words.height, 2 * self.line) + 1.4, draw)

    def tiles(
        self,
        tiles: Sequence[Tile],
        columns: int,
        picture_width: float,
        fill: str | None = "paper",
    ) -> list[Band]:
        """Rows of tiles. Those in a short last row share its whole width."""
        rows = []
        for row in batched(tiles, columns):
            pen = self.narrowed((self.width - _TILE_GAP * (len(row) - 1)) / len(row))
            rows.append(side_by_side([pen.tile(tile, picture_width, fill) for tile in row]))
        return rows


def stacked(bands: Sequence[Band], gap: float = _TILE_GAP) -> Band:
    """Bands one under another. Those that stretch share any spare height."""
    least = sum(band.height for band in bands) + gap * (len(bands) - 1)
    elastic = sum(band.height for band in bands if band.stretches)

    def draw(on: Drawing, box: Box) -> None:
        growth = min(1 + (box.height - least) / elastic, _MOST_STRETCH) if elastic else 1
        for band in bands:
            place, box = box.cut_top(band.height * (growth if band.stretches else 1))
            band.draw(on, place)
            box = box.cut_top(gap)[1]

    return Band(least, draw, stretches=bool(elastic))


def side_by_side(bands: Sequence[Band], gap: float = _TILE_GAP) -> Band:
    """Bands in columns of one width."""

    def draw(on: Drawing, box: Box) -> None:
        for band, column in zip(bands, box.grid(len(bands), gap=gap), strict=True):
            band.draw(on, column)

    return Band(max(band.height for band in bands), draw, any(band.stretches for band in bands))


def panel(colour: str, bands: Sequence[Band], pad: float = PAD) -> Band:
    """A tinted frame round bands that were made with a pen as wide as its inside."""
    contents = stacked(bands)

    def draw(on: Drawing, box: Box) -> None:
        on.rect(box.inset(BOLD_LINE / 2), 3.5, fill=f"{colour}-pale", line=BOLD_LINE)
        contents.draw(on, box.inset(pad))

    return Band(contents.height + 2 * pad, draw, contents.stretches)


Contents = Callable[[Pen], list[Band]]
"""The bands of a page. There are as many in any size of type."""


def banded_pages(printer: Printer, contents: Contents, bookmark: str) -> list[Page]:
    """One page, or two if large print needs them."""
    artist, room = printer.artist, printer.paper.room
    shares = [slice(None)]
    if artist.large_print:
        shares = _shared_out(contents(Pen(artist, _LARGE_PRINT[-1], room.width)), room.height)
    pages: list[Page] = []
    for share in shares:
        draw = partial(_page_from, printer, contents, share)
        pages.append(Page(draw(0), bookmark=None if pages else bookmark, lowered=draw))
    return pages


def _shared_out(bands: Sequence[Band], height: float) -> list[slice]:
    """Which of the bands go on each page: all on one, or else on two that are filled alike."""
    if stacked(bands, _GAP).height <= height:
        return [slice(None)]

    def taller_page(split: int) -> float:
        return max(stacked(bands[:split], _GAP).height, stacked(bands[split:], _GAP).height)

    split = min(range(1, len(bands)), key=taller_page)
    return [slice(split), slice(split, None)]


def _page_from(printer: Printer, contents: Contents, share: slice, top: float) -> Drawing:
    """A page with its share of the bands, starting so far down."""
    artist, room = printer.artist, printer.paper.room.cut_top(top)[1]
    page = new_page(printer, has_ruler=False).front
    for size in (*_LARGE_PRINT, *_SIZES) if artist.large_print else _SIZES:
        whole = stacked(contents(Pen(artist, size, room.width))[share], _GAP)
        if whole.height <= room.height:
            break
    whole.draw(page, room)
    return page
