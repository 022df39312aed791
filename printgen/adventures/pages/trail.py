"""Where the paths wind and fork on a map, and where each stop stands. Geometry only."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from printgen.adventures.routes import Exit, Exits, routes_through
from printgen.core.sequences import batched
from printgen.graphics.geometry import Box, Point, around

PATH_WIDTH = 11
_MOST_ROWS = 5  # on one sheet
_MOST_ACROSS, _MOST_IN_A_LANE, _MOST_LANES = 3, 4, 4
_PAD = (50, 21)
"""The stone on which the heroes stand at each stop."""
_PLACE_SHAPE = 0.75  # its height, as a share of its width
_WIDEST_PLACE = 84
_TUCK = 2  # how far a place goes in behind its stone
_SIDE = 13  # the width that the path takes down one side
_CORNER = 13
_SIGN = (37, 17)
_SWAY, _SWAY_LENGTH = 1.6, 46
_STEP = 3  # the length of the straight lines that make up a curve
_ARROW_PITCH = 13

Lane = tuple[Exit, ...]
"""The stops along one row. An exit stands for the stop that it leads to."""
Stage = tuple[Lane, ...]
"""One row that every route takes, or the rows between which the children choose."""


class Stop(NamedTuple):
    """Where one scene or ending is drawn."""

    of: Exit
    place: Box
    pad: Box


@dataclass
class Trail:
    """The paths and stops of one sheet."""

    stops: list[Stop] = field(default_factory=list)
    paths: list[list[Point]] = field(default_factory=list)
    arrows: list[tuple[Point, int]] = field(default_factory=list)
    """Each with its heading: 1 is to the right, and -1 to the left."""
    signs: list[tuple[Exit, Box]] = field(default_factory=list)
    """For each side of a fork, its first stop and the place for its signpost."""


def stages_of(exits: Exits, has_finish: bool) -> list[Stage]:
    """A story's stops in rows. `has_finish` asks for a last stop where the routes run out."""
    ways = [
        (*(Exit(scene=index) for index in route), last)
        for route in routes_through(exits)
        for last in dict.fromkeys(exits[route[-1]])
        if last.scene is None
    ]
    shared = [stop for stop in ways[0] if all(stop in way for way in ways)]
    forks = {stop: _lanes_after(stop, ways, shared) for stop in shared}
    has_fork = any(len(lanes) > 1 for lanes in forks.values())
    across = _MOST_ACROSS if has_fork or len(shared) > 8 else 2
    stages: list[Stage] = []
    run: list[Exit] = []
    for stop, lanes in forks.items():
        if stop != Exit() or has_finish:
            run.append(stop)
        if len(lanes) > _MOST_LANES or max(map(len, lanes)) > _MOST_IN_A_LANE:
            run += sorted({one for lane in lanes for one in lane}, key=_in_order)
        elif len(lanes) > 1:
            stages += [*_rows(run, across), lanes]
            run = []
    return stages + _rows(run, across)


def _lanes_after(stop: Exit, ways: Sequence[Lane], shared: Sequence[Exit]) -> Stage:
    """The different ways from a stop that every route shares to the next such stop."""
    lanes = []
    for way in ways:
        rest = way[way.index(stop) + 1 :]
        length = next((index for index, one in enumerate(rest) if one in shared), len(rest))
        lanes.append(rest[:length])
    return tuple(dict.fromkeys(lanes))


def _in_order(stop: Exit) -> tuple[float, str]:
    return math.inf if stop.scene is None else stop.scene, stop.ending or ""


def _rows(run: Sequence[Exit], across: int) -> list[Stage]:
    """Stops that follow one another, in rows that are as even as they can be."""
    rows, start = math.ceil(len(run) / across), 0
    stages: list[Stage] = []
    for row in range(rows):
        count = math.ceil((len(run) - start) / (rows - row))
        stages.append((tuple(run[start : start + count]),))
        start += count
    return stages


def on_sheets(stages: Sequence[Stage]) -> list[list[Stage]]:
    """The stages of each sheet. A fork is never split."""
    rows = sum(map(len, stages))
    each = math.ceil(rows / math.ceil(rows / _MOST_ROWS))
    sheets: list[list[Stage]] = [[]]
    for stage in stages:
        if sheets[-1] and sum(map(len, sheets[-1])) + len(stage) > each:
            sheets.append([])
        sheets[-1].append(stage)
    return sheets


def plan_trail(stages: Sequence[Stage], land: Box, comes_in: bool, goes_on: bool) -> Trail:
    """Lays the stages out down a sheet, each running back the way that the last one came.

    With `comes_in` the path starts at the top edge, and with `goes_on` it ends at the bottom.
    """
    trail = Trail()
    strips = iter(land.grid(1, sum(map(len, stages))))
    sides = {1: land.x + PATH_WIDTH / 2, -1: land.right - PATH_WIDTH / 2}
    ends: list[Point] = [(sides[1], land.y)] if comes_in else []
    heading = 1
    for stage in stages:
        starts, ends = ends, []
        for lane in stage:
            strip = next(strips)
            stops = _stops_along(lane, strip, heading)
            level = strip.bottom - _pad_height(strip) / 2
            centres = [stop.pad.centre for stop in stops] or [(strip.centre[0], level)]
            trail.stops += stops
            trail.paths += [_bend(start, centres[0], sides[heading]) for start in starts]
            trail.paths += [list(_along(*pair)) for pair in pairwise(centres)]
            if len(stage) > 1 and len(lane) == 1:
                trail.signs.append((lane[0], _sign_on(strip, level, heading)))
            if not lane or lane[-1].scene is not None:
                ends.append(centres[-1])
        heading = -heading
    if goes_on:
        way_out = sides[heading], land.bottom + 4
        trail.paths += [_bend(end, way_out, sides[heading]) for end in ends]
    trail.arrows = _arrows(trail, land)
    return trail


def _pad_height(strip: Box) -> float:
    return min(_PAD[1], 0.34 * strip.height)


def _stops_along(lane: Lane, strip: Box, heading: int) -> list[Stop]:
    if not lane:
        return []
    cells = strip.inset(_SIDE - 2 * len(lane), 0).grid(len(lane))[::heading]
    pad_height = _pad_height(strip)
    pad_width = min(_PAD[0], cells[0].width - 9)
    tallest = strip.height - pad_height + _TUCK - 1
    width = min(_WIDEST_PLACE, cells[0].width - 4, tallest / _PLACE_SHAPE)
    height, stops = width * _PLACE_SHAPE, []
    for stop, cell in zip(lane, cells, strict=True):
        middle = cell.centre[0]
        pad = around((middle, strip.bottom - pad_height / 2), pad_width, pad_height)
        place = Box(middle - width / 2, pad.y + _TUCK - height, width, height)
        stops.append(Stop(stop, place, pad))
    return stops


def _sign_on(strip: Box, level: float, heading: int) -> Box:
    """The board of a signpost, above the path where a lane begins."""
    width, height = _SIGN
    x = strip.x + _SIDE + 3 if heading == 1 else strip.right - _SIDE - 3 - width
    return Box(x, level - PATH_WIDTH / 2 - 7 - height, width, height)


def _along(start: Point, end: Point) -> Iterator[Point]:
    """A level path, which sways a little but is straight at each end."""
    length = abs(end[0] - start[0])
    steps = max(1, round(length / _STEP))
    for step in range(steps + 1):
        share = step / steps
        wave = math.sin(math.tau * share * length / _SWAY_LENGTH)
        sway = _SWAY * wave * math.sin(math.pi * share)
        yield start[0] + (end[0] - start[0]) * share, start[1] + sway


def _bend(start: Point, end: Point, side: float) -> list[Point]:
    """A path out to one side, down it, and in again. Either end may be on the side itself."""
    points = [start]
    if start[0] != side:
        points = [*_towards_side(start, side, drop=1)]
    if end[0] == side:
        return [*points, end]
    return [*points, *reversed(list(_towards_side(end, side, drop=-1)))]


def _towards_side(start: Point, side: float, drop: int) -> Iterator[Point]:
    """A level path to a side, which then turns down it, or up it if `drop` is -1."""
    outward = math.copysign(1, side - start[0])
    radius = min(_CORNER, abs(side - start[0]))
    corner = side - outward * radius
    yield from _along(start, (corner, start[1]))
    for degrees in range(10, 91, 10):
        angle = math.radians(degrees)
        across, down = radius * math.sin(angle), radius * (1 - math.cos(angle))
        yield corner + outward * across, start[1] + drop * down


def _arrows(trail: Trail, land: Box) -> list[tuple[Point, int]]:
    """Arrows along the level parts of the paths, clear of the stones."""
    inland = land.inset(_SIDE + 2, 0)
    pads = [stop.pad.inset(-2.5) for stop in trail.stops]
    arrows: list[tuple[Point, int]] = []
    for path in trail.paths:
        for point, following in pairwise(path):
            is_clear = _holds(inland, point) and not any(_holds(pad, point) for pad in pads)
            is_apart = all(math.dist(point, other) > _ARROW_PITCH for other, _ in arrows)
            if is_clear and is_apart and point[0] != following[0]:
                arrows.append((point, 1 if following[0] > point[0] else -1))
    return arrows


def free_spots(trail: Trail, land: Box, size: float, candidates: Sequence[Point]) -> list[Box]:
    """Squares of that size, clear of the trail and of each other."""
    taken = [box for stop in trail.stops for box in (stop.place, stop.pad)]
    taken += [sign._replace(height=sign.height + 7) for _, sign in trail.signs]
    taken += [_covering(start, end) for path in trail.paths for start, end in _pieces(path)]
    inland, too_near = land.inset(size / 2), [box.inset(-size / 2) for box in taken]
    centres: list[Point] = []
    for centre in candidates:
        is_apart = all(math.dist(centre, other) > 1.5 * size for other in centres)
        if is_apart and _holds(inland, centre) and not any(_holds(box, centre) for box in too_near):
            centres.append(centre)
    return [around(centre, size) for centre in centres]


def _pieces(path: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*(points[0] for points in batched(path, 3)), path[-1]])


def _covering(start: Point, end: Point) -> Box:
    """The box that a piece of path lies in."""
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    width = PATH_WIDTH + 2
    return around(middle, abs(end[0] - start[0]) + width, abs(end[1] - start[1]) + width)


def _holds(box: Box, point: Point) -> bool:
    return box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom
