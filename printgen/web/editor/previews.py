"""Prints the part that is being edited, and turns its pages into pictures."""

import hashlib
import io
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Lock

import pypdfium2

from printgen.core.member import Member
from printgen.core.model import plain
from printgen.kit.binding import bind
from printgen.kit.plan import Plan
from printgen.kit.rendering import render_parts
from printgen.render.flow.page import FlowPage
from printgen.render.part import Part

_KEPT = 8
_MOST_SEARCHED = 100  # pages
_PDFIUM = Lock()

RENDERING = Lock()
"""Held while printing: WeasyPrint, like PDFium, is for one thread at a time."""


@dataclass(frozen=True)
class Preview:
    digest: str
    pages: int
    sheets: int
    found_on: int | None
    """The first page that has the words that were looked for."""


def only_parts(plan: Plan, names: Sequence[str]) -> Plan:
    return replace(plan, parts={name: part for name, part in plan.parts.items() if name in names or not names})


def only_hero(plan: Plan, member: Member) -> Plan:
    def is_theirs(page: FlowPage) -> bool:
        return any(one is member.printed for one in page.values.get("characters") or [page.values.get("character")])

    parts = {name: Part(list(filter(is_theirs, part.flow_pages))) for name, part in plan.parts.items()}
    return replace(plan, parts={name: part for name, part in parts.items() if part.flow_pages})


class Previews:
    """The last few PDFs, by a digest of their bytes."""

    def __init__(self) -> None:
        self._pdfs: OrderedDict[str, bytes] = OrderedDict()

    def make(self, plan: Plan, sought: Sequence[str]) -> Preview | None:
        """None if there are only HTML pages, for want of Pango or a browser."""
        printed = render_parts(plan).values()
        if not (runs := [run for part in printed for run in part.runs]):
            return None
        pdf = runs[0].pdf if len(runs) == 1 else bind({"": runs}, "", flip=None)  # binding changes no page
        digest = hashlib.sha256(pdf).hexdigest()[:20]
        with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            self._pdfs[digest] = pdf
            self._pdfs.move_to_end(digest)
            if len(self._pdfs) > _KEPT:
                self._pdfs.popitem(last=False)
            return Preview(digest, len(document), sum(part.sheets for part in printed), _page_with(document, sought))

    def pdf(self, digest: str) -> bytes | None:
        return self._pdfs.get(digest)

    def picture(self, digest: str, number: int, width: int) -> bytes | None:
        """A JPEG, which is several times quicker to make than a PNG."""
        if not (pdf := self.pdf(digest)):
            return None
        with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            if number >= len(document):
                return None
            page = document[number]
            bitmap = page.render(scale=width / page.get_width())
            picture = io.BytesIO()
            bitmap.to_pil().save(picture, "JPEG", quality=90, subsampling=0)
            bitmap.close()
        return picture.getvalue()


def _page_with(document: pypdfium2.PdfDocument, sought: Sequence[str]) -> int | None:
    """The first of the pieces of text that is found decides."""
    wanted = list(filter(None, map(plain, sought)))
    numbers = range(min(len(document), _MOST_SEARCHED)) if wanted and len(document) > 1 else ()
    pages = [plain(document[number].get_textpage().get_text_bounded()) for number in numbers]
    return next((number for text in wanted for number, page in enumerate(pages) if text in page), None)
