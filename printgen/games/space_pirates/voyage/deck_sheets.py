"""The sheets of picture cards, twelve to a sheet, and in the full game its pieces too."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.core.sequences import batched
from printgen.decks.sheets import Face, card_back, lay_out
from printgen.games.space_pirates.pieces.phone_code import deck_code
from printgen.games.space_pirates.pieces.picture_cards import card_face
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.voyage import Card
from printgen.games.space_pirates.voyage.extras import Piece, draw_piece, full_game_pieces
from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.geometry import Box
from printgen.render.pieces.cutting import Cutting
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

ACROSS, DOWN = 3, 4
_TRIMS = 4  # the sheet's margins. After them, each cut makes one more card.


def cell_size(printer: Printer) -> tuple[float, float]:
    """The size of a card or piece: a twelfth of the sheet."""
    room = printer.paper.room.inset(HAIRLINE)
    return room.width / ACROSS, room.height / DOWN


def is_like_any_deck(printer: Printer) -> bool:
    """Whether the family asked for a size, backs or a box, which twelfths of a sheet can't give."""
    settings = printer.settings
    has_own_size = settings.card_size != "poker"
    return has_own_size or settings.backs != "none" or settings.wants("boxes")


def deck_pages(printer: Printer, setup: Setup) -> list[Page]:
    """The full game's cards, or the first mission's. Later missions' are in their secrets."""
    missions = setup.missions_so_far or [setup]
    cards = missions[0].rulebook.cards
    if not is_like_any_deck(printer):
        size = cell_size(printer)
        faces = [card_face(printer.artist, setup, card, size) for card in cards]
        pieces = [Piece(face, Cutting("cards", 1, 0)) for face in faces]
        return _sheets(printer, pieces + _pieces(printer, setup)[: _spare_places(printer, setup)])
    pages = _like_any_deck(printer, setup, cards)
    extras = tuple(extra for extra in printer.settings.extras if extra != "boxes")
    boxless = replace(printer, settings=printer.settings.model_copy(update={"extras": extras}))
    for later in missions[1:]:  # each on sheets of its own, so that no card is printed twice
        assert later.mission
        new = setup.voyage.mission(later.mission).cards_for(setup.ship)
        pages += _like_any_deck(boxless, setup, new)
    return pages


def with_other_pieces(printer: Printer, setup: Setup, pages: list[Page], free: Box) -> list[Page]:
    """The sheets of tokens, with the pieces that the cards left no place for.

    They start in `free`, which is what the tokens leave of their last sheet.
    """
    waiting = _pieces(printer, setup)[_spare_places(printer, setup) :]
    places = [place for place in _places(printer) if place.y >= free.y]
    _fill(pages[-1], waiting[: len(places)], places)
    return [*pages, *_sheets(printer, waiting[len(places) :], is_deck=False)]


def _spare_places(printer: Printer, setup: Setup) -> int:
    """How many places the last sheet of cards has left."""
    return 0 if is_like_any_deck(printer) else -len(setup.rulebook.cards) % (ACROSS * DOWN)


def _pieces(printer: Printer, setup: Setup) -> list[Piece]:
    """The full game's pieces. A mission's are in its secret."""
    if setup.mission:
        return []
    size = cell_size(printer)
    pieces = [draw_piece(printer.artist, setup, name, size) for name in full_game_pieces(setup)]
    return [*pieces[:1], *_phone_code(printer), *pieces[1:]]


def _phone_code(printer: Printer) -> list[Piece]:
    """A piece with the code of the deck on a phone, if the phone pages have an address."""
    if not (code := deck_code(printer)):
        return []
    cell = Drawing(*cell_size(printer))
    cell.centre(code, cell.box.centre)
    return [Piece(cell, Cutting("pieces", 1, 0))]


def _like_any_deck(printer: Printer, setup: Setup, cards: tuple[Card, ...]) -> list[Page]:
    artist = printer.artist
    name = artist.words("pirate-starter").cards.deck
    faces = [Face(card_face(artist, setup, card, printer.card_size), "red") for card in cards]
    return lay_out(printer, faces, card_back(printer, name, artist.art("pirate"), "red"), name)


def _places(printer: Printer) -> list[Box]:
    return printer.paper.room.inset(HAIRLINE).grid(ACROSS, DOWN)


def _sheets(printer: Printer, pieces: list[Piece], is_deck: bool = True) -> list[Page]:
    name = printer.artist.words("pirate-starter").cards.deck
    pages: list[Page] = []
    for some in batched(pieces, ACROSS * DOWN):
        pages.append(new_page(printer, bookmark=name if is_deck and not pages else None))
        _fill(pages[-1], some, _places(printer))
    return pages


def _fill(page: Page, pieces: Sequence[Piece], places: Sequence[Box]) -> None:
    """Puts pieces in places that share their cuts."""
    for piece, place in zip(pieces, places, strict=False):
        page.front.put(piece.drawing, place.x, place.y)
        page.front.rect(place, stroke="pencil", line=HAIRLINE)
        page.cutting.append(piece.cutting)
    if pieces:
        page.cutting.append(Cutting(pieces[0].cutting.kind, 0, _TRIMS + len(pieces) - 1))
