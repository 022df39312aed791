"""The starter game's red arrows, which lead from every room to the pirate ship."""

from collections.abc import Iterator
from functools import cache

from printgen.games.space_pirates.board.grid import Block, Grid
from printgen.games.space_pirates.pieces.pictures import TURNS
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import STEPS, Cell, Side
from printgen.graphics.drawing import Drawing

_CORNERS = (0.4, 4.4), (3, 4.4), (3, 0.6), (7.8, 7), (3, 13.4), (3, 9.6), (0.4, 9.6)
_ARROW = 8, 14


def ways_out(setup: Setup) -> Iterator[tuple[Cell, Side]]:
    """For each room, the square and the side by which a thief leaves it."""
    airlock = setup.ship.airlocks[0]
    yield airlock.cell, airlock.side
    for door in setup.ship.doors:
        for here, there in (door.cells, door.cells[::-1]):
            if setup.trail[setup.ship.room_at[here].number] == setup.ship.room_at[there].number:
                yield here, next(side for side in STEPS if here.beside(side) == there)


def shut_doors(grid: Grid, setup: Setup) -> list[list[Block]]:
    """The doorways that have a door when the game begins."""
    if not setup.is_starter:
        return grid.doors
    guarded = (way for way in ways_out(setup) if setup.ship.room_at[way[0]].number in setup.power_cells)
    return [grid.doorway(*way) for way in guarded]


@cache
def red_arrow() -> Drawing:
    arrow = Drawing(*_ARROW, repeated=True)
    arrow.polygon(_CORNERS, 0.6, fill="red", stroke="red-deep", line=0.8)
    return arrow


def draw_trail(on: Drawing, grid: Grid, setup: Setup) -> None:
    for cell, side in ways_out(setup):
        doorway = grid.box(grid.doorway(cell, side))
        on.centre(red_arrow(), doorway.centre, grid.thickness / red_arrow().width, TURNS[side])
