"""Choosing the Consequence cards. An entry with a bundled card's name changes that card."""

from collections.abc import Iterator
from dataclasses import replace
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
    """Which cards a game night's deck has, and which it could have."""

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
        """The names of the family's own cards that are in the deck."""
        return [card["name"].text for card in self.own if card["copies"].text != "0"]


def choices(night: GameNight, cards: Field) -> Choices:
    """The state of the deck, whose own entries are typed in `cards`."""
    game = open_game(Sips.system, night.scenario, night.content_files)
    assert isinstance(game, Sips)
    untouched = SipsOptions(adult_consequences=game.options.adult_consequences)
    bundled = Sips(game.content, untouched).consequences
    names, glossary = [card.name for card in bundled], game.content.deck.names
    is_printed = any(isinstance(played, Sips) for played in night.games)
    in_deck = {plain(card.name) for card in game.consequences if is_printed}
    chosen = [name for name in names if plain(name) in in_deck]
    own = []
    for card in cards.children if isinstance(cards.value, list) else ():
        if not glossary.find(card["name"].text, names) or not _only_chooses(card):
            own.append(card)
    return Choices(bundled, chosen, own, is_printed, game.options.consequences.standard, glossary)


def own_cards(form: Form, cards: Field) -> list[Field]:
    """The entries that the Cards step has a tab for."""
    return choices(form.night, cards).own if form.night else cards.children


def _only_chooses(card: Field) -> bool:
    return {plain(child.key) for child in card.children} <= _ONLY_CHOOSING


def stakes(night: GameNight) -> dict[str, str]:
    """The cards that a task may give, each by its English name."""
    game = night.game(Sips)
    if not game:
        return {}
    return {game.content.deck.names.english(card.name): card.name for card in game.consequences}


def stake_name(night: GameNight, typed: str) -> str | None:
    """The printed name of a bundled card, whether or not it is in the deck."""
    names = choices(night, Field(None)).names
    return names.printed(typed) if names.id_of(typed) else None


def copies_in_kit(night: GameNight) -> dict[str, int]:
    """How many are printed of each card that the story needs more of than the deck has."""
    game = night.game(Sips)
    if not game or not night.adventure:
        return {}
    at_stake = night.adventure.cards.get(Sips.system, {})
    raised = [card.name for card in game.consequences if at_stake.get(card.name, 0) > card.copies]
    return {name: at_stake[name] for name in raised}


def add(form: Form, edit: Edit) -> Outcome:
    """A new card of the family's own. In a night with no deck yet, it is the only card."""
    assert form.night
    cards, new = form.top.down(CARDS), words().cards.new_card
    card = {"name": unused_name(new.name, cards), "icon": new.icon, "colour": "yellow"}
    alone = [] if choices(form.night, cards).is_printed else [Change(_STANDARD, False)]
    index = len(cards.children)
    return Outcome([*alone, Change(cards[index].way, card)], index, is_new=True)


def choose(form: Form, edit: Edit) -> Outcome:
    """Puts a bundled card in the deck, or takes it out."""
    assert form.night
    cards = form.top.down(CARDS)
    name, is_wanted = str(edit.values.get("name")), bool(edit.values.get("on"))
    now = choices(form.night, cards)
    if is_wanted == (name in now.chosen):
        return Outcome()
    if is_wanted:
        return _choice(now, cards, name, is_wanted)
    _refuse_if_used(form, name)
    outcome = _choice(now, cards, name, is_wanted)
    if form.night.adventure and name in form.night.adventure.cards.get(Sips.system, {}):
        return replace(outcome, said=words().cards("story_does_without", name=name))
    return outcome


def _choice(now: Choices, cards: Field, name: str, is_wanted: bool) -> Outcome:
    name = now.names.english(name)
    if not now.is_printed:
        return Outcome([Change(_STANDARD, False), Change(cards.way, [{"name": name}])])
    entries = (card for card in cards.children if now.names.find(name, [card["name"].text]))
    entry = next(entries, None)
    if entry is None:
        added = {"name": name} if is_wanted else {"name": name, "copies": 0}
        return Outcome([Change(cards[len(cards.children)].way, added)])
    if is_wanted == now.is_standard and _only_chooses(entry):
        return Outcome([Change(entry.way, None)])
    return Outcome([Change(entry["copies"].way, None if is_wanted else 0)])


def choose_all(form: Form, edit: Edit) -> Outcome:
    """Puts in all of the bundled cards, or none but those that the story gives out."""
    assert form.night
    cards = form.top.down(CARDS)
    now = choices(form.night, cards)
    changes = [Change(card.way, None) for card in reversed(cards.children) if card not in now.own]
    if edit.value:
        return Outcome([*changes, Change(_STANDARD, True)])
    own = [card["name"].text for card in now.own]
    needed = [name for name in now.chosen if _scene_using(form, name) and not find(name, own)]
    for index, name in enumerate(needed, len(own)):
        changes.append(Change(cards[index].way, {"name": now.names.english(name)}))
    said = words().cards("all_but" if needed else "all_out", names=", ".join(needed))
    return Outcome([*changes, Change(_STANDARD, False)], said=said)


def _scene_using(form: Form, name: str) -> str | None:
    """The name of the first of the family's own scenes that gives a card, if any does."""
    assert form.night
    names = choices(form.night, form.top.down(CARDS)).names
    using = (scene for scene, task in tasks(form) if names.find(name, [task["consequence"].text]))
    return next((scene["name"].text for scene in using), None)


def _refuse_if_used(form: Form, name: str) -> None:
    if scene := _scene_using(form, name):
        raise PrintgenError(words().cards("in_use", name=name, scene=scene))


def follow(form: Form, change: Change) -> Iterator[Change]:
    """The changes by which tasks and cards go on naming a card that is renamed."""
    if not form.night or not matches(change.at[:3], (*CARDS, "*")):
        return
    cards, card = form.top.down(CARDS), form.top.down(change.at[:3])
    name, now = form.last_name(card["name"].way), choices(form.night, cards)
    staying = [other["name"].text for other in cards.children if other.key != card.key]
    if now.is_standard:
        staying += [one.name for one in now.bundled]
    if not name or now.names.find(name, staying):
        return
    if change.at == card.way and change.value is None:
        _refuse_if_used(form, name)
    elif change.at == card["name"].way and change.value:
        uses = [task["consequence"] for _, task in tasks(form)]
        uses += [other["becomes"] for other in cards.children]
        for use in uses:
            if now.names.find(name, [use.text]):
                yield Change(use.way, change.value)
