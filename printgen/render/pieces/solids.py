"""The solids that dice are made in, and the numbers on their faces.

Each stands on its axis, about the origin.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations

Vector = tuple[float, float, float]
Face = tuple[int, ...]
"""Corners in order, the same way round on every face.

The first is the one furthest from the face's middle.
"""

_GOLDEN = (1 + math.sqrt(5)) / 2
# This makes every edge equal between two rings of two, three or four corners.
_HALF_HEIGHT = math.sqrt(0.5)
_ZIGZAG = math.tan(math.pi / 10) ** 2  # makes the four corners of a d10's kite lie flat
_DIGITS = 6


def _ring(count: int, height: float, turn: float = 0, radius: float = 1) -> list[Vector]:
    """Corners in a level circle. `turn` is in steps from one corner to the next."""
    angles = [math.tau * (corner + turn) / count for corner in range(count)]
    return [(radius * math.cos(angle), radius * math.sin(angle), height) for angle in angles]


def _mirrored(corners: list[Vector]) -> list[Vector]:
    """The corners, and the one opposite each."""
    return [*corners, *((-x, -y, -z) for x, y, z in corners)]


_CORNERS: dict[int, list[Vector]] = {
    4: [*_ring(2, _HALF_HEIGHT), *_ring(2, -_HALF_HEIGHT, turn=0.5)],
    6: _mirrored(_ring(4, _HALF_HEIGHT)),
    8: _mirrored(_ring(3, _HALF_HEIGHT)),
    10: _mirrored([(0, 0, 1), *_ring(5, _ZIGZAG)]),
    12: _mirrored([*_ring(5, (_GOLDEN + 1) / 2), *_ring(5, (_GOLDEN - 1) / 2, radius=_GOLDEN)]),
    20: _mirrored([(0, 0, _GOLDEN - 0.5), *_ring(5, 0.5)]),
}
SOLIDS = tuple(_CORNERS)


@dataclass(frozen=True)
class Solid:
    """The shape of a die, in three dimensions."""

    corners: Sequence[Vector]
    faces: Sequence[Face]
    """Those around its waist come first, in order; then the rest."""
    waist: int
    """How many faces go round its waist."""

    def middle(self, face: Face) -> Vector:
        """The point in the middle of a face."""
        return _mean([self.corners[corner] for corner in face])

    def length(self, start: int, end: int) -> float:
        """The distance between two corners."""
        return math.dist(self.corners[start], self.corners[end])

    def numbers(self) -> list[int]:
        """The number on each face.

        Opposite faces sum to one more than the highest, and high and low are spread about.
        """
        count, numbers = len(self.faces), dict[Face, int]()
        for face in self.faces:
            if face not in numbers:
                pair = len(numbers) // 2
                others = [other for other in self.faces if other != face and other not in numbers]
                opposite = min(others, key=partial(self._closeness, face))
                numbers[face] = count - pair if pair // 2 % 2 else pair + 1
                numbers[opposite] = count + 1 - numbers[face]
        return [numbers[face] for face in self.faces]

    def _closeness(self, face: Face, other: Face) -> float:
        return _rounded(_dot(self.middle(face), self.middle(other)))


@cache
def solid(faces: int) -> Solid:
    """The die with that many faces."""
    corners = _CORNERS[faces]

    def place(face: Face) -> tuple[float, float]:
        x, y, z = _mean([corners[corner] for corner in face])
        return _rounded(abs(z)), _bearing(y, x) if _rounded(math.hypot(x, y)) else 0

    found = sorted(_hull(corners), key=place)
    return Solid(corners, found, waist=sum(place(face)[0] == place(found[0])[0] for face in found))


def _hull(corners: Sequence[Vector]) -> list[Face]:
    """A face is the corners of a plane that has no corner beyond it."""
    faces: dict[frozenset[int], Face] = {}
    for a, b, c in combinations(corners, 3):
        normal = _cross(_minus(b, a), _minus(c, a))
        if reach := _rounded(_dot(normal, a)):
            heights = [round(_dot(normal, corner) / reach, _DIGITS - 2) for corner in corners]
            if max(heights) == 1:
                flat = [index for index, height in enumerate(heights) if height == 1]
                faces.setdefault(frozenset(flat), _in_order(flat, corners))
    return list(faces.values())


def _in_order(flat: Sequence[int], corners: Sequence[Vector]) -> Face:
    middle = _mean([corners[corner] for corner in flat])
    spokes = {corner: _minus(corners[corner], middle) for corner in flat}

    def reach(spoke: Vector) -> tuple[float, float]:
        return _rounded(_dot(spoke, spoke)), _rounded(abs(spoke[2]))

    first = max(spokes.values(), key=reach)
    across = _cross(middle, first)

    def bearing(corner: int) -> float:
        return _bearing(_dot(spokes[corner], across), _dot(spokes[corner], first))

    return tuple(sorted(flat, key=bearing))


def _bearing(y: float, x: float) -> float:
    return math.atan2(_rounded(y), _rounded(x)) % math.tau


def _rounded(value: float) -> float:
    """A value that is the same on every computer. Adding nought drops the sign of a zero."""
    return round(value, _DIGITS) + 0.0


def _mean(points: Sequence[Vector]) -> Vector:
    x, y, z = (sum(values) / len(points) for values in zip(*points, strict=True))
    return x, y, z


def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
