"""What a hit does, and what that costs on the next action."""

from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum
from typing import Final


class State(StrEnum):
    """What a hit can leave somebody with."""

    STUNNED = "stunned"
    HURT = "hurt"
    WINDED = "winded"
    KNOCKED_OUT = "knocked-out"
    TRIPPED = "tripped"


PENALTIES: Final = {State.HURT: 1, State.WINDED: 2, State.TRIPPED: 1}
_LASTING: Final = frozenset({State.HURT, State.KNOCKED_OUT})


@dataclass(frozen=True)
class Toughness:
    """The three traits that decide how much a hit does."""

    willpower: int
    strength: int
    athletics: int

    @property
    def fatigue(self) -> int:
        """The damage that they can take in all."""
        return self.willpower + self.strength + self.athletics

    def thresholds(self, knock_out: bool) -> dict[State, int]:
        """The damage in one hit that brings each state."""
        usual = {
            State.STUNNED: self.willpower,
            State.HURT: self.strength,
            State.WINDED: self.athletics,
        }
        half_rounded_up = (self.fatigue + 1) // 2
        return usual | {State.KNOCKED_OUT: half_rounded_up} if knock_out else usual

    def states_from(self, damage: int, knock_out: bool) -> frozenset[State]:
        """The states that one hit of this damage brings."""
        thresholds = self.thresholds(knock_out)
        return frozenset(state for state, least in thresholds.items() if damage >= least)


def is_serious(from_one_hit: Set[State]) -> bool:
    """Whether one hit both hurt and knocked out."""
    return {State.HURT, State.KNOCKED_OUT} <= from_one_hit


def _waiting(states: Set[State]) -> frozenset[State]:
    """Winded waits for the action after a stun."""
    return frozenset(states & {State.WINDED} if State.STUNNED in states else ())


def penalty(states: Set[State]) -> int:
    """The dice that these states take from the next action."""
    return sum(PENALTIES.get(state, 0) for state in states - _waiting(states))


def after_acting(states: Set[State]) -> frozenset[State]:
    """The states that are left once that action is over."""
    return _waiting(states) | (states & _LASTING)
