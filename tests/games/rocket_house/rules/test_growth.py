import pytest

from printgen.core.findings import InvalidError
from printgen.games.rocket_house.rules.growth import RocketHouseGrowth
from tests.games.rocket_house.rules.helpers import character, game, hero

GROWTH = RocketHouseGrowth(game())


def test_a_point_buys_a_die_which_is_kept_apart_from_what_was_made():
    fern, step = GROWTH.improve(character(traits={"aim": 4}), "AIM", nights=1)
    assert (step.name, step.becomes) == ("Aim", "Very Good")
    assert (fern.traits, fern.earned) == ({"aim": 4}, {"Aim": 1})
    assert game().hero(fern).dice("Aim") == 5


def test_earned_dice_count_in_fatigue_and_in_powers_but_not_against_a_budget():
    grown = {"powers": {"Telepathy": 2}, "earned": {"Strength": 2, "telepathy": 1}}
    assert (hero(**grown).toughness.fatigue, hero(**grown).dice("Telepathy")) == (11, 3)
    assert list(game(setting={"name": "space", "budget": 26}).check(character(**grown))) == []


@pytest.mark.parametrize(("nights", "points"), [(0, 0), (1, 1), (2, 1), (3, 2), (6, 3), (7, 4)])
def test_only_what_the_nights_have_earned_can_be_spent(nights, points):
    fern = character()
    for _ in range(points):
        fern, _ = GROWTH.improve(fern, "Aim", nights)
    with pytest.raises(InvalidError, match=f"has not earned that yet.*This needs {2 * points + 1}"):
        GROWTH.improve(fern, "Charm", nights)


@pytest.mark.parametrize(("typed", "says"), [("Aim", "no further"), ("Telepathy", "no trait"), ("Aym", '"Aim"')])
def test_what_cannot_grow_is_refused(typed, says):
    with pytest.raises(InvalidError, match=says):
        GROWTH.improve(character(traits={"Aim": 7}), typed, nights=9)


def test_dice_earned_in_another_setting_are_named_and_can_be_spent_again():
    fern = character(setting="storybook", earned={"Piloting": 1})
    (warning,) = game().check(fern)
    assert warning.at == ("earned", "Piloting")
    assert GROWTH.to_spend(fern, nights=1) == 1
