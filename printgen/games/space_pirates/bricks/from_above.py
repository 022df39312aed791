"""Draws bricks and baseplates from straight above, so that a child can count the studs."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from printgen.games.space_pirates.bricks.model import Baseplates, Brick, footprint
from printgen.games.space_pirates.bricks.perspective import Scene
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, Outline, around, overlap, polygon

_STUD_WIDTH = 0.58  # of the distance between two
_SMALLEST_STUD = 1  # millimetres, below which studs would only be a grey blur
_LARGEST_STUD = 6


def draw_from_above(on: Drawing, scene: Scene, box: Box) -> None:
    """New bricks are bold, those beside them pale, and those underneath white."""
    window = scene.window or footprint([*scene.built, *scene.new])
    size = min(_LARGEST_STUD, box.width / window.width, box.height / window.height)
    frame = around(box.centre, size * window.width, size * window.height)

    def placed(studs: Box) -> Box:
        x, y = frame.x + size * (studs.x - window.x), frame.y + size * (studs.y - window.y)
        return Box(x, y, size * studs.width, size * studs.height)

    if scene.plates:
        on.rect(frame, fill="green-pale", stroke=None)
        _studs(on, frame, size, "faint")
        for edge in _plate_edges(scene.plates, window):
            line = placed(edge)
            on.line((line.x, line.y), (line.right, line.bottom), stroke="green-deep", line=0.4)
    level = min((brick.level for brick in scene.new), default=0)
    for brick in _lowest_first(scene.built):
        fill = "paper" if brick.level < level else f"{brick.colour}-pale"
        on.rect(placed(brick.box), fill=fill, stroke="grey-deep", line=0.2)
        _studs(on, placed(brick.box), size, "pencil")
    for brick in _lowest_first(scene.new):
        on.rect(placed(brick.box), fill=brick.colour, line=min(0.55, size / 6))
        _studs(on, placed(brick.box), size, "ink")


def _lowest_first(bricks: Iterable[Brick]) -> list[Brick]:
    return sorted(bricks, key=lambda brick: brick.level)


def _plate_edges(plates: Baseplates, window: Box) -> list[Box]:
    """The parts of the plates' real edges that are in the window, as boxes with no thickness."""
    whole = plates.box
    edges = [Box(x * plates.across, 0, 0, whole.height) for x in range(plates.columns + 1)]
    edges += [Box(0, y * plates.along, whole.width, 0) for y in range(plates.rows + 1)]
    seen = (overlap(edge, window) for edge in edges)
    return [edge for edge in seen if min(edge.width, edge.height) >= 0]


def _studs(on: Drawing, box: Box, size: float, colour: str) -> None:
    if size >= _SMALLEST_STUD:
        on.put(
            _rings(round(box.width / size), round(box.height / size), size, colour),
            box.x,
            box.y,
        )


@lru_cache(maxsize=256)
def _rings(across: int, down: int, size: float, colour: str) -> Drawing:
    rings = Drawing(across * size, down * size, repeated=True)
    width = _STUD_WIDTH * size
    outline: Outline = ()
    for x, y in product(range(across), range(down)):
        outline += polygon(around(((x + 0.5) * size, (y + 0.5) * size), width).corners, width / 2)
    rings.shape(outline, stroke=colour, line=0.15)
    return rings
