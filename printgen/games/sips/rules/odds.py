"""Exact chances. icepool is slow to import, so it waits until a chance is asked for."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from printgen.games.sips.rules.options import Success
from printgen.games.sips.rules.tasks import Attempt, lead, least_to_pass


@cache
def totals(attempt: Attempt) -> dict[int, Fraction]:
    """The chance of each total that an attempt can roll."""
    import icepool

    total = sum(map(icepool.d, attempt.dice), icepool.Die([attempt.rank]))
    return dict(zip(total.outcomes(), total.probabilities(), strict=True))


def chance(attempt: Attempt, difficulty: int, success: Success) -> Fraction:
    """The chance that an attempt passes a task alone."""
    least = least_to_pass(difficulty + attempt.penalty, success)
    return sum((share for total, share in totals(attempt).items() if total >= least), Fraction(0))


def receiver_chance(
    starter: Attempt,
    difficulty: int,
    passed_on: Callable[[int, int], int],
    receiver: Attempt,
    receiver_difficulty: int,
    success: Success,
) -> Fraction:
    """The chance that the second of two characters passes, after what the first passed on.

    `passed_on` is `points_short` for working together, and `points_over` for opposite goals.
    """
    overall = Fraction(0)
    for total, share in totals(starter).items():
        extra = passed_on(total, difficulty + starter.penalty)
        overall += share * chance(receiver, receiver_difficulty + extra, success)
    return overall


def contest_chances(mine: Attempt, theirs: Attempt) -> dict[str, Fraction]:
    """My chances to `win`, `tie` and `lose`, when we both want the same thing."""
    chances = dict.fromkeys(("win", "tie", "lose"), Fraction(0))
    for my_total, my_share in totals(mine).items():
        for their_total, their_share in totals(theirs).items():
            ahead = lead(mine, my_total, theirs, their_total)
            if ahead:
                chances["win" if ahead > 0 else "lose"] += my_share * their_share
            else:
                chances["tie"] += my_share * their_share
    return chances
