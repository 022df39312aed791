"""Gets drawings past WeasyPrint, which would read an SVG again at each use, slowly.

It lays out a strip of pixels for each, which is then turned into the drawing. The hook that allows
it is public, but the objects that it hands over are not.
"""

import io
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

_QUICKLY = 4  # WeasyPrint's own level of compression, 9, is several times as slow on drawings


class Form(NamedTuple):
    """A drawing as PDF operators, in millimetres."""

    width: float
    height: float
    operators: bytes


def stand_in(number: int) -> bytes:
    """A PNG that is `number` pixels wide, counting from 1."""
    from PIL import Image

    png = io.BytesIO()
    Image.new("L", (number, 1)).save(png, "PNG")
    return png.getvalue()


def swap_in(pdf: Any, forms: Sequence[Form]) -> None:
    """Turns each stand-in into its drawing: a form that, like an image, fills the unit square."""
    import pydyf

    for stream in pdf.objects:
        image = getattr(stream, "extra", {})
        is_a_strip = image.get("Height") == 1 and image.get("ColorSpace") == "/DeviceGray"
        if is_a_strip and image["Width"] <= len(forms):
            width, height, operators = forms[image["Width"] - 1]
            stream.stream, stream.compress = [zlib.compress(operators, _QUICKLY)], False
            stream.extra = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "Filter": "/FlateDecode",
                "BBox": pydyf.Array([-width, -height, 2 * width, 2 * height]),
                "Matrix": f"[{1 / width:.9f} 0 0 {-1 / height:.9f} 0 1]",
                "Resources": pydyf.Dictionary(),
            }
