"""Scenes that give cards from a family's own decks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printgen.adventures.fitted import CardReward, FittedAdventure
from printgen.adventures.story import Story
from printgen.core.findings import Finding, Keys, closest, error
from printgen.core.model import plain
from printgen.core.problems import Code
from printgen.decks.design import card_icon, deck_icon
from printgen.decks.model import OwnDeck
from printgen.inputs.content import Words


def give_rewards(
    adventure: FittedAdventure, story: Story, decks: Sequence[OwnDeck], words: Words
) -> tuple[FittedAdventure, list[Finding]]:
    """The adventure with each scene's cards, and an error for each card that no deck has.

    `words` are those of `content/decks.yaml`.
    """
    cards = _cards_by_name(decks, words)
    scenes, findings = [], list[Finding]()
    for number, (typed, scene) in enumerate(zip(story.scenes, adventure.scenes, strict=True)):
        rewards = []
        for index, name in enumerate(typed.reward):
            if plain(name) in cards:
                rewards.append(cards[plain(name)])
            else:
                findings.append(_no_card(("scenes", number, "reward", index), name, cards))
        scenes.append(replace(scene, rewards=tuple(rewards)))
    return replace(adventure, scenes=tuple(scenes)), findings


def _cards_by_name(decks: Sequence[OwnDeck], words: Words) -> dict[str, CardReward]:
    """Every printed card. Where two decks have one of a name, it is the first deck's."""
    cards = {}
    for deck in reversed(decks):
        usual_icon = deck_icon(deck, words)
        for card in deck.cards:
            if card.copies:
                icon = card_icon(card, usual_icon)
                cards[plain(card.name)] = CardReward(card.name, deck.name, icon, card.picture)
    return cards


def _no_card(at: Keys, name: str, cards: Mapping[str, CardReward]) -> Finding:
    near = closest(name, (card.name for card in cards.values()))
    fix = f'Did you mean "{near}"?' if near else 'Add it to the cards of a deck, under "decks".'
    return error(at, f'No deck has a card called "{name}".', fix, Code("no_such_prize", name=name))
