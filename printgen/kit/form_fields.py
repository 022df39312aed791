"""Makes WeasyPrint's form fields look right in every viewer."""

import re
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    RectangleObject,
    TextStringObject,
)

_LINE_HEIGHT = 1.65  # in ems: a viewer clips the tails of letters in a lower field
_STYLE = re.compile(r"(?P<colour>[0-9. ]+ rg) (?P<font>/\S+ (?P<size>[0-9.]+) Tf)")


def mend_fields(writer: PdfWriter, page: PageObject) -> None:
    """Gives a page's text fields a plain style and a line's height, and its boxes an empty look."""
    for annotation in page.annotations or ():
        field: Any = annotation.get_object()
        if field.get("/FT") == "/Tx" and (style := _STYLE.search(field.get("/DA", ""))):
            appearance = f"{style['font']} {style['colour'].strip()}"
            field[NameObject("/DA")] = TextStringObject(appearance)
            height = _LINE_HEIGHT * float(style["size"])
            field[NameObject("/Rect")] = _at_least(height, field["/Rect"])
            if not field.get("/V"):
                field.pop("/V", None)  # Ghostscript stumbles over drawing an empty value
        elif field.get("/FT") == "/Btn" and "/AP" in field:
            field["/AP"]["/N"][NameObject("/Off")] = _nothing(writer)


def _at_least(height: float, rectangle: Any) -> RectangleObject:
    left, one_edge, right, other_edge = map(float, rectangle)
    middle, reach = (one_edge + other_edge) / 2, max(height, abs(one_edge - other_edge)) / 2
    return RectangleObject((left, middle - reach, right, middle + reach))


def _nothing(writer: PdfWriter) -> Any:
    """The look of a box with no tick."""
    form = DecodedStreamObject()
    form.update(
        {
            NameObject("/Subtype"): NameObject("/Form"),
            NameObject("/BBox"): RectangleObject((0, 0, 1, 1)),
            NameObject("/Resources"): DictionaryObject(),
        }
    )
    form.indirect_reference = None  # so that cloning gives it a place of its own in the file
    return form.clone(writer).indirect_reference
