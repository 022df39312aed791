"""Making a deck of any kind, and bringing a spreadsheet of cards or of children."""

from collections.abc import Iterator
from typing import get_args

from printgen.core.model import find, plain
from printgen.core.problems import PrintgenError
from printgen.decks.model import MOST_STATS, Hue, OwnCard
from printgen.inputs.tree import planted
from printgen.scenario.game_night import GameNight
from printgen.web.editor import columns
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.columns import stat_names, typed_stats
from printgen.web.editor.controls import Action
from printgen.web.editor.fields import Field, matches, name_from_file, unused_name
from printgen.web.editor.form import Form
from printgen.web.editor.steps import steps
from printgen.web.editor.wording import words

HUES = get_args(get_args(Hue)[0])
_MOST_OFFERED = 100


def stat_field(card: Field, name: str) -> Field:
    """The field of one of a card's numbers, which may stand beside its other keys."""
    is_beside = card[name].value is not None and not find(name, OwnCard.model_fields)
    return card[name] if is_beside else card["stats"][name]


def card_names(night: GameNight) -> list[str]:
    """The cards of the family's own decks, which a scene may give as a prize."""
    names = (card.name for deck in night.scenario.decks for card in deck.cards)
    return list(dict.fromkeys(names))[:_MOST_OFFERED]


def rewards_of(scene: Field) -> list[str]:
    """The names of the cards that a scene gives."""
    return [one.text for one in scene["reward"].children or [scene["reward"]] if one.text]


def follow(form: Form, change: Change) -> Iterator[Change]:
    """The changes by which a scene goes on giving out a card that is renamed."""
    if not matches(change.at, ("decks", "*", "cards", "*", "name")) or not change.value:
        return
    old = plain(form.last_name(change.at))
    for scene in steps()["story"].listed(form.top).children:
        for reward in scene["reward"].children or [scene["reward"]]:
            if old and plain(reward.text) == old:
                yield Change(reward.way, change.value)


def add(form: Form, edit: Edit) -> Outcome:
    """A new deck, with a card to type over or else with the spreadsheet that was brought."""
    decks, say = form.top["decks"], words().decks
    deck: dict[str, object]
    if edit.text:
        deck = {"name": unused_name(name_from_file(str(edit.value)), decks), "cards": edit.text}
        typed = Field(planted(deck, form.top.value.place))
        if stats := columns.fitted_stats(typed, columns.columns_of(form, typed, edit.text)):
            deck["stats"] = stats
    else:
        deck = {"name": unused_name(say.new_name, decks), "cards": [{"name": say.first_card}]}
    index = len(decks.children)
    return Outcome([Change(decks[index].way, deck)], index, is_new=True)


def add_stat(form: Form, edit: Edit) -> Outcome:
    """Gives a deck's cards one more labelled number."""
    deck, name = form.top.down(edit.at[:2]), " ".join((edit.text or "").split())
    if find(name, stat_names(deck)):
        raise PrintgenError(words().refused("twice", name=name))
    if len(stat_names(deck)) >= MOST_STATS:
        raise PrintgenError(words().decks("too_many_stats", most=MOST_STATS))
    return Outcome([Change(edit.at, [*typed_stats(deck), name])])


def remove_stat(form: Form, edit: Edit) -> Outcome:
    """Takes a labelled number off a deck, and off each of its cards."""
    deck, name = form.top.down(edit.at[:2]), str(edit.value)
    named = zip(stat_names(deck), typed_stats(deck), strict=True)
    kept = [typed for called, typed in named if plain(called) != plain(name)]
    changes = [Change(edit.at, kept or None)]
    changes += [Change(stat_field(card, name).way, None) for card in deck["cards"].children]
    return Outcome(changes, said=words().controls("removed", name=edit.label))


def use_spreadsheet(form: Form, edit: Edit) -> Outcome:
    """A newer spreadsheet for a deck. What was said of columns that it lacks is dropped."""
    deck = form.top.down(edit.at[:2])
    changes = [Change(edit.at, edit.text)]
    if found := columns.columns_of(form, deck, edit.text or ""):
        changes += [Change(one.way, None) for one in columns.stale_choices(deck, found).values()]
        changes.append(Change(deck["stats"].way, columns.fitted_stats(deck, found) or None))
    return Outcome(changes, said=words().decks.replaced)


ACTIONS: dict[str, Action] = {
    "add-deck": add,
    "choose-column": columns.choose,
    "add-stat": add_stat,
    "remove-stat": remove_stat,
    "use-spreadsheet": use_spreadsheet,
}
