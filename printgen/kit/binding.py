"""Binds runs of pages into one PDF, with bookmarks, links and settings for true size."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, NameObject, TextStringObject

from printgen.graphics.qr import TABLE_LINK
from printgen.kit.form_fields import mend_fields
from printgen.render.pieces.page import Printed

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def bind(
    chapters: Mapping[str, Sequence[Printed]],
    title: str,
    flip: str | None,
    language: str = "en",
) -> bytes:
    """One PDF of every chapter's runs.

    With `flip`, it is for printing on both sides, so single-sided pages get blank backs.
    """
    writer = PdfWriter()
    anchors: dict[str, int] = {}
    for chapter, runs in chapters.items():
        start, marks = len(writer.pages), []
        for run in runs:
            fronts = _append(writer, run, blank_backs=bool(flip))
            marks += [(label, fronts[sheet]) for label, sheet in run.bookmarks]
            anchors |= {anchor: fronts[sheet] for anchor, sheet in run.anchors.items()}
        parent = writer.add_outline_item(title=chapter, page_number=start)
        for label, page in marks:
            if label != chapter:
                writer.add_outline_item(title=label, page_number=page, parent=parent)
    _point_codes_at_tables(writer, anchors)
    for written in writer.pages:
        mend_fields(writer, written)
    writer.metadata = {"/Title": title, "/Producer": "printgen"}
    writer.root_object[NameObject("/Lang")] = TextStringObject(language)
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    preferences[NameObject("/Duplex")] = NameObject(_DUPLEX[flip] if flip else "/Simplex")
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def _append(writer: PdfWriter, run: Printed, blank_backs: bool) -> list[int]:
    """Adds a run's pages, and returns the page number of each sheet's front."""
    page, fronts = len(writer.pages), []
    writer.append(PdfReader(io.BytesIO(run.pdf)), import_outline=False)
    for sides in run.sides:
        fronts.append(page)
        if blank_backs and sides == 1:
            front = writer.pages[page].mediabox
            writer.insert_blank_page(front.width, front.height, page + 1)
        page += 2 if blank_backs else sides
    return fronts


def _point_codes_at_tables(writer: PdfWriter, anchors: Mapping[str, int]) -> None:
    """Links each code that holds a table to that table's page, or unlinks it if there is none."""
    for page in writer.pages:
        links: Any = page.get("/Annots")
        for reference in list(links.get_object()) if links else ():
            link = reference.get_object()
            address = str(link["/A"].get("/URI", "")) if "/A" in link else ""
            if not address.startswith(TABLE_LINK):
                continue
            del link["/A"]
            if (target := anchors.get(address.removeprefix(TABLE_LINK))) is None:
                links.get_object().remove(reference)
            else:
                table_page = writer.pages[target].indirect_reference
                link[NameObject("/Dest")] = ArrayObject([table_page, NameObject("/Fit")])
