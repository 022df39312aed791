"""Making a deck of any kind, and bringing a spreadsheet of cards or of children."""

from collections.abc import Iterator
from contextlib import suppress
from typing import get_args

from printgen.core.model import find, plain
from printgen.core.problems import InputError, PrintgenError
from printgen.decks.model import MOST_STATS, Hue, OwnCard
from printgen.inputs.headings import Columns, top_row
from printgen.inputs.spreadsheet import read_sheet
from printgen.scenario.game_night import GameNight
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.controls import Action
from printgen.web.editor.fields import Field, matches, name_from_file, unused_name
from printgen.web.editor.form import Form
from printgen.web.editor.steps import steps
from printgen.web.editor.wording import words

HUES = get_args(get_args(Hue)[0])
_MOST_HEADINGS = 40
_MOST_OFFERED = 100


def stat_names(deck: Field) -> list[str]:
    return [one.or_its("name").text for one in deck["stats"].children] or deck["stats"].names


def stat_field(card: Field, name: str) -> Field:
    """A number may stand beside a card's other keys."""
    is_beside = card[name].value is not None and not find(name, OwnCard.model_fields)
    return card[name] if is_beside else card["stats"][name]


def headings(form: Form, deck: Field) -> list[str]:
    """Of the spreadsheet that a deck's cards come from."""
    columns = Columns(list(OwnCard.model_fields), stats=stat_names(deck))
    with suppress(InputError):
        sheet = read_sheet(deck["cards"].text, form.top.value.place, form.version.disk, [], columns.likeness)
        row = top_row(sheet.rows)
        return [cell for cell in dict.fromkeys(row.cells if row else ()) if cell][:_MOST_HEADINGS]
    return []


def card_names(night: GameNight) -> list[str]:
    return list(dict.fromkeys(card.name for deck in night.scenario.decks for card in deck.cards))[:_MOST_OFFERED]


def rewards_of(scene: Field) -> list[str]:
    return [one.text for one in scene["reward"].children or [scene["reward"]] if one.text]


def follow(form: Form, change: Change) -> Iterator[Change]:
    """A scene goes on giving out a card that is renamed."""
    if not matches(change.at, ("decks", "*", "cards", "*", "name")) or not change.value:
        return
    old = plain(form.field(change.at).text)
    for scene in steps()["story"].listed(form.top).children if old else ():
        rewards = scene["reward"].children or [scene["reward"]]
        yield from (Change(one.way, change.value) for one in rewards if plain(one.text) == old)


def add(form: Form, edit: Edit) -> Outcome:
    """With a card to type over, or else with the spreadsheet that was brought."""
    decks, say = form.top["decks"], words().decks
    name = name_from_file(str(edit.value)) if edit.text else say.new_name
    deck = {"name": unused_name(name, decks), "cards": edit.text or [{"name": say.first_card}]}
    return Outcome([Change(decks[len(decks.children)].way, deck)], len(decks.children), is_new=True)


def add_stat(form: Form, edit: Edit) -> Outcome:
    deck, name = form.top.down(edit.at[:2]), " ".join((edit.text or "").split())
    if find(name, names := stat_names(deck)):
        raise PrintgenError(words().refused("twice", name=name))
    if len(names) >= MOST_STATS:
        raise PrintgenError(words().decks("too_many_stats", most=MOST_STATS))
    return Outcome([Change(edit.at, [*(deck["stats"].value if deck["stats"].children else names), name])])


def remove_stat(form: Form, edit: Edit) -> Outcome:
    deck, name = form.top.down(edit.at[:2]), str(edit.value)
    typed = deck["stats"].value if deck["stats"].children else stat_names(deck)
    kept = [one for one, called in zip(typed, stat_names(deck), strict=True) if plain(called) != plain(name)]
    values = [Change(stat_field(card, name).way, None) for card in deck["cards"].children]
    return Outcome([Change(edit.at, kept or None), *values], said=words().controls("removed", name=edit.label))


def use_spreadsheet(form: Form, edit: Edit) -> Outcome:
    return Outcome([Change(edit.at, edit.text)], said=words().decks.replaced)


def add_class_list(form: Form, edit: Edit) -> Outcome:
    return Outcome([Change(("characters", len(form.heroes)), edit.text)], len(form.heroes))


ACTIONS: dict[str, Action] = {
    "add-deck": add,
    "add-stat": add_stat,
    "remove-stat": remove_stat,
    "use-spreadsheet": use_spreadsheet,
    "add-class-list": add_class_list,
}
