"""Choosing among the bundled Consequence cards. An entry with a bundled card's name changes that card."""

from typing import NamedTuple

from printgen.core.glossary import Glossary
from printgen.core.model import plain
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.options import Consequence, SipsOptions
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import open_game
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form

_ONLY_CHOOSING = {"name", "copies"}


class Choices(NamedTuple):
    bundled: list[Consequence]
    chosen: list[str]
    own: list[Field]
    """The entries that do more than put a bundled card in or leave it out."""
    is_printed: bool
    is_standard: bool
    """Whether a bundled card is in the deck unless an entry says otherwise."""
    names: Glossary


def choices(night: GameNight, cards: Field) -> Choices:
    game = open_game(Sips.system, night.scenario, night.content_files)
    assert isinstance(game, Sips)
    bundled = Sips(game.content, SipsOptions(adult_consequences=game.options.adult_consequences)).consequences
    names = [card.name for card in bundled]
    is_printed = any(isinstance(played, Sips) for played in night.games)
    in_deck = {plain(card.name) for card in game.consequences if is_printed}
    chosen = [name for name in names if plain(name) in in_deck]
    glossary = game.content.deck.names
    entries = cards.children if isinstance(cards.value, list) else []
    own = [card for card in entries if not (glossary.find(card["name"].text, names) and _only_chooses(card))]
    return Choices(bundled, chosen, own, is_printed, game.options.consequences.standard, glossary)


def own_cards(form: Form, cards: Field) -> list[Field]:
    return choices(form.night, cards).own if form.night else cards.children


def _only_chooses(card: Field) -> bool:
    return {plain(child.key) for child in card.children} <= _ONLY_CHOOSING


def choose(form: Form, edit: Edit) -> Outcome:
    """Puts a bundled card in the deck, or takes it out."""
    assert form.night
    cards, name = form.top.down(edit.at), str(edit.value)
    now = choices(form.night, cards)
    is_wanted, name = name not in now.chosen, now.names.english(name)
    if not now.is_printed:
        return Outcome([Change(("consequences", "standard"), False), Change(cards.way, [{"name": name}])])
    entry = next((card for card in cards.children if now.names.find(name, [card["name"].text])), None)
    if entry is None:
        added = {"name": name} if is_wanted else {"name": name, "copies": 0}
        return Outcome([Change(cards[len(cards.children)].way, added)])
    if is_wanted == now.is_standard and _only_chooses(entry):
        return Outcome([Change(entry.way, None)])
    return Outcome([Change(entry["copies"].way, None if is_wanted else 0)])
