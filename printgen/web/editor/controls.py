"""What a game adds to the editor. Its templates are in its own `web/editor` folder."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from flask import Blueprint

from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import Model
from printgen.core.registry import GAMES
from printgen.web.editor.changes import Edit, Outcome
from printgen.web.editor.fields import Field

if TYPE_CHECKING:
    from printgen.web.editor.form import Form

Action = Callable[["Form", Edit], Outcome]
"""What a kind of control does. It only works out changes: the draft makes them."""


def _every_entry(form: "Form", entries: Field) -> Sequence[Field]:
    return entries.children


class Step(NamedTuple):
    """A page of the editor, drawn by `steps/<name>.html`."""

    listed_at: Keys
    """The way to its section or, if it shows one thing at a time, to the list of those."""
    parts: tuple[str, ...]
    """The parts of the kit that it previews. None means the whole kit."""
    shown: Callable[["Form", Field], Sequence[Field]] = _every_entry
    """Which entries of that list it shows."""


@dataclass(frozen=True)
class Controls:
    hero_values: Callable[[Member], Mapping[str, object]] | None = None
    """What `games/<system>.html`, the game's part of a hero's form, is given as `rules`."""
    rolled_at_first: tuple[str, ...] = ()
    """The keys that a new hero has rolled, since the game allows none without them."""
    kept_by_surprise: tuple[str, ...] = ()
    """The keys that say who a hero is, or how much they have to spend."""
    steps: Mapping[str, Step] = field(default_factory=dict)
    actions: Mapping[str, Action] = field(default_factory=dict)
    template_values: Mapping[str, object] = field(default_factory=dict)
    choices: tuple[type[Model], ...] = ()
    """The models whose fields its templates offer as a choice of tiles."""
    short_forms: Mapping[Keys, str] = field(default_factory=dict)
    """For a way to a section that may be typed as plain text, the key that the text stands for."""
    routes: Callable[[], Blueprint] | None = None


@cache
def game_controls() -> Mapping[str, Controls]:
    return {system: game.load(game.editor) if game.editor else Controls() for system, game in GAMES.items()}
