"""Each game's roller, in Chromium, against the rules in Python."""

from itertools import product

import pytest

from printgen.core.dice import REAL_DICE
from printgen.games.chop_chop.rules import karma
from printgen.games.rocket_house.rules import pools
from printgen.games.sips.rules.tasks import consequences_earned, least_to_pass
from tests.web.site.rolling import after_each, at_random


def every_roll(*dice):
    return product(*(range(1, faces + 1) for faces in dice if faces))


def offered(phone, name):
    return phone.locator(f"[name={name}]").evaluate_all("(all) => all.map((one) => Number(one.value))")


@pytest.mark.parametrize("success", ["meet", "beat"])
def test_sips(make_site, phone, success):
    """Every roll of every die at one target, and every target against every face of a d20."""
    site = make_site(
        f"success: {success}\ncharacters: [{{system: sips, name: Wren, attributes: random, power: random}}]"
    )
    phone.goto((site / "sips-dice.html").as_uri())
    assert offered(phone, "penalty") == [0, 2, 4, 6]
    usual = {"die": 20, "power": 0, "skill": 1, "difficulty": 5, "penalty": 2}
    changes = [{"die": die, "power": power} for die, power in product(REAL_DICE, (0, 4))]
    changes += [{"die": 2, "power": power} for power in offered(phone, "power")]
    changes += [{name: value} for name in ("skill", "difficulty", "penalty") for value in offered(phone, name)]
    choices = [usual | change for change in changes]
    rolls = [(one, faces) for one in choices for faces in every_roll(one["die"], one["power"])]

    def verdicts(one, faces):
        if sum(faces) + one["skill"] >= least_to_pass(one["difficulty"] + one["penalty"], success):
            return ["works"]
        return ["fails", {1: "card", 2: "two-cards"}[len(consequences_earned(True, bool(one["power"]), False))]]

    assert after_each(phone, rolls) == [verdicts(*roll) for roll in rolls]


def test_rocket_house(make_site, phone):
    """Every face of the special die, with every count of evens in pools of up to five."""
    site = make_site("rocket_house: {special_die: d10}\ncharacters: [{system: rocket-house, name: Bo}]")
    phone.goto((site / "rocket-house-dice.html").as_uri())
    hands = [(4,) * evens + (3,) * (size - evens) for size in range(6) for evens in range(size + 1)]
    contests = [(pools.Roll(mine), pools.Roll(theirs)) for mine, theirs in product(hands, hands)]
    contests += [(pools.Roll((face, 6), 10), pools.Roll((other,))) for face, other in every_roll(10, 6)]
    rolls = [
        (
            {"mine": len(mine.faces), "against": len(other.faces), "special": mine.special_die or 0},
            mine.faces + other.faces,
        )
        for mine, other in contests
    ]
    assert after_each(phone, rolls) == [
        [pools.level(pools.left_over(mine.successes, other.successes)), *filter(None, [mine.surprise])]
        for mine, other in contests
    ]


def test_chop_chop(make_site, phone):
    phone.goto((make_site("characters: [{system: chop-chop, name: Cy}]") / "chop-chop-dice.html").as_uri())
    rolls = [({"level": level}, faces) for level in karma.KEEPS for faces in every_roll(3, 3, 3)]
    assert after_each(phone, rolls) == [
        [karma.RESULTS[karma.result(one["level"], [face - 2 for face in faces])]] for one, faces in rolls
    ]


@pytest.mark.parametrize(("rules", "size"), [("difficulty: classic", 24), ("mission: 3", 15)])
def test_the_pirate_deck_outlasts_a_reload_and_says_when_it_shuffles(make_site, phone, rules, size):
    card, shuffled = "document.querySelector('img').src", ".shuffled"
    phone.goto((make_site(f"space_pirates: {{{rules}}}") / "pirate-deck.html").as_uri())
    first = at_random(phone, 4, card)
    phone.reload()
    assert (phone.inner_text(".left"), phone.evaluate(card)) == (f"Cards left: {size - 4}", first[-1])
    assert phone.evaluate("document.querySelector('img').naturalWidth") > 0
    assert len({*first, *at_random(phone, size - 4, card)}) == size
    assert phone.inner_text(shuffled) == ""
    at_random(phone, 1, card)
    assert "shuffled" in phone.inner_text(shuffled)

    for answer, left in (("dismiss", size - 1), ("accept", size)):
        phone.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        phone.get_by_role("button", name="New game").click()
        assert phone.inner_text(".left") == f"Cards left: {left}"


def test_a_double_tap_draws_one_card(make_site, phone):
    phone.goto((make_site("space_pirates: {rules: full}") / "pirate-deck.html").as_uri())
    before = int(phone.inner_text(".left").split()[-1])
    phone.get_by_role("button", name="Draw a card!").dblclick()
    assert phone.inner_text(".left") == f"Cards left: {before - 1}"


def test_the_rocket_house_verdict_is_in_sight_however_many_dice_are_rolled(make_site, phone):
    site = make_site("language: de\ncharacters: [{system: rocket-house, name: Fern}]")
    phone.goto((site / "rocket-house-dice.html").as_uri())
    phone.evaluate("document.fonts.ready")
    most = phone.locator("[name=mine] option").count() - 1
    sizes = [(mine, against) for mine in range(1, most + 1) for against in (0, 6, 8, most)]
    rolls = [({"mine": mine, "against": against}, [6] * (mine + against)) for mine, against in sizes]
    hidden = "((stage) => stage.scrollHeight - stage.clientHeight)(document.querySelector('.stage'))"
    assert max(after_each(phone, rolls, hidden)) == 0
