"""Flat shapes that fold up into something. Geometry only."""

import cmath
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printgen.graphics.geometry import Box, Point, bounds, sides
from printgen.render.pieces.solids import Face, Solid

Polygon = Sequence[Point]
"""Its corners go clockwise on the page."""
Edge = tuple[Point, Point]

TAB = 7
_TAB_SLOPE = 50  # degrees
_TAB_TIP = 0.2  # the least share of its length that a tab keeps at its far side
_SCISSOR_GAP = 2  # degrees between a tab and the face across the notch
_TOUCHING = 1e-6


@dataclass(frozen=True)
class Net:
    """A solid unfolded flat: its faces and its glue tabs."""

    faces: Sequence[Polygon]
    tabs: Sequence[Polygon]
    """Each is glued under a face. Its first two corners are on its fold."""

    @property
    def box(self) -> Box:
        """The smallest box that holds it."""
        return bounds(corner for shape in (*self.faces, *self.tabs) for corner in shape)

    def lines(self) -> tuple[list[Edge], list[Edge]]:
        """The cuts, and the folds: an edge is folded if two shapes share it."""

        def mark(point: Point) -> Point:
            return round(point[0], 4), round(point[1], 4)

        uses = Counter[Edge]()
        for shape in (*self.faces, *self.tabs):
            for side in sides(shape):
                start, end = sorted(map(mark, side))
                uses[start, end] += 1
        cuts = [edge for edge in uses if uses[edge] == 1]
        folds = [edge for edge in uses if uses[edge] > 1]
        return cuts, folds


def flap(start: Point, end: Point, depth: float, slopes: Sequence[float]) -> Polygon:
    """A flap on the outside of a polygon's side, with a slope in degrees at each end.

    A short side's is shallower.
    """
    a, b = complex(*start), complex(*end)
    first, last = (1 / math.tan(math.radians(slope)) for slope in slopes)
    reach = min(depth, (1 - _TAB_TIP) * abs(b - a) / (first + last)) * (b - a) / abs(b - a)
    return [end, start, _point(a + reach * (first - 1j)), _point(b - reach * (last + 1j))]


def unfold(solid: Solid, longest_edge: float, upright: bool = False) -> Net:
    """A solid's net.

    The faces round its waist make a strip, and the others hang from it, as near its middle as they
    can.
    """
    placed = {solid.faces[0]: _flat(solid, solid.faces[0])}
    strip = solid.faces[: solid.waist]
    from_the_middle = sorted(strip, key=lambda face: abs(strip.index(face) - (len(strip) - 1) // 2))
    for index, face in enumerate(solid.faces[1:], 1):
        anchors = [strip[index - 1]] if face in strip else from_the_middle
        anchor, (a, b) = _hinge(face, anchors)
        flat, fixed = _flat(solid, face), placed[anchor]
        turn = (fixed[b] - fixed[a]) / (flat[b] - flat[a])
        placed[face] = {corner: fixed[a] + (flat[corner] - flat[a]) * turn for corner in face}

    run = sum(placed[strip[2]].values()) - sum(placed[strip[0]].values())
    scale = longest_edge / max(solid.length(*side) for side in sides(strip[0]))
    level = scale * abs(run) / run * (1j if upright else 1)
    faces = [[_point(placed[face][corner] * level) for corner in face] for face in solid.faces]
    return Net(faces, list(_tabs(solid, faces)))


def _hinge(face: Face, anchors: Sequence[Face]) -> tuple[Face, tuple[int, int]]:
    """The first of the anchors that touches a face, and the side that they share."""
    for anchor in anchors:
        for side in sides(face):
            if side[::-1] in sides(anchor):
                return anchor, side
    raise ValueError("Every face must touch the strip.")


def _tabs(solid: Solid, faces: Sequence[Polygon]) -> Iterator[Polygon]:
    """The glue tabs.

    Of two edges that meet, the earlier face has the tab, so the last face has none and closes like
    a lid.
    """
    tight = min(_TAB_SLOPE, _narrowest_notch(solid, faces) - _SCISSOR_GAP)
    waiting: dict[tuple[int, int], Edge] = {}
    for face, shape in zip(solid.faces, faces, strict=True):
        for (a, b), edge in zip(sides(face), sides(shape), strict=True):
            if earlier := waiting.get((b, a)):
                ends = zip(earlier, edge[::-1], strict=True)
                joined = [math.dist(*pair) < _TOUCHING for pair in ends]
                if not all(joined):
                    slopes = [tight if in_notch else _TAB_SLOPE for in_notch in joined]
                    yield flap(*earlier, TAB, slopes)
            waiting[a, b] = edge


def _flat(solid: Solid, face: Face) -> dict[int, complex]:
    """Each corner in the face's own plane, from its distances to the first two."""
    base, points = solid.length(face[0], face[1]), {}
    for corner in face:
        near, far = solid.length(face[0], corner), solid.length(face[1], corner)
        along = (near**2 - far**2 + base**2) / (2 * base)
        points[corner] = complex(along, 0 if corner in face[:2] else math.sqrt(near**2 - along**2))
    return points


def _narrowest_notch(solid: Solid, faces: Sequence[Polygon]) -> float:
    """The least angle, in degrees, by which the faces at a corner fall short of a whole turn."""
    notches = [math.tau] * len(solid.corners)
    for face, shape in zip(solid.faces, faces, strict=True):
        points = [complex(*point) for point in shape]
        for index, corner in enumerate(face):
            before, here = points[index - 1], points[index]
            after = points[(index + 1) % len(points)]
            notches[corner] -= abs(cmath.phase((before - here) / (after - here)))
    return math.degrees(min(notches))


def _point(number: complex) -> Point:
    return number.real, number.imag
