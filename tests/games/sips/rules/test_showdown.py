from fractions import Fraction
from random import Random

import pytest

from printgen.core.showdown import ROUNDS
from printgen.games.sips.rules.showdown import Contender, fit_match
from printgen.games.sips.rules.tasks import Attempt

WREN = Contender(Attempt(12, 2), Attempt(6), Attempt(8, 1))
OTIS = Contender(Attempt(4), Attempt(10, 1), Attempt(6))


def play(match, dice, power=0):
    """By the printed rules. A power's die is added once, in the first round."""

    def total(attempt):
        return dice.randint(1, attempt.die) + attempt.rank

    rounds = 0
    for turn, move in enumerate(ROUNDS):
        if move == "trick":
            is_won = total(match.heroes[match.helper].plan) >= match.plan
        else:
            least = dice.randint(1, match.die) if move == "push" else match.teamwork
            totals = [total(hero.hold if move == "push" else hero.press) for hero in match.heroes]
            totals = [one + dice.randint(1, power) if power and turn == 0 else one for one in totals]
            passed = sum(one >= least for one in totals)
            is_won = passed >= (match.to_hold if move == "push" else match.to_press)
        rounds += is_won
    return rounds >= 2


@pytest.mark.parametrize("heroes", [[OTIS], [WREN, OTIS], [WREN, OTIS] * 3], ids=len)
def test_the_exact_chance_is_that_of_real_dice_and_a_power_raises_it(heroes):
    match, dice = fit_match(heroes, "meet", 0, Fraction(3, 5)), Random(1)
    assert 0.6 <= match.chance < 0.8
    assert sum(play(match, dice) for _ in range(1500)) / 1500 == pytest.approx(match.chance, abs=0.04)
    assert sum(play(match, dice, power=8) for _ in range(1500)) / 1500 > match.chance + 0.04
