"""What a game adds to the editor. Its templates and words are in its own `web/editor` folder."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from flask import Blueprint

from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import Model
from printgen.core.registry import GAMES
from printgen.scenario.game_night import GameNight
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.fields import Field

if TYPE_CHECKING:
    from printgen.web.editor.form import Form

Action = Callable[["Form", Edit], Outcome]
"""What a kind of control does. It only works out changes, and gives none if things are already as it asks."""


def _every_entry(form: "Form", entries: Field) -> Sequence[Field]:
    return entries.children


class Step(NamedTuple):
    """A page of the editor, drawn by `steps/<name>.html`."""

    sections: tuple[str, ...]
    """The keys of a scenario that it shows."""
    parts: tuple[str, ...]
    """The parts of the kit that it previews. With none, it is the whole kit."""
    lists: tuple[Keys, ...] = ()
    """If it shows one thing at a time, the places where the list of those may be."""
    shown: Callable[["Form", Field], Sequence[Field]] = _every_entry
    """Which entries of that list it offers."""

    def listed(self, top: Field) -> Field:
        fields = [top.down(way) for way in self.lists] or [Field(None)]
        return next((one for one in fields if one.value is not None), fields[0])


@dataclass(frozen=True)
class Controls:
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
    """What failing a task may bring: each name to write in the file, and the one that is printed."""
    follow: Callable[["Form", Change], Iterable[Change]] | None = None
    """What else a change calls for, such as a new name in the places that used the old one."""
    steps: Mapping[str, Step] = field(default_factory=dict)
    actions: Mapping[str, Action] = field(default_factory=dict)
    template_values: Mapping[str, object] = field(default_factory=dict)
    choices: tuple[type[Model], ...] = ()
    """The models whose fields its templates offer as a choice of tiles."""
    short_forms: Mapping[Keys, str] = field(default_factory=dict)
    """For a way to a section that may be typed as plain text, the key that the text stands for. "*" is any key."""
    routes: Callable[[], Blueprint] | None = None


@cache
def game_controls() -> Mapping[str, Controls]:
    return {system: game.load(game.editor) if game.editor else Controls() for system, game in GAMES.items()}
