"""Shares a party or a class among tables, each of which is told the story as if it were alone."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from printgen.core import limits
from printgen.core.findings import Finding, error, warning
from printgen.core.member import Member
from printgen.core.problems import Code
from printgen.core.registry import GAMES
from printgen.scenario.model import Scenario

if TYPE_CHECKING:
    from printgen.adventures.fitted import FittedAdventure
    from printgen.adventures.scenes import RatedScene

MOST_AT_A_TABLE = 6
"""A story has this many turns on every route."""

Telling = tuple["FittedAdventure | None", Sequence["RatedScene"], Sequence[Finding]]
"""A story fitted to some heroes, its scenes for a look, and its faults."""


class Group(NamedTuple):
    """The children at one table, and their story."""

    number: int
    """Counted from 1, or 0 if everybody plays together."""
    party: Sequence[Member]
    """With the characters whom nobody plays, who are at every table."""
    adventure: "FittedAdventure | None"
    scenes: Sequence["RatedScene"]


def form_groups(
    scenario: Scenario,
    party: Sequence[Member],
    tell: Callable[[Sequence[Member]], Telling],
) -> tuple[list[Group], list[Finding]]:
    """One group or more, and what is wrong with them or with their story."""
    players = [member for member in party if member.plays]
    findings = list(_check(scenario, len(players)))
    if not (scenario.has_story and 1 < scenario.groups <= len(players)):
        adventure, scenes, found = tell(party)
        return [Group(0, party, adventure, scenes)], [*findings, *found]
    others = [member for member in party if not member.plays]
    groups = []
    for number, seated in enumerate(seat(players, scenario.groups), 1):
        adventure, scenes, found = tell([*seated, *others])
        groups.append(Group(number, [*seated, *others], adventure, scenes))
        findings += [finding for finding in found if finding not in findings]
    return groups, findings


def seat(players: Sequence[Member], tables: int) -> list[list[Member]]:
    """Tables of nearly one size, which keep together a game's heroes and the list's neighbours."""
    waiting = sorted(players, key=lambda member: list(GAMES).index(member.game.system))
    seated = []
    for tables_left in range(tables, 0, -1):
        size = math.ceil(len(waiting) / tables_left)
        seated.append(waiting[:size])
        waiting = waiting[size:]
    return seated


def _check(scenario: Scenario, children: int) -> Iterator[Finding]:
    is_asked = "groups" in scenario.model_fields_set
    at = ("adventure",) if scenario.adventure and not is_asked else ("groups",)
    needed = math.ceil(children / MOST_AT_A_TABLE)
    if not scenario.has_story:
        if scenario.groups > 1:
            message = "Groups share out a story, and this scenario has none."
            yield warning(at, message, 'Add an "adventure", or remove this.', Code("groups_unused"))
    elif scenario.groups > max(children, 1):
        message = f"There are more groups than children, of whom {children} are here."
        yield error(at, message, "Ask for fewer.", Code("groups_too_many"))
    elif scenario.groups < needed:
        most = math.ceil(children / scenario.groups)
        message = f"A story has turns for {MOST_AT_A_TABLE} children, and {most} would share one."
        fix = f'Write "groups: {needed}" or more, with a grown-up for each table.'
        if needed > limits.GROUPS:
            fix = 'Split them among several scenarios, and give each its "groups".'
        yield warning(at, message, fix, Code("groups_needed", n=needed))
