"""Lays out the pirate deck, and shares the sheets after it among the big cards."""

from printgen.look.drawing import HAIRLINE, Drawing
from printgen.look.geometry import Box
from printgen.look.look import Look
from printgen.pieces.deck import card_back, deck_slots, lay_out
from printgen.pieces.page import Page, new_page
from printgen.pieces.pirates.actions import action_card
from printgen.pieces.pirates.decisions import decision_face, spare_faces
from printgen.pieces.pirates.pictures import wording
from printgen.pieces.pirates.reference import reference_card
from printgen.rules.space_pirates import Setup

_MOST_ACROSS = 3
_REFERENCE_SHARE = 0.53  # of a sheet that it shares with the astronauts' cards


def card_pages(look: Look, setup: Setup) -> list[Page]:
    return [*_deck_pages(look, setup), *_big_card_pages(look, setup)]


def _deck_pages(look: Look, setup: Setup) -> list[Page]:
    faces = [decision_face(look, setup, card) for card in setup.deck]
    faces += spare_faces(look)[: -len(faces) % len(deck_slots(look).boxes)]
    name = wording(look).decision.deck
    return lay_out(look, faces, card_back(look, name, look.art("pirate"), "red"), name)


def _big_card_pages(look: Look, setup: Setup) -> list[Page]:
    """One row of astronauts' cards goes beneath the reference card. Two rows, or large print, take another sheet."""
    room, crew, say = look.paper.room.inset(HAIRLINE), len(setup.crew), wording(look)
    pages = [new_page(look, bookmark=say.reference.title)]
    if crew <= _MOST_ACROSS and not look.night.scenario.large_print:
        reference, rest = room.cut_top(_REFERENCE_SHARE * room.height)
        boxes = rest.grid(crew)
    else:
        pages.append(new_page(look, bookmark=say.actions.title))
        reference, (upper, lower) = room, room.grid(1, 2)
        boxes = [*upper.grid(crew - crew // 2), *lower.grid(crew // 2)] if crew > 1 else [room]
    _cut_out(pages[0], reference_card(look, setup, reference.width, reference.height), reference)
    for astronaut, box in zip(setup.crew, boxes, strict=True):
        _cut_out(pages[-1], action_card(look, setup, astronaut, box.width, box.height), box)
    return pages


def _cut_out(page: Page, card: Drawing, box: Box) -> None:
    page.front.put(card, box.x, box.y)
    page.front.rect(box, stroke="pencil", line=HAIRLINE)
