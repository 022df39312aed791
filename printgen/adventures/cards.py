"""Tops a deck up, so that everybody who fails a challenge can have its card."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from printgen.core import limits
from printgen.core.cards import Card, Deck


def with_enough_cards(deck: Deck, needed: Mapping[str, int]) -> Deck:
    """`needed` is by the cards' names. Copies go beside the first of their kind, and may take the blanks' places."""
    missing = Counter(needed) - Counter(card.name for card in deck.cards)
    blanks_were_asked_for = deck.blank and deck.blank.at
    if missing and not blanks_were_asked_for:
        deck = replace(deck, least_blanks=0)
    cards: list[Card] = []
    for card in deck.cards:
        cards += [card] * (1 + missing.pop(card.name, 0))
    return replace(deck, cards=tuple(islice(cards, limits.CARDS)))
