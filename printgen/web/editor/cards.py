"""Choosing among the bundled Consequence cards. An entry with a bundled card's name changes that card."""

from typing import NamedTuple

from printgen.night.game_night import GameNight
from printgen.night.load import open_game
from printgen.rules.model import find, plain
from printgen.rules.sips import Sips, SipsOptions
from printgen.rules.sips.options import Consequence
from printgen.web.editor.changes import Change, Outcome, Wish
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form

_ONLY_CHOOSING = {"name", "copies"}


class Choices(NamedTuple):
    bundled: list[Consequence]
    chosen: list[str]
    own: list[Field]
    """The entries that do more than put a bundled card in or leave it out."""
    is_printed: bool


def choices(night: GameNight, cards: Field) -> Choices:
    game = open_game(Sips.system, night.scenario, night.content)
    assert isinstance(game, Sips)
    bundled = Sips(game.book, SipsOptions(adult_consequences=game.options.adult_consequences)).consequences
    names = [card.name for card in bundled]
    is_printed = any(isinstance(played, Sips) for played in night.games)
    chosen = [name for name in names if is_printed and find(name, (card.name for card in game.consequences))]
    own = [card for card in cards.children if not (find(card["name"].text, names) and _only_chooses(card))]
    return Choices(bundled, chosen, own, is_printed)


def _only_chooses(card: Field) -> bool:
    return {plain(child.key) for child in card.children} <= _ONLY_CHOOSING


def choose(form: Form, wish: Wish) -> Outcome:
    """Puts a bundled card in the deck, or takes it out."""
    assert form.night
    cards, name = form.top.down(wish.at), str(wish.value)
    now = choices(form.night, cards)
    usual = Change(("consequences", "standard"), False)
    if not now.is_printed:
        return Outcome([usual, Change(cards.way, [{"name": name}])])
    is_wanted, is_standard = name not in now.chosen, form.night.scenario.consequences.standard  # type: ignore[attr-defined]
    entry = next((card for card in cards.children if plain(card["name"].text) == plain(name)), None)
    if entry is None:
        added = {"name": name} if is_wanted else {"name": name, "copies": 0}
        return Outcome([Change(cards[len(cards.children)].way, added)])
    if is_wanted == is_standard and _only_chooses(entry):
        return Outcome([Change(entry.way, None)])
    return Outcome([Change(entry["copies"].way, None if is_wanted else 0)])
