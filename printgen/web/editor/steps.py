"""The editor's steps: those of every game night, and between them those that games add."""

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
    """Every step by its name, in order."""
    scenes = (("adventure", "scenes"), ("scenes",))
    found = {
        FIRST_STEP: Step(("characters",), ("sheets",), (("characters",),)),
        "story": Step(("adventure", "scenes", "groups"), ("guide", "map"), scenes),
    }
    for controls in game_controls().values():
        found.update(controls.steps)
    found["decks"] = Step(("decks",), ("decks",), (("decks",),))
    found["tables"] = Step(("tables",), ("tables",), (("tables",),))
    found[LAST_STEP] = Step((), ())
    return found


class Shown(NamedTuple):
    """A step, and the hero, card or table that is open in it."""

    step: str
    item: Field | None = None


def where_shown(top: Field, way: Keys) -> Shown:
    """Where the value at the end of a way is shown. The last step has whatever no other does."""
    for name, step in steps().items():
        if way and plain(way[0]) in map(plain, step.sections):
            items = [one for one in step.listed(top).children if one.holds(way)]
            return Shown(name, *items[:1])
    return Shown(LAST_STEP)
