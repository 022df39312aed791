"""WeasyPrint, in a worker's process.

That lets it load while the files are being checked, and then work beside ReportLab.
It also keeps a missing or broken Pango from taking printgen down.
"""

import gc
import os
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

from printgen.render.flow.shrinking import largest_that_fits
from printgen.render.flow.stand_ins import Form, stand_in, swap_in

_LAST_SPACE_OF_A_TEXT = re.compile(r"(?<=[^\s>])[ \n]+(?=<(?:span|img|b|/p)[ >])")


class Job(NamedTuple):
    """A document to lay out."""

    versions: Sequence[str]
    """Its HTML at each type size, largest first."""
    most_pages: int
    font_faces: str
    has_fields: bool
    files: Mapping[str, tuple[str, bytes]]
    """The media type and content of each address."""
    drawings: Mapping[str, Form]


class Typeset(NamedTuple):
    """A document that has been laid out. Pages are counted from 0."""

    pdf: bytes
    pages: int
    bookmarks: list[tuple[str, int]]
    anchors: dict[str, int]


class MissingPangoError(Exception):
    """WeasyPrint could not load the system's libraries."""


@contextmanager
def typesetter() -> Iterator[Callable[[Job], Typeset]]:
    """Loads WeasyPrint, and gives the function that lays out each job."""
    # Without this or harfbuzz-subset, each font is stamped with the time.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    gc.disable()  # collecting between jobs is much cheaper than during them
    try:
        from weasyprint.text.fonts import FontConfiguration
    except OSError as trouble:  # which is how it fails to load a library
        raise MissingPangoError(trouble) from None
    gc.freeze()
    configurations: dict[str, Any] = {}
    tidying = ExitStack()

    def typeset(job: Job) -> Typeset:
        if not configurations:  # WeasyPrint copies the fonts to temporary folders
            folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            tempfile.tempdir = tidying.enter_context(folder)
        # The same fonts always start from the same state, so the bytes are the same too.
        if job.font_faces not in configurations:
            configurations[job.font_faces] = FontConfiguration()
        return _typeset(job, configurations[job.font_faces])

    with tidying:
        yield typeset


def _with_spaces_apart(html: str) -> str:
    """Where a text fills its line but for a last space, WeasyPrint breaks it after its first word."""
    return _LAST_SPACE_OF_A_TEXT.sub("<span> </span>", html)


def _typeset(job: Job, fonts: Any) -> Typeset:
    from weasyprint import CSS, HTML
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    files = dict(job.files)
    for number, address in enumerate(job.drawings, 1):
        files[address] = "image/png", stand_in(number)

    class OnlyOurs(URLFetcher):  # type: ignore[misc]
        """Serves the job's own pictures and fonts, and nothing from a disk or a network."""

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in files:
                return super().fetch(url, headers)
            return URLFetcherResponse(url, files[url][1], {"Content-Type": files[url][0]})

    fetcher = OnlyOurs(allowed_protocols=["data"])
    faces = CSS(string=job.font_faces, font_config=fonts, url_fetcher=fetcher)
    options = {"pdf_forms": job.has_fields}
    images: dict[str, Any] = {}

    def lay_out(html: str) -> Any:
        source = HTML(string=_with_spaces_apart(html), url_fetcher=fetcher)
        return source.render(font_config=fonts, stylesheets=[faces], cache=images, **options)

    document = largest_that_fits(job.versions, lay_out, lambda one: len(one.pages), job.most_pages)
    drawings = list(job.drawings.values())
    pdf = document.write_pdf(finisher=lambda _, pdf: swap_in(pdf, drawings), **options)
    bookmarks, anchors = [], dict[str, int]()
    for sheet, page in enumerate(document.pages):
        bookmarks += [(label, sheet) for _, label, *_ in page.bookmarks]
        for anchor in page.anchors:
            anchors.setdefault(anchor, sheet)
    return Typeset(pdf, len(document.pages), bookmarks, anchors)
