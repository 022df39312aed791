"""Points, boxes and outlines, in millimetres, with y running down the page."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Point = tuple[float, float]
Segment = tuple[str, tuple[float, ...]]
"""An SVG command with absolute coordinates: M, L, C or Z."""
Outline = tuple[Segment, ...]
Matrix = tuple[float, float, float, float, float, float]

MM_PER_POINT = 25.4 / 72
_ARC = 0.5523  # how far a Bézier handle reaches to draw a quarter circle


class Box(NamedTuple):
    """An upright rectangle, by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        """The x of its right edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y of its bottom edge."""
        return self.y + self.height

    @property
    def centre(self) -> Point:
        """The point in its middle."""
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        """Its corners, clockwise from the top left."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def inset(self, across: float, down: float | None = None) -> "Box":
        """The box with every edge moved inwards, or outwards by a negative length."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float) -> tuple["Box", "Box"]:
        """The top strip, and the rest."""
        x, y, width, whole = self
        return Box(x, y, width, height), Box(x, y + height, width, whole - height)

    def cut_left(self, width: float) -> tuple["Box", "Box"]:
        """The left strip, and the rest."""
        x, y, whole, height = self
        return Box(x, y, width, height), Box(x + width, y, whole - width, height)

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, in reading order."""
        width, height = (self.width + gap) / columns - gap, (self.height + gap) / rows - gap
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def bounds(points: Iterable[Point]) -> Box:
    """The smallest box that holds all the points."""
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def union(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds all the boxes."""
    return bounds(corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom)))


def overlap(first: Box, second: Box) -> Box:
    """The area that two boxes share. Its width or height is negative if they are apart."""
    x, y = max(first.x, second.x), max(first.y, second.y)
    return Box(x, y, min(first.right, second.right) - x, min(first.bottom, second.bottom) - y)


def around(centre: Point, width: float, height: float | None = None) -> Box:
    """A box with its middle on a point. It is square unless given a height."""
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """The point at a distance and an angle from a centre.

    Degrees run clockwise from straight up.
    """
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def regular(centre: Point, radius: float, corners: int, turn: float = 0) -> list[Point]:
    """The corners of a regular polygon, clockwise from the top."""
    return [polar(centre, radius, turn + 360 * corner / corners) for corner in range(corners)]


def star(centre: Point, radius: float, points: int = 5, dent: float = 0.55) -> list[Point]:
    """The corners of a star. `dent` is the share of the radius that is left between its tips."""
    radii = [radius, radius * dent] * points
    return [polar(centre, reach, 180 * index / points) for index, reach in enumerate(radii)]


def rosette(box: Box) -> list[Point]:
    """The corners of a prize badge as wide as the box."""
    return star(box.centre, box.width / 2, points=12, dent=0.82)


def towards(start: Point, end: Point, share: float) -> Point:
    """The point that lies a share of the way from start to end."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def sides(corners: Sequence[T]) -> list[tuple[T, T]]:
    """Each corner with the next, and the last with the first."""
    return list(zip(corners, [*corners[1:], *corners[:1]], strict=True))


def spaced_along(start: Point, end: Point, pitch: float) -> list[Point]:
    """An even number of points about `pitch` apart, from the start to just short of the end."""
    steps = 2 * round(math.dist(start, end) / pitch / 2)
    return [towards(start, end, step / steps) for step in range(steps)]


def polyline(points: Sequence[Point]) -> Outline:
    """An open outline through the points."""
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(points: Sequence[Point], radius: float = 0) -> Outline:
    """A closed outline through the points.

    Its corners are rounded off `radius` along each side, or as far as there is room.
    """
    if not radius:
        return (*polyline(points), ("Z", ()))
    segments: list[Segment] = []
    for index, corner in enumerate(points):
        before, after = points[index - 1], points[(index + 1) % len(points)]
        back, ahead = math.dist(corner, before), math.dist(corner, after)
        reach = min(radius, back / 2, ahead / 2)
        enter = towards(corner, before, reach / (back or 1))
        leave = towards(corner, after, reach / (ahead or 1))
        handles = *towards(enter, corner, _ARC), *towards(leave, corner, _ARC)
        segments.append(("L" if index else "M", enter))
        segments.append(("C", (*handles, *leave)))
    return (*segments, ("Z", ()))


def signed_area(outline: Outline) -> float:
    """An outline's rough area, whose sign tells which way round it goes."""
    points = [numbers[-2:] for _, numbers in outline if numbers]
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in sides(points)) / 2
