"""Where cards go on a sheet. Geometry only."""

from dataclasses import dataclass

from printgen.files.settings import Offset, PrintSettings
from printgen.look.geometry import Box, Point, around, overlap
from printgen.look.paper import Paper

CARD_SIZES = {"poker": (63.5, 88.9), "bridge": (57.2, 88.9), "mini": (44.5, 63.5), "tarot": (69.9, 120.7)}


def card_size(settings: PrintSettings) -> tuple[float, float]:
    """Large print takes the largest cards, unless the family chose a size."""
    chosen = "card_size" in settings.model_fields_set or not settings.large_print
    return CARD_SIZES[settings.card_size if chosen else "tarot"]


@dataclass(frozen=True)
class Slots:
    boxes: list[Box]
    """The cuts, in the order in which they are filled."""
    turn: int
    """How far a card is turned to lie in its slot, in degrees clockwise."""


def slots_for(width: float, height: float, bleed: float, paper: Paper, within: Box | None = None) -> Slots:
    """As many as fit, upright unless more fit on their sides. Without bleed, neighbours share a cut."""
    room = overlap(paper.room, within or paper.room)

    def grid(width: float, height: float) -> list[Box]:
        across, down = width + 2 * bleed, height + 2 * bleed
        columns, rows = int(room.width / across + 1e-9), int(room.height / down + 1e-9)
        block = around(room.centre, columns * across, rows * down)
        return [cell.inset(bleed) for cell in block.grid(columns, rows)] if columns and rows else []

    upright, on_side = grid(width, height), grid(height, width)
    return Slots(upright, 0) if len(upright) >= len(on_side) else Slots(on_side, 90)


def backed_area(paper: Paper, flip: str, offset: Offset) -> Box:
    """The part of a sheet's front whose back is still in the safe area once the offset has moved it."""
    x, y = paper.safe.centre
    return around(behind((x - offset.right, y - offset.down), paper, flip), paper.safe.width, paper.safe.height)


def behind(point: Point, paper: Paper, flip: str) -> Point:
    """The point on the back of a sheet that lies behind a point on its front."""
    return (paper.width - point[0], point[1]) if flip == "long" else (point[0], paper.height - point[1])


def turn_behind(turn: int, flip: str) -> int:
    """How to turn a back, so that its top edge is behind the front's top edge."""
    return -turn if flip == "long" else 180 - turn
