"""What to build, in order: the crew's ship from its map, and the pirates' ship and bridge.

A wall is the last row of studs of the room above it or to its left; outer walls at the top and
left take the room's first row. Walls have two courses, and no joint of the upper lies over one of
the lower. A step adds four bricks at most, all of sizes that are sold.
"""

from collections.abc import Iterable, Iterator
from typing import Final

from printgen.core.sequences import batched
from printgen.games.space_pirates.board.courses import lay_courses
from printgen.games.space_pirates.board.grid import Block, Grid
from printgen.games.space_pirates.board.trail import shut_doors
from printgen.games.space_pirates.bricks.model import Brick, Step, footprint
from printgen.games.space_pirates.rules.setup import Setup

MOST_IN_A_STEP: Final = 4
_MOST_SPREAD = 20  # studs across and along one step
_CONSIDERED = 80  # bricks ahead, which keeps a huge ship quick
_COLOURS = {1: "yellow", 2: "red", 3: "green", 6: "purple"}
"""By length. The usual one is the ship's."""
_DOORS = "orange"
_SECTION = 4
_SECTION_GAP = 2
_HULL = "hull"
# Only 2 x 2 and 2 x 4 bricks, which every toy box has, in Duplo too. The bow is on the right.
_PIRATE_SHIP = (
    [Brick(x, y, 4, 2, 0, _HULL) for x in (2, 6) for y in (0, 2)],
    [Brick(x, 0, 2, 4, 1, _HULL) for x in (1, 3, 5)],
    [Brick(x, 0, 2, 4, 1, _HULL) for x in (7, 9)],
    [Brick(0, 0, 2, 4, 2, _HULL), Brick(4, 1, 2, 2, 2, "grey"), Brick(9, 1, 4, 2, 2, "yellow")],
    [
        Brick(0, 1, 2, 2, 3, "yellow"),
        Brick(4, 1, 2, 2, 3, "grey"),
    ],
    [
        Brick(4, 0, 2, 4, 4, "white"),
        Brick(4, 0, 2, 4, 5, "white"),
        Brick(2, 1, 4, 2, 6, "black"),
    ],
)


def wall_steps(grid: Grid, colour: str) -> list[Step]:
    """One course after the other, from the nose to the stern. Each size of brick has its colour."""
    steps: list[Step] = []
    for level, course in enumerate(lay_courses(grid)):
        bricks = []
        for blocks in course:
            studs = len(blocks) * grid.bricks.wall_studs
            bricks.append(_brick(grid, blocks, level, _COLOURS.get(studs, colour)))
        steps += _few_at_a_time(bricks, _MOST_SPREAD)
    return steps


def door_step(grid: Grid, setup: Setup) -> Step:
    """The doors that start shut. Nothing is built over one, so that it lifts out."""
    return [_brick(grid, blocks, 0, _DOORS) for blocks in shut_doors(grid, setup)]


def every_door(grid: Grid) -> list[Brick]:
    """A door for each doorway, since the crew may shut any in play."""
    return [_brick(grid, blocks, 0, _DOORS) for blocks in grid.doors]


def _brick(grid: Grid, blocks: Iterable[Block], level: int, colour: str) -> Brick:
    x, y, across, along = (round(length / grid.bricks.pitch) for length in grid.box(blocks))
    return Brick(x, y, across, along, level, colour)


def _few_at_a_time(course: list[Brick], spread: float) -> Iterator[Step]:
    """Each step starts at the brick nearest the nose, and adds those that keep it smallest."""
    left = sorted(course, key=lambda brick: (brick.y, brick.x))
    while left:
        step = [left.pop(0)]
        while left and len(step) < MOST_IN_A_STEP:
            nearest = min(left[:_CONSIDERED], key=lambda brick: _spread([*step, brick]))
            if _spread([*step, nearest]) > spread:
                break
            left.remove(nearest)
            step.append(nearest)
        yield step


def _spread(bricks: Step) -> float:
    """The width and length, together, of the part of the plate that some bricks take."""
    box = footprint(bricks)
    return box.width + box.height


def pirate_ship_steps(colour: str) -> list[Step]:
    """The pirates' ship, with its hull in this colour."""

    def painted(brick: Brick) -> Brick:
        return brick._replace(colour=colour) if brick.colour == _HULL else brick

    return [list(map(painted, step)) for step in _PIRATE_SHIP]


def bridge_steps(sections: int) -> list[Step]:
    """The bridge. Each section is a block of its own, to be taken away when it breaks."""
    lefts = [section * (_SECTION + _SECTION_GAP) for section in range(sections)]
    steps: list[Step] = []
    for pair in batched(lefts, 2):
        steps.append([Brick(left + x, 0, 2, 4, 0, "orange") for left in pair for x in (0, 2)])
        steps.append([Brick(left, y, 4, 2, 1, "orange") for left in pair for y in (0, 2)])
    return steps
