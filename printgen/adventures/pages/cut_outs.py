"""The sheet that goes with the map: stand-ups to fold, and a reward card for each child."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.adventures.fitted import FittedAdventure
from printgen.adventures.pages.pictures import cast_picture
from printgen.adventures.pages.rewards import CARD, reward_card
from printgen.adventures.pages.stand_ups import HEIGHT, NARROWEST, WIDEST, StandUp, steps, strip_of
from printgen.core.sequences import batched
from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.geometry import Box
from printgen.render.pieces.cutting import Cutting, straight_cuts
from printgen.render.pieces.likeness import Likeness
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_STEPS = 21
_GAP = 4
_FOLDS = 3  # along a strip of stand-ups


class _Row(NamedTuple):
    drawing: Drawing
    cutting: Cutting


def cut_out_pages(
    printer: Printer,
    story: FittedAdventure,
    title: str,
    heroes: Sequence[Likeness],
    others: Sequence[Likeness],
) -> list[Page]:
    """The stand-ups and keepsake cards. `others` are the characters whom nobody plays."""
    artist, room = printer.artist, printer.paper.room.inset(0.2, 0)
    figures = [StandUp(hero) for hero in (*heroes, *others)]
    figures += [StandUp(Likeness(one.name), cast_picture(artist, one)) for one in story.cast]
    cards = []
    for number, hero in enumerate(heroes, start=1):
        cards.append(reward_card(artist, story, title, hero, artist.palette.in_turn(number)))
    stand_ups = _stand_up_rows(printer, figures, room.width)
    upright = _packed([*stand_ups, *_card_rows(cards, room.width)], room.height)
    sideways = _packed([*stand_ups, *_sideways_blocks(cards, room.width)], room.height)
    return [_sheet(printer, rows, room) for rows in min(upright, sideways, key=len)]


def _packed(rows: Sequence[_Row], height: float) -> list[list[_Row]]:
    """The rows of each sheet. Each goes on the first that has room for it."""
    sheets: list[list[_Row]] = []
    for row in rows:
        if sheet := next((sheet for sheet in sheets if _height([*sheet, row]) <= height), None):
            sheet.append(row)
        else:
            sheets.append([row])
    return sheets


def _stand_up_rows(printer: Printer, figures: Sequence[StandUp], width: float) -> list[_Row]:
    """Strips of stand-ups. Any room that is left goes to blank ones, for whoever else turns up."""
    strips = math.ceil(len(figures) / (width // NARROWEST))
    across = max(math.ceil(len(figures) / strips), math.ceil(width / WIDEST))
    filled = [*figures, *[StandUp(Likeness())] * (strips * across - len(figures))]
    cuts = straight_cuts(Box(0, 0, width, HEIGHT).grid(across))
    cutting = Cutting("stand_ups", across, cuts, _FOLDS)
    return [_Row(strip_of(printer.artist, row, width), cutting) for row in batched(filled, across)]


def _card_rows(cards: Sequence[Drawing], width: float) -> list[_Row]:
    return [_block(in_row, len(in_row)) for in_row in batched(cards, int(width // CARD[0]))]


def _sideways_blocks(cards: Sequence[Drawing], width: float) -> list[_Row]:
    """Cards on their sides, two deep, which lets a fourth share the stand-ups' sheet of A4."""
    across = int(width // CARD[1])
    return [_block(in_block, across, turn=90) for in_block in batched(cards, 2 * across)]


def _block(cards: Sequence[Drawing], across: int, turn: int = 0) -> _Row:
    width, height = reversed(CARD) if turn else CARD
    down = math.ceil(len(cards) / across)
    block = Drawing(across * width, down * height)
    slots = block.box.grid(across, down)[: len(cards)]
    for card, slot in zip(cards, slots, strict=True):
        block.centre(card, slot.centre, turn=turn)
        block.rect(slot, stroke="pencil", line=HAIRLINE)
    return _Row(block, Cutting("badges", len(cards), straight_cuts(slots)))


def _has_steps(rows: Sequence[_Row]) -> bool:
    return rows[0].cutting.kind == "stand_ups"


def _height(rows: Sequence[_Row]) -> float:
    steps_and_gaps = _STEPS * _has_steps(rows) + _GAP * (len(rows) - 1)
    return steps_and_gaps + sum(row.drawing.height for row in rows)


def _sheet(printer: Printer, rows: Sequence[_Row], room: Box) -> Page:
    page, y = new_page(printer), room.y + 0.2
    if _has_steps(rows):
        page.front.put(steps(printer.artist, room.width, _STEPS - _GAP + 1), room.x, y)
        y += _STEPS
    gap = _GAP + min(2 * _GAP, (room.height - _height(rows)) / len(rows))
    for drawing, cutting in rows:
        page.front.put(drawing, room.centre[0] - drawing.width / 2, y)
        page.cutting.append(cutting)
        y += drawing.height + gap
    return page
