"""WeasyPrint, in a worker's process.

That lets it load, which takes half a second, while the files are being checked, and then work beside ReportLab.
It also keeps a missing or broken Pango from taking printgen down.
"""

import gc
import os
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

from printgen.render.flow.late_imports import font_tools_put_off
from printgen.render.flow.stand_ins import Form, stand_in, swap_in


class Job(NamedTuple):
    html: str
    font_faces: str
    has_fields: bool
    files: Mapping[str, tuple[str, bytes]]
    """The media type and content of each address."""
    drawings: Mapping[str, Form]


class Typeset(NamedTuple):
    """Pages are counted from 0."""

    pdf: bytes
    pages: int
    bookmarks: list[tuple[str, int]]
    anchors: dict[str, int]


class MissingPangoError(Exception):
    pass


@contextmanager
def typesetter() -> Iterator[Callable[[Job], Typeset]]:
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # or, without harfbuzz-subset, each font is stamped with the time
    gc.disable()  # collecting between jobs is much cheaper than during them
    try:
        with font_tools_put_off():
            from weasyprint.text.fonts import FontConfiguration
    except OSError as trouble:  # which is how it fails to load a library
        raise MissingPangoError(trouble) from None
    gc.freeze()
    configurations: dict[str, Any] = {}
    tidying = ExitStack()

    def typeset(job: Job) -> Typeset:
        if not configurations:  # WeasyPrint copies the fonts to temporary folders
            tempfile.tempdir = tidying.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        # The same fonts start from the same state whatever was printed before, so the bytes are the same too.
        if job.font_faces not in configurations:
            configurations[job.font_faces] = FontConfiguration()
        return _typeset(job, configurations[job.font_faces])

    with tidying:
        yield typeset


def _typeset(job: Job, fonts: Any) -> Typeset:
    from weasyprint import CSS, HTML
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    files = dict(job.files)
    files |= {address: ("image/png", stand_in(number)) for number, address in enumerate(job.drawings, 1)}

    class OnlyOurs(URLFetcher):  # type: ignore[misc]
        """Serves the job's own pictures and fonts, and so keeps templates off the disk and the network."""

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in files:
                return super().fetch(url, headers)
            return URLFetcherResponse(url, files[url][1], {"Content-Type": files[url][0]})

    fetcher = OnlyOurs(allowed_protocols=["data"])
    faces = CSS(string=job.font_faces, font_config=fonts, url_fetcher=fetcher)
    options = {"pdf_forms": job.has_fields}
    document = HTML(string=job.html, url_fetcher=fetcher).render(font_config=fonts, stylesheets=[faces], **options)
    pages = list(enumerate(document.pages))
    return Typeset(
        pdf=document.write_pdf(finisher=lambda _, pdf: swap_in(pdf, list(job.drawings.values())), **options),
        pages=len(pages),
        bookmarks=[(label, sheet) for sheet, page in pages for _, label, *_ in page.bookmarks],
        anchors={anchor: sheet for sheet, page in reversed(pages) for anchor in page.anchors},
    )
