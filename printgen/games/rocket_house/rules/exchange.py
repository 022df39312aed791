"""An action on two axes: getting the pools ready, and what comes of them in combat."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Final

from printgen.core.findings import InvalidError
from printgen.games.rocket_house.rules.hero import Hero
from printgen.games.rocket_house.rules.models import Rules
from printgen.games.rocket_house.rules.pools import MOST_SHIFT, Pools, Roll, roll_pool
from printgen.games.rocket_house.rules.states import State, Toughness, after_acting, is_serious, penalty

MANOEUVRE_COST: Final = 1
CALLED_SHOT_DICE: Final = 3
FULL_DEFENCE_DICE: Final = 2


class Manoeuvre(StrEnum):
    CALLED_SHOT = "called-shot"
    FULL_DEFENCE = "full-defence"
    DISARM = "disarm"
    TRIP = "trip"


@dataclass(frozen=True)
class Plan:
    """What a player chooses, and the states that they start in."""

    shift: int = 0
    """Dice moved to the first axis, or if negative to the second."""
    after_reveal: int = 0
    """A second shift, by a power."""
    manoeuvre: Manoeuvre | None = None
    states: frozenset[State] = frozenset()
    penalty_from_first: int = 0
    fatigue_lost: int = 0


def check_plan(hero: Hero, plan: Plan, rules: Rules) -> None:
    """Refuses a move after the reveal that this character has no power for."""
    if plan.after_reveal and not rules.secret_focus:
        raise InvalidError("There is no reveal without secret focus.", "Set secret_focus: true under rocket_house.")
    if plan.after_reveal and not hero.may("reassign") and not (hero.may("move one") and abs(plan.after_reveal) == 1):
        message = f"{hero.name} has no power that moves {abs(plan.after_reveal)} after the reveal."
        raise InvalidError(message, "Move the dice beforehand.")


def steps_to_ready(pools: Pools, plan: Plan, secret_focus: bool) -> Iterator[tuple[str, Pools]]:
    """The pools at the start, and after each thing that changes them. The last are the ones to roll."""
    _refuse_the_impossible(plan, secret_focus)
    yield "start", pools
    if plan.shift:
        yield "focus", (pools := pools.shifted(plan.shift))
    if plan.after_reveal:
        yield "after the reveal", (pools := pools.shifted(plan.after_reveal))
    if State.STUNNED in plan.states:
        yield "stunned", (pools := Pools(0, pools.second))
    if plan.manoeuvre:
        yield plan.manoeuvre.replace("-", " "), (pools := manoeuvred(pools, plan.manoeuvre))
    if (dice := penalty(plan.states)) or plan.penalty_from_first:
        yield f"penalty of {dice}", pools.penalised(dice, plan.penalty_from_first)


def _refuse_the_impossible(plan: Plan, secret_focus: bool) -> None:
    if State.STUNNED in plan.states and (plan.shift or plan.after_reveal or plan.manoeuvre):
        raise InvalidError("Someone who is Stunned can only defend.", "Leave out their shift and manoeuvre.")
    if abs(plan.shift) > MOST_SHIFT and not secret_focus:
        raise InvalidError(f"Focus moves at most {MOST_SHIFT} dice.", "Move fewer, or play with secret focus.")


def manoeuvred(pools: Pools, manoeuvre: Manoeuvre) -> Pools:
    if manoeuvre is Manoeuvre.FULL_DEFENCE:
        return Pools(0, pools.second + FULL_DEFENCE_DICE)
    if pools.first < MANOEUVRE_COST:
        raise InvalidError("There is no attack die to pay for that manoeuvre.", "Move fewer dice to defence.")
    return Pools(pools.first - MANOEUVRE_COST, pools.second)


def extra_dice(margin: int, manoeuvre: Manoeuvre | None) -> int:
    return CALLED_SHOT_DICE if margin and manoeuvre is Manoeuvre.CALLED_SHOT else 0


def damage(margin: int, extra_successes: int, manoeuvre: Manoeuvre | None) -> int:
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
        return is_serious(self.states)


def strike(margin: int, manoeuvre: Manoeuvre | None, target: Toughness, knock_out: bool, dice: Random) -> Blow:
    """`margin` is what the attack has left over after the defence."""
    extra = roll_pool(extra_dice(margin, manoeuvre), dice)
    dealt = damage(margin, extra.successes, manoeuvre)
    tripped = {State.TRIPPED} if margin and manoeuvre is Manoeuvre.TRIP else set()
    disarms = margin > 0 and manoeuvre is Manoeuvre.DISARM
    return Blow(margin, extra, dealt, target.states_from(dealt, knock_out) | tripped, disarms)


@dataclass(frozen=True)
class Condition:
    fatigue: int
    states: frozenset[State]

    @property
    def out_of_the_scene(self) -> bool:
        return self.fatigue == 0 or State.KNOCKED_OUT in self.states

    def after(self, blow: Blow) -> "Condition":
        """At the end of an exchange in which this character acted and took `blow`."""
        return Condition(max(self.fatigue - blow.damage, 0), after_acting(self.states) | blow.states)
