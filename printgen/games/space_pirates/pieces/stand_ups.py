"""Figures that fold into a little tent with no glue: two faces that meet at the ridge."""

from typing import NamedTuple

from printgen.games.space_pirates.pieces.pictures import likeness, number_disc, wording
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Block, Style, fit


class Size(NamedTuple):
    """A stand-up's width, and the height of its figure."""

    width: float
    figure: float


SIZES = {"minifigure": Size(22, 27), "microfigure": Size(12, 17), "duplo": Size(30, 38)}
_EDGE = 0.7
_NAME_LINE = 4.6


def stand_ups(artist: Artist, setup: Setup) -> list[Drawing]:
    """The crew's stand-ups and then the pirates', all as tall as the longest name needs."""
    size, say = SIZES[setup.scale], wording(artist).tokens
    names = [_name(artist, astronaut.name, size) for astronaut in setup.crew]
    label = max(_NAME_LINE, *(name.height for name in names)) + _EDGE
    stage = Box(0, 0, size.width, size.figure).inset(_EDGE, 2 * _EDGE)
    figures = [
        (likeness(artist, astronaut, stage), name, astronaut.number, astronaut.colour)
        for astronaut, name in zip(setup.crew, names, strict=True)
    ] + [
        (
            artist.art("pirate"),
            _name(artist, say.sneak if number <= setup.numbers.sneaks else say.pirate, size),
            number,
            setup.content.colours.pirates,
        )
        for number in range(1, setup.tokens.pirates + 1)
    ]
    strips = []
    for figure, name, number, colour in figures:
        face = Drawing(size.width, size.figure + label)
        band = face.box.cut_top(size.figure)[1]
        face.rect(face.box.cut_top(size.figure)[0], fill=f"{colour}-pale", stroke=None)
        face.rect(around((band.centre[0], band.y - 0.6), size.width, 1.2), fill=colour, stroke=None)
        face.fit(figure, stage)
        disc = 0.3 * size.width
        number_disc(
            artist,
            face,
            number,
            Box(stage.right - disc, band.y - disc - 0.4, disc, disc),
            colour,
        )
        name.draw(face, band)
        strips.append(_strip(face))
    return strips


def _name(artist: Artist, name: str, size: Size) -> Block:
    """On one line if it can be, and otherwise on as many as it takes."""
    style = Style(artist.enlarged(CHILD_PT), "heading", floor=SMALLEST_PT, leading=1)
    return fit(name, size.width - 2 * _EDGE, artist.enlarged(_NAME_LINE), style, artist.fonts)[0]


def _strip(face: Drawing) -> Drawing:
    strip = Drawing(face.width, 2 * face.height)
    back, front = strip.box.grid(1, 2)
    strip.centre(face, back.centre, turn=180)
    strip.centre(face, front.centre)
    strip.line((0, front.y), (strip.width, front.y), stroke="grey-deep", line=0.25, dash=(1.2, 1.2))
    return strip
