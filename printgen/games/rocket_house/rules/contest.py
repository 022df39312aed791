"""Two sides, ready to roll against each other on one axis or two."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.core.findings import InvalidError
from printgen.games.rocket_house.rules.exchange import Condition, Plan, check_plan, steps_to_ready
from printgen.games.rocket_house.rules.hero import Hero
from printgen.games.rocket_house.rules.models import Rules
from printgen.games.rocket_house.rules.pools import Pools
from printgen.games.rocket_house.rules.setting import Action
from printgen.games.rocket_house.rules.states import State, Toughness


@dataclass(frozen=True)
class Side:
    name: str
    steps: Sequence[tuple[str, Pools]]
    """The pools at the start, and after each thing that changes them."""
    toughness: Toughness
    plan: Plan
    special_die: int | None
    """Only players roll one."""

    @property
    def pools(self) -> Pools:
        return self.steps[-1][1]

    @property
    def condition(self) -> Condition:
        return Condition(max(self.toughness.fatigue - self.plan.fatigue_lost, 0), self.plan.states)


def check_plan_suits(action: Action | None, plan: Plan) -> None:
    """`action` is None for a task on one trait."""
    if not action and (plan.shift or plan.after_reveal):
        raise InvalidError("One trait has no second axis to move dice to.", "Choose an action.")
    if plan.manoeuvre and not (action and action.combat):
        raise InvalidError("Manoeuvres are for combat.", "Choose a fight as the action.")


def hero_side(hero: Hero, pools: Pools, plan: Plan, rules: Rules) -> Side:
    check_plan(hero, plan, rules)
    special_die = None if hero.character.sheet == "card" else rules.special_die
    return Side(hero.name, [*steps_to_ready(pools, plan, rules.secret_focus)], hero.toughness, plan, special_die)


def rated_side(name: str, pools: Pools, plan: Plan, rules: Rules) -> Side:
    """A difficulty, or a foe with no sheet, whose Willpower, Strength and Athletics all match its defence."""
    if plan.after_reveal:
        raise InvalidError("Only a character with a power can move dice after the reveal.", "Name an opponent.")
    toughness = Toughness(*[pools.second or pools.first or 1] * 3)
    return Side(name, [*steps_to_ready(pools, plan, rules.secret_focus)], toughness, plan, None)


@dataclass(frozen=True)
class Contest:
    name: str
    action: Action | None
    """None for a task on one trait."""
    actor: Side
    opponent: Side

    @property
    def axes(self) -> list[str]:
        return list(self.action.axes) if self.action else [self.name]

    @property
    def combat(self) -> bool:
        return bool(self.action and self.action.combat)

    def __post_init__(self) -> None:
        for side in (self.actor, self.opponent):
            if side.condition.out_of_the_scene:
                raise InvalidError(f"{side.name} is out of the scene, and can't roll.", "Let them rest for a scene.")
            if State.STUNNED in side.plan.states and not self.combat:
                raise InvalidError(f"{side.name} is Stunned, and loses this action.", "They may only defend.")
