"""Things to count: dice, dots and stepping stones."""

import math
from functools import cache, lru_cache

from printgen.graphics.drawing import Drawing
from printgen.graphics.fonts import Fonts
from printgen.graphics.geometry import Point, around, regular, towards
from printgen.graphics.text import Style, wrap

LAST_NUMBER = 20
_CELL = 10
_MIDDLE = (5.0, 5.0)
_RISING, _FALLING = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)]
PIPS = {
    1: [(0, 0)],
    2: _RISING,
    3: [*_RISING, (0, 0)],
    4: [*_RISING, *_FALLING],
    5: [*_RISING, *_FALLING, (0, 0)],
    6: [*_RISING, *_FALLING, (-1, 0), (1, 0)],
}
"""The spots on each face of a d6, in steps right and down from its middle."""


def best_across(count: int, width: float, height: float, largest: float) -> tuple[int, float]:
    """The squares to a row, and their size, that show them all as large as a box allows."""

    def size(across: int) -> float:
        return min(largest, width / across, height / math.ceil(count / across))

    across = max((math.ceil(count / rows) for rows in range(1, count + 1)), key=size)
    return across, size(across)


def _in_rows(pictures: list[Drawing], across: int) -> Drawing:
    across = min(across, len(pictures))
    down = math.ceil(len(pictures) / across)
    rows = Drawing(_CELL * across, _CELL * down)
    for picture, cell in zip(pictures, rows.box.grid(across, down), strict=False):
        rows.fit(picture, cell.inset(0.3))
    return rows


@lru_cache(maxsize=256)
def dice_pool(count: int, across: int, colour: str) -> Drawing:
    """Dice to pick up, in rows."""
    return _in_rows([cube(colour)] * count, across)


@cache
def cube(colour: str) -> Drawing:
    """A die to pick up. It is seen from a corner, so as not to look like a result."""
    cube, rim = Drawing(_CELL, _CELL, repeated=True), regular(_MIDDLE, 5.1, 6)
    cube.polygon(rim, 1.1, fill=colour, stroke=None)
    cube.polygon([_MIDDLE, rim[5], rim[0], rim[1]], 0.9, fill="paper", stroke=None)
    for corner in rim[1::2]:
        cube.line(_MIDDLE, towards(_MIDDLE, corner, 0.93), line=0.3)
    cube.polygon(rim, 1.1, line=0.45)
    cube.circle(towards(_MIDDLE, rim[0], 0.5), 0.6, fill="ink", stroke=None)
    for corner, shares in ((rim[4], (0.3, 0.68)), (rim[2], (0.25, 0.5, 0.75))):
        for share in shares:
            cube.circle(towards(_MIDDLE, corner, share), 0.48, fill="ink", stroke=None)
    return cube


@cache
def dot(colour: str) -> Drawing:
    """One of a bonus. It is dark enough to count in grey, and in line art."""
    drawing = Drawing(_CELL, _CELL, repeated=True)
    drawing.circle(_MIDDLE, 4.2, fill=f"{colour}-deep", stroke=None)
    return drawing


@cache
def spotted_face(number: int, colour: str) -> Drawing:
    """A d6 as it lies on the table, for a child who counts spots."""
    face = Drawing(_CELL, _CELL, repeated=True)
    face.rect(face.box.inset(0.4), 2, fill=colour)
    for right, down in PIPS[number]:
        face.circle((5 + 2.3 * right, 5 + 2.3 * down), 0.85, fill="ink", stroke=None)
    return face


@cache
def number_line(rows: int = 1) -> Drawing:
    """Stepping stones to count along, with every fifth one coloured."""
    across = LAST_NUMBER // rows
    line = Drawing(_CELL * across, _CELL * rows, repeated=True)
    for number, cell in enumerate(line.box.grid(across, rows), 1):
        _stone(line, number, cell.centre)
    return line


def _stone(on: Drawing, number: int, centre: Point) -> None:
    on.circle(centre, 4.5, fill="paper" if number % 5 else "yellow", line=0.4)
    wrap(str(number), _CELL, Style(16, "heading"), Fonts()).draw(on, around(centre, _CELL))
