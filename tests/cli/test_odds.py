import json
from fractions import Fraction

import pytest

from printgen.cli.chart import percent


@pytest.mark.parametrize(
    ("line", "success"),
    [
        ("sips --die d4 --difficulty 2", "3/4"),
        ("SIPS --die 4 --difficulty simple --success beat", "1/2"),
        ("sips --die d4 --skill 1 --difficulty 2", "1"),
        ("sips --die d12 --skill 3 --difficulty 10", "1/2"),
        ("sips --die d6 --power d4 --difficulty 4 --consequences 2", "1/4"),
        ("sips --die d4 --difficulty 5", "0"),
        ("sips --die d4 --with d6", "5/8"),
        ("sips --die d2 --difficulty 3 --pass-to d4", "3/8"),
        ("sips --die d2 --difficulty 1 --against d4", "5/8"),
        ("zoe.yaml feet --skill hide --difficulty 4 --carrying sad", "5/8"),
        ("night.yaml --who gran feet --difficulty 10", "1"),
    ],
)
def test_the_chance_of_success_is_an_exact_fraction(family, line, success):
    assert json.loads(family(f"odds {line} --json")) == {"success": success}


def test_a_contest_can_be_tied(family):
    chances = json.loads(family("odds sips --die d4 --versus d4 --json"))
    assert chances == {"success": "3/8", "tie": "1/4", "failure": "3/8"}


def test_the_chart_fills_in_the_totals_that_pass(family):
    *_, one, two, _, _, verdict = family("odds sips --die d4 --difficulty 2").splitlines()
    assert (one[-1], two[-1], verdict) == (".", "#", "Success: 3/4 (75%)")


def test_dice_have_a_chance_for_each_total(family):
    odds = json.loads(family("odds 2d6+1 --at-least 12 --json"))
    assert (odds["success"], odds["mean"], odds["totals"]["8"]) == ("1/12", "8", "1/6")


def test_a_long_chart_is_gathered_into_bands(family):
    assert family("odds d100").splitlines()[0].split()[:5] == ["1", "to", "5", "1/20", "5%"]


def test_a_tables_rows_have_chances(family):
    assert json.loads(family("odds --table locker night.yaml --json")) == {"rows": {"A sock": "3/4", "A cat": "1/4"}}


def test_a_percentage_never_rounds_to_certainty():
    shown = [percent(Fraction(share, 10_000)) for share in (0, 1, 1250, 9999, 10_000)]
    assert shown == ["0%", "<0.1%", "12.5%", ">99.9%", "100%"]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("spis --die d4", 'Did you mean "sips"'),
        ("sips --die d4 --difficulty 2 --consequences 4", "0<=x<=3"),
        ("sips --die d4 --difficulty 2 --at-least 3", "--at-least"),
        ("sips --die d4 --with d4 --versus d4", "Choose one"),
        ("sips --die wobbly --difficulty 2", "not a die"),
    ],
)
def test_wrong_usage_is_explained(family, line, says):
    assert says in family(f"odds {line}", status=2)
