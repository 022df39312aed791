from fractions import Fraction
from itertools import product

import pytest

from printgen.core.findings import InvalidError
from printgen.core.game import Task
from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.ladders import STATS, lowered, recovery
from tests.games.chop_chop.rules.helpers import character, game, hero


def test_unskilled_keeps_the_lowest_trained_the_middle_and_master_the_highest():
    assert [karma.result(level, [0, 1, -1]) for level in ("unskilled", "trained", "master")] == [-1, 0, 1]


def test_not_possible_always_fails():
    assert karma.result("not possible", [1, 1, 1]) == -1


def test_superhero_keeps_the_highest_and_treats_minus_one_as_nought():
    assert [karma.result("superhero", faces) for faces in ([-1, -1, -1], [-1, 1, -1])] == [0, 1]


def test_ordinary_dice_stand_in_for_fudge_dice():
    assert [karma.fudge_face(face) for face in range(1, 7)] == [-1, -1, 0, 0, 1, 1]
    assert (game().dice([]), game(dice="D6").dice([])) == ({"F"}, {6})


@pytest.mark.parametrize(
    ("level", "known", "keep"),
    [
        ("not possible", (27, 0, 0), lambda faces: -1),
        ("unskilled", (19, 7, 1), min),
        ("trained", (7, 13, 7), lambda faces: sum(faces) - min(faces) - max(faces)),
        ("master", (1, 7, 19), max),
        ("superhero", (0, 8, 19), lambda faces: max(0, *faces)),
    ],
)
def test_the_known_odds_agree_with_brute_force(level, known, keep):
    kept = [keep(faces) for faces in product((-1, 0, 1), repeat=3)]
    assert tuple(map(kept.count, (-1, 0, 1))) == known
    assert [chance * 27 for chance in karma.chances(level).values()] == list(known)


@pytest.mark.parametrize(
    ("keys", "chance"),
    [
        ({}, "8/27"),
        ({"skills": "Baking, Art"}, "26/27"),
        ({"skills": "Flying"}, "0"),
        ({"powers": "Ears"}, "20/27"),
        ({"powers": "Shrinks"}, "20/27"),
        ({"powers": "Ears", "skills": "Art"}, "26/27"),
        ({"powers": "Stops time"}, "1"),
    ],
)
def test_a_task_uses_the_best_skill_and_a_fitting_ability_counts_as_trained(keys, chance):
    dot = character(
        skills={"Art": "master", "Flying": "not possible"},
        abilities=["Ears"],
        powers=["Shrinks", {"name": "Stops time", "strength": "overriding"}],
    )
    assert game().chance(dot, Task(name="Try", **keys)) == Fraction(chance)


def test_a_wealth_task_is_rolled_as_the_level_on_the_same_rung():
    levels = [hero(stats={"wealth": rung}).level("Wealth") for rung in STATS["wealth"]]
    assert levels == ["not possible", "unskilled", "trained", "master", "superhero"]


def test_a_wound_or_a_shock_lowers_a_ladder_by_one_step_or_more():
    assert [lowered("health", "protected", steps) for steps in (1, 2, 4)] == ["normal", "injured", "dead"]


def test_wealth_never_falls_by_more_than_a_step():
    assert lowered("wealth", "rich") == "average"
    with pytest.raises(InvalidError, match="more than one step"):
        lowered("wealth", "rich", 2)


def test_only_a_ladder_that_started_at_the_top_recovers_quickly():
    assert [recovery("health", rung) for rung in ("protected", "invulnerable")] == ["slow", "quick"]


@pytest.mark.parametrize("consequence", ["health", "Courage", "sanity", "Injured", "Frozen", "poor"])
def test_a_consequence_names_a_ladder_or_a_low_rung(consequence):
    assert not list(game().check_task(Task(name="Try", consequence=consequence)))


def test_what_belongs_to_other_games_is_pointed_out():
    found = game().check_task(Task(name="Try", attribute="feet", difficulty="3", consequence="Soggy"))
    assert [(finding.severity, *finding.at) for finding in found] == [
        ("error", "attribute"),
        ("warning", "difficulty"),
        ("error", "consequence"),
    ]
