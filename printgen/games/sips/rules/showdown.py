"""A story's showdown, which goes to the side that takes two of its three rounds.

Each of the opponent's moves is one of the game's ways to roll. A push is opposed: what the
opponent rolls is the difficulty. A guard takes teamwork. A trick gives one hero a Consequence
for that round, which goes to the heroes if a friend's plan takes it away.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Final, NamedTuple

from printgen.core.showdown import ROUNDS, Move, enough_pass
from printgen.games.sips.rules import odds
from printgen.games.sips.rules.options import Success
from printgen.games.sips.rules.tasks import HEROIC, SIMPLE, Attempt

ROUNDS_TO_WIN: Final = len(ROUNDS) // 2 + 1
_OPPONENTS_DICE: Final = (4, 6, 8, 10, 12)


class Contender(NamedTuple):
    """What a hero brings to pressing, to holding, and to a plan to help a friend."""

    press: Attempt
    hold: Attempt
    plan: Attempt


@dataclass(frozen=True)
class Match:
    """A showdown's numbers."""

    heroes: tuple[Contender, ...]
    success: Success
    helper: int
    """The position of the hero who tells the plan."""
    die: int = _OPPONENTS_DICE[0]
    """The opponent's, in a push."""
    teamwork: int = SIMPLE
    """The difficulty of breaking a guard."""
    plan: int = SIMPLE
    """The difficulty of the plan that undoes a trick."""

    @property
    def to_hold(self) -> int:
        """How many heroes must reach the opponent's roll."""
        return (len(self.heroes) + 1) // 2

    @property
    def to_press(self) -> int:
        """How many must pass, in teamwork. In a pair it is both."""
        return len(self.heroes) - len(self.heroes) // 3

    def round_chance(self, move: Move) -> Fraction:
        """The chance of taking one round."""
        if move == "trick":
            return odds.chance(self.heroes[self.helper].plan, self.plan, self.success)
        if move == "guard":
            pressing = tuple(hero.press for hero in self.heroes)
            return _enough_reach(pressing, self.teamwork, self.to_press, self.success)
        holding, total = tuple(hero.hold for hero in self.heroes), Fraction(0)
        for face in range(1, self.die + 1):
            total += _enough_reach(holding, face, self.to_hold, self.success)
        return total / self.die

    @property
    def chance(self) -> Fraction:
        """The exact chance of winning, for heroes who start with no cards and use no power."""
        return enough_pass([self.round_chance(move) for move in ROUNDS], ROUNDS_TO_WIN)

    def harder(self, move: Move) -> "Match | None":
        """The same match with one kind of round a step harder, unless that is past the hardest."""
        if move == "push":
            bigger = [die for die in _OPPONENTS_DICE if die > self.die]
            return replace(self, die=bigger[0]) if bigger else None
        if move == "guard":
            return replace(self, teamwork=self.teamwork + 1) if self.teamwork < HEROIC else None
        return replace(self, plan=self.plan + 1) if self.plan < HEROIC else None


@lru_cache(maxsize=512)
def _enough_reach(
    attempts: tuple[Attempt, ...],
    difficulty: int,
    needed: int,
    success: Success,
) -> Fraction:
    return enough_pass([odds.chance(one, difficulty, success) for one in attempts], needed)


def fit_match(
    heroes: Sequence[Contender],
    success: Success,
    helper: int,
    wanted: Fraction,
) -> Match:
    """The hardest even match that the heroes win with the wanted chance.

    The easiest kind of round is made harder each time, so that none is a foregone conclusion.
    """
    match = Match(tuple(heroes), success, helper)
    while True:
        steps = map(match.harder, sorted(ROUNDS, key=match.round_chance, reverse=True))
        harder = next(filter(None, steps), None)
        if not harder or harder.chance < wanted:
            return match
        match = harder
