"""Chooses the pictures and colours that a family left out of their deck."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printgen.core.model import plain
from printgen.decks.model import OwnCard, OwnDeck
from printgen.decks.picture_words import drawing_for, hue_for, picture_for, picture_for_stat
from printgen.inputs.content import Words


class Labelled(NamedTuple):
    """A kind, or a number such as a card's weight."""

    label: str
    icon: str
    value: str = ""


class DesignedCard(NamedTuple):
    """A card with its picture and colour chosen. With no name, it is a blank to fill in."""

    name: str
    colour: str
    stats: tuple[Labelled, ...]
    icon: str = ""
    picture: str | None = None
    text: str = ""
    kind: Labelled | None = None
    art: str | None = None
    """One of the kit's own drawings, to show in place of the icon."""


class DesignedDeck(NamedTuple):
    """A deck with every picture and colour chosen."""

    name: str
    icon: str
    colour: str
    stats: tuple[Labelled, ...]
    cards: list[DesignedCard]
    """One for each that was typed, however many copies it has."""


def deck_icon(deck: OwnDeck, words: Words) -> str:
    """The deck's own icon, or one found from its name, or the usual one."""
    return deck.icon or picture_for(deck.name) or str(words.deck_icon)


def card_icon(card: OwnCard, of_the_deck: str) -> str:
    """The card's own icon, or one found from its name or kind, or its deck's."""
    return card.icon or picture_for(card.name) or picture_for(card.kind or "") or of_the_deck


def design_decks(
    decks: Sequence[OwnDeck],
    rainbow: Sequence[str],
    words: Words,
) -> list[DesignedDeck]:
    """The decks with what was left out chosen.

    Their backs differ in colour, as far as the rainbow goes. `words` are those of
    `content/decks.yaml`.
    """
    icons = [deck_icon(deck, words) for deck in decks]
    hues = _different_hues(map(hue_for, icons), rainbow, taken={deck.colour for deck in decks})
    chosen = zip(decks, icons, hues, strict=True)
    return [_deck(deck, icon, hue, rainbow, words) for deck, icon, hue in chosen]


def _deck(deck: OwnDeck, icon: str, hue: str, rainbow: Sequence[str], words: Words) -> DesignedDeck:
    kinds = _kinds(deck.cards, words.spare_icons.split())
    wishes = {key: _hue_of_kind(kind) for key, kind in kinds.items()}
    if kinds and not deck.colour:
        wishes[""] = None  # the cards of no kind get a hue of their own too
    kind_hues = dict(zip(wishes, _different_hues(wishes.values(), rainbow), strict=True))
    stats = _stats(deck, words.spare_icons.split())
    cards = []
    for index, card in enumerate(deck.cards):
        key = plain(card.kind or "")
        picture = card_icon(card, icon)
        own_hue = hue_for(picture) if picture != icon else None
        in_turn = rainbow[index % len(rainbow)]
        values = {plain(name): value for name, value in card.stats.items()}
        numbers = [stats[name]._replace(value=values[name]) for name in stats if name in values]
        designed = DesignedCard(
            name=card.name,
            colour=card.colour or kind_hues.get(key) or deck.colour or own_hue or in_turn,
            stats=tuple(numbers),
            icon=picture,
            picture=card.picture,
            text=card.text,
            kind=kinds.get(key),
            art=None if card.icon else drawing_for(picture),
        )
        cards.append(designed)
    return DesignedDeck(deck.name, icon, deck.colour or hue, tuple(stats.values()), cards)


def _kinds(cards: Iterable[OwnCard], spare_icons: Sequence[str]) -> dict[str, Labelled]:
    """The cards' kinds, each with its own picture for those who can't read it."""
    kinds: dict[str, Labelled] = {}
    taken: set[str | None] = {None}
    for name in (card.kind for card in cards):
        if name and plain(name) not in kinds:
            choices = (icon for icon in (picture_for(name), *spare_icons) if icon not in taken)
            icon = next(choices, None) or spare_icons[len(kinds) % len(spare_icons)]
            kinds[plain(name)] = Labelled(name, icon)
            taken.add(icon)
    return kinds


def _hue_of_kind(kind: Labelled) -> str | None:
    return hue_for(kind.icon) if picture_for(kind.label) else None


def _stats(deck: OwnDeck, spare_icons: Sequence[str]) -> dict[str, Labelled]:
    """The deck's numbers, in the order of its list, and spelled as the cards have them."""
    labels = {plain(stat.name): stat.name for stat in deck.stats}
    labels |= {plain(name): name for card in deck.cards for name in card.stats}
    chosen = {plain(stat.name): stat.icon for stat in deck.stats}
    stats = {}
    for index, (name, label) in enumerate(labels.items()):
        icon = chosen.get(name) or picture_for_stat(label)
        stats[name] = Labelled(label, icon or spare_icons[-1 - index % len(spare_icons)])
    return stats


def _different_hues(
    wishes: Iterable[str | None], rainbow: Sequence[str], taken: Iterable[str | None] = ()
) -> list[str]:
    """The first to wish for a hue gets it, and the others share out the rest."""
    granted, used = [], set(taken)
    for wish in wishes:
        granted.append(None if wish in used else wish)
        used.add(wish)
    free = [hue for hue in rainbow if hue not in used]
    hues = []
    for index, hue in enumerate(granted):
        if not hue and free:
            hue = free.pop(0)
        hues.append(hue or rainbow[index % len(rainbow)])
    return hues
