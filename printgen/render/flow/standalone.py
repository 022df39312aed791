"""A document with its fonts declared: by address for WeasyPrint, or all in one file for a browser."""

import re
from base64 import b64encode
from collections.abc import Callable

from printgen.graphics.fonts import Font
from printgen.graphics.svg import as_svg
from printgen.graphics.theme import Palette
from printgen.render.flow.helpers import ASSET, Asset
from printgen.render.flow.templating import Document

_ADDRESS = re.compile(f'(?<=src="){ASSET}[0-9]+')
_APART = 'font-feature-settings:"liga" 0;'  # a new reader needs to see both the f and the i, as on the pieces
_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; base-uri 'none'"
_OPENING = f'<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
_HTTP_EQUIV = re.compile("(?<=http)-(?=equiv)", re.IGNORECASE)


def font_faces(document: Document, address: Callable[[Font], str]) -> str:
    """Each font is its own family, but for the bold that goes with the body's."""
    body, bold, *others = document.fonts
    faces = [("Body", 400, body, _APART), ("Body", 700, bold, _APART), ("Heading", 400, others[0], _APART)]
    faces += [(font.name, 400, font, "") for font in others[1:]]
    return "".join(
        f'@font-face{{font-family:"{family}";font-weight:{weight};{features}src:url("{address(font)}")}}'
        for family, weight, font, features in faces
    )


def used_assets(document: Document) -> dict[str, Asset]:
    return {
        address: document.assets[address] for address in _ADDRESS.findall(document.html) if address in document.assets
    }


def as_file(asset: Asset, palette: Palette) -> tuple[str, bytes]:
    """Its media type and bytes."""
    return ("image/jpeg", asset) if isinstance(asset, bytes) else ("image/svg+xml", as_svg(asset, palette).encode())


def standalone_html(document: Document, palette: Palette) -> bytes:
    def embedded(media_type: str, data: bytes) -> str:
        return f"data:{media_type};base64,{b64encode(data).decode()}"

    fonts = font_faces(document, lambda font: embedded("font/ttf", font.path.read_bytes()))
    images = {address: embedded(*as_file(asset, palette)) for address, asset in used_assets(document).items()}
    html = _ADDRESS.sub(lambda address: images.get(address[0], ""), document.html)
    return _confined(html.replace("</head>", f"<style>{fonts}</style></head>", 1)).encode()


def _confined(html: str) -> str:
    """Whatever a look's templates wrote, a browser will run no script and fetch nothing.

    No policy stops a "refresh" from leading to another file, so that attribute is respelt. As text it reads the same.
    """
    return _OPENING + _HTTP_EQUIV.sub("&#45;", html.removeprefix("<!doctype html>"))
