"""Hands a showdown to the party's game, or else plays it as a few plain rolls."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import cycle

from printgen.adventures.difficulty import fair_roll
from printgen.adventures.teams import Team
from printgen.adventures.words import FittingWords
from printgen.core.fitting import Bout, Contest, Entrant, Level, Round
from printgen.core.showdown import enough_pass
from printgen.inputs.content import fill

_AIMS: dict[Level, float] = {"little": 0.67, "older": 0.56}  # for each round
_FEWEST_ROUNDS, _MOST_ROUNDS = 3, 5


def bout_for(contest: Contest, teams: Sequence[Team], words: FittingWords) -> Bout:
    """A game plays it in its own way only if every hero is in that game."""
    fitters = {team.fitter for team in teams}
    entrants = []
    for team in teams:
        for hero in team.heroes:
            entrants.append(Entrant(hero.member.character, hero.as_made, team.suiting))
    if len(fitters) == 1 and entrants and (own := teams[0].fitter.showdown(contest, entrants)):
        return own
    return _plain_rolls(contest, teams, words)


def _plain_rolls(contest: Contest, teams: Sequence[Team], words: FittingWords) -> Bout:
    """The heroes take a round each in turn, and must win most of them."""
    heroes = [(hero, team) for team in teams for hero in team.heroes]
    count = _FEWEST_ROUNDS if len(heroes) <= _FEWEST_ROUNDS else _MOST_ROUNDS
    moves = [
        (contest.guard, contest.press, contest.press_need),
        (contest.trick, contest.hold, contest.hold_need),
        (contest.push, contest.press, contest.press_need),
    ]
    rounds, chances = [], []
    for index, (read, action, need) in zip(range(count), cycle(moves)):
        read = read or words.again
        if not heroes:
            rounds.append(Round(read, action))
            chances.append(Fraction(2, 3))
            continue
        hero, team = heroes[-1 - index % len(heroes)]
        roll = fair_roll(hero, team, [need], _AIMS[contest.level])
        told = team.instruct(hero, roll.way.task(), roll.head_start)
        rounds.append(Round(read, action, instructions=(told,)))
        chances.append(roll.chance)
    to_win = count // 2 + 1
    rules = (fill(words.best_of, n=to_win),)
    return Bout(enough_pass(chances, to_win), rules, tuple(rounds))
