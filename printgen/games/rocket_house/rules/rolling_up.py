"""Rolls the random traits and powers of a character."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

from printgen.core.model import RANDOM, find
from printgen.games.rocket_house.rules.hero import RocketHero
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.ratings import AVERAGE, MOST_DICE
from printgen.games.rocket_house.rules.setting import Setting

_USUAL_RANGE: Final = (2, 5)
_TRAITS_PER_EXTRA_DIE: Final = 3


def roll_up(character: Character, setting: Setting, dice: Random) -> Character:
    """The character with their random traits and powers rolled.

    Everybody gets the same number of dice: the budget, or a little above Average.
    """
    traits = character.traits
    if isinstance(traits, str):
        traits = dict.fromkeys(setting.trait_names, RANDOM)
    powers = _name_powers(character.powers, setting, dice)
    parts: dict[str, dict[str, int | str]] = {"traits": dict(traits), "powers": powers}
    to_roll = [(key, name) for key in parts for name in parts[key] if parts[key][name] == RANDOM]
    for key, name in to_roll:
        parts[key][name] = 1
    if setting.budget:
        spare = setting.budget - RocketHero(character.model_copy(update=parts), setting).spent
        if spare < 0 and character.powers == RANDOM:
            return roll_up(character.model_copy(update={"powers": {}}), setting, dice)
    else:
        spare = (AVERAGE - 1) * len(to_roll) + len(to_roll) // _TRAITS_PER_EXTRA_DIE
    for (key, name), rating in zip(to_roll, _deal(spare, len(to_roll), dice), strict=True):
        parts[key][name] = rating
    return character.model_copy(update=parts)


def _name_powers(
    typed: Mapping[str, int | str] | str,
    setting: Setting,
    dice: Random,
) -> dict[str, int | str]:
    """The powers, with a name picked for `powers: random` or for one that is called `random`."""
    powers: dict[str, int | str] = {RANDOM: RANDOM} if isinstance(typed, str) else dict(typed)
    if unnamed := find(RANDOM, powers):
        rating = powers.pop(unnamed)
        if free := [name for name in setting.power_names if not find(name, powers)]:
            powers[dice.choice(free)] = rating
    return powers


def _deal(spare: int, hands: int, dice: Random) -> Sequence[int]:
    """Deals spare dice to hands that start with 1. None leaves the usual range while another has
    room.
    """
    ratings = [1] * hands
    for ceiling in (*_USUAL_RANGE, MOST_DICE):
        while spare > 0 and (room := [hand for hand in range(hands) if ratings[hand] < ceiling]):
            ratings[dice.choice(room)] += 1
            spare -= 1
    return ratings
