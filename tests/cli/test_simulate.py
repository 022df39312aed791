import json

import pytest
from click.testing import CliRunner

from printgen.cli.main import main

HOPELESS = "space_pirates:\n  crew: [Zoë]\n  crew_die: d4\n  pirate_die: d12\n  pirates: 8\n  ship_hull: 8\n"


@pytest.fixture
def run(write):
    return lambda text, *flags: CliRunner().invoke(main, ["simulate", str(write(text)), "--seed", "3", *flags])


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


def test_tuned_numbers_can_be_pasted_in_and_won_with(run):
    proposal = run(HOPELESS, "--tune", "--games", "50").stdout.partition("space_pirates:\n")[2]
    assert json.loads(run(f"space_pirates:\n  crew: 1\n{proposal}", "--json").stdout)["win_rate"] >= 0.95


def test_a_scenario_without_the_game_is_refused(run):
    result = run("title: Quiet night")
    assert (result.exit_code, "no game of Space Pirates" in result.stderr) == (1, True)
