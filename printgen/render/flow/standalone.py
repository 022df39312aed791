"""A document with its fonts declared: by address for WeasyPrint, or in one file for a browser."""

import re
from base64 import b64encode
from collections.abc import Callable

from printgen.graphics.fonts import Font
from printgen.graphics.svg import as_svg
from printgen.graphics.theme import Palette
from printgen.render.flow.helpers import ASSET, Asset
from printgen.render.flow.templating import Document

_ADDRESS = re.compile(f'(?<=src="){ASSET}[0-9]+')
# A new reader needs to see both the f and the i, as on the pieces.
_APART = 'font-feature-settings:"liga" 0;'
_ALLOWED = "img-src data:; font-src data:; style-src 'unsafe-inline'"
_POLICY = f"default-src 'none'; {_ALLOWED}; base-uri 'none'"
_POLICY_TAG = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
_OPENING = f'<!doctype html><meta charset="utf-8">{_POLICY_TAG}'
_HTTP_EQUIV = re.compile("(?<=http)-(?=equiv)", re.IGNORECASE)


def font_faces(document: Document, address: Callable[[Font], str]) -> str:
    """The CSS that declares the fonts.

    Each is its own family, but for the bold that goes with the body's.
    """
    body, bold, heading, *others = document.fonts
    faces = [
        ("Body", 400, body, _APART),
        ("Body", 700, bold, _APART),
        ("Heading", 400, heading, _APART),
        *((font.name, 400, font, "") for font in others),
    ]
    css = ""
    for family, weight, font, features in faces:
        source = f'src:url("{address(font)}")'
        css += f'@font-face{{font-family:"{family}";font-weight:{weight};{features}{source}}}'
    return css


def used_assets(document: Document) -> dict[str, Asset]:
    """The drawings and photos that any version of the document shows, by their addresses."""
    addresses = _ADDRESS.findall("".join(document.versions))
    assets = document.assets
    return {address: assets[address] for address in addresses if address in assets}


def as_file(asset: Asset, palette: Palette) -> tuple[str, bytes]:
    """The media type and the bytes of a photo or a drawing."""
    if isinstance(asset, bytes):
        return "image/jpeg", asset
    return "image/svg+xml", as_svg(asset, palette).encode()


def standalone_html(document: Document, palette: Palette, version: str | None = None) -> bytes:
    """One version of the document, or else its first, as a file with its fonts and pictures."""
    fonts = font_faces(document, lambda font: data_address("font/ttf", font.path.read_bytes()))
    html = with_pictures(version or document.html, document, palette)
    html = html.replace("</head>", f"<style>{fonts}</style></head>", 1)
    # Whatever a look's templates wrote, a browser will run no script and fetch nothing.
    return (_OPENING + without_refresh(html.removeprefix("<!doctype html>"))).encode()


def data_address(media_type: str, data: bytes) -> str:
    """An address that holds the file itself."""
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def with_pictures(html: str, document: Document, palette: Palette) -> str:
    """A version of the document, holding its drawings and photos."""
    images = {}
    for address in set(_ADDRESS.findall(html)) & document.assets.keys():
        images[address] = data_address(*as_file(document.assets[address], palette))
    return _ADDRESS.sub(lambda address: images.get(address[0], ""), html)


def without_refresh(html: str) -> str:
    """The HTML with `http-equiv` respelt, since no policy stops a "refresh" from leading away.

    As text it reads the same.
    """
    return _HTTP_EQUIV.sub("&#45;", html)
