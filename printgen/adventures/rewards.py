"""Scenes that give cards from a family's own decks."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.adventures.fitted import CardReward, FittedAdventure
from printgen.adventures.story import Story
from printgen.core.findings import Finding, closest, error
from printgen.core.model import plain
from printgen.decks.design import card_icon, deck_icon
from printgen.decks.model import OwnDeck
from printgen.inputs.content import Words


def give_rewards(
    adventure: FittedAdventure, story: Story, decks: Sequence[OwnDeck], words: Words
) -> tuple[FittedAdventure, list[Finding]]:
    """Where two decks have a card of one name, it is the first deck's. `words` are those of `content/decks.yaml`."""
    cards = {plain(card.name): (deck, card) for deck in reversed(decks) for card in deck.cards if card.copies}
    scenes, findings = [], list[Finding]()
    for number, (typed, scene) in enumerate(zip(story.scenes, adventure.scenes, strict=True)):
        rewards = []
        for index, name in enumerate(typed.reward):
            if plain(name) in cards:
                deck, card = cards[plain(name)]
                rewards.append(CardReward(card.name, deck.name, card_icon(card, deck_icon(deck, words)), card.picture))
            else:
                near = closest(name, (card.name for _, card in cards.values()))
                fix = f'Did you mean "{near}"?' if near else 'Add it to the cards of a deck, under "decks".'
                findings.append(error(("scenes", number, "reward", index), f'No deck has a card called "{name}".', fix))
        scenes.append(replace(scene, rewards=tuple(rewards)))
    return replace(adventure, scenes=tuple(scenes)), findings
