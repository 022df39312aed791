import re
from pathlib import Path

import pytest

from tests.cli import sips_family


def numbers(pattern, text):
    return [int(number) for number in re.search(pattern, text).groups()]


def test_dice_show_their_working_and_a_seed_repeats_them(family):
    shown = family("roll 2d6 - d4 + 1 --seed 3")
    a, b, c, total = numbers(r"2d6 \[(\d) (\d)\] - d4 \[(\d)\] \+ 1 = (-?\d+)", shown)
    assert total == a + b - c + 1
    assert family("roll 2d6-d4+1 --seed 3") == shown
    assert family("roll 50d100") != family("roll 50d100")


def test_fudge_dice_show_their_signs(family):
    signs, total = re.fullmatch(r"9dF \[(.*)\] = (.*)\n", family("roll 9dF --seed 1")).groups()
    assert int(total) == signs.count("+") - signs.count("-")


def test_a_familys_table_is_found_by_part_of_its_name(family):
    shown = {family(f"roll --table locker night.yaml --seed {seed}").splitlines()[1] for seed in range(20)}
    assert shown == {*(f"The d4 shows {face}: A sock" for face in (1, 2, 3)), "The d4 shows 4: A cat"}


@pytest.mark.parametrize("name", ["consequence", "skill-ideas", "super-powers", "adventure-ideas", "pirate-choices"])
def test_bundled_tables_need_no_file(family, name):
    assert re.search(r"shows \d+: \w", family(f"roll --table {name}"))


def test_a_task_adds_the_die_the_skill_and_the_power(family):
    shown = family("roll zoe.yaml feet --skill hide --power --difficulty 2 --carrying tired --seed 1")
    die, power, total = numbers(r"Zoë: Feet d8 \[(\d)\] \+ Hide 2 \+ 007 d10 \[(\d+)\] = (\d+)", shown)
    assert total == die + 2 + power
    assert "Difficulty 2 + 2 for Consequences = 4. Success!" in shown


def test_a_task_has_no_risk_and_a_challenge_does(family):
    line = "roll zoe.yaml body --power --difficulty 15"
    assert "takes" not in family(line)
    shown = family(f"{line} --challenge")
    assert shown.count("Zoë takes") == 2
    assert "A friend can help by passing difficulty 15" in shown
    assert "misusing" in family("roll zoe.yaml body --misuse --difficulty 2")


def test_a_challenge_earns_marks_under_the_scenarios_options(family):
    line = "roll zoe.yaml feet --skill hide --difficulty 2 --challenge"
    assert re.findall(r"mark in (\w+)", family(line)) == ["Hide"]
    assert re.findall(r"mark in (\w+)", family(f"{line} --scenario night.yaml")) == ["Hide", "Feet"]


def test_working_together_both_must_pass(family):
    line = "roll night.yaml --who mia feet --skill hide --with max"
    assert "they did it" in family(f"{line} --their-skill sports")
    assert "needed both" in family(f"{line} --their-difficulty 11")


@pytest.mark.parametrize(("pairing", "difficulty", "sign"), [("--pass-to", 10, -1), ("--against", 1, 1)])
def test_the_starter_changes_the_receivers_difficulty(family, pairing, difficulty, sign):
    shown = family(f"roll night.yaml --who zoë hands --difficulty {difficulty} {pairing} max --seed 5")
    total, harder = numbers(r"(?s)Zoë: .*?= (\d+).*Max: .*Difficulty (\d+)", shown)
    assert harder == 2 + sign * (total - difficulty)


def test_a_consequence_may_keep_an_ally_from_helping(family, write):
    write(sips_family.NIGHT + "consequences: {cards: [{name: Sulky, blocks_ally: true}]}")
    line = "roll night.yaml --who max feet --carrying sulky"
    assert "keeps an ally from helping Max" in family(f"{line} --with zoë", status=1)
    assert "Max:" in family(f"{line} --versus zoë")


def test_a_character_is_found_without_accents_or_by_one_word_of_their_name(family, write):
    write(sips_family.NIGHT.replace("name: Ada", "name: Cousin Ada"))
    shown = family("roll night.yaml --who ada feet --with zoe")
    assert re.findall(r"(.*): Feet", shown) == ["Cousin Ada", "Zoë"]


def test_the_higher_total_wins_a_contest(family):
    shown = family("roll night.yaml --who max body --skill sports --versus zoë --seed 1")
    assert "Max wins!" in shown


def test_the_roll_seed_leaves_a_scenarios_random_character_as_printed(family):
    shown = [family(f"roll night.yaml --who ada feet --difficulty 2 --seed {seed}") for seed in range(6)]
    assert len({numbers(r"Feet d(\d+)", one)[0] for one in shown}) == 1


def test_an_adult_with_no_numbers_does_not_roll(family):
    assert "story" in family("roll night.yaml --who gran body --difficulty 9")


def test_help_is_the_games_once_a_file_is_named(family):
    assert "--table" in family("roll --help")
    assert "--pass-to" in family("roll zoe.yaml --help")


@pytest.mark.parametrize(
    ("line", "status", "says"),
    [
        ("roll", 2, "2d6+1"),
        ("roll 2d6 --wobble", 2, "--wobble"),
        ("roll 2d6 --who Max", 2, "--who"),
        ("roll sips --die d8", 2, "character's file"),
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
def test_mistakes_are_explained(family, line, status, says):
    assert says in family(line, status=status)
    assert Path("zoe.yaml").read_bytes() == sips_family.ZOE.encode()
