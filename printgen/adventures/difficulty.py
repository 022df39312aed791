"""Chooses how each team rolls a task that is one hero's to shine in, by weighing the exact chances of every way."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from printgen.adventures.story import StoryTask
from printgen.adventures.teams import Hero, Team, Way
from printgen.core.fitting import Need

EVEN = 0.5
_STAR_AIM = 0.8
_OTHERS_AIM = 0.45
_TOGETHER_AIM = 0.7
_MOST_OFFERS = 4  # of a hero's skills, and of their powers, to try in a task that they don't suit

# What each drawback costs. The way with the lowest total is chosen.
_UNDER_EVEN = 10_000
_OUTSHONE = 1_000
_MATCHED_IN_OWN = 500  # in the one task that the star must win alone
HEAD_START = 40
_FAR_FETCHED_SKILL = 16
_MATCHED = 9
_CERTAIN = 8
_OFF_AIM = 10  # for the whole range of chances
_FAR_BEHIND = 8  # likewise
_SKILLS_BARRED = 7
_STRETCHED_SKILL = 4
_STRETCHED_POWER = 4
_HOPELESS = 3
_POWER_AT_RISK = 1.5
_POWER_LEFT_OUT = 1.5  # of a task that it suits
_LESS_FITTING = 1.5  # for each step from the first need or attribute
_UNUSUAL = 0.4  # for each step from the first difficulty


@dataclass(frozen=True)
class Plan:
    cost: float
    star: Hero | None
    ways: dict[Team, Way]
    head_start: int = 0

    @property
    def falls_short(self) -> bool:
        """Whether the star is not as far ahead as they must be, or has less than an even chance."""
        return self.cost >= _MATCHED_IN_OWN

    @property
    def powers(self) -> list[str]:
        """Those of the star's that it brings in."""
        return [power for team, way in self.ways.items() if self.star in team.heroes for power in way.powers]

    def chances(self) -> dict[Hero, Fraction]:
        return {
            hero: hero.chance(way, self.head_start if hero is self.star else 0)
            for team, way in self.ways.items()
            for hero in team.heroes
        }


class _Option(NamedTuple):
    cost: float
    way: Way


def plain_plan(task: StoryTask, teams: Sequence[Team]) -> Plan:
    """For a party with nobody to fit it to."""
    return Plan(0, None, {team: team.ways(task, task.needs[0])[0] for team in teams})


class Planner:
    """Plans one task for one star."""

    def __init__(
        self, task: StoryTask, star: Hero, teams: Sequence[Team], must_win: bool, used_up: Collection[str] = ()
    ) -> None:
        self.task, self.star, self.teams = task, star, teams
        self.powers = [power for power in star.powers if power not in used_up]
        self.matched = _MATCHED_IN_OWN if must_win else _MATCHED
        self.team = next(team for team in teams if star in team.heroes)

    def plan(self, wanted: Sequence[Collection[str]] = ()) -> Plan:
        """It brings in a talent from each of `wanted`. A head start is the last resort."""
        best = self.by_the_rules(wanted)
        for head_start in self.star.fitter.head_starts:
            if not best.falls_short:
                break
            best = min(best, self._cheapest(wanted, head_start), key=lambda plan: plan.cost)
        return best

    def by_the_rules(self, wanted: Sequence[Collection[str]] = ()) -> Plan:
        return self._cheapest(wanted, 0)

    def _cheapest(self, wanted: Sequence[Collection[str]], head_start: int) -> Plan:
        best = Plan(math.inf, self.star, {})
        for step, need in enumerate(self.task.needs):
            others = {team: list(self._plain_options(team, need)) for team in self.teams if team is not self.team}
            for cost, way in sorted(self._star_options(need, wanted), key=lambda option: option.cost):
                cost += _LESS_FITTING * step + (HEAD_START + head_start if head_start else 0)
                if cost >= best.cost:
                    break
                chance = float(self.star.chance(way, head_start))
                cost += _star_cost(chance) + self._others_cost(self.team, way, chance)
                if cost >= best.cost:
                    continue
                ways = dict.fromkeys(self.teams, way)
                for team, options in others.items():
                    extra, ways[team] = self._best_for_others(team, options, chance)
                    cost += extra
                best = min(best, Plan(cost, self.star, ways, head_start), key=lambda plan: plan.cost)
        return best

    def _plain_options(self, team: Team, need: Need) -> Iterator[_Option]:
        """Every attribute and difficulty. A game without difficulties can be made harder only by barring skills."""
        difficulties = team.fitter.difficulties
        for place, way in enumerate(team.ways(self.task, need)):
            for step, difficulty in enumerate(difficulties):
                yield _Option(_LESS_FITTING * place + _UNUSUAL * step, way._replace(difficulty=difficulty))
            if way.skills and len(difficulties) == 1 and team is not self.team:
                yield _Option(_SKILLS_BARRED + _LESS_FITTING * place, way._replace(skills=()))

    def _star_options(self, need: Need, wanted: Sequence[Collection[str]]) -> Iterator[_Option]:
        plain = list(self._plain_options(self.team, need))
        for (for_skills, skills), (for_powers, powers) in product(self._skills(plain[0].way.skills), self._powers()):
            if all(set(talents).intersection((*skills, *powers)) for talents in wanted):
                for cost, way in plain:
                    yield _Option(cost + for_skills + for_powers, Way(way.attribute, way.difficulty, skills, powers))

    def _skills(self, suiting: tuple[str, ...]) -> Iterator[tuple[float, tuple[str, ...]]]:
        """The skills that suit, with or without the other heroes', and with or without one more of the star's."""
        own = self.star.own(suiting)
        others = [skill for skill in self.star.skills if not self.team.suits(self.task, skill)]
        offers = [(self._stretch(skill), (skill,)) for skill in sorted(others, key=self._stretch)[:_MOST_OFFERS]]
        for cost, offer in [(0, ()), *offers]:
            yield cost, (*suiting, *offer)
            if own != suiting:
                yield cost + _SKILLS_BARRED, (*own, *offer)

    def _stretch(self, skill: str) -> float:
        """Only the child knows what a skill of their own invention is good for."""
        is_plausible = not self.team.subjects(skill) or self.team.nearly_suits(self.task, skill)
        return _STRETCHED_SKILL if is_plausible else _FAR_FETCHED_SKILL

    def _powers(self) -> Iterator[tuple[float, tuple[str, ...]]]:
        suiting = {power: self.team.suits(self.task, power) for power in self.powers[:_MOST_OFFERS]}
        yield _POWER_LEFT_OUT * any(suiting.values()), ()
        for power, suits in suiting.items():
            yield _STRETCHED_POWER * (not suits) + _POWER_AT_RISK * bool(self.task.consequence), (power,)

    def _best_for_others(self, team: Team, options: Sequence[_Option], star_chance: float) -> _Option:
        weighed = (_Option(cost + self._others_cost(team, way, star_chance), way) for cost, way in options)
        return min(weighed, key=lambda option: option.cost)

    def _others_cost(self, team: Team, way: Way, star_chance: float) -> float:
        """The others should be behind the star, but have a chance worth rolling for."""
        chances = [chance for hero, chance in team.chances(way).items() if hero is not self.star]
        if not chances:
            return 0
        best, aim = max(chances), _TOGETHER_AIM if self.task.together else _OTHERS_AIM
        behind = sum(_FAR_BEHIND * max(0, aim - chance) + _HOPELESS * (chance == 0) for chance in chances)
        return _OUTSHONE * (best > star_chance) + self.matched * (best == star_chance) + behind / len(chances)


def _star_cost(chance: float) -> float:
    return _UNDER_EVEN * (chance < EVEN) + _CERTAIN * (chance == 1) + _OFF_AIM * abs(chance - _STAR_AIM)
