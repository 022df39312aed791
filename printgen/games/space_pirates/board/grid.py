"""The ship on the stud grid: which studs are walls, doors and floor.

Lengths are in millimetres from the top left corner of the map.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from printgen.games.space_pirates.rules.ship import STEPS, Cell, Room, Ship, Side
from printgen.graphics.geometry import Box, Point
from printgen.render.pieces.studs import STUD

ROOM_STUDS: Final = {"minifigure": 8, "microfigure": 4}

Stud = Cell


@dataclass(frozen=True)
class Grid:
    ship: Ship
    studs: int = ROOM_STUDS["minifigure"]
    """Along each side of a square of the map."""

    @property
    def side(self) -> int:
        return self.studs * STUD

    @property
    def is_micro(self) -> bool:
        return self.studs == ROOM_STUDS["microfigure"]

    def square(self, cell: Cell) -> Box:
        return Box(cell.column * self.side, cell.row * self.side, self.side, self.side)

    def edge(self, cell: Cell, side: Side) -> list[Stud]:
        """The square's own outermost studs on that side."""
        top, left, last = cell.row * self.studs, cell.column * self.studs, self.studs - 1
        if side in ("top", "bottom"):
            return [Stud(top + last * (side == "bottom"), left + step) for step in range(self.studs)]
        return [Stud(top + step, left + last * (side == "right")) for step in range(self.studs)]

    def walled(self, cell: Cell, side: Side) -> bool:
        """A wall between two rooms belongs to the one above or to the left."""
        beyond = self.ship.room_at.get(cell.beside(side))
        return beyond is None or (side in ("right", "bottom") and beyond is not self.ship.room_at[cell])

    def doorway(self, cell: Cell, side: Side) -> list[Stud]:
        return self.edge(cell, side)[self.studs // 2 - 1 : self.studs // 2 + 1]

    @cached_property
    def doors(self) -> list[list[Stud]]:
        """Those between rooms, and then the airlocks' outer doors."""
        pairs = (door.cells for door in self.ship.doors)
        inner = [self.doorway(first, "right" if first.row == second.row else "bottom") for first, second in pairs]
        return [*inner, *(self.doorway(airlock.cell, airlock.side) for airlock in self.ship.airlocks)]

    @cached_property
    def walls(self) -> frozenset[Stud]:
        """With the doors in them."""
        sides = [(cell, side) for cell in self.ship.room_at for side in STEPS if self.walled(cell, side)]
        return frozenset(stud for cell, side in sides for stud in self.edge(cell, side))

    def floor(self, cell: Cell) -> Box:
        left, right, top, bottom = (STUD * self.walled(cell, side) for side in ("left", "right", "top", "bottom"))
        square = self.square(cell)
        return Box(square.x + left, square.y + top, self.side - left - right, self.side - top - bottom)

    def floor_studs(self, room: Room) -> set[Stud]:
        firsts = (first for cell in room.cells for first in self.edge(cell, "left"))
        return {first.beside("right", step) for first in firsts for step in range(self.studs)} - self.walls


def stud_box(stud: Stud) -> Box:
    return Box(stud.column * STUD, stud.row * STUD, STUD, STUD)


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
        corners = [cell, cell.beside("right"), cell.beside("right").beside("bottom"), cell.beside("bottom")]
        beyond = (cell.beside(facing) for facing in ("top", "right", "bottom", "left"))
        edges |= {(corners[n], corners[(n + 1) % 4]) for n, other in enumerate(beyond) if other not in cells}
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
