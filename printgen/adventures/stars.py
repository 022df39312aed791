"""Shares out a story's tasks, so that on every route each hero has turns, and a talent to use."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from printgen.adventures.difficulty import HEAD_START, Aims, Planner, TaskPlan, plain_plan
from printgen.adventures.routes import Route
from printgen.adventures.story import Story, StoryTask
from printgen.adventures.teams import Hero, Team
from printgen.core.growth import earns_a_point

TaskAt = tuple[int, int]
"""The index of a scene, and of a task in it."""

# These are added to a plan's cost.
_UNEVEN = 100_000  # for each turn that the hero has already
_WAITING = 12  # for a second turn while somebody has had none
_IN_A_ROW = 4  # for a turn straight after the hero's last
_ANOTHERS_CHOICE = 12  # for rolling what another hero chose
_OPTIONAL = 200  # a route may miss the turn

# The search for the best deal doubles with each hero in it.
_AT_ONCE = 8
_MOST_SPOILING = 5  # of a plan's cost, for the sake of a second use of a skill
_SHARE_WITH_A_SKILL = 2 / 3  # of a hero's turns, since a skill grows only when it is used


@dataclass(eq=False)
class Turn:
    """One hero's turn. It has several tasks if the children's choice decides which is rolled."""

    tasks: dict[TaskAt, StoryTask]
    routes: set[Route]
    """Those on which one of its tasks comes up."""
    chooser: str = ""
    """For the sides of a choice, the name of the hero who settles it."""
    is_optional: bool = False
    star: Hero | None = None
    must_win: bool = False
    """Whether the star has to be best alone. It is so in one turn each."""
    wanted: list[Collection[str]] = field(default_factory=list)
    """One talent from each of these has to be brought in."""
    plans: dict[TaskAt, TaskPlan] = field(default_factory=dict)

    @property
    def worth(self) -> tuple[bool, bool]:
        """Sorts first the turns that no route can miss, and of those the ones rolled alone."""
        return self.is_optional, all(task.together for task in self.tasks.values())


def turns_in(story: Story, routes: Sequence[Route], choosers: Sequence[str] = ()) -> list[Turn]:
    """The tasks that have `needs`. Those that can never come up together share a turn.

    `choosers` has, for each scene, the name of whoever settles its choice.
    """
    turns: list[Turn] = []
    for number, scene in enumerate(story.scenes):
        through = {route for route in routes if number in route}
        tasks = {(number, index): task for index, task in enumerate(scene.tasks) if task.needs}
        groups = [tasks] if scene.choice and tasks else [{at: task} for at, task in tasks.items()]
        for group in groups:
            if elsewhere := next((turn for turn in turns if turn.routes.isdisjoint(through)), None):
                elsewhere.tasks |= group
                elsewhere.routes |= through
            else:
                turns.append(Turn(group, set(through), choosers[number] if choosers else ""))
    for turn in turns:
        turn.is_optional = len(turn.routes) < len(routes)
    return turns


def share_out(
    turns: Sequence[Turn],
    teams: Sequence[Team],
    aims: Aims,
    weeks: int = 0,
) -> dict[TaskAt, TaskPlan]:
    """A plan for every task in the turns.

    `weeks` is how many stories came before. After the first, a power is brought into a task that
    it doesn't suit only every other week. A skill that was learned last week has its turn tonight.
    """
    dealer = _Dealer(turns, teams, aims)
    dealer.choose_stars()
    for turn in turns:
        turn.plans = dealer.plans(turn)
    for team in teams:
        for place, hero in enumerate(team.heroes):
            with_power = weeks == 0 or (weeks + place) % 2 == 0
            dealer.bring_in_talents(hero, team, with_power, with_newest=earns_a_point(weeks))
            dealer.ration_powers(hero)
    return {at: plan for turn in turns for at, plan in turn.plans.items()}


def _mean_cost(plans: Mapping[TaskAt, TaskPlan]) -> float:
    return sum(plan.cost for plan in plans.values()) / len(plans)


class _Dealer:
    def __init__(self, turns: Sequence[Turn], teams: Sequence[Team], aims: Aims) -> None:
        self.turns, self.teams, self.aims = turns, teams, aims
        self.heroes = [hero for team in teams for hero in team.heroes]
        self.cost = cache(self._cost)

    def _aims(self, hero: Hero, turn: Turn) -> Aims:
        """The aims for one turn, which some games vary."""
        swings, heroic_swing = hero.fitter.swings, hero.fitter.heroic_swing
        if heroic_swing and any(task.heroic for task in turn.tasks.values()):
            return self.aims._replace(star=self.aims.star + heroic_swing, may_hinder=True)
        swing = swings[self.turns.index(turn) % len(swings)]
        return self.aims._replace(star=self.aims.star + swing)

    def _cost(self, hero: Hero, turn: Turn) -> float:
        """How badly a turn suits a hero."""
        total = 0.0
        for task in turn.tasks.values():
            planner = Planner(task, hero, self.teams, self._aims(hero, turn), must_win=True)
            plan = planner.by_the_rules()
            total += HEAD_START if plan.falls_short else plan.cost
        is_anothers_choice = turn.chooser not in ("", hero.member.character.name)
        return total / len(turn.tasks) + _ANOTHERS_CHOICE * is_anothers_choice

    def turns_of(self, hero: Hero) -> list[Turn]:
        return [turn for turn in self.turns if turn.star is hero]

    def choose_stars(self) -> None:
        """Deals the turns evenly, first those that are worth most."""
        had = Counter[Hero]()
        for worth in sorted({turn.worth for turn in self.turns}):
            left = [turn for turn in self.turns if turn.worth == worth]
            while left and self.heroes:
                heroes = sorted(self.heroes, key=had.__getitem__)[:_AT_ONCE]
                count = _AT_ONCE // len(heroes) * len(heroes)
                self._deal(left[:count], heroes, had)
                left = left[count:]
        for hero in had:
            best = min(self.turns_of(hero), key=lambda one: (one.worth, self.cost(hero, one)))
            best.must_win = True

    def _deal(self, turns: Sequence[Turn], heroes: Sequence[Hero], had: Counter[Hero]) -> None:
        """Gives each turn a star, at the lowest total cost. Deals are kept by who has how many."""
        most = math.ceil(len(turns) / len(heroes))
        deals: dict[tuple[int, ...], tuple[float, tuple[Hero, ...]]] = {(0,) * len(heroes): (0, ())}
        for turn in turns:
            earlier, deals = deals, {}
            for counts, (total, stars) in earlier.items():
                for index, hero in enumerate(heroes):
                    if counts[index] == most:
                        continue
                    after = (*counts[:index], counts[index] + 1, *counts[index + 1 :])
                    cost = total + self.cost(hero, turn) + _UNEVEN * (had[hero] + counts[index])
                    cost += _WAITING * (counts[index] > 0 and 0 in counts)
                    cost += _IN_A_ROW * (stars[-1:] == (hero,))
                    if after not in deals or cost < deals[after][0]:
                        deals[after] = cost, (*stars, hero)
        _, stars = min(deals.values(), key=lambda deal: deal[0])
        for turn, hero in zip(turns, stars, strict=True):
            turn.star = hero
            had[hero] += 1

    def plans(
        self,
        turn: Turn,
        *more: Collection[str],
        used_up: Collection[str] = (),
    ) -> dict[TaskAt, TaskPlan]:
        if turn.star is None:
            return {at: plain_plan(task, self.teams) for at, task in turn.tasks.items()}
        wanted = [talents for talents in (*turn.wanted, *more) if set(talents).isdisjoint(used_up)]
        plans, aims = {}, self._aims(turn.star, turn)
        for at, task in turn.tasks.items():
            planner = Planner(task, turn.star, self.teams, aims, turn.must_win, used_up)
            plans[at] = planner.plan(wanted)
        return plans

    def bring_in_talents(self, hero: Hero, team: Team, with_power: bool, with_newest: bool) -> None:
        """Has a power and an invented or newly learned skill come up once, and some skill in most turns."""
        invented = [skill for skill in hero.skills if not team.subjects(skill)]
        first_skills = hero.fitter.skills(hero.as_made)
        learned = [skill for skill in hero.skills if skill not in first_skills]
        own = learned[-1:] if with_newest and learned else invented
        with_a_skill = math.ceil(_SHARE_WITH_A_SKILL * len(self.turns_of(hero)))
        wishes = ((hero.powers, int(with_power)), (own, 1), (hero.skills, with_a_skill))
        for talents, times in wishes:
            if talents and times:
                self._bring_in(hero, talents, times)

    def _bring_in(self, hero: Hero, talents: Collection[str], times: int) -> None:
        """Puts one of the talents into those of the hero's turns that it spoils least.

        It goes into one whatever that takes, and into more only where it isn't far-fetched.
        """
        turns = self.turns_of(hero)
        changed = {turn: self.plans(turn, talents) for turn in turns}

        def spoiling(turn: Turn) -> float:
            return _mean_cost(changed[turn]) - _mean_cost(turn.plans) + _OPTIONAL * turn.is_optional

        for rank, turn in enumerate(sorted(turns, key=spoiling)[:times]):
            if rank == 0 or spoiling(turn) < _MOST_SPOILING:
                turn.wanted.append(talents)
                turn.plans = changed[turn]

    def ration_powers(self, hero: Hero) -> None:
        """Plans turns again without a power that works once and is needed more in another."""
        once_in = hero.once_in
        used_in: set[tuple[str, int]] = set()
        turns = self.turns_of(hero) if once_in else []
        turns.sort(key=lambda turn: (hero.powers not in turn.wanted, turn.is_optional))
        for turn in turns:
            scenes = {scene for scene, _ in turn.tasks}
            used_up = set()
            for name, scene in used_in:
                if once_in[name] == "story" or scene in scenes:
                    used_up.add(name)
            if used_up:
                turn.plans = self.plans(turn, used_up=used_up)
            for (scene, _), plan in turn.plans.items():
                used_in.update((name, scene) for name in plan.star_way.powers if name in once_in)
