"""Opens a whole kit with its contents, which are drawn once every part's sheets are counted."""

import io
import re
from collections.abc import Mapping
from dataclasses import replace

from printgen.graphics.drawing import Drawing
from printgen.graphics.svg import as_svg
from printgen.kit import PART_NAMES
from printgen.kit.plan import Plan
from printgen.kit.printed_part import PrintedPart
from printgen.render.part import Part
from printgen.render.pieces.contents import ListedPart, contents_height, contents_strip, cover_page
from printgen.render.pieces.page import Page, Printed
from printgen.render.printer import Printer

_ROOM_IN_HTML = re.compile(rb'<div id="contents"[^>]*>')


def with_room_for_contents(plan: Plan) -> Plan:
    """The plan with room for the contents on its first page, or else on a cover."""
    name, first = next(iter(plan.parts.items()))
    height = contents_height(plan.printer.artist, len(plan.parts))
    if first.flow_pages:
        opening, *later = first.flow_pages
        lowered = replace(first, flow_pages=[opening._replace(starts_at=height), *later])
        return replace(plan, parts={**plan.parts, name: lowered})
    if redraw := first.pieces[0].lowered:
        pages = [replace(first.pieces[0], front=redraw(height)), *first.pieces[1:]]
        return replace(plan, parts={**plan.parts, name: replace(first, pieces=pages)})
    name = PART_NAMES[0]
    cover = Part(pieces=[cover_page(plan.printer, len({name, *plan.parts}))])
    parts = {name: cover, **plan.parts}
    parts[name] = cover + plan.parts.get(name, Part())
    return replace(plan, parts=parts)


def add_contents(plan: Plan, printed: Mapping[str, PrintedPart]) -> None:
    """Draws the contents into the room that was left for them in the first part."""
    printer, first = plan.printer, next(iter(printed.values()))
    entries = []
    for name, part in printed.items():
        entries.append(ListedPart(name, part.sheets, plan.parts[name].cutting))
    strip = contents_strip(printer.artist, entries, printer.paper.room.width)
    if first.html:
        svg = as_svg(strip, printer.artist.palette).encode()
        first.html = _ROOM_IN_HTML.sub(lambda room: room[0] + svg, first.html, count=1)
    else:
        first.runs[0] = _stamped(first.runs[0], strip, printer)


def _stamped(run: Printed, strip: Drawing, printer: Printer) -> Printed:
    from pypdf import PdfReader, PdfWriter

    from printgen.render.pieces.pdf import draw_pages

    paper = printer.paper
    overlay = Drawing(paper.width, paper.height)
    overlay.put(strip, paper.room.x, paper.room.y)
    stamp = PdfReader(io.BytesIO(draw_pages([Page(overlay)], printer.artist.palette).pdf))
    writer, output = PdfWriter(clone_from=io.BytesIO(run.pdf)), io.BytesIO()
    writer.pages[0].merge_page(stamp.pages[0], over=False)
    writer.pages[0].compress_content_streams()
    writer.write(output)
    return replace(run, pdf=output.getvalue(), is_finished=False)
