"""The editor's steps: the keys that each shows, and the parts of the kit that it previews."""

from typing import NamedTuple

from printgen.rules.findings import Keys
from printgen.web.editor.fields import Field


class Step(NamedTuple):
    listed_at: Keys
    """The way to its section or, if it shows one thing at a time, to the list of those."""
    parts: tuple[str, ...]
    """No parts means the whole kit."""


STEPS = {
    "heroes": Step(("characters",), ("sheets",)),
    "cards": Step(("consequences", "cards"), ("consequences",)),
    "ship": Step(("space_pirates",), ("board",)),
    "tables": Step(("tables",), ("tables",)),
    "print": Step((), ()),
}
FIRST_STEP, *_, LAST_STEP = STEPS


def step_for(way: Keys) -> tuple[str, int | None]:
    """The step, and the item in it, that shows a value."""
    for name, step in STEPS.items():
        if step.listed_at and Field(None, step.listed_at[:1]).holds(way):
            item = way[len(step.listed_at) :][:1]
            return name, item[0] if item and isinstance(item[0], int) else None
    return LAST_STEP, None
