import json
import re
from fractions import Fraction

import pytest

from printgen.inputs.bundled import template_file
from printgen.scenario.load import load

PARTY = """
rocket_house: {%s}
characters:
  - {system: rocket-house, name: Fern, traits: {Aim: 20, Athletics: 20}, powers: [Telepathy]}
  - {system: rocket-house, name: Blob, sheet: card, traits: {Aim: 1, Athletics: 1, Willpower: 1, Strength: 1}}
"""


@pytest.fixture
def fern(run, write):
    def ask(command, flags, rules="", status=0):
        write(PARTY % rules)
        return run(f"{command} night.yaml --who Fern {flags}", status=status)

    return ask


def test_odds_are_exact_fractions_for_each_level(run):
    odds = json.loads(run("odds rocket-house --dice 3 --against average --json"))
    assert [odds[key] for key in ("success", "basic", "special", "exceptional")] == ["11/32", "15/64", "3/32", "1/64"]


def test_odds_pay_for_a_manoeuvre_and_give_the_chance_of_each_state(run):
    odds = json.loads(run("odds rocket-house --dice 2 --against 0 --manoeuvre called-shot --willpower 1 --json"))
    assert (odds["success"], odds["damage"]["4"], odds["states"]["stunned"]) == ("1/2", "1/16", "1/2")


def test_odds_of_full_defence_add_two_dice_to_the_target(run):
    assert "11/32" in run("odds rocket-house --dice 3 --against 1 --manoeuvre full-defence")


def test_a_characters_odds_cover_both_axes(fern):
    odds = json.loads(fern("odds", "fly --shift 1 --against 3 --against 2 --json"))
    assert [axis["success"] for axis in odds["axes"].values()] == ["1/2", "5/16"]


def test_a_characters_odds_cover_both_directions_of_a_fight(fern):
    odds = json.loads(fern("odds", "fight --versus Blob --json"))
    assert Fraction(odds["taken"]["success"]) == Fraction(1, 2**21)
    assert "Blob hits" in fern("odds", "fight --versus Blob")


def test_a_roll_shows_its_working_and_a_seed_repeats_it(fern):
    flags = "fight --versus Blob --shift -2 --state hurt --manoeuvre called-shot --seed 1"
    shown = fern("roll", flags, "knock_out: true")
    assert shown == fern("roll", flags, "knock_out: true")
    assert "penalty of 1: Attack 17, Defence 21" in shown
    assert "Fatigue 3 -> 0" in shown
    assert "Blob is Stunned, Hurt, Winded and Knocked Out. The hurt is serious." in shown
    assert "Blob is out of the scene" in shown
    assert shown.count("[special d6") == 1
    for faces, evens in re.findall(r"rolls (.*) -> (\d+) even", shown.replace("d6", "")):
        assert len(re.findall("[246]", faces)) == int(evens)


def test_a_table_is_found_in_a_characters_own_setting_or_in_any_bundled_one(run, write):
    cove = "{name: Cove, traits: [Sailing], benefits: {name: Fair winds, rows: [A dolphin, A map]}}"
    write(f"{{system: rocket-house, name: Peg, setting: {cove}}}", "peg.yaml")
    write("rocket_house: {bank: 2}")
    assert run("roll peg.yaml --table winds --scenario night.yaml").startswith("Fair winds")
    assert run("roll --table storybook-benefits").startswith("Storybook benefits")
    assert run("roll --table benefits").startswith("Space benefits")


def test_a_target_with_no_dice_can_be_attacked(fern):
    assert Fraction(json.loads(fern("odds", "fight --against 0 --json"))["success"]) == 1 - Fraction(1, 2**20)


def test_an_unlikely_state_gets_a_short_bar(run):
    shown = run("odds rocket-house --dice 3 --against 3 --willpower 3")
    assert re.search(r"stunned +1/64 +1.6% +#\n", shown)


def test_a_surprise_is_rolled_on_the_settings_table_or_goes_in_the_bank(fern):
    seed = next(seed for seed in range(30) if "benefit" in fern("roll", f"charm --seed {seed}"))
    assert "the bank holds 1 of 3" in fern("roll", f"charm --seed {seed}", "bank: 3")
    assert "something BIG" in fern("roll", f"charm --seed {seed} --benefits 2", "bank: 3")


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("", 2, "Say what to roll"),
        ("pilotting", 1, 'Did you mean "Piloting"?'),
        ("telekinesis", 1, "has no trait, power or action"),
        ("fight --shift 3", 1, "at most 2"),
        ("aim --shift 1", 1, "no second axis"),
        ("sneak --manoeuvre trip", 1, "for combat"),
        ("aim --shift -1", 1, "no second axis"),
        ("fight --after-reveal 1", 1, "secret focus"),
        ("fight --versus Blob --against 3", 2, "not both"),
        ("fight --state soggy", 2, "stunned"),
    ],
)
def test_what_cannot_be_rolled_is_explained(fern, flags, status, said):
    assert said in fern("roll", flags, status=status)


def test_the_starter_has_no_problem_and_a_chance_for_both_children_at_every_task():
    night = load([template_file("starters", "rocket-house.yaml")])
    assert not night.problems
    assert {len(task.chances) for scene in night.scenes for task in scene.tasks} == {2}
