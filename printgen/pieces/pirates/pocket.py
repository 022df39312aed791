"""A fold-up pocket to keep the tokens in, made from what is left of their sheet."""

from printgen.look.drawing import Drawing
from printgen.look.geometry import Box, around
from printgen.look.look import Look
from printgen.look.text import CHILD_PT, Style
from printgen.pieces.pirates.pictures import picture, row, wording
from printgen.pieces.pirates.stand_ups import fold_line
from printgen.rules.space_pirates import Setup

SMALLEST = 55
_TAB, _FLAP, _SLANT = 9, 24, 5
_WHERE = "the pocket for the tokens"


def pocket(look: Look, setup: Setup, width: float, height: float) -> Drawing:
    """From the left: the back, the front with a tab above and below it, and the flap."""
    net, say = Drawing(width, height), wording(look).tokens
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
        look.write(net, say.glue, Box(front.x, y, front.width, _TAB), Style(8, colour="grey-deep"), _WHERE)
    stage, name = front.inset(4, 2).cut_top(0.58 * front.height)
    net.fit(row(look, [picture(look, name, "blue") for name in say.pocket.pictures]), stage)
    look.write(net, setup.ship.name, name, Style(20, "heading", "blue-deep", leading=1.05), _WHERE)
    title, text = around(back.centre, back.width - 12, look.enlarged(32)).cut_top(9)
    look.write(net, say.pocket.name, title, Style(look.enlarged(14), "heading", "blue-deep"), _WHERE)
    look.write(net, say.pocket.text, text, Style(look.enlarged(CHILD_PT)), _WHERE)
    return net
