"""Shapes that count: ones to cover or colour in, and circles that show a chance."""

import math
from fractions import Fraction
from functools import cache

from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Outline, around, polar, polygon, polyline, star, towards

_SIZE = 10
_MIDDLE = (5.0, 5.0)
_LINE = 0.55
_PIE_STEPS = 60
_HEART: Outline = (
    ("M", (5, 9.2)),
    ("C", (2, 7, 0.5, 5.4, 0.5, 3.4)),
    ("C", (0.5, 0.7, 4, 0, 5, 2.6)),
    ("C", (6, 0, 9.5, 0.7, 9.5, 3.4)),
    ("C", (9.5, 5.4, 8, 7, 5, 9.2)),
    ("Z", ()),
)
_SHIELD: Outline = (
    ("M", (5, 0.5)),
    ("C", (3.8, 1.4, 2.4, 1.7, 1, 1.7)),
    ("C", (0.8, 5.8, 2, 8, 5, 9.5)),
    ("C", (8, 8, 9.2, 5.8, 9, 1.7)),
    ("C", (7.6, 1.7, 6.2, 1.4, 5, 0.5)),
    ("Z", ()),
)
_SHAPES = {
    "star": polygon(star((5, 5.4), 5.3), 0.7),
    "heart": _HEART,
    "shield": _SHIELD,
    "circle": polygon(around(_MIDDLE, 8.8).corners, 4.4),
    "square": polygon(around(_MIDDLE, 8.6).corners, 1.8),
}


@cache
def tally_shape(shape: str, colour: str | None) -> Drawing:
    """A star, heart, shield, circle or square.

    With a colour it is filled in and has a dot, which shows in line art too.
    """
    drawing = Drawing(_SIZE, _SIZE, repeated=True)
    drawing.shape(_SHAPES[shape], fill=colour or "paper", line=_LINE)
    if colour and not colour.endswith("-pale"):
        drawing.circle((5, 5.2), 1.2, fill="ink", stroke=None)
    return drawing


@cache
def chance_pie(chance: Fraction, colour: str) -> Drawing:
    """A circle with a chance's share filled in.

    The share has rays as well as colour, so that it shows in line art too.
    """
    drawing, radius = Drawing(_SIZE, _SIZE), 4.7
    drawing.circle(_MIDDLE, radius, fill="paper", stroke=None)
    if steps := math.ceil(_PIE_STEPS * chance):
        degrees = 360 * float(chance)
        rim = [polar(_MIDDLE, radius, degrees * step / steps) for step in range(steps + 1)]
        drawing.polygon([_MIDDLE, *rim] if chance < 1 else rim, fill=colour, line=0.3)
        rays: Outline = ()
        for point in rim[2:-1:3]:
            rays += polyline([towards(_MIDDLE, point, 0.55), point])
        drawing.shape(rays, stroke=f"{colour}-deep", line=0.2)
    drawing.circle(_MIDDLE, radius, line=0.4)
    return drawing
