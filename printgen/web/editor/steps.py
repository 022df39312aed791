"""The editor's steps, in order: those of every game night, and between them those that games add."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from printgen.core.findings import Keys
from printgen.core.model import plain
from printgen.web.editor.controls import Step, game_controls
from printgen.web.editor.fields import Field

FIRST_STEP, LAST_STEP = "heroes", "print"
NEW = "new"
"""The item of a step at which another is chosen."""


@cache
def steps() -> Mapping[str, Step]:
    return {
        FIRST_STEP: Step(("characters",), ("sheets",), (("characters",),)),
        "story": Step(("adventure", "scenes"), ("guide", "map"), (("adventure", "scenes"), ("scenes",))),
        **{name: step for controls in game_controls().values() for name, step in controls.steps.items()},
        "decks": Step(("decks",), ("decks",), (("decks",),)),
        "tables": Step(("tables",), ("tables",), (("tables",),)),
        LAST_STEP: Step((), ()),
    }


class Shown(NamedTuple):
    step: str
    item: Field | None = None


def where_shown(top: Field, way: Keys) -> Shown:
    section = plain(way[0]) if way else ""
    name = next((name for name, step in steps().items() if section in map(plain, step.sections)), LAST_STEP)
    return Shown(name, next((one for one in steps()[name].listed(top).children if one.holds(way)), None))
