"""Cuts a window out of a drawing, so that a shape which crosses a seam stops exactly there."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from fontTools.misc.transform import Transform

from printgen.graphics.drawing import Drawing, Letters, Placed, Shape
from printgen.graphics.fonts import glyph_outline
from printgen.graphics.geometry import (
    Box,
    Outline,
    Point,
    bounds,
    overlap,
    polygon,
    polyline,
    towards,
)

SLACK = 0.01
_CURVE_STEPS = 24
_SHARES = [step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1)]
_PULLS = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3) for t in _SHARES]
"""How hard each of a curve's four handles pulls, at each step along it."""


def extent(item: Shape | Letters | Placed) -> Box:
    """The box that an item of a drawing covers."""
    if isinstance(item, Placed):
        return bounds(Transform(*item.matrix).transformPoints(item.drawing.box.corners))
    if isinstance(item, Letters):
        return Box(
            item.start[0],
            item.start[1] - item.size,
            item.run.width * item.size,
            1.2 * item.size,
        )
    return bounds(point for contour in contours(item.outline) for point in contour)


def contours(outline: Outline) -> list[list[Point]]:
    """An outline as lists of points, with its curves as short lines."""
    found: list[list[Point]] = []
    for command, numbers in outline:
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            found.append(points)
        elif command == "C":
            handles = [found[-1][-1], *points]
            found[-1] += _along_curve(handles)
        else:
            found[-1] += points or found[-1][:1]
    return found


def _along_curve(handles: Sequence[Point]) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = handles
    points = []
    for a, b, c, d in _PULLS:
        points.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return points


def _limits(window: Box) -> list[tuple[int, float, int]]:
    """Each side as an axis, a position, and the sign of the way in."""
    return [(0, window.x, 1), (0, window.right, -1), (1, window.y, 1), (1, window.bottom, -1)]


def _depth(point: Point, axis: int, limit: float, way_in: int) -> float:
    """How far inside that side the point is."""
    return way_in * (point[axis] - limit) + SLACK / 2


def _part_within(start: Point, end: Point, axis: int, limit: float, way_in: int) -> list[Point]:
    first, second = _depth(start, axis, limit, way_in), _depth(end, axis, limit, way_in)
    if (first < 0) == (second < 0):
        return [] if first < 0 else [start, end]
    crossing = towards(start, end, first / (first - second))
    return [crossing, end] if first < 0 else [start, crossing]


def area_within(corners: Sequence[Point], window: Box) -> list[Point]:
    """The part of a polygon that is inside a window."""
    points = list(corners)
    for limit in _limits(window):
        if all(_depth(point, *limit) >= 0 for point in points):
            continue
        edges = pairwise([*points, *points[:1]])
        parts = (_part_within(start, end, *limit) for start, end in edges)
        kept = [point for part in parts for point in part]
        with_the_last = zip(kept, [None, *kept], strict=False)
        points = [point for point, before in with_the_last if point != before]
    return points


def _lines_within(points: Sequence[Point], window: Box) -> list[list[Point]]:
    lines: list[list[Point]] = []
    for start, end in pairwise(points):
        part = [start, end]
        for limit in _limits(window):
            part = part and _part_within(part[0], part[1], *limit)
        if part and lines and lines[-1][-1] == part[0]:
            lines[-1].append(part[1])
        elif part:
            lines.append(part)
    return lines


def _cut_shape(shape: Shape, window: Box) -> Iterator[Shape]:
    """The fill and the line part company, since the cut edge has no line."""
    flat = contours(shape.outline)
    if shape.fill:
        areas = filter(None, (area_within(contour, window) for contour in flat))
        yield Shape(tuple(segment for area in areas for segment in polygon(area)), shape.fill, None)
    if shape.stroke:
        lines = (line for contour in flat for line in _lines_within(contour, window))
        yield shape._replace(
            outline=tuple(segment for line in lines for segment in polyline(line)),
            fill=None,
        )


def _as_shape(letters: Letters) -> Shape:
    (left, baseline), size = letters.start, letters.size
    glyphs = (
        Transform(size, 0, 0, size, left + x * size, baseline + y * size).transformPoints(contour)
        for number, x, y in letters.run.placed_glyphs()
        for contour in contours(glyph_outline(letters.run.font, number))
    )
    return Shape(
        tuple(segment for glyph in glyphs for segment in polygon(glyph)),
        letters.colour,
        None,
    )


class Cropper:
    """Cuts any number of windows from a drawing, whose parts must be upright or on their side."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        drawn = [item for item in drawing.items if isinstance(item, Shape | Letters | Placed)]
        self.items = [(item, extent(item)) for item in drawn]

    def within(self, window: Box) -> Drawing:
        """The part of the drawing inside a window, with its coordinates kept."""
        kept = Drawing(self.drawing.width, self.drawing.height)
        for item, box in self.items:
            shared = overlap(box, window)
            if shared.width >= box.width - SLACK and shared.height >= box.height - SLACK:
                kept.items.append(item)
            elif shared.width < min(box.width, SLACK) or shared.height < min(box.height, SLACK):
                continue
            elif isinstance(item, Placed):
                inner = bounds(Transform(*item.matrix).inverse().transformPoints(window.corners))
                kept.items.append(Placed(Cropper(item.drawing).within(inner), item.matrix))
            else:
                kept.items += _cut_shape(
                    _as_shape(item) if isinstance(item, Letters) else item,
                    window,
                )
        return kept
