"""What a game adds to the editor. Its templates and words are in its own `web/editor` folder."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from flask import Blueprint

from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import Model
from printgen.core.registry import GAMES
from printgen.scenario.game_night import GameNight
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.long_forms import ShortForms

Action = Callable[[Form, Edit], Outcome]
"""What a kind of control does. It only works out changes, of which there may be none."""


def _every_entry(form: Form, entries: Field) -> Sequence[Field]:
    return entries.children


class Step(NamedTuple):
    """A page of the editor, drawn by `steps/<name>.html`."""

    sections: tuple[str, ...]
    """The keys of a scenario that it shows."""
    parts: tuple[str, ...]
    """The parts of the kit that it previews. With none, it is the whole kit."""
    lists: tuple[Keys, ...] = ()
    """If it shows one thing at a time, the places where the list of those may be."""
    shown: Callable[[Form, Field], Sequence[Field]] = _every_entry
    """Which entries of that list it offers."""

    def listed(self, top: Field) -> Field:
        """The list that this step shows, from the first of its places that has one."""
        fields = [top.down(way) for way in self.lists] or [Field(None)]
        for one in fields:
            if one.value is not None:
                return one
        return fields[0]


@dataclass(frozen=True)
class Controls:
    """A game's part of the editor. A game that has none gets a plain form."""

    hero_values: Callable[[Member], Mapping[str, object]] | None = None
    """What `games/<system>.html`, the game's part of a hero's form, is given as `rules`.

    With none, the form has a plain control for each key of the game's characters.
    """
    rolled_at_first: tuple[str, ...] = ()
    """The keys that a new hero has rolled, since the game allows none without them."""
    kept_by_surprise: tuple[str, ...] = ()
    """The keys that say who a hero is, or how much they have to spend."""
    surprise: Callable[[Member], Mapping[str, object]] | None = None
    """What to roll for this hero, where that differs from the game's own `surprise`."""
    stakes: Callable[[GameNight], Mapping[str, str]] | None = None
    """What failing a task may bring: each name for the file, and the one that is printed."""
    stake_name: Callable[[GameNight, str], str | None] | None = None
    """The printed name of such a thing, if the game knows it, even while it is not in play."""
    players: Keys = ()
    """For a game without heroes, the way to the list of those who play it."""
    typing: Mapping[Keys, Action] = field(default_factory=dict)
    """For the way to a box, what typing there does, if it is more than to set the value."""
    follow: Callable[[Form, Change], Iterable[Change]] | None = None
    """What else a change calls for, such as a new name in the places that used the old one."""
    steps: Mapping[str, Step] = field(default_factory=dict)
    actions: Mapping[str, Action] = field(default_factory=dict)
    template_values: Mapping[str, object] = field(default_factory=dict)
    choices: tuple[type[Model], ...] = ()
    """The models whose fields its templates offer as a choice of tiles."""
    short_forms: Mapping[Keys, str] = field(default_factory=dict)
    """The game's sections that may be typed as plain text, as `ShortForms` has them."""
    routes: Callable[[], Blueprint] | None = None


@cache
def game_controls() -> Mapping[str, Controls]:
    """Each game's controls, by its system."""
    controls = dict.fromkeys(GAMES, Controls())
    for system, game in GAMES.items():
        if game.editor:
            controls[system] = game.load(game.editor)
    return controls


@cache
def short_forms() -> ShortForms:
    """The sections that may be typed as plain text, in any game."""
    keys: dict[Keys, str] = {
        ("adventure",): "id",
        ("adventure", "cast", "*"): "name",
        ("decks", "*", "cards", "*"): "name",
        ("tables", "*", "rows", "*"): "text",
    }
    for controls in game_controls().values():
        keys.update(controls.short_forms)
    return ShortForms(keys)
