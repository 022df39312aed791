"""Reads one SVG file of the figure.

A part offers layers, each a `<g id="hat">`. A pose places them with `<use href="#hat">`, and a
layer may place others.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from fontTools.misc.transform import Transform
from fontTools.svgLib.path.shapes import PathBuilder

from printgen.graphics.art import svg_colour, svg_outline
from printgen.graphics.drawing import Shape
from printgen.graphics.geometry import Box, Matrix
from printgen.inputs.wardrobe import names_in, unreadable_part

_USUAL_PAINT = {"fill": "none", "stroke": "ink", "stroke-width": "1.15"}


class Use(NamedTuple):
    """The place for every part's layer of this name."""

    layer: str
    matrix: Matrix
    about: Mapping[str, str]


class Group(NamedTuple):
    """An SVG `<g>`: nodes that are moved together."""

    layer: str
    """Its id, if it has one."""
    matrix: Matrix
    nodes: "tuple[Node, ...]"


Node = Shape | Use | Group


@dataclass(frozen=True, eq=False)
class Part:
    """One SVG file of the figure, such as a hat, a face or a pose."""

    box: Box
    nodes: tuple[Node, ...]
    takes: frozenset[str]
    hides: frozenset[str]
    """Layers that are left out while this part is drawn."""
    about: Mapping[str, str]
    """Its other attributes, such as the `data-face` that a pose usually has."""


def read_part(file: Path) -> Part:
    """The part in a file, which is read again only if it has changed."""
    return _read(file, file.stat().st_mtime_ns)


@cache
def _read(file: Path, _changed_at: int) -> Part:
    try:
        root = ElementTree.parse(file).getroot()
        return Part(
            box=Box(*map(float, root.attrib["viewBox"].split())),
            nodes=tuple(_children(root, _USUAL_PAINT)),
            takes=frozenset(names_in(root.attrib, "data-takes")),
            hides=frozenset(names_in(root.attrib, "data-hides")),
            about=root.attrib,
        )
    except (ElementTree.ParseError, KeyError, ValueError, IndexError, TypeError) as trouble:
        raise unreadable_part(file, trouble) from None


def _children(parent: ElementTree.Element, inherited: Mapping[str, str]) -> Iterator[Node]:
    paint = {key: parent.get(key, value) for key, value in inherited.items()}
    for element in parent:
        tag, transform = element.tag.rpartition("}")[2], element.attrib.pop("transform", "")
        if tag == "use":
            yield Use(element.attrib["href"].removeprefix("#"), _matrix(transform), element.attrib)
        elif tag == "g":
            yield Group(element.get("id", ""), _matrix(transform), tuple(_children(element, paint)))
        elif transform:
            yield Group("", _matrix(transform), tuple(_shapes(element, paint)))
        else:
            yield from _shapes(element, paint)


def _shapes(element: ElementTree.Element, inherited: Mapping[str, str]) -> Iterator[Shape]:
    """An element's shapes.

    A path of the class `tube` is a limb: a band along it, `data-width` across, with an outline.
    """
    builder, paint = PathBuilder(), {**inherited, **element.attrib}
    if not builder.add_path_from_element(element):
        return
    outline, line = svg_outline(builder.paths[0]), float(paint["stroke-width"])
    fill, stroke = svg_colour(paint["fill"]), svg_colour(paint["stroke"])
    if element.get("class") == "tube":
        width = float(paint["data-width"])
        yield Shape(outline, None, stroke, width + 2 * line)
        yield Shape(outline, None, fill, width)
    elif dashes := element.get("stroke-dasharray"):
        dash, gap = map(float, dashes.split())
        yield Shape(outline, fill, stroke, line, (dash, gap))
    else:
        yield Shape(outline, fill, stroke, line)


def _matrix(transform: str) -> Matrix:
    whole = Transform()
    for step, typed in re.findall(r"(\w+)\(([^)]*)\)", transform):
        numbers = [float(number) for number in typed.replace(",", " ").split()]
        if step == "rotate":
            x, y = numbers[1:] or (0, 0)
            whole = whole.translate(x, y).rotate(math.radians(numbers[0])).translate(-x, -y)
        elif step == "matrix":
            whole = whole.transform(numbers)
        else:
            whole = {"translate": whole.translate, "scale": whole.scale}[step](*numbers)
    a, b, c, d, x, y = whole
    return a, b, c, d, x, y
