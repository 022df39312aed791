"""Lays out the pirate deck, and shares the sheets after it among the big cards."""

from printgen.decks.sheets import card_back, deck_slots, lay_out
from printgen.games.space_pirates.pieces.actions import action_card
from printgen.games.space_pirates.pieces.decisions import decision_face
from printgen.games.space_pirates.pieces.phone_code import deck_code
from printgen.games.space_pirates.pieces.pictures import picture, wording
from printgen.games.space_pirates.pieces.reference import reference_card
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.geometry import Box, around, union
from printgen.graphics.text import CHILD_PT, Style
from printgen.render.pieces.cutting import Cutting
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_MOST_ACROSS = 3
_TIP = 40
_REFERENCE_SHARE = 0.53  # of a sheet that it shares with the astronauts' cards
_SHARE_WITH_CODE = 0.55


def card_pages(printer: Printer, setup: Setup) -> list[Page]:
    """The classic game's decision cards, and then its big cards."""
    return [*_deck_pages(printer, setup), *_big_card_pages(printer, setup)]


def _deck_pages(printer: Printer, setup: Setup) -> list[Page]:
    artist = printer.artist
    faces = [decision_face(artist, setup, card, printer.card_size) for card in setup.deck]
    name = wording(artist).decision.deck
    pages = lay_out(printer, faces, card_back(printer, name, artist.art("pirate"), "red"), name)
    slots = deck_slots(printer).boxes
    sheets, left_over = divmod(len(faces), len(slots))
    free = [slot for slot in slots if left_over and slot.y > slots[left_over - 1].y]
    if sheets and free:
        _stacking_tip(artist, pages[sheets].front, union(free))
    return pages


def _stacking_tip(artist: Artist, on: Drawing, box: Box) -> None:
    """It goes where the deck's last sheet has no cards."""
    say = wording(artist).decision.stack
    panel = around(box.centre, box.width - 10, min(box.height - 10, _TIP))
    on.rect(panel, 4, fill="green-pale")
    icon, words = panel.inset(3).cut_left(0.22 * panel.width)
    on.fit(picture(artist, say.icon, "green"), icon.inset(2))
    title, text = words.cut_top(0.4 * words.height)
    artist.write(on, say.name, title, Style(18, "heading", "green-deep", "left"))
    artist.write(on, say.text, text, Style(artist.enlarged(CHILD_PT + 1), align="left"))


def _big_card_pages(printer: Printer, setup: Setup) -> list[Page]:
    """The reference card over a row of astronauts' cards. More, or large print, take two sheets.

    They need no trimming, so each cut makes one more card.
    """
    artist = printer.artist
    room, crew, say = printer.paper.room.inset(HAIRLINE), len(setup.crew), wording(artist)
    pages = [new_page(printer, bookmark=say.reference.title)]
    code = deck_code(printer)
    if crew <= _MOST_ACROSS and not printer.settings.large_print:
        reference, rest = room.cut_top(
            (_SHARE_WITH_CODE if code else _REFERENCE_SHARE) * room.height,
        )
        boxes = rest.grid(crew)
    else:
        pages.append(new_page(printer, bookmark=say.actions.title))
        reference, (upper, lower) = room, room.grid(1, 2)
        boxes = [*upper.grid(crew - crew // 2), *lower.grid(crew // 2)] if crew > 1 else [room]
    _cut_out(
        pages[0],
        reference_card(artist, setup, reference.width, reference.height, code),
        reference,
    )
    for astronaut, box in zip(setup.crew, boxes, strict=True):
        _cut_out(pages[-1], action_card(artist, setup, astronaut, box.width, box.height), box)
    if crew > 1:
        pages[-1].cutting.append(
            Cutting("cards", crew + (len(pages) == 1), crew - (len(pages) > 1)),
        )
    return pages


def _cut_out(page: Page, card: Drawing, box: Box) -> None:
    page.front.put(card, box.x, box.y)
    page.front.rect(box, stroke="pencil", line=HAIRLINE)
