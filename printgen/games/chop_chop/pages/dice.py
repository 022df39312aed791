"""Which of three dice to keep."""

from functools import cache

from printgen.graphics.dice import die
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around

_FACES = "−0+"


@cache
def kept_die(keeps: int, colour: str) -> Drawing:
    """Three dice from worst to best. The one to keep is large, and the others are faint."""
    drawing, left = Drawing(22, 10), 0.0
    for index, face in enumerate(_FACES):
        size = 10 if index == keeps else 6
        cell = Box(left, 0, size, 10)
        fill = colour if index == keeps else "paper"
        drawing.fit(die("F", fill, face), around(cell.centre, size))
        left += size
    return drawing
