"""Rolling a pool against a pool, and moving dice between the two axes of an action."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, Literal, NamedTuple

from printgen.core.findings import InvalidError

POOL_DIE: Final = 6
MOST_SHIFT: Final = 2
LEVELS: Final = ("fail", "basic", "special", "exceptional")
Surprise = Literal["benefit", "complication"]


def is_success(face: int) -> bool:
    """Whether a die counts: every even face does."""
    return face % 2 == 0


def left_over(successes: int, against: int) -> int:
    """The successes that the other side's don't cancel. A tie leaves none."""
    return max(successes - against, 0)


def level(left: int) -> str:
    """The level of success for so many left over."""
    return LEVELS[min(left, len(LEVELS) - 1)]


def surprise(face: int, special_die: int) -> Surprise | None:
    """What the special die brings: a benefit on its top face, and a complication on a 1."""
    if face == special_die:
        return "benefit"
    return "complication" if face == 1 else None


@dataclass(frozen=True)
class Roll:
    """The faces that one pool landed on."""

    faces: tuple[int, ...]
    special_die: int | None = None
    """The size of the first die, if that is the one that looks different."""

    @property
    def successes(self) -> int:
        """How many of its dice are even."""
        return sum(map(is_success, self.faces))

    @property
    def surprise(self) -> Surprise | None:
        """What its special die brings, if it has one."""
        return surprise(self.faces[0], self.special_die) if self.special_die else None


def roll_pool(size: int, dice: Random, special_die: int | None = None) -> Roll:
    """Rolls a pool, with the special die as its first."""
    if not size:
        return Roll(())
    sizes = [special_die or POOL_DIE] + [POOL_DIE] * (size - 1)
    return Roll(tuple(dice.randint(1, faces) for faces in sizes), special_die)


def roll_axes(pools: Sequence[int], dice: Random, special_die: int | None = None) -> list[Roll]:
    """Rolls each axis's pool. The special die is in the first that has any dice."""
    rolls = []
    for size in pools:
        rolls.append(roll_pool(size, dice, special_die))
        if size:
            special_die = None
    return rolls


class Pools(NamedTuple):
    """The dice on the two axes of an action: in a fight, attack and defence."""

    first: int
    second: int

    def shifted(self, shift: int) -> "Pools":
        """Moves dice to the first axis, or with a negative number to the second."""
        if not -self.first <= shift <= self.second:
            there = self.second if shift > 0 else self.first
            message = f"You can't move {abs(shift)} from a pool of {there}."
            raise InvalidError(message, "Move fewer dice.")
        return Pools(self.first + shift, self.second - shift)

    def penalised(self, penalty: int, from_first: int = 0) -> "Pools":
        """The pools less a penalty, split as the player likes.

        What one can't pay comes from the other.
        """
        if from_first > penalty:
            fix = f"Take {penalty} or fewer from the first axis."
            raise InvalidError(f"The penalty is only {penalty}.", fix)
        first = min(max(from_first, penalty - self.second), self.first)
        return Pools(self.first - first, max(self.second - (penalty - first), 0))


def banked(saved: int, size: int) -> tuple[int, bool]:
    """What the bank holds after one more is put in, and whether that made something big happen."""
    return (0, True) if saved + 1 >= size else (saved + 1, False)
