"""Lays a ship's walls in two courses of real bricks, so that no joint lies over another."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printgen.games.space_pirates.board.grid import Block, Grid
from printgen.games.space_pirates.rules.settings import Scale
from printgen.games.space_pirates.rules.ship import Ship, Side

_JOINT_OVER_JOINT = 1000

Stretch = Sequence[Block]
"""Blocks in a straight line, from the left or the top: a length of wall, or one brick."""
Joint = tuple[Block, Block]


class Bricks(NamedTuple):
    """The bricks that a ship takes."""

    walls: Mapping[int, int]
    """How many bricks of each length in studs, longest first."""
    doors: int
    width: int
    """Of every brick, in studs. A door is twice as long as it is wide."""


def bricks_needed(ship: Ship, scale: Scale = "minifigure") -> Bricks:
    """The bricks for one course of the walls, and for the doors."""
    grid = Grid(ship, scale)
    width = grid.bricks.wall_studs
    lengths = sorted((len(brick) * width for brick in lay_courses(grid)[0]), reverse=True)
    return Bricks(dict(Counter(lengths)), len(grid.doors), width)


@lru_cache(maxsize=4)
def lay_courses(grid: Grid) -> tuple[list[Stretch], list[Stretch]]:
    """The bricks of both courses. Where walls meet, the lower runs across and the upper along."""
    thickness = grid.bricks.wall_studs
    costs = {studs // thickness: cost for studs, cost in grid.bricks.wall_bricks.items()}
    across = _stretches(grid.solid, "right", "bottom")
    along = _stretches(grid.solid, "bottom", "right")
    bound_above = _bound(along) - _by_a_crossing(along, _bound(across))
    lower = [brick for stretch in across for brick in _split(stretch, costs, bound_above)]
    bound_below = _bound(lower)
    return lower, [brick for stretch in along for brick in _split(stretch, costs, bound_below)]


def _stretches(blocks: frozenset[Block], first: Side, second: Side) -> list[Stretch]:
    """Every line that goes the first way, and then what is left, going the other."""
    long = [line for line in _lines(blocks, first) if len(line) > 1]
    return [*long, *_lines(blocks.difference(*long), second)]


def _lines(blocks: Collection[Block], way: Side) -> Iterator[Stretch]:
    for start in sorted(block for block in blocks if block.beside(way, -1) not in blocks):
        line = [start]
        while line[-1].beside(way) in blocks:
            line.append(line[-1].beside(way))
        yield line


def _bound(stretches: Iterable[Stretch]) -> set[Joint]:
    return {pair for stretch in stretches for pair in pairwise(stretch)}


def _by_a_crossing(stretches: Iterable[Stretch], bound: Collection[Joint]) -> set[Joint]:
    """The joints beside a crossing wall, which makes two that one short brick must bind."""
    near = set()
    for stretch in stretches:
        joints = list(pairwise(stretch))
        for index, pair in enumerate(pairwise(joints)):
            if not any(joint in bound for joint in pair):
                near.update(joints[max(0, index - 1) : index + 3])
    return near


def _split(stretch: Stretch, costs: Mapping[int, int], bound: Collection[Joint]) -> list[Stretch]:
    """The cheapest bricks for a stretch, with joints only where the other course is `bound`."""
    best: list[tuple[int, list[Stretch]]] = [(0, [])]
    for end in range(1, len(stretch) + 1):
        is_weak = end < len(stretch) and (stretch[end - 1], stretch[end]) not in bound
        fitting = [size for size in costs if size <= end]
        total, start = min((best[end - size][0] + costs[size], end - size) for size in fitting)
        best.append((total + _JOINT_OVER_JOINT * is_weak, [*best[start][1], stretch[start:end]]))
    return best[-1][1]
