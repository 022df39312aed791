"""Shares out an adventure's tasks, so that every hero stars in one and brings in what is special to them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from printgen.adventures.difficulty import HEAD_START, Plan, Planner, plain_plan
from printgen.adventures.story import StoryTask
from printgen.adventures.teams import Hero, Team
from printgen.core.sequences import batched

# These are added to a plan's cost.
_OPTIONAL = 200  # the children may choose the other task
_SHARED = 3  # everybody rolls, so it is less of a moment
_FOR_FAIRNESS = 12  # how much worse a plan may be, so that the turns are shared evenly

# The search for the best deal doubles with each hero in it.
_HEROES_AT_ONCE, _TURNS_AT_ONCE = 8, 12


@dataclass(eq=False)
class Turn:
    """A task, and the hero whose turn it is to shine."""

    task: StoryTask
    scene: int
    is_optional: bool
    star: Hero | None = None
    must_win: bool = False
    """Whether the star has to be best alone. It is so in one turn each."""
    wanted: list[Collection[str]] = field(default_factory=list)
    """One talent from each of these has to be brought in."""


Deal = dict[Hero, Turn]
Costs = dict[tuple[Hero, Turn], float]


def share_out(turns: Sequence[Turn], teams: Sequence[Team]) -> dict[Turn, Plan]:
    _choose_stars(turns, teams)
    plans = {turn: _plan(turn, teams) for turn in turns}
    for team in teams:
        for hero in team.heroes:
            for talents in _to_bring_in(hero, team):
                _bring_in(hero, talents, plans, teams)
            _ration_powers(hero, plans, teams)
    return plans


def _plan(turn: Turn, teams: Sequence[Team], *more: Collection[str]) -> Plan:
    if turn.star is None:
        return plain_plan(turn.task, teams)
    return Planner(turn.task, turn.star, teams, turn.must_win).plan([*turn.wanted, *more])


def _choose_stars(turns: Sequence[Turn], teams: Sequence[Team]) -> None:
    """Everybody gets one turn, whatever it costs. After that they get only those that they can do well."""

    @cache
    def cost(hero: Hero, turn: Turn, must_win: bool = False) -> float:
        plan = Planner(turn.task, hero, teams, must_win).by_the_rules()
        return (HEAD_START if plan.falls_short else plan.cost) + _SHARED * bool(turn.task.together)

    def left() -> list[Turn]:
        return sorted((turn for turn in turns if not turn.star), key=lambda turn: turn.is_optional)[:_TURNS_AT_ONCE]

    groups = batched([hero for team in teams for hero in team.heroes], _HEROES_AT_ONCE)
    for group in groups:
        pairs = [(hero, turn) for turn in left() for hero in group]
        _deal({(hero, turn): cost(hero, turn, must_win=True) + _OPTIONAL * turn.is_optional for hero, turn in pairs})
    for turn in turns:
        turn.must_win = turn.star is not None
    while groups and left():
        for group in groups:
            most = {turn: min(cost(hero, turn) for hero in group) + _FOR_FAIRNESS for turn in left()}
            _deal({(hero, turn): cost(hero, turn) for turn in most for hero in group if cost(hero, turn) <= most[turn]})


def _deal(costs: Costs) -> None:
    """Gives a turn each to as many heroes as it can, at the lowest total cost."""
    cheapest: dict[frozenset[Hero], tuple[float, Deal]] = {frozenset(): (0, {})}
    for turn in dict.fromkeys(turn for _, turn in costs):
        offers = {hero: cost for (hero, offered), cost in costs.items() if offered is turn}
        for served, (total, deal) in list(cheapest.items()):
            for hero in (hero for hero in offers if hero not in served):
                after, cost = served | {hero}, total + offers[hero]
                if after not in cheapest or cost < cheapest[after][0]:
                    cheapest[after] = cost, deal | {hero: turn}
    _, best = min(cheapest.values(), key=lambda found: (-len(found[1]), found[0]))
    for hero, turn in best.items():
        turn.star = hero


def _to_bring_in(hero: Hero, team: Team) -> Iterator[Collection[str]]:
    """A power, and a skill: one of the child's own invention, if they have one."""
    invented = [skill for skill in hero.skills if not team.subjects(skill)]
    return filter(None, [hero.powers, invented or hero.skills])


def _bring_in(hero: Hero, talents: Collection[str], plans: dict[Turn, Plan], teams: Sequence[Team]) -> None:
    """Unless one of them comes up anyway, it goes into whichever of the hero's turns it spoils least."""
    for turn, plan in plans.items():
        ways = (way for team, way in plan.ways.items() if hero in team.heroes)
        if not turn.is_optional and any(set(hero.own((*way.skills, *way.powers))) & set(talents) for way in ways):
            if turn.star is hero:
                turn.wanted.append(talents)
            return
    changed = {turn: _plan(turn, teams, talents) for turn in plans if turn.star is hero}
    if changed:
        turn = min(changed, key=lambda turn: changed[turn].cost - plans[turn].cost + _OPTIONAL * turn.is_optional)
        turn.wanted.append(talents)
        plans[turn] = changed[turn]


def _ration_powers(hero: Hero, plans: dict[Turn, Plan], teams: Sequence[Team]) -> None:
    """A power that works once stays in the turn that needs it most, and the others are planned again without it."""
    once_in, used_in = hero.once_in, set[tuple[str, int]]()
    turns = [turn for turn in plans if turn.star is hero]
    for turn in sorted(turns, key=lambda turn: (not turn.must_win, turn.is_optional)):
        used_up = {power for power, scene in used_in if once_in[power] == "story" or scene == turn.scene}
        if used_up.intersection(plans[turn].powers):
            wanted = [talents for talents in turn.wanted if used_up.isdisjoint(talents)]
            plans[turn] = Planner(turn.task, hero, teams, turn.must_win, used_up).plan(wanted)
        used_in.update((power, turn.scene) for power in plans[turn].powers if power in once_in)
