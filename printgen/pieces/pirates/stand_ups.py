"""Figures that fold into a little tent: a tab, two faces that meet at the ridge, and a base."""

from typing import NamedTuple

from printgen.look.drawing import Drawing
from printgen.look.geometry import Box, around
from printgen.look.look import Look
from printgen.look.text import CHILD_PT, SMALLEST_PT, Block, Style, fit
from printgen.pieces.pirates.pictures import likeness, number_disc, picture, wording
from printgen.rules.space_pirates import Setup


class Size(NamedTuple):
    width: float
    base: float
    figure: float
    tab: float


SIZES = {"minifigure": Size(20, 16, 27, 7), "microfigure": Size(12, 10, 17, 5)}
_EDGE = 0.7
_NAME_LINE = 4.6


def stand_ups(look: Look, setup: Setup) -> list[Drawing]:
    """The crew's, then the pirates'. They grow with the longest name, and are all as tall, to share their cuts."""
    size = SIZES[setup.scale]
    names = [_name(look, astronaut.name, size) for astronaut in setup.crew]
    label = max(_NAME_LINE, *(name.height for name in names)) + _EDGE
    stage = Box(0, 0, size.width, size.figure).inset(_EDGE, 2 * _EDGE)
    figures = [
        (likeness(look, astronaut, stage), name, astronaut.number, astronaut.colour)
        for astronaut, name in zip(setup.crew, names, strict=True)
    ] + [
        (look.art("pirate"), _name(look, wording(look).tokens.pirate, size), number, setup.book.colours.pirates)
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
        number_disc(look, face, number, Box(stage.right - disc, band.y - disc - 0.4, disc, disc), colour)
        name.draw(face, band)
        strips.append(_strip(look, face, size))
    return strips


def _name(look: Look, name: str, size: Size) -> Block:
    """On one line if it can be, and otherwise on as many as it takes."""
    style = Style(look.enlarged(CHILD_PT), "heading", floor=SMALLEST_PT, leading=1)
    return fit(name, size.width - 2 * _EDGE, look.enlarged(_NAME_LINE), style, look.fonts)[0]


def _strip(look: Look, face: Drawing, size: Size) -> Drawing:
    strip = Drawing(size.width, size.tab + 2 * face.height + size.base)
    tab, rest = strip.box.cut_top(size.tab)
    back, rest = rest.cut_top(face.height)
    front, base = rest.cut_top(face.height)
    strip.centre(face, back.centre, turn=180)
    strip.centre(face, front.centre)
    look.write(strip, wording(look).tokens.glue, tab, Style(8, colour="grey-deep", floor=SMALLEST_PT))
    strip.fit(picture(look, "✨", "paper"), around(base.centre, 0.45 * size.base))
    for fold in (back, front, base):
        fold_line(strip, (0, fold.y), (strip.width, fold.y))
    return strip


def fold_line(on: Drawing, *points: tuple[float, float]) -> None:
    on.line(*points, stroke="grey-deep", line=0.25, dash=(1.2, 1.2))
