import json

import pytest
from click.testing import CliRunner

import printgen
from printgen.cli.main import main

HOPELESS = "space_pirates:\n  crew: [Zoë]\n  crew_die: d4\n  pirate_die: d12\n  pirates: 8\n  ship_hull: 8\n"
TOO_LONG = "space_pirates: {crew: 1, one_ship: yes, beam: 1}"


@pytest.fixture
def run(write):
    return lambda text, *flags: CliRunner().invoke(main, ["simulate", str(write(text)), "--seed", "3", *flags])


def test_a_random_ship_is_the_one_that_was_last_built(run, write):
    night, flags = "space_pirates: {ship: random}", ("--json", "--games", "5")
    file = write(night)
    as_printed, from_the_flag = (run(f"seed: {seed}\n{night}", *flags).stdout for seed in (7, 3))
    printgen.build(write(night), seed=7, output=file.parent / "output")
    assert run(night, *flags).stdout == as_printed != from_the_flag


def test_json_is_repeatable_and_adds_up(run):
    first, second = (json.loads(run("space_pirates:", "--json", "--games", "50").stdout) for _ in range(2))
    assert first == second
    assert first["win_interval"][0] <= first["win_rate"] <= first["win_interval"][1]
    assert sum(first["rounds"].values()) == 50


def test_a_hopeless_game_gets_a_warning_and_a_chart(run):
    result = run(HOPELESS, "--games", "40")
    assert "--tune" in result.stderr
    assert "###" in result.stdout


def test_a_told_game_names_the_crew(run):
    assert run(HOPELESS, "--tell", "--games", "1").stdout.startswith("Round 1\n  Zoë ")


def test_tuning_says_which_of_a_familys_numbers_it_replaces_and_can_be_pasted_in(run):
    said, _, proposal = run(TOO_LONG, "--tune", "--games", "200").stdout.partition("space_pirates:\n")
    assert "this replaces your beam." in said
    assert "# in place of your 1" in proposal
    pasted = run(f"space_pirates:\n  crew: 1\n  one_ship: yes\n{proposal}", "--tune", "--games", "200").stdout
    assert 'These numbers already suit "easy"' in pasted


def test_a_scenario_without_the_game_is_refused(run):
    result = run("title: Quiet night")
    assert (result.exit_code, "no game of Space Pirates" in result.stderr) == (1, True)


@pytest.mark.parametrize("rules", ["starter", "full"])
def test_each_childs_part_is_reported_and_an_idle_one_does_nothing(run, rules):
    text = f"space_pirates: {{rules: {rules}, crew: [{{name: Ida, colour: purple}}, Ole]}}"
    ida, ole = json.loads(run(text, "--json", "--games", "30", "--idle", "ole").stdout)["crew"]
    assert (ida["name"], ida["rolls_per_round"] > 0.5, ida["longest_wait"] <= 1) == ("Ida", True, True)
    assert (ole["name"], ole["rolls_per_round"], ole["longest_wait"] > 5) == ("Ole", 0, True)


@pytest.mark.parametrize("section", ["mission: 4", "difficulty: classic"])
def test_tactics_give_each_thoughtless_crews_wins(run, section):
    night, flags = f"space_pirates: {{{section}}}", ("--tactics", "--games", "40")
    report = json.loads(run(night, *flags, "--json").stdout)
    assert list(report["tactics"]) == ["stay", "chase", "random"]
    assert report["tactics"]["random"] < report["win_rate"]
    assert f"Sitting still      {report['tactics']['stay']:.1%}" in run(night, *flags).stdout


@pytest.mark.parametrize("mission", [5, 11, 12])
def test_any_mission_can_be_told(run, mission):
    told = run(f"space_pirates: {{mission: {mission}}}", "--tell", "--games", "1").stdout
    assert told.endswith(("The crew wins!\n", "The pirates win.\n"))


def test_an_idle_stranger_is_refused_with_a_suggestion(run):
    result = run("space_pirates: {crew: [Ida, Ole]}", "--idle", "Olle")
    assert (result.exit_code, '"Olle" is not in the crew. Did you mean "Ole"?' in result.stderr) == (1, True)


def test_a_starter_game_can_be_told_and_tuned(run):
    assert "pops up in" in run("space_pirates: {rules: starter}", "--tell", "--games", "1").stdout
    assert (
        "in place of your 2" in run("space_pirates: {rules: starter, ship_hull: 2}", "--tune", "--games", "200").stdout
    )
