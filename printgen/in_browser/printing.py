"""Printing without WeasyPrint: the drawn pages make a PDF, and the flowing ones are left out."""

import struct
from collections.abc import Sequence
from dataclasses import replace

import pypdfium2
from flask import Response, request, url_for

from printgen.kit.build import KIT, chapters_of
from printgen.kit.plan import Plan
from printgen.kit.printed_part import PrintedPart
from printgen.kit.rendering import render_parts
from printgen.render.part import Part
from printgen.web.editor.downloads import attached
from printgen.web.editor.previews import Preview, Previews

_NEXT = "Printgen-Next"
"""The header of a download with the address of what to offer afterwards."""
_BMP_HEADERS = struct.Struct("<2sI4xI IiiHH24x")


def has_flowing_pages(plan: Plan) -> bool:
    """Whether the plan has pages for the grown-up, which the browser itself must print."""
    return any(part.flow_pages for part in plan.parts.values())


def opens_with_flowing_page(plan: Plan) -> bool:
    """Whether the kit's contents go on a flowing page, and so not in the PDF."""
    return any(part.flow_pages for part in list(plan.parts.values())[:1])


def guessed_sheets(part: Part) -> int:
    """The sheets that a part's flowing pages are likely to take."""
    return sum(page.weight for page in part.flow_pages)


def _only_drawn(plan: Plan) -> Plan:
    parts = {}
    for name, part in plan.parts.items():
        if part.pieces:
            parts[name] = replace(part, flow_pages=[])
    return replace(plan, parts=parts)


def drawn_pdf(plan: Plan, is_whole_kit: bool) -> bytes | None:
    """Every drawn page in one PDF, as the command draws them. None if there are none."""
    from printgen.kit.binding import bind
    from printgen.kit.contents import add_contents, with_room_for_contents

    has_contents = is_whole_kit and not opens_with_flowing_page(plan)
    if has_contents:
        plan = with_room_for_contents(plan)
    if not (drawn := render_parts(_only_drawn(plan))):
        return None
    if has_contents:
        printed = {}
        for name, part in plan.parts.items():
            printed[name] = drawn.get(name, PrintedPart())
            printed[name].html_sheets = guessed_sheets(part)
        add_contents(plan, printed)
    artist, settings = plan.printer.artist, plan.night.scenario
    flip = settings.flip if settings.backs == "duplex" else None
    return bind(chapters_of(drawn, artist), plan.night.title, flip, artist.words("kit").language)


def as_download(plan: Plan, name: str) -> Response:
    """The PDF to save, with the address of the offer to print the rest."""
    pdf = drawn_pdf(plan, is_whole_kit=name == KIT)
    response = attached(pdf, name) if pdf else Response()
    if name == KIT or has_flowing_pages(plan):
        asked = {key: request.args.get(key) for key in ("file", "everything", "part")}
        response.headers[_NEXT] = url_for("grown_up.offer", **asked)  # type: ignore[arg-type]
    return response


class DrawnPreviews(Previews):
    """Previews of the drawn pages, as pictures that need no encoder."""

    media_type = "image/bmp"

    def make(self, plan: Plan, sought: Sequence[str]) -> Preview | None:
        """Prints a plan's drawn pages, if it has any."""
        return super().make(_only_drawn(plan), sought)

    def drawn(self, page: pypdfium2.PdfPage, scale: float) -> bytes:
        """A BMP, which is only a header before PDFium's own pixels."""
        bitmap = page.render(scale=scale, prefer_bgrx=True)
        pixels, start = bytes(bitmap.buffer), _BMP_HEADERS.size
        file_header = b"BM", start + len(pixels), start
        top_down = -bitmap.height
        headers = _BMP_HEADERS.pack(*file_header, 40, bitmap.width, top_down, 1, 32)
        bitmap.close()
        return headers + pixels
