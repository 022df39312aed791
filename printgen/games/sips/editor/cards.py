"""Choosing among the bundled Consequence cards. An entry with a bundled card's name changes that card."""

from collections.abc import Iterator
from typing import NamedTuple

from printgen.core.glossary import Glossary
from printgen.core.model import find, plain
from printgen.core.problems import PrintgenError
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.options import Consequence, SipsOptions
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import open_game
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.fields import Field, matches, unused_name
from printgen.web.editor.form import Form
from printgen.web.editor.stories import tasks
from printgen.web.editor.wording import words

CARDS, _STANDARD = ("consequences", "cards"), ("consequences", "standard")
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

    @property
    def own_names(self) -> list[str]:
        """Of the family's own cards that are in the deck."""
        return [card["name"].text for card in self.own if card["copies"].text != "0"]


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


def stakes(night: GameNight) -> dict[str, str]:
    game = night.game(Sips)
    return {game.content.deck.names.english(card.name): card.name for card in game.consequences} if game else {}


def add(form: Form, edit: Edit) -> Outcome:
    """It has the picture and the colour that the form shows. In a night with no deck yet, it is the only card."""
    assert form.night
    cards, new = form.top.down(CARDS), words().cards.new_card
    card = {"name": unused_name(new.name, cards), "icon": new.icon, "colour": "yellow"}
    alone = [] if choices(form.night, cards).is_printed else [Change(_STANDARD, False)]
    return Outcome([*alone, Change(cards[len(cards.children)].way, card)], len(cards.children), is_new=True)


def choose(form: Form, edit: Edit) -> Outcome:
    """Puts a bundled card in the deck, or takes it out."""
    assert form.night
    cards, name, is_wanted = form.top.down(CARDS), str(edit.values.get("name")), bool(edit.values.get("on"))
    now = choices(form.night, cards)
    if is_wanted == (name in now.chosen):
        return Outcome()
    if not is_wanted:
        _refuse_if_used(form, name)
    name = now.names.english(name)
    if not now.is_printed:
        return Outcome([Change(_STANDARD, False), Change(cards.way, [{"name": name}])])
    entry = next((card for card in cards.children if now.names.find(name, [card["name"].text])), None)
    if entry is None:
        added = {"name": name} if is_wanted else {"name": name, "copies": 0}
        return Outcome([Change(cards[len(cards.children)].way, added)])
    if is_wanted == now.is_standard and _only_chooses(entry):
        return Outcome([Change(entry.way, None)])
    return Outcome([Change(entry["copies"].way, None if is_wanted else 0)])


def choose_all(form: Form, edit: Edit) -> Outcome:
    """All of the bundled cards, or none but those that the story gives out."""
    assert form.night
    cards = form.top.down(CARDS)
    now = choices(form.night, cards)
    choosing = [card for card in cards.children if card not in now.own]
    own = [card["name"].text for card in now.own]
    needed = [name for name in now.chosen if not edit.value and _scene_using(form, name) and not find(name, own)]
    changes = [Change(card.way, None) for card in reversed(choosing)]
    changes += [
        Change(cards[len(own) + index].way, {"name": now.names.english(name)}) for index, name in enumerate(needed)
    ]
    said = "" if edit.value else words().cards("all_but" if needed else "all_out", names=", ".join(needed))
    return Outcome([*changes, Change(_STANDARD, bool(edit.value))], said=said)


def _scene_using(form: Form, name: str) -> str | None:
    """One of the family's own. An adventure from the shelf makes do with the cards that there are."""
    assert form.night
    names = choices(form.night, form.top.down(CARDS)).names
    using = (scene for scene, task in tasks(form) if names.find(name, [task["consequence"].text]))
    return next((scene["name"].text for scene in using), None)


def _refuse_if_used(form: Form, name: str) -> None:
    if scene := _scene_using(form, name):
        raise PrintgenError(words().cards("in_use", name=name, scene=scene))


def follow(form: Form, change: Change) -> Iterator[Change]:
    """The tasks and cards that name one of the family's own cards go on naming it."""
    if not form.night or not matches(change.at[:3], (*CARDS, "*")):
        return
    cards, card = form.top.down(CARDS), form.top.down(change.at[:3])
    name, others = card["name"].text, [other["name"].text for other in cards.children if other.key != card.key]
    others += [one.name for one in choices(form.night, cards).bundled]
    if not name or plain(name) in map(plain, others):
        return
    if change.at == card.way and change.value is None:
        _refuse_if_used(form, name)
    elif change.at == card["name"].way and change.value:
        uses = [*(task["consequence"] for _, task in tasks(form)), *(other["becomes"] for other in cards.children)]
        yield from (Change(use.way, change.value) for use in uses if plain(use.text) == plain(name))
