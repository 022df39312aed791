"""Lays a document out with WeasyPrint. Importing this module needs Pango, and takes most of a second."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from printgen.pages.standalone import font_faces
from printgen.pages.templating import Document
from printgen.pieces.page import Printed

_FONT = "font:"


class _OnlyOurs(URLFetcher):  # type: ignore[misc]
    """Serves the document's own pictures and fonts, and so keeps templates off the disk and the network."""

    def __init__(self, document: Document) -> None:
        super().__init__(allowed_protocols=["data"])
        self.assets = document.assets
        self.fonts = {_FONT + font.name: font for font in document.fonts}

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url in self.fonts:
            return URLFetcherResponse(url, self.fonts[url].path.read_bytes(), {"Content-Type": "font/ttf"})
        if url in self.assets:
            return URLFetcherResponse(url, self.assets[url][1], {"Content-Type": self.assets[url][0]})
        return super().fetch(url, headers)


class Press:
    """Keeps fonts loaded from one document to the next."""

    def __init__(self) -> None:
        self.fonts = FontConfiguration()

    def print(self, document: Document) -> Printed:
        fetcher = _OnlyOurs(document)
        faces = CSS(
            string=font_faces(document, lambda font: _FONT + font.name), font_config=self.fonts, url_fetcher=fetcher
        )
        laid_out = HTML(string=document.html, url_fetcher=fetcher).render(
            font_config=self.fonts, stylesheets=[faces], pdf_forms=document.has_fields
        )
        with _no_clock():
            pdf = laid_out.write_pdf(pdf_forms=document.has_fields)
        pages = list(enumerate(laid_out.pages))
        return Printed(
            pdf,
            sides=[1] * len(pages),
            bookmarks=[(label, sheet) for sheet, page in pages for _, label, *_ in page.bookmarks],
            anchors={anchor: sheet for sheet, page in reversed(pages) for anchor in page.anchors},
        )


@contextmanager
def _no_clock() -> Iterator[None]:
    """Without harfbuzz-subset, fontTools would stamp each font with the time."""
    was_set = "SOURCE_DATE_EPOCH" in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        yield
    finally:
        if not was_set:
            os.environ.pop("SOURCE_DATE_EPOCH", None)
