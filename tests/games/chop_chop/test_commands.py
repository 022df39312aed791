import json

import pytest

from printgen.inputs.bundled import template_file
from printgen.scenario.load import load

DOT = """
system: chop-chop
name: Dot
build_points: 18
skills: {Baking: superhero, Flying: not possible}
stats: {wealth: poor, health: protected}
abilities: [Ears]
powers: [{name: Stops time, strength: overriding}]
"""


@pytest.fixture
def dot(command, write):
    write(DOT, "dot.yaml")
    return lambda name, *args: command(name, "dot.yaml", *args).output


def test_odds_are_the_three_exact_fractions(run):
    shown = run("odds chop-chop --level Trained --json")
    assert json.loads(shown) == {"fail": "7/27", "success": "13/27", "good": "7/27"}


def test_a_level_is_spelled_as_in_a_file(run):
    assert "Unskilled succeeds" in run("odds chop-chop --level untrained")


def test_an_ability_may_be_named_like_a_skill(dot):
    assert "as Trained" in dot("roll", "ears")


def test_steps_need_a_ladder_to_fall(dot):
    assert "needs --risk" in dot("roll", "baking", "--steps", "2")


def test_a_characters_odds_use_their_level(dot):
    assert json.loads(dot("odds", "baking", "--json"))["fail"] == "0"
    assert "20/27" in dot("odds", "--ability", "ears")


def test_karma_shows_the_dice_and_the_one_that_is_kept(dot):
    shown = dot("roll", "baking", "--seed", "2")
    assert shown.splitlines()[1:] == [
        "  Fudge dice -1 -1 -1",
        "  keep the highest: -1, which counts as 0",
        "It succeeds.",
    ]


def test_failing_lowers_the_ladder_at_risk(dot):
    assert "Health: Protected -> Injured." in dot("roll", "flying", "--risk", "health", "--steps", "2")


def test_failing_a_wealth_task_lowers_wealth_by_one_step_only(dot):
    assert "Wealth: Few Coins -> Empty Purse." in dot("roll", "wealth", "--seed", "2")
    assert "more than one step" in dot("roll", "wealth", "--steps", "2")


def test_a_near_miss_for_a_skill_is_pointed_out(dot):
    assert 'Did you mean "Baking"?' in dot("roll", "bakeing")


def test_an_overriding_power_needs_no_roll(dot):
    assert "nothing to roll" in dot("roll", "--power", "stops time")
    assert json.loads(dot("odds", "stops time", "--json")) == {"fail": "0", "success": "1", "good": "0"}


def test_the_starter_has_no_problem_and_gives_each_child_a_turn_to_shine():
    night = load([template_file("starters", "chop-chop.yaml")])
    assert not night.problems
    best = {member.character.name for scene in night.scenes for task in scene.tasks for member in task.best}
    assert best == {"Doc Juniper", "Marlowe Finch"}
