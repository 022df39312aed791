"""What the SIPS guide shows of this party and its rules."""

from collections.abc import Sequence

from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.stages import USUAL_ATTRIBUTES
from printgen.render.printer import Printer

_NOTED_AT_THE_FOOT = ("growing_up", "adult_consequences")
"""The other optional rules change the guide's own wording."""


def guide_values(printer: Printer, game: Sips, party: Sequence[SipsCharacter]) -> dict[str, object]:
    """The values of `guides/sips.html`."""
    attributes = list(USUAL_ATTRIBUTES)
    for hero in party:
        attributes += [key for key in hero.dice if key not in attributes]
    rules = [rule for rule in _NOTED_AT_THE_FOOT if getattr(game.options, rule)]
    return {
        "attributes": [game.content.attributes[key] for key in attributes],
        "has_older_players": _are_older(party),
        "optional_rules": [game.content.optional_rules[rule] for rule in rules],
    }


def _are_older(party: Sequence[SipsCharacter]) -> bool:
    """Whether to teach passing on the points short, which among small children brings blame."""
    readers = [hero for hero in party if hero.sheet in (None, "words")]
    are_older = [hero.stage == "youth" or "thoughts" in hero.dice for hero in readers]
    return bool(readers) and all(are_older)
