"""The measures of each scale, in millimetres, with the bricks and plates that are sold for it."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from printgen.games.space_pirates.rules.settings import Scale
from printgen.render.pieces.studs import STUD, STUD_WIDTH


class BrickSystem(NamedTuple):
    """The sizes of one make of toy brick."""

    pitch: int
    """From the middle of one stud to the middle of the next."""
    stud_width: float
    wall_studs: int
    """The width of its narrowest common brick, and so of a wall."""
    wall_bricks: Mapping[int, int]
    """The cost of each length of wall brick, which is high for those that a toy box lacks."""
    baseplates: tuple[tuple[int, int], ...]


SMALL_BRICKS: Final = BrickSystem(
    STUD,
    STUD_WIDTH,
    1,
    {4: 10, 3: 13, 2: 11, 1: 14},
    ((16, 16), (16, 32), (32, 32), (48, 48)),
)
DUPLO: Final = BrickSystem(2 * STUD, 9.4, 2, {6: 40, 4: 10, 2: 11}, ((24, 24),))


class Measures(NamedTuple):
    """What a scale is built from, and how large its rooms are."""

    bricks: BrickSystem
    room_studs: int
    """Along each side of a square of the map."""
    zoom: float = 1
    """How much larger than usual a room's pictures and words are."""


SCALES: Final[Mapping[Scale, Measures]] = {
    "minifigure": Measures(SMALL_BRICKS, 8),
    "microfigure": Measures(SMALL_BRICKS, 4),
    "duplo": Measures(DUPLO, 8, zoom=4 / 3),
}
