"""The editor's steps, in order: those of every game night, and between them those that games add."""

from collections.abc import Mapping
from functools import cache

from printgen.core.findings import Keys
from printgen.web.editor.controls import Step, game_controls
from printgen.web.editor.fields import Field

FIRST_STEP, LAST_STEP = "heroes", "print"


@cache
def steps() -> Mapping[str, Step]:
    return {
        FIRST_STEP: Step(("characters",), ("sheets",)),
        **{name: step for controls in game_controls().values() for name, step in controls.steps.items()},
        "tables": Step(("tables",), ("tables",)),
        LAST_STEP: Step((), ()),
    }


def step_for(way: Keys) -> tuple[str, int | None]:
    """The step, and the item in it, that shows a value."""
    for name, step in steps().items():
        if step.listed_at and Field(None, step.listed_at[:1]).holds(way):
            item = way[len(step.listed_at) :][:1]
            return name, item[0] if item and isinstance(item[0], int) else None
    return LAST_STEP, None
