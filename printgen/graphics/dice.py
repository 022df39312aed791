"""Each die as the outline that a child knows it by, with a number on its front face."""

from functools import cache
from typing import NamedTuple

from printgen.graphics.drawing import Drawing
from printgen.graphics.fonts import Fonts
from printgen.graphics.geometry import MM_PER_POINT, Point, around, regular, towards
from printgen.graphics.text import Style, wrap

DIE_SIZE = 20
_MIDDLE = (10.0, 10.0)
_EDGE, _CREASE = 0.6, 0.3
_CREASE_REACH = 0.97  # it stops short of a corner that has been rounded off


class _Solid(NamedTuple):
    rim: list[Point]
    face: list[Point]
    creases: list[tuple[int, int]]
    """From a corner of the face to a corner of the rim."""
    number_at: Point = _MIDDLE
    number_size: float = 8
    rounding: float = 1


_D10 = _Solid(
    rim=[(10, 1.6), (19.8, 7.6), (19.8, 13.4), (10, 18.4), (0.2, 13.4), (0.2, 7.6)],
    face=[(10, 1.9), (16.4, 12.2), (10, 15.6), (3.6, 12.2)],
    creases=[(1, 2), (2, 3), (3, 4)],
    number_at=(10, 10.5),
    number_size=7,
)
_SOLIDS = {
    2: _Solid(
        rim=around(_MIDDLE, 18.6).corners,
        face=around(_MIDDLE, 14.6).corners,
        creases=[],
        number_size=11,
        rounding=10,
    ),
    4: _Solid(
        rim=[(10, 0.2), (20.4, 18.6), (-0.4, 18.6)],
        face=[],
        creases=[],
        number_at=(10, 12.6),
        number_size=10,
        rounding=1.8,
    ),
    6: _Solid(
        rim=around(_MIDDLE, 17).corners,
        face=around(_MIDDLE, 13.4).corners,
        creases=[],
        number_size=11.5,
        rounding=2.6,
    ),
    8: _Solid(
        rim=[(10, -0.3), (18.3, 12), (10, 20.3), (1.7, 12)],
        face=[(10, 0), (18.1, 12), (1.9, 12)],
        creases=[],
        number_at=(10, 8.2),
        number_size=7.6,
        rounding=0.4,
    ),
    10: _D10,
    100: _D10,
    12: _Solid(
        rim=regular(_MIDDLE, 9.8, 10),
        face=regular(_MIDDLE, 6.9, 5),
        creases=[(n, 2 * n) for n in range(5)],
        number_size=7.6,
    ),
    20: _Solid(
        rim=regular(_MIDDLE, 10, 6),
        face=regular(_MIDDLE, 7.7, 3),
        creases=[(n, (2 * n + side) % 6) for n in range(3) for side in (-1, 0, 1)],
        number_at=(10, 10.9),
        number_size=5.8,
    ),
}


@cache
def die(faces: int | str, colour: str, label: str) -> Drawing:
    """A die with a label on its front.

    A Fudge die looks like a d6, and a die that nobody makes like a coin.
    """
    solid = _SOLIDS[6] if isinstance(faces, str) else _SOLIDS.get(faces, _SOLIDS[2])
    drawing = Drawing(DIE_SIZE, DIE_SIZE)
    drawing.polygon(solid.rim, solid.rounding, fill=colour, stroke=None)
    if solid.face:
        rounding = 0 if solid.creases else 0.75 * solid.rounding
        drawing.polygon(solid.face, rounding, fill="paper", line=_CREASE)
    for inner, outer in solid.creases:
        end = towards(_MIDDLE, solid.rim[outer], _CREASE_REACH)
        drawing.line(solid.face[inner], end, line=_CREASE)
    drawing.polygon(solid.rim, solid.rounding, line=_EDGE)
    size = solid.number_size * min(1, 2 / max(len(label), 1)) / MM_PER_POINT
    number = wrap(label, DIE_SIZE, Style(size, "heading"), Fonts())
    number.draw(drawing, around(solid.number_at, DIE_SIZE))
    return drawing
