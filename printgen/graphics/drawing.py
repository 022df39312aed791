"""A drawing is plain data, which becomes part of a PDF for pieces and an SVG for pages.

Lengths are millimetres from the top left corner, and colours are the theme's names.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypedDict, Unpack

from printgen.graphics import geometry
from printgen.graphics.geometry import Box, Matrix, Outline, Point

if TYPE_CHECKING:
    from printgen.graphics.shaping import Run

BOLD_LINE = 0.7
LINE = 0.45
HAIRLINE = 0.15


class Paint(TypedDict, total=False):
    fill: str | None
    stroke: str | None
    line: float
    dash: tuple[float, float] | None


class Shape(NamedTuple):
    outline: Outline
    fill: str | None = None
    stroke: str | None = "ink"
    line: float = LINE
    dash: tuple[float, float] | None = None


class Letters(NamedTuple):
    run: "Run"
    start: Point
    """The left end of the baseline."""
    size: float
    colour: str


class Picture(NamedTuple):
    jpeg: bytes
    box: Box


class Link(NamedTuple):
    address: str
    box: Box


class Placed(NamedTuple):
    drawing: "Drawing"
    matrix: Matrix


@dataclass(eq=False)
class Drawing:
    width: float
    height: float
    repeated: bool = False
    """Stores it once in a PDF, however often it is placed. It must then hold no link."""
    items: list[Shape | Letters | Picture | Link | Placed] = field(default_factory=list)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def shape(self, outline: Outline, **paint: Unpack[Paint]) -> None:
        self.items.append(Shape(outline, **paint))

    def line(self, *points: Point, **paint: Unpack[Paint]) -> None:
        self.shape(geometry.polyline(points), **paint)

    def polygon(self, points: Sequence[Point], radius: float = 0, **paint: Unpack[Paint]) -> None:
        self.shape(geometry.polygon(points, radius), **paint)

    def rect(self, box: Box, radius: float = 0, **paint: Unpack[Paint]) -> None:
        self.polygon(box.corners, radius, **paint)

    def circle(self, centre: Point, radius: float, **paint: Unpack[Paint]) -> None:
        self.rect(geometry.around(centre, 2 * radius), radius, **paint)

    def put(self, drawing: "Drawing", x: float = 0, y: float = 0) -> None:
        """At its own size, by its top left corner."""
        self.items.append(Placed(drawing, (1, 0, 0, 1, x, y)))

    def centre(self, drawing: "Drawing", on: Point, scale: float = 1, turn: float = 0, mirror: bool = False) -> None:
        """By its middle. `turn` is in degrees, clockwise."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        a, b, c, d = (-cos, -sin, -sin, cos) if mirror else (cos, sin, -sin, cos)
        x, y = drawing.box.centre
        self.items.append(Placed(drawing, (a, b, c, d, on[0] - a * x - c * y, on[1] - b * x - d * y)))

    def fit(self, drawing: "Drawing", box: Box, turn: float = 0, mirror: bool = False) -> None:
        """As large as fits the box before it is turned, in the middle of it."""
        self.centre(drawing, box.centre, min(box.width / drawing.width, box.height / drawing.height), turn, mirror)
