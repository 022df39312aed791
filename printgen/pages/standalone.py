"""A document with its fonts declared: by address for WeasyPrint, or all in one file for a browser."""

import re
from base64 import b64encode
from collections.abc import Callable

from printgen.look.fonts import Font
from printgen.pages.helpers import ASSET
from printgen.pages.templating import Document


def font_faces(document: Document, address: Callable[[Font], str]) -> str:
    """Each font is its own family, but for the bold that goes with the body's."""
    body, bold, *others = document.fonts
    faces = [("Body", 400, body), ("Body", 700, bold), ("Heading", 400, others[0])]
    faces += [(font.name, 400, font) for font in others[1:]]
    return "".join(
        f'@font-face{{font-family:"{family}";font-weight:{weight};src:url("{address(font)}")}}'
        for family, weight, font in faces
    )


def standalone_html(document: Document) -> bytes:
    def embedded(media_type: str, data: bytes) -> str:
        return f"data:{media_type};base64,{b64encode(data).decode()}"

    fonts = font_faces(document, lambda font: embedded("font/ttf", font.path.read_bytes()))
    html = re.sub(f'src="({ASSET}[0-9]+)"', lambda src: f'src="{embedded(*document.assets[src[1]])}"', document.html)
    return html.replace("</head>", f"<style>{fonts}</style></head>", 1).encode()
