"""Chooses how each team rolls a task, by trying every way and weighing the exact chances."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from printgen.adventures.stars import Turn
from printgen.adventures.teams import Hero, Team, Way
from printgen.core.fitting import Need

EVEN = Fraction(1, 2)
_STAR_AIM = 0.8
_OTHERS_AIM = 0.45
_TOGETHER_AIM = 0.7

# What each drawback costs. The way with the lowest total is chosen.
_UNDER_EVEN = 10_000
_OUTSHONE = 1_000
_MATCHED = 60  # in the turn that the star must win
_SHARED = 4  # in any other
_HEAD_START = 20
_UNUSED_SKILL = 18
_CERTAIN = 8
_OFF_AIM = 10  # for the whole range of chances
_FAR_BEHIND = 8  # likewise
_HOPELESS = 3
_SKILLS_BARRED = 6
_SKILL_STRETCHED = 1.5
_UNUSUAL = 0.4  # for each step from the first need, attribute or difficulty


@dataclass(frozen=True)
class Plan:
    cost: float
    need: Need
    ways: dict[Team, Way]
    head_start: int = 0

    def chances(self, star: Hero | None) -> dict[Hero, Fraction]:
        return {
            hero: hero.chance(way, self.head_start if hero is star else 0)
            for team, way in self.ways.items()
            for hero in team.heroes
        }


def plan_task(turn: Turn, teams: Sequence[Team]) -> Plan:
    if turn.star is None:
        need = turn.task.needs[0]
        return Plan(0, need, {team: team.ways(need)[0] for team in teams})
    best = min(_plans(turn, turn.star, teams, 0), key=lambda plan: plan.cost)
    for head_start in turn.star.fitter.head_starts:
        if best.cost < _MATCHED:
            break
        best = min(best, *_plans(turn, turn.star, teams, head_start), key=lambda plan: plan.cost)
    return best


def _plans(turn: Turn, star: Hero, teams: Sequence[Team], head_start: int) -> Iterator[Plan]:
    own = next(team for team in teams if star in team.heroes)
    for step, need in enumerate(turn.task.needs):
        others = {
            team: [(cost, way, _chances(team, way, star)) for cost, way in _plain_ways(team, need)]
            for team in teams
            if team is not own
        }
        for cost, way in _star_ways(turn, star, own, need):
            chance = float(star.chance(way, head_start))
            cost += _UNUSUAL * step + _star_cost(chance) + _others_cost(_chances(own, way, star), chance, turn)
            ways = dict.fromkeys(teams, way)
            for team, options in others.items():
                weighed = [(extra + _others_cost(chances, chance, turn), one) for extra, one, chances in options]
                extra, ways[team] = min(weighed, key=lambda option: option[0])
                cost += extra
            yield Plan(cost + (_HEAD_START + head_start if head_start else 0), need, ways, head_start)


def _chances(team: Team, way: Way, star: Hero) -> list[float]:
    return [float(hero.chance(way)) for hero in team.heroes if hero is not star]


def _plain_ways(team: Team, need: Need) -> Iterator[tuple[float, Way]]:
    """Every attribute and difficulty. A game without difficulties can be made harder only by barring skills."""
    difficulties = team.fitter.difficulties
    for place, way in enumerate(team.ways(need)):
        for step, difficulty in enumerate(difficulties):
            yield _UNUSUAL * (place + step), way._replace(difficulty=difficulty)
        if way.skills and len(difficulties) == 1:
            yield _SKILLS_BARRED + _UNUSUAL * place, way._replace(skills=())


def _star_ways(turn: Turn, star: Hero, team: Team, need: Need) -> Iterator[tuple[float, Way]]:
    """Each plain way with the star's power, with or without their offered skill and the others' skills."""
    for cost, plain_way in _plain_ways(team, need):
        way = plain_way._replace(powers=(turn.power,) if turn.power else ())
        own = star.own(way.skills)
        choices = [(cost + _UNUSED_SKILL * (turn.must_use_skill and not own), way.skills)]
        if own != way.skills:
            choices.append((choices[0][0] + _SKILLS_BARRED, own))
        if turn.skill and not own:
            choices.append((cost + _SKILL_STRETCHED, (*way.skills, turn.skill)))
            choices.append((cost + _SKILL_STRETCHED + _SKILLS_BARRED, (turn.skill,)))
        yield from ((extra, way._replace(skills=skills)) for extra, skills in choices)


def _star_cost(chance: float) -> float:
    return _UNDER_EVEN * (chance < EVEN) + _CERTAIN * (chance == 1) + _OFF_AIM * abs(chance - _STAR_AIM)


def _others_cost(chances: Sequence[float], star_chance: float, turn: Turn) -> float:
    """The others should be behind the star, but have a chance worth rolling for."""
    if not chances:
        return 0
    best, aim = max(chances), _TOGETHER_AIM if turn.task.together else _OTHERS_AIM
    tie = _MATCHED if turn.must_win else _SHARED
    behind = sum(_FAR_BEHIND * max(0, aim - chance) + _HOPELESS * (chance == 0) for chance in chances)
    return _OUTSHONE * (best > star_chance) + tie * (best == star_chance) + behind / len(chances)
