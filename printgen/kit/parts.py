"""The parts of a kit, in the order in which they are bound, and what a game night needs of each.

Each part imports its drawing code only if it has something to draw, which keeps small jobs quick.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from printgen.look.look import Look
from printgen.pages import leaves
from printgen.pages.leaves import Leaf
from printgen.pieces.page import Page


@dataclass(frozen=True)
class Part:
    """Its flowing pages come before its pieces. A part with neither is left out of the kit."""

    leaves: list[Leaf] = field(default_factory=list)
    pieces: list[Page] = field(default_factory=list)


def _guide(look: Look) -> Part:
    role_playing = [*leaves.game_guides(look), *leaves.adventure_leaves(look)]
    if not look.night.pirates:
        return Part(role_playing)
    from printgen.pages.pirate_guide import pirate_leaves

    return Part([*role_playing, *pirate_leaves(look)])


def _sheets(look: Look) -> Part:
    return Part(leaves.sheet_leaves(look))


def _consequences(look: Look) -> Part:
    from printgen.pieces.cards import deck_pages

    return Part(pieces=[page for deck in look.night.decks for page in deck_pages(look, deck)])


def _pirate_cards(look: Look) -> Part:
    if not look.night.pirates:
        return Part()
    from printgen.pieces.pirates.card_sheets import card_pages

    return Part(pieces=card_pages(look, look.night.pirates))


def _board(look: Look) -> Part:
    if not look.night.pirates:
        return Part()
    from printgen.pieces.board import board_pages

    return Part(pieces=board_pages(look, look.night.pirates))


def _tokens(look: Look) -> Part:
    if not look.night.pirates:
        return Part()
    from printgen.pieces.pirates.token_sheets import token_pages

    return Part(pieces=token_pages(look, look.night.pirates))


def _tables(look: Look) -> Part:
    return Part(leaves.table_leaves(look))


def _dice(look: Look) -> Part:
    if not look.night.wants("dice"):
        return Part()
    from printgen.pieces.paper_dice import dice_pages

    return Part(pieces=dice_pages(look))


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
