"""Where cards go on a sheet. Geometry only."""

from dataclasses import dataclass

from printgen.core.print_settings import Offset
from printgen.graphics.geometry import Box, Point, around, overlap
from printgen.graphics.paper import Paper


@dataclass(frozen=True)
class Slots:
    """The places for cards on one sheet."""

    boxes: list[Box]
    """The cuts, in the order in which they are filled."""
    turn: int
    """How far a card is turned to lie in its slot, in degrees clockwise."""


def slots_for(
    width: float,
    height: float,
    bleed: float,
    paper: Paper,
    within: Box | None = None,
) -> Slots:
    """As many slots as fit, upright unless more fit on their sides.

    Without bleed, neighbours share a cut.
    """
    room = overlap(paper.room, within or paper.room)

    def grid(width: float, height: float) -> list[Box]:
        across, down = width + 2 * bleed, height + 2 * bleed
        columns, rows = int(room.width / across + 1e-9), int(room.height / down + 1e-9)
        block = around(room.centre, columns * across, rows * down)
        return [cell.inset(bleed) for cell in block.grid(columns, rows)] if columns and rows else []

    upright, on_side = grid(width, height), grid(height, width)
    return Slots(upright, 0) if len(upright) >= len(on_side) else Slots(on_side, 90)


def backed_area(paper: Paper, flip: str, offset: Offset) -> Box:
    """The part of a sheet's front whose back, moved by the offset, is still in the safe area."""
    x, y = paper.safe.centre
    middle = behind((x - offset.right, y - offset.down), paper, flip)
    return around(middle, paper.safe.width, paper.safe.height)


def behind(point: Point, paper: Paper, flip: str) -> Point:
    """The point on the back of a sheet that lies behind a point on its front."""
    x, y = point
    return (paper.width - x, y) if flip == "long" else (x, paper.height - y)


def turn_behind(turn: int, flip: str) -> int:
    """How to turn a back, so that its top edge is behind the front's top edge."""
    return -turn if flip == "long" else 180 - turn
