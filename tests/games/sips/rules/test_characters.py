from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.stages import STAGES
from tests.games.sips.rules.helpers import CONTENT, FIVE, ZOE, sips, verdicts, zoe

ARRAYS = {
    "younger": (2, 4, 4, 6, 6),
    "child": (4, 6, 8, 10, 12),
    "youth": (6, 8, 8, 10, 12),
    "adult": (6, 8, 10, 12, 20),
}
BUDGETS = [("child", [3, 3, 1]), ("youth", [4, 4, 4, 2]), ("adult", [5, 5, 5, 5, 1])]


def checked(**changes):
    return verdicts(sips().check(zoe(**changes)))


def at_stage(stage, ranks=(), **changes):
    skills = {f"Skill {number}": rank for number, rank in enumerate(ranks)}
    return checked(stage=stage, attributes=dict(zip(FIVE, ARRAYS[stage], strict=True)), skills=skills, **changes)


@pytest.mark.parametrize(("stage", "ranks"), [("younger", []), *BUDGETS])
def test_each_stage_has_its_own_dice_and_skill_points(stage, ranks):
    assert at_stage(stage, ranks, sheet="card") == []


@pytest.mark.parametrize("age", [2, "6 and a half", 300])
def test_any_age_is_allowed_and_changes_nothing(age):
    assert checked(age=age) == []


def test_each_die_goes_to_exactly_one_attribute():
    [finding] = sips().check(zoe(attributes=ZOE["attributes"] | {"feet": 12}))
    assert (finding.severity, finding.at) == ("error", ("attributes", "feet"))
    assert "d8" in finding.fix


def test_every_attribute_needs_a_die():
    assert checked(attributes=ZOE["attributes"] | {"feet": None}) == [("error", "attributes")]
    assert checked(attributes=None) == [("error", "attributes")]


def test_thoughts_adds_a_d8_to_the_array():
    assert checked(attributes=ZOE["attributes"] | {"smile": 8, "thoughts": 12}) == []
    assert checked(attributes=ZOE["attributes"] | {"thoughts": 6}) == [("error", "attributes", "thoughts")]


def test_an_adult_may_have_no_numbers():
    assert checked(stage="adult", attributes="none", skills=None, power=None) == []


@pytest.mark.parametrize(("stage", "ranks"), BUDGETS)
def test_overspending_is_an_error_and_unspent_points_are_a_warning(stage, ranks):
    assert at_stage(stage, [*ranks, 1]) == [("error", "skills")]
    assert at_stage(stage, ranks[:-1]) == [("warning", "skills")]


@pytest.mark.parametrize(("stage", "ranks"), BUDGETS)
def test_ranks_run_from_one_to_the_stages_highest(stage, ranks):
    assert at_stage(stage, [ranks[0] + 1, ranks[1] - 1, *ranks[2:]]) == [("error", "skills", "Skill 0")]
    assert at_stage(stage, [0, *ranks]) == [("error", "skills", "Skill 0")]


def test_a_younger_child_has_no_skills():
    assert at_stage("younger", [1], sheet="card") == [("error", "skills")]


@pytest.mark.parametrize("sheet", [None, "pictures"])
def test_a_player_who_is_given_the_younger_stage_gets_a_warning(sheet):
    assert at_stage("younger", sheet=sheet) == [("warning", "stage")]


@pytest.mark.parametrize("skill", ["Lucky", "super smart", "Tricky", "Mischief", "Lies", "Scary", "Bully"])
def test_vices_and_skills_that_fit_everything_get_a_warning(skill):
    assert checked(skills={skill: 3, "Art": 3, "Yodelling": 1}) == [("warning", "skills", skill)]


def test_only_a_child_must_have_a_super_power():
    assert checked(power=None) == [("error", "power")]
    assert at_stage("younger", power=None, sheet="card") == at_stage(*BUDGETS[1], power=None) == []


@pytest.mark.parametrize(("die", "severities"), [(2, ["error"]), (4, []), (12, []), (7, ["error"]), (20, ["warning"])])
def test_a_power_has_a_d4_to_a_d12_and_a_d20_gets_a_warning(die, severities):
    assert [found[0] for found in checked(power={"name": "Flies", "die": die})] == severities


def test_a_grown_character_exceeds_the_budget_and_is_still_valid():
    earned = {"skills": {"animals": 2, "Swimming": 1}, "attributes": {"Body": 2}}
    assert checked(earned=earned) == []
    assert zoe(earned=earned).ranks == {"Animals": 5, "Stories": 2, "Hide": 2, "Swimming": 1}
    assert zoe(earned=earned).dice["body"] == 8


def test_growth_needs_something_to_grow():
    assert checked(marks={"skills": {"Hid": 1}}) == [("error", "marks", "skills", "Hid")]
    assert checked(marks={"attributes": {"thoughts": 1}}) == [("error", "marks", "attributes", "thoughts")]
    assert checked(earned={"attributes": {"smile": 2}}) == [("error", "earned", "attributes", "smile")]


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([*STAGES, "random"]), st.booleans(), st.integers())
def test_random_characters_of_every_stage_pass_check_and_can_be_saved(stage, thoughts, seed):
    typed = {**sips().surprise(), "stage": stage}
    if thoughts:
        typed["attributes"] = dict.fromkeys([*FIVE, "thoughts"], "random")
    rolled = sips().roll_random(SipsCharacter.model_validate(typed), Random(seed))
    saved = rolled.model_dump(exclude_unset=True, exclude={"name"})
    assert verdicts(sips().check(rolled)) == [("warning", "stage")] * (rolled.stage == "younger")
    assert "random" not in str(saved)
    assert SipsCharacter.model_validate(saved).model_dump() == rolled.model_dump()


@pytest.mark.parametrize("seed", range(10))
def test_single_random_parts_fit_around_the_chosen_ones(seed):
    typed = zoe(
        stage="random",
        attributes=dict.fromkeys(FIVE, "random") | {"feet": 4, "body": 12},
        skills={"Art": 3, "Hide": "random", "Seek": "random"},
        power={"name": "random", "die": 12},
    )
    rolled = sips().roll_random(typed, Random(seed))
    assert list(sips().check(rolled)) == []
    assert (rolled.stage, rolled.dice["feet"], rolled.ranks["Art"]) == ("child", 4, 3)
    assert CONTENT.powers.idea(rolled.power_name).die == rolled.power_die == 12


def test_rolling_copes_with_illegal_other_parts():
    typed = zoe(attributes=dict.fromkeys(FIVE, 20) | {"feet": "random"}, skills={"Art": 99, "Hide": "random"})
    assert ("error", "skills") in verdicts(sips().check(sips().roll_random(typed, Random(1))))


def test_a_character_with_nothing_random_is_left_alone():
    assert sips().roll_random(zoe(), Random(1)) == zoe()


def test_every_size_of_every_attribute_has_its_own_description():
    descriptions = [words.dice[die] for words in CONTENT.attributes.values() for die in (2, 4, 6, 8, 10, 12, 20)]
    assert len(set(descriptions)) == 42


def test_the_sheet_shows_growth_marks_and_pictures():
    character = zoe(
        skills={"animals": 3, "Fossils": {"rank": 2, "icon": "🦴"}, "Yodelling": 2},
        earned={"skills": {"Animals": 1}, "attributes": {"body": 1}},
        marks={"skills": {"fossils": 2}, "attributes": {"body": 3}},
    )
    sheet = sips(growing_up=True).sheet(character)
    skills = [(skill.icon, skill.rank, skill.marks, skill.boxes) for skill in sheet.skills]
    assert skills == [("🐾", 4, 0, 0), ("🦴", 2, 2, 3), ("⭐", 2, 0, 3)]
    body = sheet.attributes[1]
    assert (body.name, body.die, body.description, body.marks, body.boxes) == ("Body", 6, "full of beans", 3, 7)
    assert sips().sheet(character).attributes[1].boxes == 0


def test_a_blank_sheet_has_the_five_attributes_and_no_dice():
    assert [(one.key, one.die) for one in sips().sheet().attributes] == [(key, None) for key in FIVE]


def test_only_the_optional_rules_in_force_are_printed():
    assert sips().optional_rules() == []
    beat, heroic = sips(success="beat", super_heroic="d8").optional_rules()
    assert "higher" in beat
    assert "d8" in heroic


def test_a_party_needs_its_own_dice_and_the_test_die():
    younger = zoe(stage="younger", attributes=dict(zip(FIVE, ARRAYS["younger"], strict=True)), power=None)
    assert sips(super_heroic=10).dice([younger]) == {2, 4, 6, 10}
