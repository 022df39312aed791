"""A document as a job for WeasyPrint."""

from collections.abc import Iterator
from typing import Any

from printgen.graphics.drawing import Drawing, Picture, Placed
from printgen.graphics.operators import operators
from printgen.graphics.theme import Palette
from printgen.render.flow.standalone import as_file, font_faces, used_assets
from printgen.render.flow.templating import Document

_FONT = "font:"


def typesetting_job(document: Document, palette: Palette) -> dict[str, Any]:
    files = {_FONT + font.name: ("font/ttf", font.path.read_bytes()) for font in document.fonts}
    drawings = {}
    for address, asset in used_assets(document).items():
        if isinstance(asset, Drawing) and not any(_photos_in(asset)):
            drawings[address] = asset.width, asset.height, operators(asset, palette).encode()
        else:
            files[address] = as_file(asset, palette)
    return {
        "html": document.html,
        "font_faces": font_faces(document, lambda font: _FONT + font.name),
        "has_fields": document.has_fields,
        "files": files,
        "drawings": drawings,
    }


def _photos_in(drawing: Drawing) -> Iterator[Picture]:
    for item in drawing.items:
        if isinstance(item, Picture):
            yield item
        elif isinstance(item, Placed):
            yield from _photos_in(item.drawing)
