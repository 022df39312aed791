"""Lays a deck of cards on sheets, with cutting guides and backs."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.core.findings import Keys
from printgen.core.print_settings import Offset, PrintSettings
from printgen.graphics.drawing import BOLD_LINE, HAIRLINE, Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import Style
from printgen.inputs.printer_offsets import saved_offsets
from printgen.render.pieces.cutting import Cutting, straight_cuts
from printgen.render.pieces.page import Page, new_page
from printgen.render.pieces.pencil_lines import fold_line
from printgen.render.pieces.slots import Slots, backed_area, behind, slots_for, turn_behind
from printgen.render.printer import Printer

INSIDE_THE_CUT = 3.3
"""How far a card's art keeps from its edge, with room for the line around it."""
_BACK_INSET = 0.17  # of the card's width: enough to hide the drift of a duplex printer


class Face(NamedTuple):
    """The front of a card, ready to be laid on a sheet."""

    drawing: Drawing
    """The size of the card."""
    colour: str
    """The hue that runs past the cut when there is bleed."""


def card_back(printer: Printer, name: str, picture: Drawing, colour: str, at: Keys = ()) -> Drawing:
    """The back of a deck's cards. It has no border, since a border would show any drift."""
    back = Drawing(*printer.card_size, repeated=True)
    width = back.width * (1 - 2 * _BACK_INSET)
    disc, caption = around(back.box.centre, width, 1.35 * width).cut_top(width)
    pale, deep = f"{colour}-pale", f"{colour}-deep"
    back.circle(disc.centre, width / 2, fill=pale, stroke=deep, dash=(0.1, 1.6), line=BOLD_LINE)
    back.fit(picture, disc.inset(0.17 * width))
    printer.artist.write(back, name, caption, Style(17, "heading", deep), "the back of a card", at)
    return back


def deck_slots(printer: Printer) -> Slots:
    """The places for cards on a sheet.

    Where an offset would push backs out of the printer's reach, the cards move in, or fewer go on a
    sheet.
    """
    settings = printer.settings
    width, height = printer.card_size
    if settings.backs == "fold":
        width *= 2
    if settings.backs != "duplex":
        return slots_for(width, height, settings.bleed, printer.paper)
    blank_rim = _BACK_INSET * width - BOLD_LINE
    backed = backed_area(printer.paper, settings.flip, _offset(settings))
    return slots_for(width, height, settings.bleed, printer.paper, within=backed.inset(-blank_rim))


def _offset(settings: PrintSettings) -> Offset:
    return settings.offset or saved_offsets().get(settings.flip, Offset())


def lay_out(printer: Printer, faces: Sequence[Face], back: Drawing, name: str) -> list[Page]:
    """The deck's sheets, and then its box if boxes are wanted.

    `back` leaves a rim as blank as `card_back` does.
    """
    settings, slots = printer.settings, deck_slots(printer)
    offset = _offset(settings) if settings.backs == "duplex" else None
    pages = []
    for first in range(0, len(faces), len(slots.boxes)):
        page = new_page(printer, bookmark=None if first else name)
        filled = list(zip(slots.boxes, faces[first : first + len(slots.boxes)], strict=False))
        for box, face in filled:
            if settings.bleed:
                page.front.rect(box.inset(-settings.bleed), fill=f"{face.colour}-pale", stroke=None)
            card = _folded(face.drawing, back) if settings.backs == "fold" else face.drawing
            page.front.centre(card, box.centre, turn=slots.turn)
            page.front.rect(box, stroke="pencil", line=HAIRLINE)
        boxes = [box for box, _ in filled]
        folded = len(boxes) if settings.backs == "fold" else 0
        page.cutting.append(Cutting("cards", len(boxes), straight_cuts(boxes), folded, folded))
        if offset:
            page.back = _other_side(printer, back, boxes, slots.turn, offset)
        pages.append(page)
    if printer.settings.wants("boxes"):
        from printgen.decks.boxes import box_pages

        pages += box_pages(printer, len(faces), back, name)
    return pages


def _folded(front: Drawing, back: Drawing) -> Drawing:
    pair = Drawing(2 * front.width, front.height)
    pair.put(front)
    pair.put(back, front.width)
    fold_line(pair, (front.width, 0), (front.width, front.height))
    return pair


def _other_side(
    printer: Printer,
    back: Drawing,
    boxes: Sequence[Box],
    turn: int,
    offset: Offset,
) -> Drawing:
    flip = printer.settings.flip
    side = Drawing(printer.paper.width, printer.paper.height)
    for box in boxes:
        x, y = behind(box.centre, printer.paper, flip)
        side.centre(back, (x + offset.right, y + offset.down), turn=turn_behind(turn, flip))
    return side
