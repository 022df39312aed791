"""Where the path winds on a map, and where each place stands beside it. Geometry only."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from printgen.graphics.geometry import Box, Point, around

MOST_STOPS = 12  # on one sheet
PATH_WIDTH = 13
_PAD = (50, 25)
"""The stone on which the heroes stand at each stop."""
_PLACE_SHAPE = 0.75  # its height, as a share of its width
_WIDEST_PLACE = 84
_TUCK = 2  # how far a place goes in behind its stone
_BEND = 21  # the width that a turn in the path takes from a row
_SWAY = 6.5
_STRAIGHT = 34  # between stones as close as this, the path does not sway
_STEPS = 12  # straight lines for each curve
GRIDS = {3: (1, 3), 6: (2, 3), 8: (2, 4), MOST_STOPS: (3, 4)}
"""For up to so many stops, the columns and the rows."""


class Stop(NamedTuple):
    place: Box
    pad: Box


@dataclass(frozen=True)
class Route:
    stops: list[Stop]
    path: list[Point]


def plan_route(count: int, land: Box) -> Route:
    """The path runs along each row in front of its places, and turns at the end to come back along the next."""
    columns, rows = next(grid for most, grid in GRIDS.items() if count <= most)
    rows = min(rows, count)
    in_rows = [count // rows + (row >= rows - count % rows) for row in range(rows)]
    stops, points = list[Stop](), list[Point]()
    for row, (across, strip) in enumerate(zip(in_rows, land.grid(1, rows), strict=True)):
        is_back = row % 2 == 1
        in_row = _row(across, strip, columns, is_back, has_bend=row > 0)
        if points:
            points += _bend(points[-1], in_row[0].pad.centre, land.right if is_back else land.x)
        points += _swaying([stop.pad.centre for stop in in_row], strip.height)
        stops += in_row
    return Route(stops, list(_smooth(points)))


def _row(count: int, strip: Box, columns: int, is_back: bool, has_bend: bool) -> list[Stop]:
    bend = _BEND if has_bend else _BEND / 2
    room = Box(strip.x + (0 if is_back else bend), strip.y, strip.width - _BEND, strip.height)
    pad_width = min(_PAD[0], room.width / columns - PATH_WIDTH / 2)
    pad_height = min(_PAD[1], strip.height / 3)
    tallest = strip.height - pad_height + _TUCK - 1
    width = min(_WIDEST_PLACE, room.width / columns - 3, tallest / _PLACE_SHAPE)
    cells = room.grid(count)
    if columns == 1:
        cells = [room.grid(2)[is_back]]
    stops = []
    for cell in reversed(cells) if is_back else cells:
        pad = around((cell.centre[0], strip.bottom - pad_height / 2), pad_width, pad_height)
        height = width * _PLACE_SHAPE
        stops.append(Stop(Box(cell.centre[0] - width / 2, pad.y + _TUCK - height, width, height), pad))
    return stops


def _swaying(centres: Sequence[Point], row_height: float) -> Iterator[Point]:
    """Between two stones the path rises a little."""
    yield centres[0]
    for (x, y), end in pairwise(centres):
        sway = min(_SWAY, (abs(end[0] - x) - _STRAIGHT) / 8, row_height / 12)
        for share, lift in ((0.27, -0.3), (0.5, 1), (0.73, -0.3)):
            yield x + (end[0] - x) * share, y - lift * sway
        yield end


def _bend(start: Point, end: Point, edge: float) -> list[Point]:
    inward = math.copysign(1, start[0] - edge)
    side, drop = edge + inward * PATH_WIDTH / 2, end[1] - start[1]
    return [
        (side + inward * 14, start[1] + 1),
        (side + inward * 1.5, start[1] + 0.2 * drop),
        (side + inward * 3, start[1] + 0.5 * drop),
        (side, start[1] + 0.8 * drop),
        (side + inward * 13, end[1]),
    ]


def _smooth(points: Sequence[Point]) -> Iterator[Point]:
    """A Catmull-Rom curve, whose handles are short where its points are close, so that it never loops."""
    spots = [complex(*point) for point in (points[0], *points, points[-1])]
    for before, start, end, after in zip(spots, spots[1:], spots[2:], spots[3:], strict=False):
        reach = abs(end - start) / 3
        first = start + reach * (end - before) / abs(end - before)
        second = end - reach * (after - start) / abs(after - start)
        for step in range(_STEPS):
            t, u = step / _STEPS, 1 - step / _STEPS
            spot = u**3 * start + 3 * u * u * t * first + 3 * u * t * t * second + t**3 * end
            yield spot.real, spot.imag
    yield points[-1]


def free_spots(route: Route, land: Box, size: float, candidates: Sequence[Point]) -> list[Box]:
    """Squares of that size, clear of the route and of each other."""
    taken = [box for stop in route.stops for box in (stop.place.inset(0.04 * stop.place.width, 0), stop.pad)]
    inland, too_near = land.inset(size / 2), [box.inset(-size / 2) for box in taken]
    centres: list[Point] = []
    for centre in candidates:
        if not _holds(inland, centre) or any(_holds(box, centre) for box in too_near):
            continue
        is_apart = all(math.dist(centre, other) > 1.5 * size for other in centres)
        if is_apart and _from_path(route, centre) > PATH_WIDTH / 2 + 0.62 * size:
            centres.append(centre)
    return [around(centre, size) for centre in centres]


def _holds(box: Box, point: Point) -> bool:
    return box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom


def _from_path(route: Route, point: Point) -> float:
    return min(math.dist(point, on_path) for on_path in route.path)
