"""Draws bricks and baseplates from above and to one side, as building instructions do."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from graphlib import TopologicalSorter
from itertools import groupby, product
from typing import NamedTuple

from printgen.games.space_pirates.bricks.model import Baseplates, Brick
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, Outline, Point, bounds, overlap, sides
from printgen.graphics.theme import Palette

# Where a step of one stud leads on the page: across the ship, and along it.
_ACROSS, _ALONG = (0.93, 0.25), (-0.42, 0.62)
# In studs, as they look from here.
_COURSE = 0.85
_PLATE = 0.14
_STUD_WIDTH, _STUD_DEPTH, _STUD_HEIGHT = 0.6, 0.4, 0.15
_HALF_OVAL = 2 / 3  # how far the handles of one curve reach to draw half an oval
_SHADES = {"top": 1, "front": 0.9, "side": 0.78}
_LINES = {"new": 0.42, "built": 0.2}
_FINE_SIZE = 4  # millimetres to a stud, below which the lines thin too


class Scene(NamedTuple):
    """The bricks and plates in one picture."""

    new: Sequence[Brick]
    """In full colour with a bold outline."""
    built: Sequence[Brick] = ()
    """Pale, with a thin outline."""
    plates: Baseplates | None = None
    window: Box | None = None
    """The part of the baseplates that is shown."""


class Camera(NamedTuple):
    """How studs are turned into places on the page."""

    size: float
    """Millimetres to a stud."""
    origin: Point = (0, 0)

    def at(self, x: float, y: float, height: float = 0) -> Point:
        """The place on the page of a point on the plate, or so many studs above it."""
        right, down = (x * _ACROSS[axis] + y * _ALONG[axis] for axis in (0, 1))
        return self.origin[0] + self.size * right, self.origin[1] + self.size * (down - height)


def camera_for(scenes: Iterable[Scene], box: Box, largest: float) -> Camera:
    """A camera that shows any of the scenes whole, in the middle of the box."""
    seen = bounds(point for scene in scenes for point in _extremes(scene))
    size = min(largest, box.width / seen.width, box.height / seen.height)
    return Camera(
        size,
        (box.centre[0] - size * seen.centre[0], box.centre[1] - size * seen.centre[1]),
    )


def _extremes(scene: Scene) -> list[Point]:
    bricks = (*scene.new, *scene.built)
    solids = [(one.box, one.level * _COURSE, (one.level + 1) * _COURSE) for one in bricks]
    solids += [(scene.window, -_PLATE, 0)] if scene.window else []
    ends = (end for box, low, high in solids for end in product(box.corners, (low, high)))
    return [Camera(1).at(*corner, height) for corner, height in ends]


def draw_scene(on: Drawing, scene: Scene, camera: Camera, palette: Palette) -> None:
    """Draws a scene's plates and bricks, from far to near."""
    if scene.plates and scene.window:
        _baseplates(on, scene.plates, scene.window, camera)
    new = set(scene.new)
    for brick in _far_to_near([*scene.built, *scene.new]):
        shape = brick._replace(x=0, y=0, level=0)
        picture = _brick(shape, brick in new, camera.size, palette)
        x, y = camera.at(brick.x, brick.y, brick.level * _COURSE)
        corner = _outside(shape, camera.size)
        on.put(picture, x + corner.x, y + corner.y)


def _far_to_near(bricks: list[Brick]) -> Iterable[Brick]:
    """The bricks a course at a time, each after any that lies behind it or to its left."""
    for _, level in groupby(
        sorted(bricks, key=lambda brick: brick.level),
        key=lambda brick: brick.level,
    ):
        course = list(level)
        behind = {one: [other for other in course if _may_hide(one, other)] for one in course}
        yield from TopologicalSorter(behind).static_order()


def _may_hide(near: Brick, far: Brick) -> bool:
    return near != far and far.x < near.x + near.across and far.y < near.y + near.along


@lru_cache(maxsize=256)
def _outside(shape: Brick, size: float) -> Box:
    seen = bounds(_extremes(Scene([shape]))).inset(-_STUD_HEIGHT)
    return Box(*(size * length for length in seen))


@lru_cache(maxsize=256)
def _brick(shape: Brick, is_new: bool, size: float, palette: Palette) -> Drawing:
    outside = _outside(shape, size)
    picture = Drawing(outside.width, outside.height, repeated=True)
    camera = Camera(size, (-outside.x, -outside.y))
    colour = palette[shape.colour if is_new else f"{shape.colour}-pale"]
    fills = {}
    for face, shade in _SHADES.items():
        fills[face] = _shaded(colour, shade if is_new else (1 + shade) / 2)
    stroke = "ink" if is_new else "pencil"
    line = _LINES["new" if is_new else "built"] * min(1, size / _FINE_SIZE)
    for face, corners in _faces(shape.box, 0, _COURSE, camera).items():
        picture.polygon(corners, fill=fills[face], stroke=stroke, line=line)
    places = product(range(shape.along), range(shape.across))
    studs = [camera.at(x + 0.5, y + 0.5, _COURSE) for y, x in places]
    picture.shape(_stud_sides(studs, size), fill=fills["side"], stroke=stroke, line=line / 2)
    picture.shape(
        _stud_tops(studs, size, _STUD_HEIGHT),
        fill=fills["top"],
        stroke=stroke,
        line=line / 2,
    )
    return picture


def _shaded(colour: str, share: float) -> str:
    return "#" + bytes(round(channel * share) for channel in bytes.fromhex(colour[1:])).hex()


def _faces(box: Box, low: float, high: float, camera: Camera) -> dict[str, list[Point]]:
    def upright(first: Point, second: Point) -> list[Point]:
        return [
            camera.at(*first, high),
            camera.at(*second, high),
            camera.at(*second, low),
            camera.at(*first, low),
        ]

    _, far_right, near_right, near_left = box.corners
    top = [camera.at(*corner, high) for corner in box.corners]
    return {
        "side": upright(far_right, near_right),
        "front": upright(near_right, near_left),
        "top": top,
    }


def _oval(centre: Point, size: float, stretch: float = 0) -> Outline:
    """A stud's rim seen at a slant, with its far half pulled upwards by `stretch`."""
    (x, y), reach, bulge = centre, _STUD_WIDTH * size / 2, _STUD_DEPTH * size * _HALF_OVAL
    left, right, top = x - reach, x + reach, y - stretch
    return (
        ("M", (left, y)),
        ("C", (left, y + bulge, right, y + bulge, right, y)),
        ("L", (right, top)),
        ("C", (right, top - bulge, left, top - bulge, left, top)),
        ("Z", ()),
    )


def _stud_sides(studs: Iterable[Point], size: float) -> Outline:
    return tuple(segment for stud in studs for segment in _oval(stud, size, _STUD_HEIGHT * size))


def _stud_tops(studs: Iterable[Point], size: float, height: float) -> Outline:
    return tuple(segment for x, y in studs for segment in _oval((x, y - height * size), size))


def _baseplates(on: Drawing, plates: Baseplates, window: Box, camera: Camera) -> None:
    """Only a plate's real edges are drawn, so a part of one looks like a part."""
    on.polygon(_faces(window, 0, 0, camera)["top"], fill="green-pale", stroke=None)
    row = _stud_row(round(window.width), camera.size)
    for y in range(round(window.y), round(window.bottom)):
        x, down = camera.at(window.x + 0.5, y + 0.5)
        on.put(row, x - camera.size / 2, down - camera.size / 2)
    for column, line in product(range(plates.columns), range(plates.rows)):
        plate = Box(column * plates.across, line * plates.along, plates.across, plates.along)
        seen = overlap(plate, window)
        if min(seen.width, seen.height) > 0:
            _edges(on, plate, seen, camera)


@lru_cache(maxsize=32)
def _stud_row(count: int, size: float) -> Drawing:
    camera = Camera(size, (size / 2, size / 2))
    row = Drawing(*camera.at(count, 0), repeated=True)
    row.height += size
    studs = _stud_tops([camera.at(x, 0) for x in range(count)], size, 0)
    row.shape(studs, stroke="pencil", line=0.12 * min(1, size / _FINE_SIZE))
    return row


def _edges(on: Drawing, plate: Box, seen: Box, camera: Camera) -> None:
    are_real = (
        seen.y == plate.y,
        seen.right == plate.right,
        seen.bottom == plate.bottom,
        seen.x == plate.x,
    )
    corners = [camera.at(*corner) for corner in seen.corners]
    for side, is_real in zip(sides(corners), are_real, strict=True):
        if is_real:
            on.line(*side, stroke="green-deep", line=0.4)
