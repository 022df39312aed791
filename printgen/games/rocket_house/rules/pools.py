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
    return face % 2 == 0


def left_over(successes: int, against: int) -> int:
    """A tie leaves nothing over."""
    return max(successes - against, 0)


def level(left: int) -> str:
    return LEVELS[min(left, len(LEVELS) - 1)]


def surprise(face: int, special_die: int) -> Surprise | None:
    if face == special_die:
        return "benefit"
    return "complication" if face == 1 else None


@dataclass(frozen=True)
class Roll:
    faces: tuple[int, ...]
    special_die: int | None = None
    """The size of the first die, if that is the one that looks different."""

    @property
    def successes(self) -> int:
        return sum(map(is_success, self.faces))

    @property
    def surprise(self) -> Surprise | None:
        return surprise(self.faces[0], self.special_die) if self.special_die else None


def roll_pool(size: int, dice: Random, special_die: int | None = None) -> Roll:
    sizes = [special_die if special_die and index == 0 else POOL_DIE for index in range(size)]
    return Roll(tuple(dice.randint(1, faces) for faces in sizes), special_die if size else None)


def roll_axes(pools: Sequence[int], dice: Random, special_die: int | None = None) -> list[Roll]:
    """The special die is one of the pool on the first axis that has dice."""
    first = next((axis for axis, size in enumerate(pools) if size), None)
    return [roll_pool(size, dice, special_die if axis == first else None) for axis, size in enumerate(pools)]


class Pools(NamedTuple):
    first: int
    second: int

    def shifted(self, shift: int) -> "Pools":
        """Moves dice to the first axis, or with a negative number to the second."""
        if not -self.first <= shift <= self.second:
            there = self.second if shift > 0 else self.first
            raise InvalidError(f"You can't move {abs(shift)} from a pool of {there}.", "Move fewer dice.")
        return Pools(self.first + shift, self.second - shift)

    def penalised(self, penalty: int, from_first: int = 0) -> "Pools":
        """The player splits a penalty as they like. What one pool can't pay comes from the other."""
        if from_first > penalty:
            raise InvalidError(f"The penalty is only {penalty}.", f"Take {penalty} or fewer from the first axis.")
        first = min(max(from_first, penalty - self.second), self.first)
        return Pools(self.first - first, max(self.second - (penalty - first), 0))


def banked(saved: int, size: int) -> tuple[int, bool]:
    """What the bank holds after one more is put in, and whether that made something big happen."""
    return (0, True) if saved + 1 >= size else (saved + 1, False)
