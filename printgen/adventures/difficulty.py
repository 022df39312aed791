"""Chooses how a task is rolled in one hero's turn, by weighing every way's exact chances."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Final, NamedTuple

from printgen.adventures.story import StoryTask
from printgen.adventures.teams import Hero, Team, Way
from printgen.core.fitting import Level, Need


class Aims(NamedTuple):
    """The chances that fitting aims for."""

    star: float
    others: float
    together: float
    """For each of the others, in a task that everybody rolls."""
    may_hinder: bool = False
    """Whether the star may be set back, in a game that has no difficulties to raise."""


AIMS: Final[dict[Level, Aims]] = {
    "little": Aims(star=0.8, others=0.45, together=0.7),
    "older": Aims(star=0.6, others=0.3, together=0.5, may_hinder=True),
}
EVEN = 0.5
_HARDLY_WORTH_ROLLING = 0.97
_LONG_SHOT = 0.25
_MOST_OFFERS = 4  # of a hero's skills, and of their powers, to try in a task that they don't suit
_QUIET_NEEDS = ("sneaking", "patience", "kindness")

# What each drawback costs. The way with the lowest total is chosen.
_UNDER_EVEN = 10_000
_LEFT_OUT = 2_000  # of a task for everybody, by having no chance
_OUTSHONE = 1_000
_MATCHED_IN_OWN = 500  # in the one turn that the star must win alone
HEAD_START = 40
_LOST_UNUSED = 30  # a power that a task takes away
_FAR_FETCHED = 16
_A_LONG_SHOT = 12  # for somebody, in a task for everybody
_MATCHED = 9
_CERTAIN = 14
_OFF_AIM = 24  # for the whole range of chances
_FAR_BEHIND = 6  # likewise
_SKILLS_BARRED = 7
_STRETCHED_SKILL = 11
_STRETCHED_POWER = 4
_FOR_ANOTHER_NEED = 4  # of the task, than the one that is rolled
_NEARLY_CERTAIN = 4
_HOPELESS = 2
_NO_SKILL = 5  # so no chance to grow
_POWER_AT_RISK = 4  # failing with it costs a second card
_POWER_LEFT_OUT = 6  # of a task that it suits
_SECOND_NEED = 14  # for each step from the first, which is what the task's name says
_LESS_FITTING = 1.5  # for each step from the first attribute
_UNUSUAL = 0.3  # for each step from the first difficulty


@dataclass(frozen=True)
class TaskPlan:
    """How each team rolls one task, and how far that is from what was wanted."""

    cost: float
    star: Hero | None
    ways: dict[Team, Way]
    head_start: int = 0
    """The star's help, or if it is below zero their setback."""

    @property
    def falls_short(self) -> bool:
        """Whether the star is not as far ahead as they must be, or somebody lacks a fair chance."""
        return self.cost >= _MATCHED_IN_OWN

    @property
    def star_way(self) -> Way:
        """The way that the star's team rolls."""
        return next(way for team, way in self.ways.items() if self.star in team.heroes)

    def head_start_of(self, hero: Hero) -> int:
        """The help that a hero gets, which only the star can."""
        return self.head_start if hero is self.star else 0

    def chances(self) -> dict[Hero, Fraction]:
        """Every hero's chance."""
        chances = {}
        for team, way in self.ways.items():
            for hero in team.heroes:
                chances[hero] = hero.chance(way, self.head_start_of(hero))
        return chances


class _Option(NamedTuple):
    cost: float
    way: Way


class _Help(NamedTuple):
    cost: float
    talents: tuple[str, ...]


def plain_plan(task: StoryTask, teams: Sequence[Team]) -> TaskPlan:
    """The usual roll of each team, for a party with nobody to fit it to."""
    return TaskPlan(0, None, {team: team.ways(task, task.needs[0])[0] for team in teams})


@dataclass
class Planner:
    """Plans one task for one star."""

    task: StoryTask
    star: Hero
    teams: Sequence[Team]
    aims: Aims
    must_win: bool = False
    """Whether the star has to be best alone."""
    used_up: Collection[str] = ()
    """The star's powers that can't be used again."""

    def __post_init__(self) -> None:
        self.team = next(team for team in self.teams if self.star in team.heroes)

    def plan(self, wanted: Sequence[Collection[str]] = ()) -> TaskPlan:
        """The best plan with a talent from each of `wanted`. A head start is the last resort."""
        best = self.by_the_rules(wanted)
        for setback in self.star.fitter.setbacks if self.aims.may_hinder else ():
            best = min(best, self._cheapest(wanted, -setback), key=lambda plan: plan.cost)
        for head_start in self.star.fitter.head_starts:
            if not best.falls_short:
                break
            helped = self._cheapest(wanted, head_start)
            if helped.cost < best.cost:
                best = helped
        return best

    def by_the_rules(self, wanted: Sequence[Collection[str]] = ()) -> TaskPlan:
        """The best plan that gives no head start."""
        return self._cheapest(wanted, 0)

    def _cheapest(self, wanted: Sequence[Collection[str]], head_start: int) -> TaskPlan:
        best = TaskPlan(math.inf, self.star, {})
        for_help = HEAD_START + head_start if head_start > 0 else 0
        other_teams = [team for team in self.teams if team is not self.team]
        for step, need in enumerate(self.task.needs):
            others = {team: list(self._plain_options(team, need)) for team in other_teams}
            for cost, way in sorted(self._star_options(need, wanted), key=lambda one: one.cost):
                cost += _SECOND_NEED * step + for_help
                if cost >= best.cost:
                    break
                chance = float(self.star.chance(way, head_start))
                cost += self._star_cost(chance, float(self.star.first_chance(way, head_start)))
                cost += self._others_cost(self.team, way, chance)
                if cost >= best.cost:
                    continue
                ways = dict.fromkeys(self.teams, way)
                for team, options in others.items():
                    extra, ways[team] = self._best_for_others(team, options, chance)
                    cost += extra
                if cost < best.cost:
                    best = TaskPlan(cost, self.star, ways, head_start)
        return best

    def _plain_options(self, team: Team, need: Need) -> Iterator[_Option]:
        """Every attribute and difficulty. A game with one difficulty can only bar skills."""
        difficulties = team.fitter.difficulties
        for place, way in enumerate(team.ways(self.task, need)):
            cost = _LESS_FITTING * place
            for step, difficulty in enumerate(difficulties):
                yield _Option(cost + _UNUSUAL * step, way._replace(difficulty=difficulty))
            if way.skills and len(difficulties) == 1 and team is not self.team:
                yield _Option(cost + _SKILLS_BARRED, way._replace(skills=()))

    def _star_options(self, need: Need, wanted: Sequence[Collection[str]]) -> Iterator[_Option]:
        plain = list(self._plain_options(self.team, need))
        for skills, powers in product(self._skills(plain[0].way.skills, wanted), self._powers()):
            brought = {*skills.talents, *powers.talents}
            if any(brought.isdisjoint(talents) for talents in wanted):
                continue
            for cost, way in plain:
                helped = Way(way.attribute, way.difficulty, skills.talents, powers.talents)
                yield _Option(cost + skills.cost + powers.cost, helped)

    def _skills(self, suiting: tuple[str, ...], wanted: Sequence[Collection[str]]) -> Iterator[_Help]:
        """The skills that suit, with or without the others' and one more of the star's."""
        own = self.star.own(suiting)
        offers = [_Help(_NO_SKILL if self.star.skills and not own else 0, ())]
        unsuited = [skill for skill in self.star.skills if skill not in own]
        unsuited.sort(key=lambda skill: (-sum(skill in talents for talents in wanted), self._stretch(skill)))
        for skill in unsuited[:_MOST_OFFERS]:
            offers.append(_Help(self._stretch(skill), (skill,)))
        for cost, offer in offers:
            yield _Help(cost, (*suiting, *offer))
            if own != suiting:
                yield _Help(cost + _SKILLS_BARRED, (*own, *offer))

    def _stretch(self, skill: str) -> float:
        """The cost of a skill that doesn't suit. A child's invention may be good for anything."""
        if self.team.suits(self.task, skill):
            return _FOR_ANOTHER_NEED
        is_plausible = not self.team.subjects(skill) or self.team.nearly_suits(self.task, skill)
        return _STRETCHED_SKILL if is_plausible else _FAR_FETCHED

    def _powers(self) -> Iterator[_Help]:
        """No power, or any one. A power that doesn't suit is kept out of quiet tasks.

        Where failing is told as losing the power, it is always wanted.
        """
        powers = [power for power in self.star.powers if power not in self.used_up][:_MOST_OFFERS]
        suiting = [power for power in powers if self.team.suits(self.task, power)]
        if powers and self.task.consequence == "lost-power":
            yield _Help(_LOST_UNUSED, ())
            yield from (_Help(0 if power in suiting else _STRETCHED_POWER, (power,)) for power in powers)
            return
        yield _Help(_POWER_LEFT_OUT if suiting else 0, ())
        at_risk = _POWER_AT_RISK if self.task.consequence else 0
        stretch = _FAR_FETCHED if self.task.needs[0] in _QUIET_NEEDS else _STRETCHED_POWER
        for power in powers:
            yield _Help(at_risk + (0 if power in suiting else stretch), (power,))

    def _best_for_others(self, team: Team, options: Sequence[_Option], to_beat: float) -> _Option:
        weighed = []
        for cost, way in options:
            weighed.append(_Option(cost + self._others_cost(team, way, to_beat), way))
        return min(weighed, key=lambda option: option.cost)

    def _star_cost(self, chance: float, first_chance: float) -> float:
        """The aim is for the hero as first made. Otherwise each rank would raise the difficulty."""
        cost = _OFF_AIM * abs(first_chance - self.aims.star)
        if chance < EVEN:
            cost += _UNDER_EVEN
        if chance == 1:
            cost += _CERTAIN
        elif chance > _HARDLY_WORTH_ROLLING:
            cost += _NEARLY_CERTAIN
        return cost

    def _others_cost(self, team: Team, way: Way, star_chance: float) -> float:
        """The others should be behind the star, but have a chance worth rolling for."""
        chances = [chance for hero, chance in team.chances(way).items() if hero is not self.star]
        if not chances:
            return 0
        aim = self.aims.together if self.task.together else self.aims.others
        behind = sum(_FAR_BEHIND * max(0, aim - chance) for chance in chances)
        cost = (behind + _HOPELESS * chances.count(0)) / len(chances)
        if self.task.together and 0 in chances:
            cost += _LEFT_OUT
        elif self.task.together and min(chances) < _LONG_SHOT:
            cost += _A_LONG_SHOT
        if max(chances) > star_chance:
            cost += _OUTSHONE
        elif max(chances) == star_chance:
            cost += _MATCHED_IN_OWN if self.must_win else _MATCHED
        return cost


class FairRoll(NamedTuple):
    """A roll for one hero, with nobody to outshine."""

    way: Way
    head_start: int
    chance: Fraction


def fair_roll(hero: Hero, team: Team, needs: Sequence[Need], aim: float) -> FairRoll:
    """The roll for these needs whose chance is nearest the aim, with only the skills that suit."""
    task = StoryTask.model_construct(name="", needs=tuple(needs))
    rolls = []
    for head_start in (0, *team.fitter.head_starts):
        for way, difficulty in product(team.ways(task, needs[0]), team.fitter.difficulties):
            tried = way._replace(difficulty=difficulty)
            rolls.append(FairRoll(tried, head_start, hero.chance(tried, head_start)))
        if any(roll.chance >= EVEN for roll in rolls):
            break
    return min(rolls, key=lambda roll: (roll.chance < EVEN, abs(roll.chance - aim)))
