"""The sheet that goes with the map: stand-ups to fold, and a reward card for each child."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.adventures.fitted import FittedAdventure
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
    printer: Printer, story: FittedAdventure, title: str, heroes: Sequence[Likeness], others: Sequence[Likeness]
) -> list[Page]:
    """`others` are the family's own characters whom nobody plays."""
    artist, room = printer.artist, printer.paper.room.inset(0.2, 0)
    figures = [StandUp(hero) for hero in (*heroes, *others)]
    figures += [StandUp(Likeness(one.name), artist.art(f"cast/{one.id}")) for one in story.cast]
    cards = [reward_card(artist, story, title, hero, artist.palette.in_turn(n + 1)) for n, hero in enumerate(heroes)]
    sheets: list[list[_Row]] = []
    for row in [*_stand_up_rows(printer, figures, room.width), *_card_rows(cards, room.width)]:
        with_room = (rows for rows in sheets if _height([*rows, row]) <= room.height)
        if rows := next(with_room, None):
            rows.append(row)
        else:
            sheets.append([row])
    return [_sheet(printer, rows, room) for rows in sheets]


def _stand_up_rows(printer: Printer, figures: Sequence[StandUp], width: float) -> list[_Row]:
    """Any room that is left goes to blank ones, for whoever else turns up."""
    strips = math.ceil(len(figures) / (width // NARROWEST))
    across = max(math.ceil(len(figures) / strips), math.ceil(width / WIDEST))
    filled = [*figures, *[StandUp(Likeness())] * (strips * across - len(figures))]
    cuts = straight_cuts(Box(0, 0, width, HEIGHT).grid(across))
    cutting = Cutting("stand_ups", across, cuts, _FOLDS)
    return [_Row(strip_of(printer.artist, row, width), cutting) for row in batched(filled, across)]


def _card_rows(cards: Sequence[Drawing], width: float) -> list[_Row]:
    across, rows = int(width // CARD[0]), []
    for in_row in batched(cards, across):
        row = Drawing(len(in_row) * CARD[0], CARD[1])
        slots = row.box.grid(len(in_row))
        for card, slot in zip(in_row, slots, strict=True):
            row.put(card, slot.x, slot.y)
            row.rect(slot, stroke="pencil", line=HAIRLINE)
        rows.append(_Row(row, Cutting("badges", len(in_row), straight_cuts(slots))))
    return rows


def _has_steps(rows: Sequence[_Row]) -> bool:
    return rows[0].cutting.kind == "stand_ups"


def _height(rows: Sequence[_Row]) -> float:
    return _STEPS * _has_steps(rows) + sum(row.drawing.height for row in rows) + _GAP * (len(rows) - 1)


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
