"""Two sides, ready to roll against each other on one axis or two."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.core.findings import InvalidError
from printgen.games.rocket_house.rules.exchange import (
    Condition,
    Stance,
    check_stance,
    steps_to_ready,
)
from printgen.games.rocket_house.rules.hero import RocketHero
from printgen.games.rocket_house.rules.models import Rules
from printgen.games.rocket_house.rules.pools import Pools
from printgen.games.rocket_house.rules.setting import Action
from printgen.games.rocket_house.rules.states import State, Toughness


@dataclass(frozen=True)
class Side:
    """A character or a difficulty, with its pools ready to roll."""

    name: str
    steps: Sequence[tuple[str, Pools]]
    """The pools at the start, and after each thing that changes them."""
    toughness: Toughness
    stance: Stance
    special_die: int | None
    """Only players roll one."""

    @property
    def pools(self) -> Pools:
        """The pools that are rolled, after every change."""
        return self.steps[-1][1]

    @property
    def condition(self) -> Condition:
        """The Fatigue and the states with which this side starts."""
        fatigue = max(self.toughness.fatigue - self.stance.fatigue_lost, 0)
        return Condition(fatigue, self.stance.states)


def check_stance_suits(action: Action | None, stance: Stance) -> None:
    """Refuses a shift or a manoeuvre that the action has no room for.

    `action` is None for a task on one trait.
    """
    if not action and (stance.shift or stance.after_reveal):
        raise InvalidError("One trait has no second axis to move dice to.", "Choose an action.")
    if stance.manoeuvre and not (action and action.combat):
        raise InvalidError("Manoeuvres are for combat.", "Choose a fight as the action.")


def hero_side(hero: RocketHero, pools: Pools, stance: Stance, rules: Rules) -> Side:
    """A character's side. One whom nobody plays rolls no special die."""
    check_stance(hero, stance, rules)
    special_die = None if hero.character.sheet == "card" else rules.special_die
    steps = list(steps_to_ready(pools, stance, rules.secret_focus))
    return Side(hero.name, steps, hero.toughness, stance, special_die)


def rated_side(name: str, pools: Pools, stance: Stance, rules: Rules) -> Side:
    """The side of a difficulty, or of a foe with no sheet.

    Its Willpower, Strength and Athletics all match its defence.
    """
    if stance.after_reveal:
        message = "Only a character with a power can move dice after the reveal."
        raise InvalidError(message, "Name an opponent.")
    toughness = Toughness(*[pools.second or pools.first or 1] * 3)
    return Side(name, [*steps_to_ready(pools, stance, rules.secret_focus)], toughness, stance, None)


@dataclass(frozen=True)
class Contest:
    """A trait or an action, and the two sides that roll it. Both must be able to act."""

    name: str
    action: Action | None
    """None for a task on one trait."""
    actor: Side
    opponent: Side

    @property
    def axes(self) -> list[str]:
        """The name of each thing that is rolled for: the action's two axes, or the one trait."""
        return list(self.action.axes) if self.action else [self.name]

    @property
    def combat(self) -> bool:
        """Whether the action is a fight."""
        return bool(self.action and self.action.combat)

    def __post_init__(self) -> None:
        for side in (self.actor, self.opponent):
            if side.condition.out_of_the_scene:
                message = f"{side.name} is out of the scene, and can't roll."
                raise InvalidError(message, "Let them rest for a scene.")
            if State.STUNNED in side.stance.states and not self.combat:
                message = f"{side.name} is Stunned, and loses this action."
                raise InvalidError(message, "They may only defend.")
