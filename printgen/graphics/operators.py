"""Shapes and glyphs as the operators of a PDF content stream, for both engines."""

from functools import cache, lru_cache

from printgen.graphics.drawing import Drawing, Letters, Placed, Shape
from printgen.graphics.fonts import glyph_outline
from printgen.graphics.geometry import Matrix, Outline
from printgen.graphics.theme import Palette

_POINT = "{:z.3f} {:z.3f}"  # never "-0.000", since outlines that are equal have to be written alike
_SEGMENTS = {"M": f"{_POINT} m", "L": f"{_POINT} l", "C": f"{_POINT} {_POINT} {_POINT} c", "Z": "h"}


@cache
def rgb(colour: str) -> str:
    """A `#rrggbb` colour as the three numbers that a PDF takes."""
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


def transform(matrix: Matrix) -> str:
    """The operator that applies a matrix."""
    return "{:.5f} {:.5f} {:.5f} {:.5f} {:.4f} {:.4f} cm".format(*matrix)


@lru_cache(maxsize=10_000)
def _path(outline: Outline) -> str:
    """The same glyphs, icons and parts of figures come up on page after page."""
    return " ".join([_SEGMENTS[command].format(*numbers) for command, numbers in outline])


def painted(shape: Shape, palette: Palette) -> str:
    """The operators that fill and outline a shape."""
    paint = f"{rgb(palette[shape.fill])} rg " if shape.fill else ""
    finish = "f"
    if shape.stroke:
        dash = " ".join(map(str, shape.dash or ()))
        paint += f"{rgb(palette[shape.stroke])} RG {shape.line:.3f} w [{dash}] 0 d 1 J 1 j "
        finish = "B" if shape.fill else "S"
    if not paint or not shape.outline:
        return ""
    return f"{paint}{_path(shape.outline)} {finish}"


def outlined(letters: Letters, palette: Palette) -> str:
    """The operators that draw letters as filled outlines."""
    run, (x, y), size, colour = letters
    glyphs = []
    for number, right, down in run.placed_glyphs():
        if outline := glyph_outline(run.font, number):
            placing = transform((size, 0, 0, size, x + right * size, y + down * size))
            glyphs.append(f"q {placing} {_path(outline)} f Q")
    return f"{rgb(palette[colour])} rg {' '.join(glyphs)}"


def operators(drawing: Drawing, palette: Palette) -> str:
    """The operators for all of a drawing but its photos and links, with letters as outlines."""
    lines = []
    for item in drawing.items:
        if isinstance(item, Shape):
            lines.append(painted(item, palette))
        elif isinstance(item, Letters):
            lines.append(outlined(item, palette))
        elif isinstance(item, Placed):
            lines.append(f"q {transform(item.matrix)} {operators(item.drawing, palette)} Q")
    return "\n".join(lines)
