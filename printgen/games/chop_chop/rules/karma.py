"""Rolling for a task: three Fudge dice, of which the character's level keeps one."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from random import Random
from typing import Final

from printgen.games.chop_chop.rules.ladders import Level

DICE: Final = 3
RESULTS: Final = {-1: "fail", 0: "success", 1: "good"}
KEEPS: Final[dict[Level, int]] = {"unskilled": 0, "trained": 1, "master": 2, "superhero": 2}
"""Which die each level keeps, counting from the lowest."""


def fudge_face(d6: int) -> int:
    """The Fudge face that an ordinary die stands for: -1 for 1 or 2, 0 for 3 or 4, else 1."""
    return (d6 - 1) // 2 - 1


def roll_d6s(dice: Random) -> list[int]:
    """The faces of three ordinary dice."""
    return [dice.randint(1, 6) for _ in range(DICE)]


def result(level: Level, faces: Sequence[int]) -> int:
    """The face that counts at a level. A superhero never fails."""
    if level == "not possible":
        return -1
    kept = sorted(faces)[KEEPS[level]]
    return max(kept, 0) if level == "superhero" else kept


def dice_needed(level: Level, least: int) -> int | None:
    """How many of the dice must show `least` or more for the result to. None if no roll does."""
    for count in range(DICE + 1):
        if result(level, [least] * count + [-1] * (DICE - count)) >= least:
            return count
    return None


@cache
def chances(level: Level) -> dict[str, Fraction]:
    """The chance of each result at a level."""
    import icepool

    fudge_die = icepool.d6.map(fudge_face)
    results = icepool.map(lambda *faces: result(level, faces), *[fudge_die] * DICE)
    return {name: results.probability(face) for face, name in RESULTS.items()}


def success_chance(level: Level | None) -> Fraction:
    """The chance of not failing at a level. None is a task that needs no roll."""
    return 1 - chances(level)["fail"] if level else Fraction(1)
