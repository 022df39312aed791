"""Shares out an adventure's tasks, so that every hero stars in one and brings in what is special to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from printgen.adventures.story import StoryTask
from printgen.adventures.teams import Hero, Team

# Each is weighed against a lead over the other heroes, which is a difference of chances.
_OPTIONAL = 3.0  # the children may choose the other task
_SHARED = 0.3  # everybody rolls, so it is less of a moment
_POWER_SUITS = 0.25
_OUT_OF_REACH = 0.6  # even with a skill and a power, the hero would need a head start


@dataclass(eq=False)
class Turn:
    """A task, and the hero whose turn it is to shine."""

    task: StoryTask
    is_optional: bool
    star: Hero | None = None
    must_win: bool = False
    """Whether the star has to be best alone. It is so in one turn each."""
    skill: str | None = None
    """A skill of the star's to allow, though the task doesn't suggest it."""
    must_use_skill: bool = False
    power: str | None = None


def share_out(turns: Sequence[Turn], teams: Sequence[Team]) -> None:
    """Everybody gets one turn before anybody gets a second."""
    heroes = [hero for team in teams for hero in team.heroes]
    if not heroes:
        return
    fit = {(hero, turn): score for turn in turns for hero, score in _fits(turn, teams).items()}
    left = list(turns)
    while left:
        left = _deal_round(heroes, left, fit)
    for team in teams:
        for hero in team.heroes:
            own = sorted((turn for turn in turns if turn.star is hero), key=lambda turn: -fit[hero, turn])
            for turn in own[:1]:
                turn.must_win = True
            _deal_powers(hero, own)
            _deal_skills(hero, own, turns)


def _fits(turn: Turn, teams: Sequence[Team]) -> dict[Hero, float]:
    """How well the task suits each hero, compared with the best of the others."""
    leads: dict[Hero, list[float]] = {}
    for need in turn.task.needs:
        ways = {hero: team.ways(need)[0] for team in teams for hero in team.heroes}
        chances = {hero: float(hero.chance(way)) for hero, way in ways.items()}
        first, second = [*sorted(chances.values(), reverse=True), 0.5][:2]
        for hero, chance in chances.items():
            rival = second if chance == first else first
            helped = ways[hero]._replace(skills=tuple(hero.skills), powers=tuple(hero.powers[:1]))
            is_out_of_reach = float(hero.chance(helped)) <= rival < 1
            has_power = any(hero.suits(need, power) for power in hero.powers)
            lead = chance - rival + _POWER_SUITS * has_power - _OUT_OF_REACH * is_out_of_reach
            leads.setdefault(hero, []).append(lead)
    drawback = _OPTIONAL * turn.is_optional + _SHARED * bool(turn.task.together)
    return {hero: max(found) - drawback for hero, found in leads.items()}


def _deal_round(heroes: Sequence[Hero], turns: Sequence[Turn], fit: dict[tuple[Hero, Turn], float]) -> list[Turn]:
    """Whoever is hardest to suit picks first, and then any two swap if that is better. Returns what is left."""
    left = list(turns)
    picked: dict[Hero, Turn] = {}
    for hero in sorted(heroes, key=lambda hero: max(fit[hero, turn] for turn in turns))[: len(turns)]:
        picked[hero] = max(left, key=lambda turn: fit[hero, turn])
        left.remove(picked[hero])
    for one, other in [*combinations(picked, 2)] * 2:
        mine, theirs = picked[one], picked[other]
        if fit[one, theirs] + fit[other, mine] > fit[one, mine] + fit[other, theirs]:
            picked[one], picked[other] = theirs, mine
    for hero, turn in picked.items():
        turn.star = hero
    return left


def _suits(turn: Turn, hero: Hero, name: str) -> bool:
    return any(hero.suits(need, name) for need in turn.task.needs)


def _deal_powers(hero: Hero, own: Sequence[Turn]) -> None:
    """Each power comes in once. If it suits no task, it goes where the hero most needs it."""
    free = list(reversed(own))
    for power in hero.powers[: len(own)]:
        turn = min(free, key=lambda turn: (turn.is_optional, not _suits(turn, hero, power), bool(turn.task.together)))
        turn.power = power
        free.remove(turn)


def _deal_skills(hero: Hero, own: Sequence[Turn], turns: Sequence[Turn]) -> None:
    """A skill that suits nothing in the story gets one of the hero's turns, and at least one turn uses a skill."""
    if not own or not hero.skills:
        return
    unused = [skill for skill in hero.skills if not any(_suits(turn, hero, skill) for turn in turns)]
    offers = [*unused, *(skill for skill in hero.skills if skill not in unused)]
    suited = [turn for turn in own if any(_suits(turn, hero, skill) for skill in hero.skills)]
    bare = [turn for turn in own if turn not in suited]
    for index, turn in enumerate([*bare, *suited]):
        turn.skill = offers[index % len(offers)] if turn in bare else hero.skills[0]
        turn.must_use_skill = turn in bare and index < len(unused)
    min([*suited, *bare], key=lambda turn: turn.is_optional).must_use_skill = True
