"""Dice expressions, such as `2d6+1`, `d20-d4` and `4dF`."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import Final

from printgen.core import limits
from printgen.core.dice import parse_die
from printgen.core.findings import InvalidError

FUDGE: Final = range(-1, 2)
_LETTERS: Final = 500
_TERM = r"(?:([0-9]{0,9})d([0-9]{1,9}|f|%)|([0-9]{1,9}))"


@dataclass(frozen=True)
class Dice:
    """Some dice of one kind."""

    count: int
    faces: range
    sign: int = 1

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{'F' if self.faces == FUDGE else len(self.faces)}"

    def roll(self, dice: Random) -> list[int]:
        return [dice.choice(self.faces) for _ in range(self.count)]


@dataclass(frozen=True)
class Expression:
    dice: tuple[Dice, ...]
    bonus: int = 0

    def chances(self) -> dict[int, Fraction]:
        """Of each total, lowest first. A running sum takes 100d100 in a blink, where icepool takes many seconds."""
        lowest, ways = self.bonus, [1]
        for group in self.dice:
            lowest += group.count * min(group.sign * face for face in group.faces)
            for _ in range(group.count):
                ways = _with_one_more_die(ways, len(group.faces))
        every_way = sum(ways)
        return {total: Fraction(count, every_way) for total, count in enumerate(ways, lowest)}


def _with_one_more_die(ways: list[int], faces: int) -> list[int]:
    running = list(accumulate([0] * faces + ways + [0] * (faces - 1)))
    return [upper - lower for lower, upper in zip(running, running[faces:], strict=False)]


def parse_expression(typed: str) -> Expression:
    if len(typed) > _LETTERS:
        raise InvalidError(f"That is past the limit of {_LETTERS} letters for dice.", "Roll it in parts.")
    text = re.sub(r"\s*([-+])\s*", r"\1", typed.strip().casefold().replace("−", "-"))
    if "d" not in text or not re.fullmatch(rf"[-+]?{_TERM}([-+]{_TERM})*", text):
        raise InvalidError(f'"{typed}" is not dice.', "Write something like d20, 2d6+1 or 4dF.")
    groups, bonus = [], 0
    for sign, count, faces, number in re.findall(rf"([-+]?){_TERM}", text):
        if number:
            bonus += int(sign + number)
        else:
            groups.append(Dice(int(count or 1), _faces(faces), int(f"{sign}1")))
    if not all(group.count for group in groups):
        raise InvalidError(f'"{typed}" rolls none of a die.', "Roll 1 or more.")
    if sum(group.count for group in groups) > limits.DICE:
        raise InvalidError(f'"{typed}" is past the limit of {limits.DICE} dice.', "Roll fewer at a time.")
    return Expression(tuple(groups), bonus)


def _faces(typed: str) -> range:
    return FUDGE if typed == "f" else range(1, parse_die(typed.replace("%", "100")) + 1)
