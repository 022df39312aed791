"""A document as a job for WeasyPrint."""

from collections.abc import Iterator

from printgen.graphics.drawing import Drawing, Picture, Placed
from printgen.graphics.operators import operators
from printgen.graphics.theme import Palette
from printgen.render.flow.stand_ins import Form
from printgen.render.flow.standalone import as_file, font_faces, used_assets
from printgen.render.flow.templating import Document
from printgen.render.flow.typesetter import Job

_FONT = "font:"


def typesetting_job(document: Document, palette: Palette) -> Job:
    """All that the worker needs to lay out a document: its HTML, fonts and pictures."""
    files = {_FONT + font.name: ("font/ttf", font.path.read_bytes()) for font in document.fonts}
    drawings = {}
    for address, asset in used_assets(document).items():
        if isinstance(asset, Drawing) and not any(_photos_in(asset)):
            drawings[address] = Form(asset.width, asset.height, operators(asset, palette).encode())
        else:
            files[address] = as_file(asset, palette)
    faces = font_faces(document, lambda font: _FONT + font.name)
    return Job(document.versions, document.most_pages, faces, document.has_fields, files, drawings)


def _photos_in(drawing: Drawing) -> Iterator[Picture]:
    for item in drawing.items:
        if isinstance(item, Picture):
            yield item
        elif isinstance(item, Placed):
            yield from _photos_in(item.drawing)
