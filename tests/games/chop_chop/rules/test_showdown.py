from fractions import Fraction
from random import Random

import pytest

from printgen.core.showdown import ROUNDS
from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.showdown import Contender, fit_goal

WANTED = Fraction(3, 5)


def steps(hero, dice, pays):
    faces = ([karma.fudge_face(face) for face in karma.roll_d6s(dice)] for _ in ROUNDS)
    results = [karma.result(hero.level_against(move), throw) + 1 for move, throw in zip(ROUNDS, faces, strict=True)]
    return sum(results) + (pays and 0 in results)


@pytest.mark.parametrize("count", [1, 2, 6])
def test_the_exact_chance_is_that_of_real_dice_and_paying_raises_it(count):
    heroes = [Contender("trained", "trained", "master"), Contender("master", "unskilled", "trained")] * 3
    heroes, dice = heroes[:count], Random(1)
    goal = fit_goal(heroes, WANTED)

    def won(pays):
        return sum(sum(steps(hero, dice, pays) for hero in heroes) >= goal.steps for _ in range(600)) / 600

    assert WANTED <= goal.chance < 0.85
    assert won(pays=False) == pytest.approx(goal.chance, abs=0.06)
    assert won(pays=True) > goal.chance + 0.1
