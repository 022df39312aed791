"""The fields of a fillable PDF. They are clear, since the page has their lines and shapes."""

from typing import Any

from reportlab.lib.colors import HexColor, transparent
from reportlab.pdfgen.canvas import Canvas

from printgen.graphics.drawing import Field

_TYPE_SHARE = 0.6
"""The size of typed letters, as a share of their field's height."""


def add_field(canvas: Canvas, field: Field, name: str, colour: str) -> None:
    """Puts a field on the canvas's page. Fields that shared a name would share their contents."""
    box = field.box
    x, y = canvas.absolutePosition(box.x, box.y)
    other_x, other_y = canvas.absolutePosition(box.right, box.bottom)
    width, height = abs(other_x - x), abs(other_y - y)
    form: Any = canvas.acroForm  # its declared types allow only whole points
    shared = {
        "name": name,
        "x": min(x, other_x),
        "y": min(y, other_y),
        "textColor": HexColor(colour),
        "fillColor": transparent,
        "borderColor": transparent,
        "borderWidth": 0,
    }
    if field.kind == "tick":
        form.checkbox(size=width, fieldFlags="", **shared)
    else:
        size = round(_TYPE_SHARE * min(width, height))
        form.textfield(width=width, height=height, fontSize=size, maxlen=0, **shared)
