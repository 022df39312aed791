"""What every game's showdown shares: its rounds, and how often the heroes should win."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Final, Literal

Move = Literal["push", "guard", "trick"]
"""What the opponent does in a round: go all out, dig in, or put the heroes off."""

ROUNDS: Final[tuple[Move, ...]] = ("push", "trick", "guard")
"""The opponent's moves. Each comes once, so that no joke is told twice."""

Chances = Mapping[int, Fraction]
"""The chance of each total."""


def added_up(parts: Iterable[Chances]) -> Chances:
    """The chances of the sum of some independent totals."""
    totals: Chances = {0: Fraction(1)}
    for part in parts:
        sums: dict[int, Fraction] = {}
        for so_far, chance in totals.items():
            for more, its_chance in part.items():
                sums[so_far + more] = sums.get(so_far + more, 0) + chance * its_chance
        totals = sums
    return totals


def at_least(totals: Chances, least: int) -> Fraction:
    """The chance of this total or a higher one."""
    return sum((chance for total, chance in totals.items() if total >= least), Fraction(0))


def passes_in(chances: Sequence[Fraction]) -> Chances:
    """The chance of each number of passes in some separate rolls."""
    return added_up({0: 1 - chance, 1: chance} for chance in chances)


def enough_pass(chances: Sequence[Fraction], needed: int) -> Fraction:
    """The chance that `needed` or more of some separate rolls work."""
    return at_least(passes_in(chances), needed)


def furthest_goal(totals: Chances, wanted: Fraction) -> int:
    """The highest total that is reached with the wanted chance or better. It is 1 at least."""
    chance = Fraction(0)
    for total in sorted(totals, reverse=True):
        chance += totals[total]
        if chance >= wanted:
            return max(total, 1)
    return 1
