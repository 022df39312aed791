from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from printgen.core.findings import InvalidError
from printgen.games.rocket_house.rules import odds
from printgen.games.rocket_house.rules.exchange import Manoeuvre
from printgen.games.rocket_house.rules.pools import Pools, banked, left_over, level, roll_axes, roll_pool
from printgen.games.rocket_house.rules.ratings import parse_difficulty
from printgen.games.rocket_house.rules.states import State, Toughness
from tests.games.rocket_house.rules.helpers import Loaded


def evens(faces):
    return sum(face in (2, 4, 6) for face in faces)


def test_each_even_face_is_a_success():
    assert roll_pool(6, Loaded(1, 2, 3, 4, 5, 6)).successes == 3


def test_what_is_left_over_is_the_level():
    assert [level(left_over(ours, 1)) for ours in (2, 3, 4, 9)] == ["basic", "special", "exceptional", "exceptional"]


def test_a_tie_is_no_success():
    assert level(left_over(2, 2)) == "fail"


def test_a_difficulty_is_rated_like_a_trait():
    assert [parse_difficulty(word) for word in ("Very easy", "average", "very hard", "legendary")] == [1, 3, 5, 7]


@pytest.mark.parametrize(("face", "surprise"), [(10, "benefit"), (1, "complication"), (6, None)])
def test_the_special_die_brings_a_benefit_on_its_top_face_and_a_complication_on_1(face, surprise):
    assert roll_pool(2, Loaded(face, 1), special_die=10).surprise == surprise


@pytest.mark.parametrize(("pools", "sizes"), [((2, 1), [20, 6, 6]), ((0, 2), [20, 6]), ((0, 0), [])])
def test_the_special_die_is_one_of_the_pool_on_the_first_axis_with_dice(pools, sizes):
    dice = Loaded(2, 2, 2)
    roll_axes(pools, dice, special_die=20)
    assert dice.sizes == sizes


@pytest.mark.parametrize(("die", "one_in"), [(6, 3), (10, 5), (20, 10), (100, 50)])
def test_a_bigger_special_die_brings_fewer_surprises(die, one_in):
    assert sum(odds.surprise_chances(die).values()) == Fraction(1, one_in)


def test_a_full_bank_makes_something_big_happen_and_empties():
    assert [banked(saved, 3) for saved in range(3)] == [(1, False), (2, False), (0, True)]


def test_a_pool_cannot_give_more_dice_than_it_has():
    with pytest.raises(InvalidError, match="from a pool of 1"):
        Pools(3, 1).shifted(2)


@pytest.mark.parametrize(("dice", "against", "chance"), [(1, 1, "1/4"), (3, 3, "11/32"), (4, 3, "1/2"), (0, 0, "0")])
def test_the_known_odds(dice, against, chance):
    assert odds.success_chance(dice, against) == Fraction(chance)


@pytest.mark.parametrize(("dice", "against"), [(1, 0), (0, 2), (2, 3), (4, 1)])
def test_levels_agree_with_brute_force(dice, against):
    rolls = list(product(range(1, 7), repeat=dice + against))
    left = Counter(min(max(evens(faces[:dice]) - evens(faces[dice:]), 0), 3) for faces in rolls)
    assert list(odds.level_chances(dice, against).values()) == [Fraction(left[n], len(rolls)) for n in range(4)]


def test_called_shots_and_their_states_agree_with_brute_force():
    dealt = Counter()
    for faces in product((1, 2), repeat=3 + 2 + 3):
        margin = evens(faces[:3]) - evens(faces[3:5])
        dealt[margin + evens(faces[5:]) if margin > 0 else 0] += Fraction(1, 2**8)
    chances = odds.damage_chances(3, 2, Manoeuvre.CALLED_SHOT)
    assert chances == dealt
    states = odds.state_chances(chances, Toughness(2, 6, 3), knock_out=True)
    assert states[State.STUNNED] == 1 - dealt[0] - dealt[1]
    assert states[State.HURT] == states[State.KNOCKED_OUT] == dealt[6]
