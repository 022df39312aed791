import pytest

from printgen.core.findings import InvalidError
from printgen.games.rocket_house.rules.contest import Contest, check_stance_suits, hero_side, rated_side
from printgen.games.rocket_house.rules.exchange import Condition, Manoeuvre, Stance, strike
from printgen.games.rocket_house.rules.models import Rules
from printgen.games.rocket_house.rules.pools import Pools
from printgen.games.rocket_house.rules.states import State, Toughness, after_acting
from tests.games.rocket_house.rules.helpers import Loaded, hero

STUNNED, HURT, WINDED, KNOCKED_OUT, TRIPPED = State
TARGET = Toughness(willpower=2, strength=3, athletics=4)


def ready(*states, start=(4, 4), secret=False, powers=(), **stance):
    stance = Stance(states=frozenset(states), **stance)
    return hero_side(hero(powers=list(powers)), Pools(*start), stance, Rules(secret_focus=secret)).pools


def hit(margin, manoeuvre=None, faces=(), knock_out=False):
    return strike(margin, manoeuvre, TARGET, knock_out, Loaded(*faces))


def test_focus_moves_up_to_two_dice_either_way():
    assert (ready(shift=2), ready(shift=-2)) == ((6, 2), (2, 6))
    with pytest.raises(InvalidError, match="at most 2"):
        ready(shift=3)


def test_secret_focus_moves_any_number():
    assert ready(shift=-4, secret=True) == (0, 8)


def test_one_power_moves_one_die_after_the_reveal():
    assert ready(after_reveal=1, secret=True, powers=["Telepathy"]) == (5, 3)
    with pytest.raises(InvalidError, match="no power that moves 2"):
        ready(after_reveal=2, secret=True, powers=["Telepathy"])


def test_another_power_reassigns_everything():
    assert ready(shift=4, after_reveal=-8, secret=True, powers=["Future Sight"]) == (0, 8)


@pytest.mark.parametrize("keys", [{"secret": True}, {"powers": ["Telepathy"]}])
def test_moving_after_the_reveal_needs_both_the_option_and_a_power(keys):
    with pytest.raises(InvalidError):
        ready(after_reveal=1, **keys)


def test_damage_comes_off_fatigue():
    assert Condition(9, frozenset()).after(hit(1)).fatigue == 8


@pytest.mark.parametrize(
    ("damage", "states"),
    [(1, set()), (2, {STUNNED}), (3, {STUNNED, HURT}), (4, {STUNNED, HURT, WINDED}), (9, {STUNNED, HURT, WINDED})],
)
def test_each_state_comes_when_one_hit_equals_its_trait_and_all_can_apply(damage, states):
    assert hit(damage).states == states


def test_the_knock_out_option_is_half_of_full_fatigue_rounded_up():
    assert [KNOCKED_OUT in hit(damage, knock_out=True).states for damage in (4, 5)] == [False, True]


def test_knocked_out_with_hurt_is_serious():
    assert hit(5, knock_out=True).serious
    assert not strike(5, None, Toughness(1, 7, 1), True, Loaded()).serious


def test_at_no_fatigue_a_character_is_out_of_the_scene():
    assert [Condition(2, frozenset()).after(hit(damage)).out_of_the_scene for damage in (1, 3)] == [False, True]


def test_stunned_defends_but_does_not_attack():
    assert ready(STUNNED) == (0, 4)


@pytest.mark.parametrize("stance", [{"shift": -1}, {"manoeuvre": Manoeuvre.FULL_DEFENCE}])
def test_stunned_cannot_turn_attack_dice_into_defence(stance):
    with pytest.raises(InvalidError, match="can only defend"):
        ready(STUNNED, **stance)


def test_hurt_is_one_die_fewer_from_now_on():
    assert sum(ready(HURT)) == 7
    assert after_acting({HURT}) == {HURT}


def test_winded_is_two_dice_fewer_on_one_action():
    assert sum(ready(WINDED)) == 6
    assert after_acting({WINDED}) == set()


def test_winded_waits_for_the_action_after_a_stun():
    assert ready(STUNNED, WINDED) == (0, 4)
    assert after_acting({STUNNED, WINDED}) == {WINDED}


def test_a_penalty_is_split_as_the_player_likes():
    assert [ready(HURT, WINDED, penalty_from_first=n) for n in (0, 1, 3)] == [(4, 1), (3, 2), (1, 4)]


def test_what_one_pool_cannot_pay_comes_from_the_other():
    assert ready(HURT, WINDED, start=(4, 1)) == (2, 0)
    assert ready(HURT, WINDED, start=(1, 4), penalty_from_first=3) == (0, 2)
    assert ready(HURT, WINDED, start=(1, 1)) == (0, 0)


@pytest.mark.parametrize("manoeuvre", [Manoeuvre.CALLED_SHOT, Manoeuvre.DISARM, Manoeuvre.TRIP])
def test_an_attacking_manoeuvre_costs_one_attack_die(manoeuvre):
    assert ready(manoeuvre=manoeuvre) == (3, 4)


def test_a_called_shot_that_hits_adds_the_successes_of_three_more_dice():
    assert hit(1, Manoeuvre.CALLED_SHOT, faces=(2, 5, 6)).damage == 3
    assert hit(0, Manoeuvre.CALLED_SHOT).damage == 0


def test_full_defence_gives_up_the_attack_for_two_more_defence_dice():
    assert ready(manoeuvre=Manoeuvre.FULL_DEFENCE) == (0, 6)


def test_a_penalty_cannot_be_paid_with_an_attack_that_was_given_up():
    assert ready(HURT, manoeuvre=Manoeuvre.FULL_DEFENCE, penalty_from_first=1) == (0, 5)


def test_a_disarm_does_no_damage_and_drops_the_item():
    blow = hit(4, Manoeuvre.DISARM)
    assert (blow.damage, blow.states, blow.disarms) == (0, set(), True)
    assert not hit(0, Manoeuvre.DISARM).disarms


def test_a_trip_does_no_damage_and_costs_one_die_on_the_next_action():
    blow = hit(4, Manoeuvre.TRIP)
    assert (blow.damage, blow.states) == (0, {TRIPPED})
    assert (sum(ready(TRIPPED)), after_acting({TRIPPED})) == (7, set())


@pytest.mark.parametrize(
    ("stance", "said"),
    [
        (Stance(states=frozenset({STUNNED})), "loses this action"),
        (Stance(states=frozenset({KNOCKED_OUT})), "out of the scene"),
        (Stance(fatigue_lost=9), "out of the scene"),
    ],
)
def test_who_cannot_try_an_action_outside_combat(stance, said):
    sides = [rated_side("Fern", Pools(3, 3), one, Rules()) for one in (stance, Stance())]
    with pytest.raises(InvalidError, match=said):
        Contest("Sneak", hero().action("Sneak"), *sides)


def test_manoeuvres_are_for_combat():
    with pytest.raises(InvalidError, match="for combat"):
        check_stance_suits(hero().action("Sneak"), Stance(manoeuvre=Manoeuvre.TRIP))
