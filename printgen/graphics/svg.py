"""A drawing as SVG, for the flowing pages and the web.

Letters become outlines, so it needs no fonts.
"""

from base64 import b64encode
from collections.abc import Iterator

from fontTools.misc.transform import Transform

from printgen.graphics.drawing import Drawing, Letters, Picture, Placed, Shape
from printgen.graphics.fonts import glyph_outline
from printgen.graphics.geometry import Outline
from printgen.graphics.theme import Palette

_UNITS_PER_MM = 1000
_TO_UNITS = Transform().scale(_UNITS_PER_MM)


def as_svg(drawing: Drawing, palette: Palette) -> str:
    """An `<svg>` element that shows the drawing at whatever size it is given."""
    size = f"{drawing.width * _UNITS_PER_MM:.0f} {drawing.height * _UNITS_PER_MM:.0f}"
    shapes = "".join(_elements(drawing, _TO_UNITS, palette))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}">{shapes}</svg>'


def _elements(drawing: Drawing, matrix: Transform, palette: Palette) -> Iterator[str]:
    for item in drawing.items:
        if isinstance(item, Placed):
            yield from _elements(item.drawing, matrix.transform(item.matrix), palette)
        elif isinstance(item, Shape):
            yield f'<path d="{_path(item.outline, matrix)}" {_paint(item, matrix, palette)}/>'
        elif isinstance(item, Letters):
            yield f'<path d="{_glyph_paths(item, matrix)}" fill="{palette[item.colour]}"/>'
        elif isinstance(item, Picture):
            place = 'x="{}" y="{}" width="{}" height="{}"'.format(*item.box)
            source = f"data:image/jpeg;base64,{b64encode(item.jpeg).decode()}"
            yield f'<image {place} transform="matrix{tuple(matrix)}" href="{source}"/>'


def _glyph_paths(letters: Letters, matrix: Transform) -> str:
    (x, y), size = letters.start, letters.size
    paths = ""
    for number, right, down in letters.run.placed_glyphs():
        placed = matrix.transform((size, 0, 0, size, x + right * size, y + down * size))
        paths += _path(glyph_outline(letters.run.font, number), placed)
    return paths


def _path(outline: Outline, matrix: Transform) -> str:
    a, b, c, d, e, f = matrix
    path = ""
    for command, numbers in outline:
        points = zip(numbers[::2], numbers[1::2], strict=True)
        moved = [f"{a * x + c * y + e:.0f} {b * x + d * y + f:.0f}" for x, y in points]
        path += command + " ".join(moved)
    return path


def _paint(shape: Shape, matrix: Transform, palette: Palette) -> str:
    paint = f'fill="{palette[shape.fill] if shape.fill else "none"}"'
    if shape.stroke:
        scale = abs(complex(*matrix[:2]))
        paint += f' stroke="{palette[shape.stroke]}" stroke-width="{shape.line * scale:.0f}"'
        paint += ' stroke-linejoin="round" stroke-linecap="round"'
        if shape.dash:
            paint += f' stroke-dasharray="{shape.dash[0] * scale:.0f} {shape.dash[1] * scale:.0f}"'
    return paint
