"""The red arrows that lead from every room to the pirate ship, where picture cards move them."""

from collections.abc import Iterator
from functools import cache

from printgen.games.space_pirates.board.grid import Block, Grid
from printgen.games.space_pirates.pieces.pictures import TURNS
from printgen.games.space_pirates.rules.routes import BRIDGE, red_arrows
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import STEPS, Cell, Ship, Side
from printgen.graphics.drawing import Drawing

_CORNERS = (0.4, 4.4), (3, 4.4), (3, 0.6), (7.8, 7), (3, 13.4), (3, 9.6), (0.4, 9.6)
_ARROW = 8, 14


def side_towards(ship: Ship, room: int, ahead: int) -> tuple[Cell, Side]:
    """The square and the side of the door from a room into the next, or on to the bridge."""
    if ahead == BRIDGE:
        return next((lock.cell, lock.side) for lock in ship.airlocks if lock.room == room)
    door = next(door for door in ship.doors if set(door.rooms) == {room, ahead})
    here, there = door.cells if door.rooms[0] == room else door.cells[::-1]
    return here, next(side for side in STEPS if here.beside(side) == there)


def ways_out(setup: Setup) -> Iterator[tuple[Cell, Side]]:
    """For each room, the square and the side by which a thief leaves it."""
    for room, ahead in red_arrows(setup.ship).items():
        yield side_towards(setup.ship, room, ahead)


def shut_doors(grid: Grid, setup: Setup) -> list[list[Block]]:
    """The doorways that have a door when the game begins."""
    if setup.is_classic:
        return grid.doors
    return [
        grid.doorway(cell, side)
        for cell, side in ways_out(setup)
        if setup.ship.room_at[cell].number in setup.power_cells
    ]


@cache
def red_arrow() -> Drawing:
    """The arrow in a doorway, pointing to the right."""
    arrow = Drawing(*_ARROW, repeated=True)
    arrow.polygon(_CORNERS, 0.6, fill="red", stroke="red-deep", line=0.8)
    return arrow


def draw_trail(on: Drawing, grid: Grid, setup: Setup) -> None:
    """Draws each room's arrow in its doorway."""
    for cell, side in ways_out(setup):
        doorway = grid.box(grid.doorway(cell, side))
        on.centre(red_arrow(), doorway.centre, grid.thickness / red_arrow().width, TURNS[side])
