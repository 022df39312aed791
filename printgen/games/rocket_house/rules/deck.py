"""The Rocket House deck: the manoeuvres and the states, with the heroes in their pictures."""

from collections import deque
from collections.abc import Sequence

from printgen.core.appearance import Appearance
from printgen.core.cards import Card, Deck
from printgen.games.rocket_house.rules.models import CardWords, Character, RocketHouseContent
from printgen.games.rocket_house.rules.states import State

_MOST_SETS_OF_STATES = 2
_BORROWED_SCENES: dict[str, str] = {State.HURT: "booboos", State.KNOCKED_OUT: "tired"}
"""Every other card has a scene of its own name."""


def printed_deck(
    content: RocketHouseContent,
    states: Sequence[State],
    party: Sequence[Character],
) -> Deck:
    """The heroes take turns to be on the cards, so that each of two has every state once."""
    heroes = deque(one.appearance for one in party if one.sheet != "card")
    cards = []
    for key, words in content.manoeuvres.items():
        cards.append(_card(key, words, content.manoeuvre_tag, heroes))
    for state in states:
        for _ in range(min(len(party), _MOST_SETS_OF_STATES)):
            cards.append(_card(state.value, content.states[state], content.state_tag, heroes))
    return Deck(content.deck, content.icon, tuple(cards), blank=Card())


def _card(key: str, words: CardWords, tag: str, heroes: deque[Appearance | None]) -> Card:
    """The card with the first of `heroes`, who then goes to the back."""
    scene = _BORROWED_SCENES.get(key, key)
    card = Card(**dict(words), tag=tag, scene=scene, heroes=tuple(heroes))
    heroes.rotate(-1)
    return card
