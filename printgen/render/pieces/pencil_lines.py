"""The grey lines that say where to write and where to fold."""

from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.geometry import Box, Point

_ABOVE_THE_FOOT = 0.6


def writing_line(on: Drawing, box: Box) -> None:
    """Draws a dotted line along the foot of the box."""
    y = box.bottom - _ABOVE_THE_FOOT
    on.line((box.x, y), (box.right, y), stroke="pencil", line=0.35, dash=(0.3, 1))


def fold_line(on: Drawing, start: Point, end: Point) -> None:
    """Draws a dashed line to fold along."""
    on.line(start, end, stroke="pencil", line=2 * HAIRLINE, dash=(1.5, 1.5))
