"""Tops a deck up, so that everybody who fails a challenge can have its card."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from printgen.core import limits
from printgen.core.cards import Card, Deck


def with_enough_cards(deck: Deck, needed: Mapping[str, int]) -> Deck:
    """A deck with at least so many of each named card. Copies go beside the first of their kind."""
    missing = Counter(needed) - Counter(card.name for card in deck.cards)
    cards: list[Card] = []
    for card in deck.cards:
        cards += [card] * (1 + missing.pop(card.name, 0))
    return replace(deck, cards=tuple(islice(cards, limits.CARDS)))
