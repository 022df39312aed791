import re
from pathlib import Path

import pytest

from tests.cli import sips_family

printgen = sips_family.printgen


def numbers(pattern, text):
    return [int(number) for number in re.search(pattern, text).groups()]


def test_dice_show_their_working_and_a_seed_repeats_them(printgen):
    shown = printgen("roll 2d6 - d4 + 1 --seed 3")
    a, b, c, total = numbers(r"2d6 \[(\d) (\d)\] - d4 \[(\d)\] \+ 1 = (-?\d+)", shown)
    assert total == a + b - c + 1
    assert printgen("roll 2d6-d4+1 --seed 3") == shown
    assert printgen("roll 50d100") != printgen("roll 50d100")


def test_fudge_dice_show_their_signs(printgen):
    signs, total = re.fullmatch(r"9dF \[(.*)\] = (.*)\n", printgen("roll 9dF --seed 1")).groups()
    assert int(total) == signs.count("+") - signs.count("-")


def test_a_familys_table_is_found_by_part_of_its_name(printgen):
    shown = {printgen(f"roll --table locker night.yaml --seed {seed}").splitlines()[1] for seed in range(20)}
    assert shown == {*(f"The d4 shows {face}: A sock" for face in (1, 2, 3)), "The d4 shows 4: A cat"}


@pytest.mark.parametrize("name", ["consequence", "skill-ideas", "super-powers", "adventure-ideas", "pirate-choices"])
def test_bundled_tables_need_no_file(printgen, name):
    assert re.search(r"shows \d+: \w", printgen(f"roll --table {name}"))


def test_a_task_adds_the_die_the_skill_and_the_power(printgen):
    shown = printgen("roll zoe.yaml feet --skill hide --power --difficulty 2 --carrying tired --seed 1")
    die, power, total = numbers(r"Zoë: Feet d8 \[(\d)\] \+ Hide 2 \+ 007 d10 \[(\d+)\] = (\d+)", shown)
    assert total == die + 2 + power
    assert "Difficulty 2 + 2 for Consequences = 4. Success!" in shown


def test_a_task_has_no_risk_and_a_challenge_does(printgen):
    line = "roll zoe.yaml body --power --difficulty 15"
    assert "takes" not in printgen(line)
    shown = printgen(f"{line} --challenge")
    assert shown.count("Zoë takes") == 2
    assert "A friend can help by passing difficulty 15" in shown
    assert "misusing" in printgen("roll zoe.yaml body --misuse --difficulty 2")


def test_a_challenge_earns_marks_under_the_scenarios_options(printgen):
    line = "roll zoe.yaml feet --skill hide --difficulty 2 --challenge"
    assert re.findall(r"mark in (\w+)", printgen(line)) == ["Hide"]
    assert re.findall(r"mark in (\w+)", printgen(f"{line} --scenario night.yaml")) == ["Hide", "Feet"]


def test_working_together_both_must_pass(printgen):
    line = "roll night.yaml --who mia feet --skill hide --with max"
    assert "they did it" in printgen(f"{line} --their-skill sports")
    assert "needed both" in printgen(f"{line} --their-difficulty 11")


@pytest.mark.parametrize(("pairing", "difficulty", "sign"), [("--pass-to", 10, -1), ("--against", 1, 1)])
def test_the_starter_changes_the_receivers_difficulty(printgen, pairing, difficulty, sign):
    shown = printgen(f"roll night.yaml --who zoë hands --difficulty {difficulty} {pairing} max --seed 5")
    total, harder = numbers(r"(?s)Zoë: .*?= (\d+).*Max: .*Difficulty (\d+)", shown)
    assert harder == 2 + sign * (total - difficulty)


def test_the_higher_total_wins_a_contest(printgen):
    shown = printgen("roll night.yaml --who max body --skill sports --versus zoë --seed 1")
    assert "Max wins!" in shown


def test_the_roll_seed_leaves_a_scenarios_random_character_as_printed(printgen):
    shown = [printgen(f"roll night.yaml --who ada feet --difficulty 2 --seed {seed}") for seed in range(6)]
    assert len({numbers(r"Feet d(\d+)", one)[0] for one in shown}) == 1


def test_an_adult_with_no_numbers_does_not_roll(printgen):
    assert "story" in printgen("roll night.yaml --who gran body --difficulty 9")


def test_help_is_the_games_once_a_file_is_named(printgen):
    assert "--table" in printgen("roll --help")
    assert "--pass-to" in printgen("roll zoe.yaml --help")


@pytest.mark.parametrize(
    ("line", "status", "says"),
    [
        ("roll", 2, "2d6+1"),
        ("roll 2d6 --wobble", 2, "--wobble"),
        ("roll 999d6", 1, "limit"),
        ("roll zoey.yaml feet", 1, 'Did you mean "zoe.yaml"'),
        ("roll --table ideas", 1, "More than one"),
        ("roll --table lokcer", 1, "no table"),
        ("roll night.yaml feet", 2, "--who"),
        ("roll night.yaml --who Mxa feet", 1, "Nobody"),
        ("roll zoe.yaml feet", 2, "--difficulty"),
        ("roll zoe.yaml feat --difficulty 2", 1, 'Did you mean "Feet"'),
        ("roll zoe.yaml feet --difficulty 2 --skill hid", 1, 'Did you mean "Hide"'),
        ("roll zoe.yaml feet --difficulty 2 --skill hide --skill no", 1, "one skill"),
        ("roll zoe.yaml feet --difficulty 2 --power --carrying lost-super-power", 1, "blocks"),
        ("roll zoe.yaml feet --difficulty 2 --consequences 3 --carrying sad", 1, "more than 3"),
        ("roll zoe.yaml feet --difficulty 2 --their-power", 2, "--with"),
        ("roll zoe.yaml feet --with max", 1, "scenario"),
    ],
)
def test_mistakes_are_explained(printgen, line, status, says):
    assert says in printgen(line, status=status)
    assert Path("zoe.yaml").read_bytes() == sips_family.ZOE.encode()
