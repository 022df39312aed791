"""The Consequence deck: the bundled cards, with a family's changes and additions."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, repeat

from printgen.core import limits
from printgen.core.appearance import Appearance
from printgen.core.cards import Card, Deck
from printgen.core.findings import Finding, InvalidError, Keys, closest, error
from printgen.core.glossary import id_from
from printgen.core.model import plain
from printgen.core.problems import Code
from printgen.games.sips.rules.content import DeckWords
from printgen.games.sips.rules.naming import printed_card
from printgen.games.sips.rules.options import USUAL_PENALTY, Consequence, SipsOptions


def consequences_in_use(words: DeckWords, options: SipsOptions) -> list[Consequence]:
    """Each kind of card once, the bundled ones first."""
    return [card for card, _ in _with_places(words, options)]


def _with_places(words: DeckWords, options: SipsOptions) -> list[tuple[Consequence, Keys]]:
    """Each card with the way to it in the scenario, which is empty if it is not changed there."""
    bundled = {plain(card.name): card for card in _bundled(words, options)}
    own = []
    for card in _own(words, options):
        if original := bundled.get(plain(card.name)):
            changes = {key: getattr(card, key) for key in card.model_fields_set - {"name"}}
            card = original.model_copy(update=changes)
        own.append(card)
    changed = {plain(card.name) for card in own}
    placed: list[tuple[Consequence, Keys]] = []
    if options.consequences.standard:
        placed += [(card, ()) for name, card in bundled.items() if name not in changed]
    placed += [(card, ("consequences", "cards", index)) for index, card in enumerate(own)]
    return [(card, at) for card, at in placed if card.copies]


def _bundled(words: DeckWords, options: SipsOptions) -> list[Consequence]:
    cards = [*words.standard.values(), words.lost_power]
    if options.adult_consequences:
        cards += words.adult.values()
    printed = (printed_card(card, words.names.printed) for card in cards)
    return [card.model_copy(update={"copies": options.consequences.copies}) for card in printed]


def _own(words: DeckWords, options: SipsOptions) -> list[Consequence]:
    return [printed_card(card, words.names.printed) for card in options.consequences.cards]


def printed_deck(
    words: DeckWords,
    options: SipsOptions,
    heroes: Sequence[Appearance | None],
) -> Deck:
    """The deck to print. The heroes take turns to be in the bundled cards' pictures."""
    scenes, queue = card_scenes(words, options), deque(heroes)
    faces = []
    for card, at in _with_places(words, options):
        face = _face(card, words, at)
        if scene := scenes.get(card.name):
            face = replace(face, scene=scene, heroes=tuple(queue))
            queue.rotate(-1)
        faces.append(repeat(face, card.copies))
    cards = tuple(islice(chain.from_iterable(faces), limits.CARDS))
    return Deck(words.name, words.icon, cards, _blank(words), options.consequences.blanks or 0)


def _blank(words: DeckWords) -> Card:
    return Card(
        effect=_effect(Consequence(name=words.name), words),
        badge=f"+{USUAL_PENALTY}",
        burden=True,
        question=words.question,
        box=words.box,
    )


def card_scenes(words: DeckWords, options: SipsOptions) -> dict[str, str]:
    """The scene for each bundled card to which the family gave no icon, by the card's name."""
    own = {plain(card.name) for card in _own(words, options) if card.icon}
    scenes = {card.name: id_from(key) for key, card in words.cards.items()}
    return {name: scene for name, scene in scenes.items() if plain(name) not in own}


def _face(card: Consequence, words: DeckWords, at: Keys) -> Card:
    """A card as it is printed.

    It has room for one tag, and its badge already shows whether it is crippling.
    """
    tag = ""
    if card.lasting:
        tag = words.tags["lasting"]
    elif card.crippling:
        tag = words.tags["crippling"]
    question = words.question
    if card.becomes:
        question = words.swap_question.replace("{card}", card.becomes)
    return Card(
        name=card.name,
        icon=card.icon or words.card_icon,
        effect=card.effect or _effect(card, words),
        badge=f"+{card.penalty}",
        burden=True,
        text=card.text,
        question=card.question or question,
        box=words.box,
        tag=tag,
        colour=card.colour,
        picture=card.picture,
        at=at,
    )


def _effect(card: Consequence, words: DeckWords) -> str:
    blocks = {"blocks_power": card.blocks_power, "blocks_ally": card.blocks_ally}
    if blocked := [words.effects[kind] for kind, applies in blocks.items() if applies]:
        return ", ".join([f"+{card.penalty}", *blocked])
    return words.effects["harder" if card.penalty else "harmless"].replace("{n}", str(card.penalty))


def check_deck(
    cards: Sequence[Consequence],
    words: DeckWords,
    options: SipsOptions,
) -> Iterator[Finding]:
    """Finds adult cards that are not allowed, swaps for missing cards, and too many cards."""
    names = {plain(card.name): card.name for card in cards}
    opt_in = 'Add "adult_consequences: true" to the scenario, or '
    for index, card in enumerate(_own(words, options)):
        at = ("consequences", "cards", index)
        if card.crippling and not options.adult_consequences:
            kind = "a crippling Consequence, for adults"
            message = f'"{card.name}" adds more than 2, which makes it {kind}.'
            code = Code("sips_grown_up_card", name=card.name)
            yield error((*at, "penalty"), message, opt_in + "lower it to 2.", code)
        if card.lasting and not options.adult_consequences:
            message = f'"{card.name}" is a lasting Consequence, for adults.'
            code = Code("sips_grown_up_card", name=card.name)
            yield error((*at, "lasting"), message, opt_in + 'remove "lasting".', code)
        if card.becomes and plain(card.becomes) not in names:
            yield no_such_card(card.becomes, cards).finding((*at, "becomes"))
    if (total := sum(card.copies for card in cards)) > limits.CARDS:
        message = f"The deck has {total:,} cards, past the limit of {limits.CARDS:,}."
        code = Code("too_many_cards", most=limits.CARDS)
        yield error(("consequences",), message, "Ask for fewer copies.", code)


def no_such_card(typed: str, cards: Sequence[Consequence]) -> InvalidError:
    """The error for a name that none of the cards has."""
    fix = 'Add it to the cards under "consequences", or choose another.'
    if near := closest(typed, (card.name for card in cards)):
        fix = f'Did you mean "{near}"?'
    message = f'The deck has no Consequence called "{typed}".'
    return InvalidError(message, fix, Code("sips_no_such_card", name=typed))
