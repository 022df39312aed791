"""The ship on the stud grid: where its walls, doorways and floors are.

Lengths are in millimetres from the top left corner of the map.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from printgen.games.space_pirates.board.scales import SCALES, BrickSystem
from printgen.games.space_pirates.rules.settings import Scale
from printgen.games.space_pirates.rules.ship import STEPS, Cell, Ship, Side
from printgen.graphics.geometry import Box, Point, union

Block = Cell
"""A square as wide as a wall: one stud, or 2 x 2 Duplo studs."""


@dataclass(frozen=True)
class Grid:
    """A ship laid on the studs of one scale."""

    ship: Ship
    scale: Scale = "minifigure"

    @property
    def bricks(self) -> BrickSystem:
        """The kind of bricks that this scale is built from."""
        return SCALES[self.scale].bricks

    @property
    def studs(self) -> int:
        """The studs along each side of a square of the map."""
        return SCALES[self.scale].room_studs

    @property
    def blocks(self) -> int:
        """The blocks along each side of a square."""
        return self.studs // self.bricks.wall_studs

    @property
    def side(self) -> int:
        """The length of a square's side."""
        return self.studs * self.bricks.pitch

    @property
    def thickness(self) -> int:
        """The thickness of a wall."""
        return self.bricks.wall_studs * self.bricks.pitch

    @property
    def is_micro(self) -> bool:
        """Whether the scale is for microfigures."""
        return self.scale == "microfigure"

    def square(self, cell: Cell) -> Box:
        """Where a square of the map is."""
        return Box(cell.column * self.side, cell.row * self.side, self.side, self.side)

    def box(self, blocks: Iterable[Block]) -> Box:
        """The box round some blocks."""
        size = self.thickness
        return union(Box(column * size, row * size, size, size) for row, column in blocks)

    def edge(self, cell: Cell, side: Side) -> list[Block]:
        """The square's own outermost blocks on that side."""
        top, left, last = cell.row * self.blocks, cell.column * self.blocks, self.blocks - 1
        if side in ("top", "bottom"):
            row = top + last * (side == "bottom")
            return [Block(row, left + step) for step in range(self.blocks)]
        return [Block(top + step, left + last * (side == "right")) for step in range(self.blocks)]

    def walled(self, cell: Cell, side: Side) -> bool:
        """Whether a square has its own wall on a side. The upper or left room owns a shared one."""
        beyond = self.ship.room_at.get(cell.beside(side))
        if beyond is None:
            return True
        return side in ("right", "bottom") and beyond is not self.ship.room_at[cell]

    def doorway(self, cell: Cell, side: Side) -> list[Block]:
        """The blocks of the doorway on one side of a square, whichever square owns the wall."""
        if side in ("left", "top") and cell.beside(side) in self.ship.room_at:
            return self.doorway(cell.beside(side), "right" if side == "left" else "bottom")
        return self.edge(cell, side)[self.blocks // 2 - 1 : self.blocks // 2 + 1]

    @cached_property
    def doors(self) -> list[list[Block]]:
        """Every doorway: those between rooms, and then the airlocks' outer ones."""
        pairs = (door.cells for door in self.ship.doors)
        inner = []
        for first, second in pairs:
            inner.append(self.doorway(first, "right" if first.row == second.row else "bottom"))
        return [
            *inner,
            *(self.doorway(airlock.cell, airlock.side) for airlock in self.ship.airlocks),
        ]

    @cached_property
    def walls(self) -> frozenset[Block]:
        """The blocks of every wall, doorways included."""
        sides = [side for side in product(self.ship.room_at, STEPS) if self.walled(*side)]
        return frozenset(block for cell, side in sides for block in self.edge(cell, side))

    @cached_property
    def solid(self) -> frozenset[Block]:
        """The blocks of every wall, without the doorways."""
        return self.walls.difference(*self.doors)

    def floor(self, cell: Cell) -> Box:
        """The part of a square that is inside its walls."""
        sides: tuple[Side, ...] = ("left", "right", "top", "bottom")
        left, right, top, bottom = (self.thickness * self.walled(cell, side) for side in sides)
        square = self.square(cell)
        return Box(
            square.x + left,
            square.y + top,
            self.side - left - right,
            self.side - top - bottom,
        )


def runs(numbers: Collection[int]) -> Iterator[range]:
    """The stretches of consecutive numbers, in order."""
    for first in sorted(number for number in numbers if number - 1 not in numbers):
        stop = first
        while stop in numbers:
            stop += 1
        yield range(first, stop)


def outlines(cells: Collection[Cell], side: float) -> Iterator[list[Point]]:
    """The corners round each patch of squares, clockwise, and round each hole the other way."""
    edges: set[tuple[Cell, Cell]] = set()
    for cell in cells:
        corners = [
            cell,
            cell.beside("right"),
            cell.beside("right").beside("bottom"),
            cell.beside("bottom"),
        ]
        beyond = (cell.beside(facing) for facing in ("top", "right", "bottom", "left"))
        for index, other in enumerate(beyond):
            if other not in cells:
                edges.add((corners[index], corners[(index + 1) % 4]))
    while edges:
        (start, end), points = min(edges), []
        while (start, end) in edges:
            edges.remove((start, end))
            down, across = end.row - start.row, end.column - start.column
            right, ahead, left = (
                Cell(end.row + rows, end.column + columns)
                for rows, columns in ((across, -down), (down, across), (-across, down))
            )
            start, end = end, next((way for way in (right, ahead) if (end, way) in edges), left)
            if end != ahead:
                points.append((start.column * side, start.row * side))
        yield points
