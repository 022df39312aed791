"""What to build, in order: the crew's ship from its map, and the pirates' ship and bridge."""

from collections.abc import Iterable, Iterator
from math import ceil

from printgen.games.space_pirates.board.courses import lay_courses
from printgen.games.space_pirates.board.grid import Block, Grid
from printgen.games.space_pirates.board.trail import shut_doors
from printgen.games.space_pirates.bricks.model import Brick, Step
from printgen.games.space_pirates.rules.setup import Setup

_BAND = 8  # studs along the ship that one step covers
_WIDEST = 32
_SECTION = 4
_SECTION_GAP = 2
_HULL = "hull"
# Only 2 x 2 and 2 x 4 bricks, which every toy box has, in Duplo too. The bow is on the right.
_PIRATE_SHIP = (
    [Brick(x, y, 4, 2, 0, _HULL) for x in (2, 6) for y in (0, 2)],
    [Brick(x, 0, 2, 4, 1, _HULL) for x in (1, 3, 5, 7, 9)],
    [Brick(0, 0, 2, 4, 2, _HULL), Brick(4, 1, 2, 2, 2, "grey"), Brick(9, 1, 4, 2, 2, "yellow")],
    [
        Brick(0, 1, 2, 2, 3, "yellow"),
        Brick(4, 1, 2, 2, 3, "grey"),
        Brick(4, 0, 2, 4, 4, "white"),
        Brick(4, 0, 2, 4, 5, "white"),
        Brick(2, 1, 4, 2, 6, "black"),
    ],
)


def wall_steps(grid: Grid, colour: str) -> list[Step]:
    """One course after the other, each from the nose to the stern, a few rooms at a time."""
    courses = enumerate(lay_courses(grid))
    laid = ([_brick(grid, blocks, level, colour) for blocks in course] for level, course in courses)
    return [step for course in laid for step in _in_sections(course, grid)]


def door_step(grid: Grid, setup: Setup) -> Step:
    """Nothing is built over a door, so that it lifts out."""
    return [_brick(grid, blocks, 0, setup.content.colours.doors) for blocks in shut_doors(grid, setup)]


def every_door(grid: Grid, setup: Setup) -> list[Brick]:
    """With those that the starter game adds in play."""
    return [_brick(grid, blocks, 0, setup.content.colours.doors) for blocks in grid.doors]


def _brick(grid: Grid, blocks: Iterable[Block], level: int, colour: str) -> Brick:
    x, y, across, along = (round(length / grid.bricks.pitch) for length in grid.box(blocks))
    return Brick(x, y, across, along, level, colour)


def _in_sections(course: list[Brick], grid: Grid) -> Iterator[Step]:
    for top in range(0, grid.ship.rows * grid.studs, _BAND):
        if bricks := [brick for brick in course if top <= brick.y < top + _BAND]:
            left, right = min(brick.x for brick in bricks), max(brick.x for brick in bricks) + 1
            count = ceil((right - left) / _WIDEST)
            sections = ([b for b in bricks if (b.x - left) * count // (right - left) == one] for one in range(count))
            yield from filter(None, sections)


def pirate_ship_steps(colour: str) -> list[Step]:
    return [[one._replace(colour=colour) if one.colour == _HULL else one for one in step] for step in _PIRATE_SHIP]


def bridge_steps(sections: int) -> list[Step]:
    """Each section is a block of its own, to be taken away when it breaks."""
    lefts = [section * (_SECTION + _SECTION_GAP) for section in range(sections)]
    return [
        [Brick(left + x, 0, 2, 4, 0, "orange") for left in lefts for x in (0, 2)],
        [Brick(left, y, 4, 2, 1, "orange") for left in lefts for y in (0, 2)],
    ]
