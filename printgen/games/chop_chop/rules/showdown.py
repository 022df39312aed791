"""A story's showdown, in which only the heroes roll. A Yes is one step, and a Wow two."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Final, NamedTuple

from printgen.core.showdown import ROUNDS, Chances, Move, added_up, at_least, furthest_goal
from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.ladders import Level

STEPS: Final = {"fail": 0, "success": 1, "good": 2}
"""What each result of a roll is worth."""


class Contender(NamedTuple):
    """The levels at which a hero presses, holds, and uses their best skill."""

    press: Level
    hold: Level
    knack: Level

    def level_against(self, move: Move) -> Level:
        """A push must be held, a guard pressed, and a trick answered with a knack of their own."""
        return {"push": self.hold, "guard": self.press, "trick": self.knack}[move]


class Goal(NamedTuple):
    """The steps to take, and the exact chance that heroes who pay nothing will take them."""

    steps: int
    chance: Fraction


def steps_from(level: Level) -> Chances:
    """The chance of each number of steps from one roll."""
    return {STEPS[result]: chance for result, chance in karma.chances(level).items()}


def steps_taken(heroes: Sequence[Contender]) -> Chances:
    """The chance of each number of steps, over the whole showdown."""
    return added_up(steps_from(hero.level_against(move)) for hero in heroes for move in ROUNDS)


def fit_goal(heroes: Sequence[Contender], wanted: Fraction) -> Goal:
    """The furthest goal that these heroes reach with the wanted chance."""
    totals = steps_taken(heroes)
    steps = furthest_goal(totals, wanted)
    return Goal(steps, at_least(totals, steps))
