from fractions import Fraction
from itertools import product

import pytest

from printgen.core.findings import InvalidError
from printgen.core.game import Task
from printgen.games.sips.rules.odds import chance, contest_chances, receiver_chance
from printgen.games.sips.rules.tasks import (
    Attempt,
    consequences_earned,
    lead,
    penalty_of,
    points_over,
    points_short,
    usable_power,
)
from tests.games.sips.rules.helpers import sips, verdicts, zoe


def task(**keys):
    return Task.model_validate({"name": "Try", "attribute": "body", "difficulty": 4} | keys)


def every_total(attempt):
    return [sum(faces) + attempt.rank for faces in product(*(range(1, die + 1) for die in attempt.dice))]


def share(outcomes):
    return Fraction(sum(outcomes), len(outcomes))


@pytest.mark.parametrize(
    ("attempt", "difficulty", "success", "known"),
    [
        (Attempt(4), 2, "meet", "3/4"),
        (Attempt(4), 2, "beat", "1/2"),
        (Attempt(4, rank=1), 2, "meet", "1"),
        (Attempt(12, rank=3), 10, "meet", "1/2"),
        (Attempt(6, power=4, penalty=4), 4, "meet", "1/4"),
    ],
)
def test_known_odds(attempt, difficulty, success, known):
    assert chance(attempt, difficulty, success) == Fraction(known)


def test_odds_agree_with_brute_force():
    for die, rank, power, penalty, difficulty in product((2, 8, 20), (0, 3), (None, 6), (0, 4), (1, 5, 11)):
        attempt = Attempt(die, rank, power, penalty)
        totals = every_total(attempt)
        assert chance(attempt, difficulty, "meet") == share([total >= difficulty + penalty for total in totals])
        assert chance(attempt, difficulty, "beat") == share([total > difficulty + penalty for total in totals])


def test_odds_for_two_agree_with_brute_force():
    first, second = Attempt(6, 1, 4, 2), Attempt(8, 2)
    pairs = list(product(every_total(first), every_total(second)))
    together = share([b >= 2 + max(0, 9 - a) for a, b in pairs])
    opposed = share([b > 3 + max(0, a - 6) for a, b in pairs])
    assert receiver_chance(first, 7, points_short, second, 2, "meet") == together
    assert receiver_chance(first, 4, points_over, second, 3, "beat") == opposed
    assert contest_chances(first, second)["win"] == share([a - 2 > b for a, b in pairs])
    assert contest_chances(first, second)["tie"] == share([a - 2 == b for a, b in pairs])


def test_one_skill_per_roll_and_it_is_the_best():
    assert sips().chance(zoe(), task(difficulty=6, skills="hide, animals, Art")) == Fraction(1, 2)


@pytest.mark.parametrize(("powers", "known"), [("talks to dinosaurs", "37/40"), ("any", "37/40"), ("Flies", "1/4")])
def test_the_power_die_is_added_if_the_power_applies(powers, known):
    assert sips().chance(zoe(), task(powers=powers)) == Fraction(known)


def test_success_beat_reaches_the_adventures_odds():
    assert sips(success="beat").chance(zoe(), task(difficulty=2)) == Fraction(1, 2)


def test_an_adult_with_no_numbers_succeeds():
    assert sips().chance(zoe(stage="adult", attributes=None), task(difficulty=10)) == 1


def test_without_thoughts_smile_is_rolled():
    assert sips().chance(zoe(), task(attribute="Thoughts")) == Fraction(9, 12)


def test_a_difficultys_name_stands_for_its_lowest_number():
    assert sips().chance(zoe(), task(difficulty="Complicated")) == Fraction(1, 2)


def test_a_difficulty_above_ten_gets_a_warning():
    assert verdicts(sips().check_task(task(difficulty=10))) == []
    assert verdicts(sips().check_task(task(difficulty=11))) == [("warning", "difficulty")]


@pytest.mark.parametrize(
    ("key", "value"),
    [("attribute", "Foot"), ("attribute", None), ("difficulty", "0"), ("difficulty", None), ("consequence", "Tyred")],
)
def test_an_unknown_attribute_difficulty_or_consequence_is_an_error(key, value):
    assert verdicts(sips().check_task(task(**{key: value}))) == [("error", key)]


def test_a_task_may_leave_its_consequence_to_chance():
    assert verdicts(sips().check_task(task(consequence="random"))) == []


def test_three_consequences_at_most_and_the_lost_power_counts():
    carried = [sips().consequence_named(name) for name in ("Sad", "Tired", "Lost Super Power", "Bored")]
    assert penalty_of(carried[:3]) == 4
    with pytest.raises(InvalidError, match="fourth replaces one"):
        penalty_of(carried)


def test_a_consequence_may_block_the_super_power():
    assert usable_power(zoe(), [sips().consequence_named("Sad")]) == 10
    with pytest.raises(InvalidError, match="blocks"):
        usable_power(zoe(), [sips().consequence_named("Lost Super Power")])


def test_failing_a_challenge_with_the_power_gives_an_extra_consequence():
    assert consequences_earned(failed_challenge=True, used_power=False, misused_power=False) == ["failure"]
    assert consequences_earned(failed_challenge=True, used_power=True, misused_power=False) == ["failure", "power"]
    assert consequences_earned(failed_challenge=False, used_power=True, misused_power=False) == []


def test_misusing_the_power_always_gives_a_consequence():
    assert consequences_earned(failed_challenge=False, used_power=True, misused_power=True) == ["misuse"]


def test_each_point_short_adds_one_for_the_receiver():
    assert (points_short(4, 10), points_short(12, 10)) == (6, 0)


def test_with_opposite_goals_each_point_over_adds_one_for_the_receiver():
    assert (points_over(7, 4), points_over(2, 4)) == (3, 0)


def test_the_higher_total_wins_and_in_a_tie_no_skill_fits_worst():
    plain, skilled = Attempt(6), Attempt(6, rank=1)
    assert lead(plain, 5, skilled, 4) > 0 > lead(plain, 4, skilled, 4)
    assert lead(plain, 4, plain, 4) == lead(skilled, 4, Attempt(6, rank=3), 4) == 0
