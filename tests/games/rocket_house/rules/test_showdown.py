from fractions import Fraction
from random import Random

import pytest

from printgen.core.showdown import ROUNDS, at_least
from printgen.games.rocket_house.rules.exchange import Condition, Manoeuvre, Stance, steps_to_ready, strike
from printgen.games.rocket_house.rules.pools import Pools, left_over, roll_axes
from printgen.games.rocket_house.rules.showdown import (
    MANOEUVRES,
    TIRED_BY_A_MISS,
    Fighter,
    damage_dealt,
    fit_opponent,
    pools_for,
)
from printgen.games.rocket_house.rules.states import Toughness

PAIR = (Fighter(Pools(4, 3), Toughness(3, 3, 4)), Fighter(Pools(3, 4), Toughness(2, 4, 3)))
WANTED = Fraction(3, 5)


def thoughtful(turn, pools):
    return Stance(-2 if ROUNDS[turn] == "push" else 2, manoeuvre=Manoeuvre.CALLED_SHOT if turn == 2 else None)


@pytest.mark.parametrize("fighters", [PAIR[:1], PAIR, PAIR * 3], ids=len)
def test_the_heroes_usually_win_and_watching_the_opponent_beats_any_fixed_habit(fighters):
    opponent = fit_opponent(fighters, False, WANTED)

    def chance(tactic):
        return at_least(damage_dealt(fighters, opponent.pools, False, tactic), opponent.fatigue)

    assert WANTED <= opponent.chance < 0.8
    habits = [chance(lambda turn, pools, shift=shift: Stance(shift)) for shift in (-2, 0, 2)]
    assert chance(thoughtful) > max(habits) + 0.05


def test_the_quick_games_agree_with_the_full_rules_and_real_dice():
    opponent, dice, wins = fit_opponent(PAIR, False, WANTED), Random(1), 0
    for _ in range(600):
        conditions, left = [Condition(one.toughness.fatigue, frozenset()) for one in PAIR], opponent.fatigue
        for move in ROUNDS:
            attack, defence = roll_axes(pools_for(move, opponent.pools), dice)
            for place, (pools, toughness) in enumerate(PAIR):
                if conditions[place].out_of_the_scene:
                    continue
                *_, (_, ready) = steps_to_ready(pools, Stance(states=conditions[place].states), False)
                press, hold = roll_axes(ready, dice)
                blow = strike(left_over(attack.successes, hold.successes), MANOEUVRES[move], toughness, False, dice)
                left -= left_over(press.successes, defence.successes)
                left -= TIRED_BY_A_MISS if move == "push" and not blow.margin else 0
                conditions[place] = conditions[place].after(blow)
        wins += left <= 0
    assert wins / 600 == pytest.approx(opponent.chance, abs=0.07)
