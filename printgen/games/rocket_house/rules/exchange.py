"""An action on two axes: getting the pools ready, and what comes of them in combat."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Final

from printgen.core.findings import InvalidError
from printgen.games.rocket_house.rules.hero import RocketHero
from printgen.games.rocket_house.rules.models import Rules
from printgen.games.rocket_house.rules.pools import MOST_SHIFT, Pools, Roll, roll_pool
from printgen.games.rocket_house.rules.states import (
    State,
    Toughness,
    after_acting,
    is_serious,
    penalty,
)

MANOEUVRE_COST: Final = 1
CALLED_SHOT_DICE: Final = 3
FULL_DEFENCE_DICE: Final = 2


class Manoeuvre(StrEnum):
    """A special move in a fight."""

    CALLED_SHOT = "called-shot"
    FULL_DEFENCE = "full-defence"
    DISARM = "disarm"
    TRIP = "trip"


@dataclass(frozen=True)
class Stance:
    """What a player chooses, and the states that they start in."""

    shift: int = 0
    """Dice moved to the first axis, or if negative to the second."""
    after_reveal: int = 0
    """A second shift, by a power."""
    manoeuvre: Manoeuvre | None = None
    states: frozenset[State] = frozenset()
    penalty_from_first: int = 0
    fatigue_lost: int = 0


def check_stance(hero: RocketHero, stance: Stance, rules: Rules) -> None:
    """Refuses a move after the reveal that this character has no power for."""
    if not stance.after_reveal:
        return
    if not rules.secret_focus:
        fix = "Set secret_focus: true under rocket_house."
        raise InvalidError("There is no reveal without secret focus.", fix)
    moved = abs(stance.after_reveal)
    may_move_it = hero.may("move one") and moved == 1
    if not may_move_it and not hero.may("reassign"):
        message = f"{hero.name} has no power that moves {moved} after the reveal."
        raise InvalidError(message, "Move the dice beforehand.")


def steps_to_ready(pools: Pools, stance: Stance, secret_focus: bool) -> Iterator[tuple[str, Pools]]:
    """The pools at the start, and after each thing that changes them. The last are rolled."""
    _refuse_the_impossible(stance, secret_focus)
    yield "start", pools
    if stance.shift:
        yield "focus", (pools := pools.shifted(stance.shift))
    if stance.after_reveal:
        yield "after the reveal", (pools := pools.shifted(stance.after_reveal))
    if State.STUNNED in stance.states:
        yield "stunned", (pools := Pools(0, pools.second))
    if stance.manoeuvre:
        yield stance.manoeuvre.replace("-", " "), (pools := manoeuvred(pools, stance.manoeuvre))
    if (dice := penalty(stance.states)) or stance.penalty_from_first:
        yield f"penalty of {dice}", pools.penalised(dice, stance.penalty_from_first)


def _refuse_the_impossible(stance: Stance, secret_focus: bool) -> None:
    if State.STUNNED in stance.states and (stance.shift or stance.after_reveal or stance.manoeuvre):
        fix = "Leave out their shift and manoeuvre."
        raise InvalidError("Someone who is Stunned can only defend.", fix)
    if abs(stance.shift) > MOST_SHIFT and not secret_focus:
        fix = "Move fewer, or play with secret focus."
        raise InvalidError(f"Focus moves at most {MOST_SHIFT} dice.", fix)


def manoeuvred(pools: Pools, manoeuvre: Manoeuvre) -> Pools:
    """The attack and defence pools once a manoeuvre is paid for."""
    if manoeuvre is Manoeuvre.FULL_DEFENCE:
        return Pools(0, pools.second + FULL_DEFENCE_DICE)
    if pools.first < MANOEUVRE_COST:
        fix = "Move fewer dice to defence."
        raise InvalidError("There is no attack die to pay for that manoeuvre.", fix)
    return Pools(pools.first - MANOEUVRE_COST, pools.second)


def extra_dice(margin: int, manoeuvre: Manoeuvre | None) -> int:
    """The dice that a called shot rolls for more damage, if it hits."""
    return CALLED_SHOT_DICE if margin and manoeuvre is Manoeuvre.CALLED_SHOT else 0


def damage(margin: int, extra_successes: int, manoeuvre: Manoeuvre | None) -> int:
    """The Fatigue that an attack takes away. Disarming and tripping take none."""
    return 0 if manoeuvre in (Manoeuvre.DISARM, Manoeuvre.TRIP) else margin + extra_successes


@dataclass(frozen=True)
class Blow:
    """One side's attack against the other's defence."""

    margin: int
    extra: Roll
    damage: int
    states: frozenset[State]
    disarms: bool

    @property
    def serious(self) -> bool:
        """Whether it both hurts and knocks out."""
        return is_serious(self.states)


def strike(
    margin: int,
    manoeuvre: Manoeuvre | None,
    target: Toughness,
    knock_out: bool,
    dice: Random,
) -> Blow:
    """The blow of an attack that has `margin` successes left over after the defence."""
    extra = roll_pool(extra_dice(margin, manoeuvre), dice)
    dealt = damage(margin, extra.successes, manoeuvre)
    tripped = {State.TRIPPED} if margin and manoeuvre is Manoeuvre.TRIP else set()
    disarms = margin > 0 and manoeuvre is Manoeuvre.DISARM
    return Blow(margin, extra, dealt, target.states_from(dealt, knock_out) | tripped, disarms)


@dataclass(frozen=True)
class Condition:
    """How somebody is doing in a fight: the Fatigue that they have left, and their states."""

    fatigue: int
    states: frozenset[State]

    @property
    def out_of_the_scene(self) -> bool:
        """Whether they are exhausted or knocked out."""
        return self.fatigue == 0 or State.KNOCKED_OUT in self.states

    def after(self, blow: Blow) -> "Condition":
        """Their condition after an exchange in which they acted and took this blow."""
        fatigue = max(self.fatigue - blow.damage, 0)
        return Condition(fatigue, after_acting(self.states) | blow.states)
