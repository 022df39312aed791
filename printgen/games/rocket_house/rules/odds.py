"""Exact chances."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from printgen.games.rocket_house.rules import pools
from printgen.games.rocket_house.rules.exchange import Manoeuvre, damage, extra_dice
from printgen.games.rocket_house.rules.states import State, Toughness

if TYPE_CHECKING:
    from icepool import Die


def _successes(dice: int) -> "Die[int]":
    import icepool

    return dice @ icepool.d(pools.POOL_DIE).map(lambda face: int(pools.is_success(face)))


@cache
def _margin(dice: int, against: int) -> "Die[int]":
    import icepool

    return icepool.map(pools.left_over, _successes(dice), _successes(against))


def success_chance(dice: int, against: int) -> Fraction:
    """The chance that one pool has more successes than another."""
    return 1 - level_chances(dice, against)["fail"]


def level_chances(dice: int, against: int) -> dict[str, Fraction]:
    """The chance of each level of success, and of failing."""
    levels = _margin(dice, against).map(pools.level)
    return {level: levels.probability(level) for level in pools.LEVELS}


def surprise_chances(special_die: int) -> dict[str, Fraction]:
    """The chances that the special die brings a benefit, and a complication."""
    faces = [pools.surprise(face, special_die) for face in range(1, special_die + 1)]
    return {kind: Fraction(faces.count(kind), special_die) for kind in ("benefit", "complication")}


def damage_chances(
    attack: int,
    defence: int,
    manoeuvre: Manoeuvre | None = None,
) -> dict[int, Fraction]:
    """The chance of each amount of damage. `attack` is the pool after paying for the manoeuvre."""

    def with_extra(margin: int) -> "Die[int]":
        extra = _successes(extra_dice(margin, manoeuvre))
        return extra.map(lambda successes: damage(margin, successes, manoeuvre))

    dealt = _margin(attack, defence).map(with_extra)
    return {amount: dealt.probability(amount) for amount in dealt.outcomes()}


def state_chances(
    dealt: Mapping[int, Fraction],
    target: Toughness,
    knock_out: bool,
) -> dict[State, Fraction]:
    """The chance of each state, from those of each amount of damage. One hit can bring several."""
    chances = dict.fromkeys(target.thresholds(knock_out), Fraction())
    for amount, chance in dealt.items():
        for state in target.states_from(amount, knock_out):
            chances[state] += chance
    return chances
