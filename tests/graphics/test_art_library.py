"""The adventures' creatures, places and scenery, read as a kit reads them."""

import pytest
from fontTools.pens.boundsPen import BoundsPen

from printgen.graphics.art import read_art
from printgen.graphics.theme import Theme
from printgen.inputs.bundled import bundled
from printgen.inputs.content import ContentFiles

ART = bundled("templates", "art")
COLOURS = set(ContentFiles().model("theme", Theme).colours)


def inked_bounds(shape):
    """Left, top, right and bottom, with the width of the line."""
    pen = BoundsPen(None)
    steps = {"M": pen.moveTo, "L": pen.lineTo, "C": pen.curveTo, "Z": pen.closePath}
    for command, numbers in shape.outline:
        steps[command](*zip(numbers[::2], numbers[1::2], strict=True))
    left, top, right, bottom = pen.bounds
    reach = shape.line / 2 if shape.stroke else 0
    return left - reach, top - reach, right + reach, bottom + reach


@pytest.mark.parametrize("folder", ["cast", "places", "scenery"])
def test_every_picture_stays_in_its_view_box_and_uses_the_themes_colours(folder):
    paths = sorted((ART / folder).glob("*.svg"))
    assert paths
    for path in paths:
        drawing = read_art(path, "blue")
        assert drawing.items, path.name
        for shape in drawing.items:
            left, top, right, bottom = inked_bounds(shape)
            assert 0 <= left <= right <= drawing.width, path.name
            assert 0 <= top <= bottom <= drawing.height, path.name
            assert {shape.fill, shape.stroke} - {None} <= COLOURS, path.name
