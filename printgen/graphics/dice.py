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
    rim=[(10, 0.3), (19.7, 8.4), (19.7, 12.6), (10, 19.7), (0.3, 12.6), (0.3, 8.4)],
    face=[(10, 0.5), (16.4, 12.4), (10, 16.4), (3.6, 12.4)],
    creases=[(1, 2), (2, 3), (3, 4)],
    number_at=(10, 10.7),
    number_size=7,
)
_SOLIDS = {
    2: _Solid(around(_MIDDLE, 18.6).corners, around(_MIDDLE, 14.6).corners, [], number_size=11, rounding=10),
    4: _Solid([(10, 0.2), (20.4, 18.6), (-0.4, 18.6)], [], [], (10, 12.6), 10, rounding=1.8),
    6: _Solid(around(_MIDDLE, 17).corners, around(_MIDDLE, 13.4).corners, [], number_size=11.5, rounding=2.6),
    8: _Solid([(10, -0.2), (19.4, 10), (10, 20.2), (0.6, 10)], [(10, 0.3), (15.6, 10), (10, 19.7), (4.4, 10)],
              [(1, 1), (3, 3)], number_size=9.5),
    10: _D10,
    12: _Solid(regular(_MIDDLE, 9.8, 10), regular(_MIDDLE, 6.9, 5), [(n, 2 * n) for n in range(5)], number_size=7.6),
    20: _Solid(regular(_MIDDLE, 10, 6), regular(_MIDDLE, 7.7, 3),
               [(n, (2 * n + side) % 6) for n in range(3) for side in (-1, 0, 1)], (10, 10.9), 5.8),
}  # fmt: skip


@cache
def die(faces: int | str, colour: str, label: str) -> Drawing:
    """A d100 looks like a d10, a Fudge die like a d6, and a die that nobody makes like a coin."""
    solid = _SOLIDS.get(6 if isinstance(faces, str) else 10 if faces == 100 else faces, _SOLIDS[2])
    drawing = Drawing(DIE_SIZE, DIE_SIZE)
    drawing.polygon(solid.rim, solid.rounding, fill=colour, stroke=None)
    if solid.face:
        drawing.polygon(solid.face, 0 if solid.creases else 0.75 * solid.rounding, fill="paper", line=_CREASE)
    for inner, outer in solid.creases:
        drawing.line(solid.face[inner], towards(_MIDDLE, solid.rim[outer], _CREASE_REACH), line=_CREASE)
    drawing.polygon(solid.rim, solid.rounding, line=_EDGE)
    size = solid.number_size * min(1, 2 / max(len(label), 1)) / MM_PER_POINT
    wrap(label, DIE_SIZE, Style(size, "heading"), Fonts()).draw(drawing, around(solid.number_at, DIE_SIZE))
    return drawing
