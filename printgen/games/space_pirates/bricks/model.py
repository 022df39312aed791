"""Bricks, steps and baseplates as plain data, counted in studs from the far left corner."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from printgen.games.space_pirates.board.grid import Grid
from printgen.graphics.geometry import Box, union


class Brick(NamedTuple):
    """One brick, and where it goes."""

    x: int
    y: int
    across: int
    along: int
    level: int
    """How many bricks are under it."""
    colour: str

    @property
    def box(self) -> Box:
        """The studs that it covers."""
        return Box(self.x, self.y, self.across, self.along)

    @property
    def part(self) -> "Brick":
        """The same brick out of the toy box, wherever it goes and whichever way round."""
        return Brick(
            0,
            0,
            max(self.across, self.along),
            min(self.across, self.along),
            0,
            self.colour,
        )


Step = Sequence[Brick]
"""The bricks to add."""


class Baseplates(NamedTuple):
    """Plates of one size, laid side by side."""

    across: int
    along: int
    columns: int
    rows: int

    @property
    def number(self) -> int:
        """How many plates there are."""
        return self.columns * self.rows

    @property
    def box(self) -> Box:
        """The studs that it covers."""
        return Box(0, 0, self.across * self.columns, self.along * self.rows)


def baseplates_for(grid: Grid) -> Baseplates:
    """The fewest plates that hold the ship, and then the smallest."""
    width, length = grid.ship.columns * grid.studs, grid.ship.rows * grid.studs
    sizes = sorted({way for size in grid.bricks.baseplates for way in (size, size[::-1])})
    choices = []
    for across, along in sizes:
        choices.append(Baseplates(across, along, ceil(width / across), ceil(length / along)))
    return min(choices, key=lambda plates: (plates.number, plates.across * plates.along))


def parts_of(bricks: Iterable[Brick]) -> dict[Brick, int]:
    """How many of each part, by colour and then from the largest down."""
    counts = Counter(brick.part for brick in bricks)
    colours = list(dict.fromkeys(part.colour for part in counts))
    in_order = sorted(counts, key=lambda part: (colours.index(part.colour), -part.across))
    return {part: counts[part] for part in in_order}


def footprint(bricks: Iterable[Brick]) -> Box:
    """The box round the studs that some bricks cover."""
    return union(brick.box for brick in bricks)
