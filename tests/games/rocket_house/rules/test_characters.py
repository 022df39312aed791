from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from printgen.core.game import Task
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.setting import Setting
from tests.games.rocket_house.rules.helpers import CONTENT, character, game, hero

COVE = {
    "name": "Cove",
    "traits": "Sailing, Singing",
    "powers": ["Parrot Talk"],
    "actions": [{"name": "Race", "axes": {"Speed": "Sailing", "Safety": "Willpower"}}],
}


def test_a_trait_is_a_number_or_its_word():
    fern = hero(traits={"Willpower": "4", "strength": "Average", "ATHLETICS": "very-good"})
    assert [dice for _, dice in fern.traits[:3]] == [4, 3, 5]
    assert not list(fern.check())


@pytest.mark.parametrize("dice", range(1, 9))
def test_each_printed_word_reads_back_as_its_rating(dice):
    assert hero(traits={"Aim": game().rating_word(dice)}).dice("Aim") == dice


def test_eight_or_more_is_supernatural():
    assert game().rating_word(12) == "Supernatural"


@pytest.mark.parametrize(("typed", "said"), [("0", "1 to 20"), ("21", "1 to 20"), ("god", 'Did you mean "good"')])
def test_a_rating_that_is_no_pool_is_refused(typed, said):
    with pytest.raises(ValidationError, match=said):
        character(traits={"Aim": typed})


def test_an_unlisted_trait_is_average_and_an_unlisted_power_is_absent():
    assert (hero().dice("Aim"), hero().dice("Telepathy")) == (3, 0)


def test_powers_in_a_plain_list_are_average():
    assert hero(powers="Telepathy, Robot Talk").dice("robot talk") == 3


def test_a_trait_that_the_setting_lacks_is_an_error():
    [finding] = game().check(character(traits={"Pilotting": 4}))
    assert (finding.severity, finding.at, finding.fix) == ("error", ("traits", "Pilotting"), 'Did you mean "Piloting"?')


def test_a_power_under_traits_is_sent_to_its_place():
    [finding] = game().check(character(traits={"Telepathy": 4}))
    assert finding.fix == "Move it under powers."


def test_fatigue_is_willpower_plus_strength_plus_athletics():
    assert hero(traits={"Willpower": 4, "Athletics": 5}).toughness.fatigue == 12


def test_space_is_the_default_setting_and_storybook_can_be_chosen_in_either_file():
    assert hero().setting.name == "Space"
    assert game(setting="storybook").hero(character()).setting.name == "Storybook"
    assert hero(setting="Story book").setting.name == "Storybook"


@pytest.mark.parametrize("setting", ["space", "storybook", COVE])
def test_every_setting_has_the_three_core_traits_a_fight_and_two_tables(setting):
    rules = game(setting=setting)
    assert rules.setting().trait_names[:3] == ("Willpower", "Strength", "Athletics")
    assert sum(action.combat for action in rules.setting().actions) == 1
    assert len(rules.tables()) == 2
    assert not list(rules.check_options())


@pytest.mark.parametrize("setting", [CONTENT.basics, *CONTENT.settings], ids=lambda setting: setting.name)
def test_bundled_settings_are_sound_and_their_tables_fit_a_qr_code(setting):
    assert not list(setting.check(game().setting(setting)))
    for table in setting.tables:
        assert len(table.as_text().encode()) <= 250
        assert all(row.icon for row in table.in_order)


def test_a_setting_names_the_trait_that_feeds_each_axis():
    sailor = game(setting=COVE).hero(character(setting="cove", traits={"Sailing": 5}))
    assert sailor.pools(sailor.action("race")) == (5, 3)


def test_faults_in_a_setting_are_located():
    broken = COVE | {
        "powers": ["Strength"],
        "budget": 4,
        "actions": [{"name": "Go", "axes": {"A": "Sailing", "B": "X"}}],
    }
    places = [finding.at[2:] for finding in game(setting=broken).check_options()]
    assert places == [("powers", 0), ("actions", 0, "axes", "B"), ("budget",)]


def test_a_misspelled_setting_is_one_error():
    rules = game(setting="storybok")
    [finding] = [*rules.check_options(), *rules.check(character(traits={"Wits": 4}))]
    assert 'Did you mean "storybook"?' in finding.fix


def test_there_is_no_budget_unless_the_setting_states_one():
    mighty = character(traits={"Aim": 20})
    assert not list(game().check(mighty))
    [finding] = game(setting={"name": "space", "budget": 30}).check(mighty)
    assert "Aim 20" in finding.message
    assert finding.fix == "Take away 11."


def test_tables_follow_the_settings_of_the_party():
    assert [table.name for table in game().tables([character(setting="storybook")])] == [
        "Storybook benefits",
        "Storybook complications",
    ]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(
    seed=st.integers(0, 10**6),
    setting=st.sampled_from(["space", "storybook", COVE]),
    budget=st.none() | st.integers(8, 300),
    own=st.sampled_from([None, "random"]),
    powers=st.sampled_from(["random", {}]),
)
def test_random_characters_always_check_even_from_their_own_saved_file(seed, setting, budget, own, powers):
    rules = game(setting=({"name": setting} if isinstance(setting, str) else setting) | {"budget": budget})
    rolled = rules.roll_random(character(setting=own, traits="random", powers=powers), Random(seed))
    saved = Character.model_validate(rolled.model_dump(mode="json", exclude_defaults=True))
    assert not [*rules.check(rolled), *game().check(saved)]
    assert game().hero(saved).traits == rules.hero(rolled).traits


def test_rolling_keeps_what_was_chosen():
    typed = character(setting="random", traits={"Wits": 7, "Strength": "random"}, powers={"random": 6})
    rolled = game().roll_random(typed, Random(1))
    assert rolled.setting == Setting(name="Storybook")
    assert (rolled.traits["Wits"], list(rolled.powers.values())) == (7, [6])
    assert not list(game().check(rolled))


def test_random_characters_get_the_same_number_of_dice():
    typed = character(**game().surprise())
    assert {game().hero(game().roll_random(typed, Random(seed))).spent for seed in range(20)} == {30}


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ({}, ()),
        ({"attribute": "feet"}, ("attribute",)),
        ({"attribute": "Aim", "difficulty": "tricky"}, ("difficulty",)),
        ({"attribute": "Aim", "powers": "Flight"}, ("powers", 0)),
        ({"attribute": "Aim", "consequence": "Soggy"}, ("consequence",)),
        ({"attribute": "Aim", "consequence": "Knocked out"}, ("consequence",)),
    ],
)
def test_a_task_that_makes_no_sense_is_an_error(keys, place):
    assert [(found.severity, found.at) for found in game().check_task(Task(name="Try", **keys))] == [("error", place)]


def test_a_task_rolls_a_fitting_power_if_it_has_more_dice():
    task = Task(name="Listen", attribute="Charm", powers="Telepathy")
    assert game().chance(character(), task) == Fraction(11, 32)
    assert game().chance(character(powers={"Telepathy": 4}), task) == Fraction(1, 2)


def test_there_is_a_card_for_each_state_in_play_and_each_manoeuvre():
    [usual], [rough] = game().decks([character()]), game(knock_out=True).decks([character()])
    assert {card.name for card in rough.cards} - {card.name for card in usual.cards} == {"Knocked Out"}
    assert len(rough.cards) == 9
    assert all(len(card.effect) <= 25 and len(card.text) <= 90 for card in rough.cards)


def test_a_trait_that_only_house_rules_allow_is_kept():
    trait, dice = hero(traits={"Yodelling": 6}).traits[-1]
    assert (trait.name, dice) == ("Yodelling", 6)
