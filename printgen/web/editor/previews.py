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
from printgen.kit.hero_sheets import sheets_part
from printgen.kit.plan import Plan
from printgen.kit.rendering import render_parts

_KEPT = 8
_MOST_SEARCHED = 100  # pages
_PDFIUM = Lock()

RENDERING = Lock()
"""Held while printing: WeasyPrint, like PDFium, is for one thread at a time."""


@dataclass(frozen=True)
class Preview:
    """A PDF that has been made to look at."""

    digest: str
    pages: int
    sheets: int
    found_on: int | None
    """The first page that has the words that were looked for."""


def only_parts(plan: Plan, names: Sequence[str]) -> Plan:
    """The plan for these parts alone. With no names, it is the whole plan."""
    if not names:
        return plan
    return replace(plan, parts={name: part for name, part in plan.parts.items() if name in names})


def only_hero(plan: Plan, member: Member) -> Plan:
    """The plan for one hero's sheet or small card, and nothing else."""
    return replace(plan, parts={"sheets": sheets_part(plan.night, plan.printer, [member])})


class Previews:
    """The last few PDFs, by a digest of their bytes."""

    media_type = "image/jpeg"  # it is several times quicker to make than a PNG

    def __init__(self) -> None:
        self._pdfs: OrderedDict[str, bytes] = OrderedDict()

    def make(self, plan: Plan, sought: Sequence[str]) -> Preview | None:
        """Prints a plan. None if there are only HTML pages, for want of Pango or a browser."""
        printed = render_parts(plan).values()
        if not (runs := [run for part in printed for run in part.runs]):
            return None
        pdf = runs[0].pdf if len(runs) == 1 else bind({"": runs}, "", flip=None)
        sheets = sum(part.sheets for part in printed)
        digest = hashlib.sha256(pdf).hexdigest()[:20]
        with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            self._pdfs[digest] = pdf
            self._pdfs.move_to_end(digest)
            if len(self._pdfs) > _KEPT:
                self._pdfs.popitem(last=False)
            return Preview(digest, len(document), sheets, _page_with(document, sought))

    def pdf(self, digest: str) -> bytes | None:
        """The PDF with this digest, if it is still kept."""
        return self._pdfs.get(digest)

    def picture(self, digest: str, number: int, width: int) -> bytes | None:
        """One page as a picture that is so many pixels wide."""
        if not (pdf := self.pdf(digest)):
            return None
        with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            if number >= len(document):
                return None
            page = document[number]
            return self.drawn(page, width / page.get_width())

    def drawn(self, page: pypdfium2.PdfPage, scale: float) -> bytes:
        """A page as a file of `media_type`."""
        bitmap, picture = page.render(scale=scale), io.BytesIO()
        bitmap.to_pil().save(picture, "JPEG", quality=90, subsampling=0)
        bitmap.close()
        return picture.getvalue()


def _page_with(document: pypdfium2.PdfDocument, sought: Sequence[str]) -> int | None:
    """The first page that has the first of these texts that any page has."""
    wanted = list(filter(None, map(plain, sought)))
    if not wanted or len(document) == 1:
        return None
    numbers = range(min(len(document), _MOST_SEARCHED))
    pages = [plain(document[number].get_textpage().get_text_bounded()) for number in numbers]
    for text in wanted:
        for number, page in enumerate(pages):
            if text in page:
                return number
    return None
