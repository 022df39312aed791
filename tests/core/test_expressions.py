from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from printgen.core.expressions import parse_expression
from printgen.core.findings import InvalidError

D4, D6, FUDGE = range(1, 5), range(1, 7), (-1, 0, 1)


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("d2", [(1, 2)]),
        ("2D6 + 1", [D6, D6, [1]]),
        ("4dF", [FUDGE] * 4),
        ("10-2d4+d6-3", [[7], range(-4, 0), range(-4, 0), D6]),
        ("d%+d4", [range(1, 101), D4]),
    ],
)
def test_chances_agree_with_brute_force(typed, parts):
    ways = Counter(map(sum, product(*parts)))
    assert parse_expression(typed).chances() == {total: Fraction(count, ways.total()) for total, count in ways.items()}


def test_the_biggest_roll_has_exact_chances():
    chances = parse_expression("100d100").chances()
    assert (min(chances), max(chances), chances[101]) == (100, 10_000, Fraction(100, 100**100))


@pytest.mark.parametrize("typed", ["", "7", "d", "2d6+", "2d6 3", "d6*2", "0d6", "d" + "9" * 50])
def test_anything_else_is_not_dice(typed):
    with pytest.raises(InvalidError):
        parse_expression(typed)


@pytest.mark.parametrize("typed", ["d1", "d101", "101d6", "60d6+41dF", "d6" + "+1" * 300])
def test_a_refusal_names_the_limit(typed):
    with pytest.raises(InvalidError, match="limit"):
        parse_expression(typed)
