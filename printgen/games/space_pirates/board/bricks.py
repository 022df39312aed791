"""The bricks that build one course of a ship's walls."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from printgen.games.space_pirates.board.grid import ROOM_STUDS, Grid
from printgen.games.space_pirates.rules.settings import Scale
from printgen.games.space_pirates.rules.ship import Ship, Side

_LENGTHS = (4, 2, 1)
_WAYS: tuple[Side, ...] = ("right", "bottom")


class Bricks(NamedTuple):
    walls: Mapping[int, int]
    """How many bricks of each length, longest first: `{4: 30}` is thirty 1x4 bricks."""
    doors: int
    """Each is a 1x2 brick."""


def bricks_needed(ship: Ship, scale: Scale = "minifigure") -> Bricks:
    grid = Grid(ship, ROOM_STUDS[scale])
    bare = set(grid.walls).difference(*grid.doors)
    counts: Counter[int] = Counter()
    for length in _LENGTHS:
        for stud in sorted(bare):
            for towards in _WAYS:
                if (brick := {stud.beside(towards, step) for step in range(length)}) <= bare:
                    bare -= brick
                    counts[length] += 1
    return Bricks(dict(counts), len(grid.doors))
