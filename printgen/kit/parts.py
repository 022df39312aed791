"""The parts of a kit, in the order in which they are bound, and what a game night needs of each."""

from collections.abc import Callable
from dataclasses import dataclass, field

from printgen.look.look import Look
from printgen.pages import leaves
from printgen.pages.leaves import Leaf
from printgen.pages.pirate_guide import pirate_leaves
from printgen.pieces import cards
from printgen.pieces.board import board_pages
from printgen.pieces.page import Page
from printgen.pieces.paper_dice import dice_pages
from printgen.pieces.pirates.card_sheets import card_pages
from printgen.pieces.pirates.token_sheets import token_pages


@dataclass(frozen=True)
class Part:
    """Its flowing pages come before its pieces. A part with neither is left out of the kit."""

    leaves: list[Leaf] = field(default_factory=list)
    pieces: list[Page] = field(default_factory=list)


def _guide(look: Look) -> Part:
    return Part([*leaves.game_guides(look), *leaves.adventure_leaves(look), *pirate_leaves(look)])


def _sheets(look: Look) -> Part:
    return Part(leaves.sheet_leaves(look))


def _consequences(look: Look) -> Part:
    return Part(pieces=[page for deck in look.night.decks for page in cards.deck_pages(look, deck)])


def _pirate_cards(look: Look) -> Part:
    return Part(pieces=card_pages(look, look.night.pirates) if look.night.pirates else [])


def _board(look: Look) -> Part:
    return Part(pieces=board_pages(look, look.night.pirates) if look.night.pirates else [])


def _tokens(look: Look) -> Part:
    return Part(pieces=token_pages(look, look.night.pirates) if look.night.pirates else [])


def _tables(look: Look) -> Part:
    return Part(leaves.table_leaves(look))


def _dice(look: Look) -> Part:
    return Part(pieces=dice_pages(look) if look.night.wants("dice") else [])


PARTS: dict[str, Callable[[Look], Part]] = {
    "guide": _guide,
    "sheets": _sheets,
    "consequences": _consequences,
    "pirate-cards": _pirate_cards,
    "board": _board,
    "tokens": _tokens,
    "tables": _tables,
    "dice": _dice,
}
