"""A fold-up pocket to keep the tokens in, made from what is left of their sheet."""

from printgen.games.space_pirates.pieces.pictures import picture, row, wording
from printgen.games.space_pirates.pieces.stand_ups import fold_line
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, Style

SMALLEST = 55
_TAB, _FLAP, _SLANT = 9, 24, 5
_WHERE = "the pocket for the tokens"


def pocket(artist: Artist, setup: Setup, width: float, height: float) -> Drawing:
    """From the left: the back, the front with a tab above and below it, and the flap."""
    net, say = Drawing(width, height), wording(artist).tokens
    sides, flap = net.box.inset(0.3, _TAB + 0.3).cut_left(width - _FLAP)
    back, front = sides.grid(2)
    upper, lower = (
        [(front.x, y), (front.x + _SLANT, y + out), (front.right - _SLANT, y + out), (front.right, y)]
        for y, out in ((front.y, -_TAB), (front.bottom, _TAB))
    )
    tip = [(flap.right, flap.y + 2 * _SLANT), (flap.right, flap.bottom - 2 * _SLANT)]
    net.rect(front, fill="blue-pale", stroke=None)
    net.polygon([(back.x, back.y), *upper, *tip, *reversed(lower), (back.x, back.bottom)], line=0.3)
    fold_line(net, *front.corners, front.corners[0])
    for y in (front.y - _TAB, front.bottom):
        artist.write(net, say.glue, Box(front.x, y, front.width, _TAB), Style(8, colour="grey-deep"), _WHERE)
    stage, name = front.inset(4, 2).cut_top(0.58 * front.height)
    net.fit(row(artist, [picture(artist, name, "blue") for name in say.pocket.pictures]), stage)
    artist.write(net, setup.ship.name, name, Style(20, "heading", "blue-deep", leading=1.05), _WHERE)
    title, text = around(back.centre, back.width - 12, artist.enlarged(32)).cut_top(9)
    artist.write(net, say.pocket.name, title, Style(artist.enlarged(14), "heading", "blue-deep"), _WHERE)
    artist.write(net, say.pocket.text, text, Style(artist.enlarged(CHILD_PT)), _WHERE)
    return net
