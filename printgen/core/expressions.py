"""Dice expressions, such as `2d6+1`, `d20-d4`, `d66` and `4dF`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import Final

from printgen.core import limits
from printgen.core.dice import parse_die
from printgen.core.findings import InvalidError

FUDGE: Final = range(-1, 2)
D66: Final = tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7))
"""Two d6, read as tens and ones."""
_LETTERS: Final = 500
_TERM = r"(?:([0-9]{0,9})d([0-9]{1,9}|f|%)|([0-9]{1,9}))"


@dataclass(frozen=True)
class Dice:
    """Some dice of one kind."""

    count: int
    faces: Sequence[int]
    sign: int = 1

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        kind = "F" if self.faces == FUDGE else self.faces[-1]
        return f"{count}d{kind}"

    @property
    def die(self) -> int:
        """The faces of the real die that is picked up."""
        return 6 if self.faces == D66 else len(self.faces)

    def roll(self, dice: Random) -> list[int]:
        """The face that each die lands on."""
        return [dice.choice(self.faces) for _ in range(self.count)]


@dataclass(frozen=True)
class Expression:
    """Groups of dice to add or take away, and a bonus."""

    dice: tuple[Dice, ...]
    bonus: int = 0

    def __str__(self) -> str:
        groups = "".join(f"{'+' if group.sign > 0 else '-'}{group}" for group in self.dice)
        return groups.removeprefix("+") + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def is_d66(self) -> bool:
        """Whether it is one d66 and nothing else."""
        return self == Expression((Dice(1, D66),))

    @property
    def each_die(self) -> list[tuple[int, int]]:
        """The faces of each real die, and what its number is multiplied by."""
        dice = []
        for group in self.dice:
            if group.faces == D66:
                dice += [(6, 10 * group.sign), (6, group.sign)] * group.count
            else:
                dice += [(group.die, group.sign)] * group.count
        return dice

    def chances(self) -> dict[int, Fraction]:
        """The chance of each total, lowest first.

        A running sum takes 100d100 in a blink, where icepool takes many seconds.
        """
        lowest, ways = self.bonus, [1]
        for group in self.dice:
            lowest += group.count * min(group.sign * face for face in group.faces)
            for _ in range(group.count):
                ways = _with_one_more(ways, group.faces)
        every_way, totals = sum(ways), enumerate(ways, lowest)
        return {total: Fraction(count, every_way) for total, count in totals if count}


def _with_one_more_die(ways: list[int], faces: int) -> list[int]:
    running = list(accumulate([0] * faces + ways + [0] * (faces - 1)))
    return [upper - lower for lower, upper in zip(running, running[faces:], strict=False)]


def _with_one_more(ways: list[int], faces: Sequence[int]) -> list[int]:
    """The ways to make each total, once a die or a d66 is added."""
    if faces != D66:
        return _with_one_more_die(ways, len(faces))
    ones = _with_one_more_die(ways, 6)
    shifted = ([0] * tens + ones + [0] * (50 - tens) for tens in range(0, 60, 10))
    return [sum(counts) for counts in zip(*shifted, strict=True)]


def one_die(faces: int) -> Expression:
    """The expression for a single die."""
    return Expression((Dice(1, range(1, faces + 1)),))


def parse_expression(typed: str) -> Expression:
    """The dice that were typed. Raises InvalidError for anything else."""
    if len(typed) > _LETTERS:
        message = f"That is past the limit of {_LETTERS} letters for dice."
        raise InvalidError(message, "Roll it in parts.")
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
        message = f'"{typed}" is past the limit of {limits.DICE} dice.'
        raise InvalidError(message, "Roll fewer at a time.")
    return Expression(tuple(groups), bonus)


def _faces(typed: str) -> Sequence[int]:
    if typed in ("f", "66"):
        return FUDGE if typed == "f" else D66
    return range(1, parse_die(typed.replace("%", "100")) + 1)
