"""What the Chop Chop guide shows of the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.ladders import LEVELS, Level
from printgen.games.chop_chop.rules.models import Character
from printgen.render.printer import Printer

_EXAMPLE_THROW = (-1, 0, 1)


class Example(NamedTuple):
    """What one level makes of a throw that shows each face once."""

    level: Level
    kept: int
    """Which face it keeps, counting from the worst."""


def guide_values(printer: Printer, game: ChopChop, party: Sequence[Character]) -> dict[str, object]:
    """The values of `guides/chop-chop.html`."""
    examples = []
    for level in LEVELS:
        if level in karma.KEEPS:
            kept = karma.result(level, _EXAMPLE_THROW)
            examples.append(Example(level, _EXAMPLE_THROW.index(kept)))
    return {"examples": examples}
