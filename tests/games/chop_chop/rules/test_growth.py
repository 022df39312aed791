import pytest

from printgen.core.findings import InvalidError
from printgen.games.chop_chop.rules.growth import ChopChopGrowth
from tests.games.chop_chop.rules.helpers import character, game

GROWTH = ChopChopGrowth(game())
DOC = character(profession="doctor", related=["Biology"], hero_points=1)


@pytest.mark.parametrize(
    ("typed", "becomes", "price"),
    [
        ("climbing", "Trained", 1),
        ("Yodelling", "Trained", 1),
        ("Biology", "Master", 2),
        ("First Aid", "Superhero", 4),
        ("Courage", "Stoic", 1),
    ],
)
def test_growth_costs_what_making_a_character_does(typed, becomes, price):
    grown, step = GROWTH.improve(DOC, typed, nights=2 * price - 1)
    assert (step.becomes, step.price, GROWTH.spent(grown)) == (becomes, price, price)
    hero = game().hero(grown)
    assert hero.spent == hero.budget == 4 + price
    assert hero.level(typed) != game().hero(DOC).level(typed)
    assert list(game().check(grown)) == []
    with pytest.raises(InvalidError, match="has not earned"):
        GROWTH.improve(DOC, typed, nights=2 * price - 2)


def test_two_steps_in_one_skill_add_up():
    once, _ = GROWTH.improve(DOC, "Climbing", nights=5)
    twice, _ = GROWTH.improve(once, "CLIMBING", nights=5)
    assert (twice.earned, GROWTH.to_spend(twice, nights=5)) == ({"Climbing": 2}, 0)


def test_a_slip_is_not_taken_for_a_new_skill():
    with pytest.raises(InvalidError, match='Did you mean "Climbing"'):
        GROWTH.improve(DOC, "Climbng", nights=1)


def test_a_dilettante_grows_on_the_ladders():
    idle = character(profession="dilettante")
    assert [idea.name for idea in GROWTH.ideas(idle)] == ["Health", "Courage", "Wealth"]
    with pytest.raises(InvalidError, match="choose a ladder"):
        GROWTH.improve(idle, "Climbing", nights=9)
