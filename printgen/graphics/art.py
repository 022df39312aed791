"""Our own pictures: SVG files of plain shapes, whose colours are the theme's names.

`currentColor` is the hue that the picture is asked for in. Transforms, text and styles are not
read.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from printgen.core.problems import PrintgenError
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Outline, Point, Segment


class _OutlinePen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.segments: list[Segment] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("M", point))

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("L", point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.segments.append(("C", (*first, *second, *end)))

    def _closePath(self) -> None:  # noqa: N802
        self.segments.append(("Z", ()))


def svg_outline(path_data: str) -> Outline:
    """The outline that an SVG path's `d` describes."""
    pen = _OutlinePen()
    parse_path(path_data, pen)
    return tuple(pen.segments)


def read_art(path: Path, colour: str) -> Drawing:
    """The drawing in an SVG file, in the hue `colour`."""
    if not path.is_file():
        raise PrintgenError(f'There is no picture called "{path.stem}" in the art folder.')
    return _read(path, colour, path.stat().st_mtime_ns)


@cache
def _read(path: Path, colour: str, _changed_at: int) -> Drawing:
    try:
        root = ElementTree.parse(path).getroot()
        _, _, width, height = map(float, root.attrib["viewBox"].split())
        drawing = Drawing(width, height, repeated=True)
        _draw(drawing, root, {"fill": "none", "stroke": "ink", "stroke-width": "1"}, colour)
    except (ElementTree.ParseError, KeyError, ValueError, IndexError, TypeError) as trouble:
        message = f'"{path}" is not an SVG of plain shapes with a viewBox ({trouble}).'
        raise PrintgenError(message) from None
    return drawing


def _draw(
    drawing: Drawing,
    element: ElementTree.Element,
    inherited: Mapping[str, str],
    colour: str,
) -> None:
    paint = {**inherited, **element.attrib}
    builder = PathBuilder()
    if builder.add_path_from_element(element):
        outline = svg_outline(builder.paths[0])
        fill, stroke = svg_colour(paint["fill"], colour), svg_colour(paint["stroke"], colour)
        drawing.shape(outline, fill=fill, stroke=stroke, line=float(paint["stroke-width"]))
    for child in element:
        _draw(drawing, child, paint, colour)


def svg_colour(paint: str, hue: str = "currentColor") -> str | None:
    """The colour that an SVG `fill` or `stroke` names, with `hue` in place of `currentColor`."""
    return None if paint == "none" else paint.replace("currentColor", hue)
