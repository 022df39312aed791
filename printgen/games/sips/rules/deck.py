"""The Consequence deck: the bundled cards, with a family's changes and additions."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, repeat

from printgen.core import limits
from printgen.core.appearance import Appearance
from printgen.core.cards import Card, Deck
from printgen.core.findings import Finding, Keys, closest, error
from printgen.core.glossary import id_from
from printgen.core.model import plain
from printgen.games.sips.rules.content import DeckWords
from printgen.games.sips.rules.naming import printed_card
from printgen.games.sips.rules.options import USUAL_PENALTY, Consequence, SipsOptions


def consequences_in_use(words: DeckWords, options: SipsOptions) -> list[Consequence]:
    """Each kind of card once, the bundled ones first."""
    return [card for card, _ in _with_places(words, options)]


def _with_places(words: DeckWords, options: SipsOptions) -> list[tuple[Consequence, Keys]]:
    """With the way to each card in the scenario, which is empty for one that it leaves as it is."""
    bundled = {plain(card.name): card for card in _bundled(words, options)}
    own = []
    for card in _own(words, options):
        changes = {key: getattr(card, key) for key in card.model_fields_set - {"name"}}
        own.append(bundled[plain(card.name)].model_copy(update=changes) if plain(card.name) in bundled else card)
    changed = {plain(card.name) for card in own}
    kept = [card for name, card in bundled.items() if options.consequences.standard and name not in changed]
    placed: list[tuple[Consequence, Keys]] = [(card, ()) for card in kept]
    placed += [(card, ("consequences", "cards", index)) for index, card in enumerate(own)]
    return [(card, at) for card, at in placed if card.copies]


def _bundled(words: DeckWords, options: SipsOptions) -> list[Consequence]:
    cards = [*words.standard.values(), words.lost_power, *(words.adult.values() if options.adult_consequences else ())]
    printed = (printed_card(card, words.names.printed) for card in cards)
    return [card.model_copy(update={"copies": options.consequences.copies}) for card in printed]


def _own(words: DeckWords, options: SipsOptions) -> list[Consequence]:
    return [printed_card(card, words.names.printed) for card in options.consequences.cards]


def printed_deck(words: DeckWords, options: SipsOptions, heroes: Sequence[Appearance | None]) -> Deck:
    """The heroes take turns to be in the bundled cards' pictures."""
    scenes, queue = card_scenes(words, options), deque(heroes)
    faces = []
    for card, at in _with_places(words, options):
        face = _face(card, words, at)
        if scene := scenes.get(card.name):
            face = replace(face, scene=scene, heroes=tuple(queue))
            queue.rotate(-1)
        faces.append(repeat(face, card.copies))
    cards = tuple(islice(chain.from_iterable(faces), limits.CARDS))
    return Deck(words.name, words.icon, cards, _blank(words), options.consequences.least_blanks)


def _blank(words: DeckWords) -> Card:
    return Card(
        effect=_effect(Consequence(name=words.name), words),
        badge=f"+{USUAL_PENALTY}",
        burden=True,
        question=words.question,
        box=words.box,
    )


def card_scenes(words: DeckWords, options: SipsOptions) -> dict[str, str]:
    """By the card's name, for each bundled card to which the family gave no icon."""
    own = {plain(card.name) for card in _own(words, options) if card.icon}
    return {card.name: id_from(key) for key, card in words.cards.items() if plain(card.name) not in own}


def _face(card: Consequence, words: DeckWords, at: Keys) -> Card:
    """A card has room for one tag, and its badge already shows whether it is crippling."""
    kind = "lasting" if card.lasting else "crippling" if card.crippling else None
    question = words.swap_question.replace("{card}", card.becomes) if card.becomes else words.question
    return Card(
        name=card.name,
        icon=card.icon or words.card_icon,
        effect=card.effect or _effect(card, words),
        badge=f"+{card.penalty}",
        burden=True,
        text=card.text,
        question=card.question or question,
        box=words.box,
        tag=words.tags[kind] if kind else "",
        colour=card.colour,
        picture=card.picture,
        at=at,
    )


def _effect(card: Consequence, words: DeckWords) -> str:
    blocks = {"blocks_power": card.blocks_power, "blocks_ally": card.blocks_ally}
    if blocked := [words.effects[kind] for kind, applies in blocks.items() if applies]:
        return ", ".join([f"+{card.penalty}", *blocked])
    return words.effects["harder" if card.penalty else "harmless"].replace("{n}", str(card.penalty))


def check_deck(cards: Sequence[Consequence], words: DeckWords, options: SipsOptions) -> Iterator[Finding]:
    names = {plain(card.name): card.name for card in cards}
    opt_in = 'Add "adult_consequences: true" to the scenario, or '
    for index, card in enumerate(_own(words, options)):
        at = ("consequences", "cards", index)
        if card.crippling and not options.adult_consequences:
            message = f'"{card.name}" adds more than 2, which makes it a crippling Consequence, for adults.'
            yield error((*at, "penalty"), message, opt_in + "lower it to 2.")
        if card.lasting and not options.adult_consequences:
            message = f'"{card.name}" is a lasting Consequence, for adults.'
            yield error((*at, "lasting"), message, opt_in + 'remove "lasting".')
        if card.becomes and plain(card.becomes) not in names:
            yield error((*at, "becomes"), *no_such_card(card.becomes, cards))
    if (total := sum(card.copies for card in cards)) > limits.CARDS:
        message = f"The deck has {total:,} cards, past the limit of {limits.CARDS:,}."
        yield error(("consequences",), message, "Ask for fewer copies.")


def no_such_card(typed: str, cards: Sequence[Consequence]) -> tuple[str, str]:
    """The message and its fix."""
    near = closest(typed, (card.name for card in cards))
    fix = f'Did you mean "{near}"?' if near else 'Add it to the cards under "consequences", or choose another.'
    return f'The deck has no Consequence called "{typed}".', fix
