"""A drawing is plain data, which becomes part of a PDF for pieces and an SVG for pages.

Lengths are millimetres from the top left corner, and colours are the theme's names.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple, TypedDict, Unpack

from printgen.graphics import geometry
from printgen.graphics.geometry import Box, Matrix, Outline, Point

if TYPE_CHECKING:
    from printgen.graphics.shaping import Run

BOLD_LINE = 0.7
LINE = 0.45
HAIRLINE = 0.15


class Paint(TypedDict, total=False):
    """How a shape is filled and outlined. `line` is the outline's width."""

    fill: str | None
    stroke: str | None
    line: float
    dash: tuple[float, float] | None


class Shape(NamedTuple):
    """An outline with its paint."""

    outline: Outline
    fill: str | None = None
    stroke: str | None = "ink"
    line: float = LINE
    dash: tuple[float, float] | None = None


class Letters(NamedTuple):
    """A run of text at its place."""

    run: "Run"
    start: Point
    """The left end of the baseline."""
    size: float
    colour: str


class Picture(NamedTuple):
    """A photo, and the box that it fills."""

    jpeg: bytes
    box: Box


class Link(NamedTuple):
    """An area that opens a web address."""

    address: str
    box: Box


class Field(NamedTuple):
    """A place in a PDF to type in or to tick."""

    kind: Literal["text", "tick"]
    box: Box


class Placed(NamedTuple):
    """One drawing inside another, moved, scaled or turned by a matrix."""

    drawing: "Drawing"
    matrix: Matrix


@dataclass(eq=False)
class Drawing:
    """Shapes, letters and other drawings, each painted over those before it."""

    width: float
    height: float
    repeated: bool = False
    """Stores it once in a PDF, however often it is placed. It must then hold no link or field."""
    items: list[Shape | Letters | Picture | Link | Field | Placed] = field(default_factory=list)

    @property
    def box(self) -> Box:
        """The whole of the drawing's area."""
        return Box(0, 0, self.width, self.height)

    def shape(self, outline: Outline, **paint: Unpack[Paint]) -> None:
        """Adds any outline."""
        self.items.append(Shape(outline, **paint))

    def line(self, *points: Point, **paint: Unpack[Paint]) -> None:
        """Adds straight lines from each point to the next."""
        self.shape(geometry.polyline(points), **paint)

    def polygon(self, points: Sequence[Point], radius: float = 0, **paint: Unpack[Paint]) -> None:
        """Adds a closed shape, with its corners rounded by `radius`."""
        self.shape(geometry.polygon(points, radius), **paint)

    def rect(self, box: Box, radius: float = 0, **paint: Unpack[Paint]) -> None:
        """Adds a rectangle, with its corners rounded by `radius`."""
        self.polygon(box.corners, radius, **paint)

    def circle(self, centre: Point, radius: float, **paint: Unpack[Paint]) -> None:
        """Adds a circle."""
        self.rect(geometry.around(centre, 2 * radius), radius, **paint)

    def put(self, drawing: "Drawing", x: float = 0, y: float = 0) -> None:
        """Adds a drawing at its own size, with its top left corner at that point."""
        self.items.append(Placed(drawing, (1, 0, 0, 1, x, y)))

    def centre(
        self,
        drawing: "Drawing",
        on: Point,
        scale: float = 1,
        turn: float = 0,
        mirror: bool = False,
    ) -> None:
        """Adds a drawing with its middle on a point. `turn` is in degrees, clockwise."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        a, b, c, d = (-cos, -sin, -sin, cos) if mirror else (cos, sin, -sin, cos)
        x, y = drawing.box.centre
        right, down = on[0] - a * x - c * y, on[1] - b * x - d * y
        self.items.append(Placed(drawing, (a, b, c, d, right, down)))

    def fit(self, drawing: "Drawing", box: Box, turn: float = 0, mirror: bool = False) -> None:
        """Adds a drawing in the middle of a box, as large as fits before it is turned."""
        scale = min(box.width / drawing.width, box.height / drawing.height)
        self.centre(drawing, box.centre, scale, turn, mirror)
