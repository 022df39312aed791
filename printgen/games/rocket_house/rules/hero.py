"""A character in their setting, with every number worked out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from printgen.core.findings import Finding, InvalidError, error, suggestion, warning
from printgen.core.model import find, plain
from printgen.core.problems import Code
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.pools import Pools
from printgen.games.rocket_house.rules.ratings import AVERAGE, MOST_DICE
from printgen.games.rocket_house.rules.setting import Action, AfterReveal, Power, Setting, Trait
from printgen.games.rocket_house.rules.states import Toughness

FIGHT: Final = "fight"
"""Names the combat action of any setting."""


def rated(part: Mapping[str, int | str] | str) -> dict[str, int]:
    """A character's traits or powers, without any that are still to be rolled."""
    if isinstance(part, str):
        return {}
    return {name: dice for name, dice in part.items() if isinstance(dice, int)}


@dataclass(frozen=True)
class RocketHero:
    """A character together with their setting, which gives the dice for anything they try."""

    character: Character
    setting: Setting
    basic_traits: Sequence[str] = ()
    """What Willpower, Strength and Athletics are called, which a translation changes."""

    @property
    def name(self) -> str:
        """The character's name."""
        return self.character.name

    @property
    def traits(self) -> list[tuple[Trait, int]]:
        """Each trait with its dice: the setting's, and then any that house rules add."""
        known = self.setting.trait_names + self.setting.power_names
        added = [Trait(name=name) for name in self._listed if not find(name, known)]
        return [(trait, self.dice(trait.name)) for trait in (*self.setting.traits, *added)]

    @property
    def powers(self) -> list[tuple[Power, int]]:
        """Each of the setting's powers that they have, with its dice."""
        return [(power, dice) for power in self.setting.powers if (dice := self.dice(power.name))]

    @property
    def toughness(self) -> Toughness:
        """Their Willpower, Strength and Athletics."""
        return Toughness(*map(self.dice, self.basic_traits))

    @property
    def spent(self) -> int:
        """The dice in all their traits and powers, which a setting's budget limits."""
        return sum(dice for _, dice in (*self.traits, *self.powers))

    def dice(self, name: str) -> int:
        """The dice in a trait or power.

        An unlisted trait is Average, and a power that they lack has none.
        """
        name = self.setting.names.printed(name)
        unlisted = AVERAGE if find(name, self.setting.trait_names) else 0
        return self._listed.get(find(name, self._listed) or "", unlisted)

    def task_dice(self, trait: str | None, powers: Sequence[str]) -> int:
        """The pool for a task: the trait's, or that of a power that applies if it is larger."""
        return max(self.dice(name) for name in (trait, *powers) if name)

    @cached_property
    def _listed(self) -> dict[str, int]:
        listed = rated(self.character.traits) | rated(self.character.powers)
        return {self.setting.names.printed(name): dice for name, dice in listed.items()}

    def grown(self) -> "RocketHero":
        """The hero with the dice that they earned in play counted among their traits and powers."""
        if not self.character.earned:
            return self
        character = self.character
        parts = {"traits": rated(character.traits), "powers": rated(character.powers)}
        for typed, more in character.earned.items():
            if dice := self.dice(typed):
                is_power = self.setting.names.find(typed, self.setting.power_names)
                part = parts["powers" if is_power else "traits"]
                part[self.setting.names.find(typed, part) or typed] = min(dice + more, MOST_DICE)
        return replace(self, character=character.model_copy(update={**parts, "earned": {}}))

    def as_typed(self, name: str) -> str:
        """The key that the character's file has for a trait or power, or should be given."""
        return self.setting.names.as_typed(self.character.rated_names)(name)

    def trait(self, typed: str) -> Trait:
        """One of this character's traits or powers."""
        own = {trait.name: trait for trait, _ in (*self.traits, *self.powers)}
        if name := self.setting.names.find(typed, own):
            return own[name]
        message = f'{self.name} has no trait or power called "{typed}".'
        raise InvalidError(message, suggestion(typed, own))

    def action(self, typed: str) -> Action:
        """The setting's action that was typed. Raises InvalidError if there is none."""
        actions = {action.name: action for action in self.setting.actions}
        if name := self.setting.action_names.find(typed, actions):
            return actions[name]
        if plain(typed) == FIGHT:
            return self.combat
        message = f'The {self.setting.name} setting has no action "{typed}".'
        raise InvalidError(message, suggestion(typed, actions))

    @property
    def combat(self) -> Action:
        """The setting's action for a fight."""
        return next(action for action in self.setting.actions if action.combat)

    def pools(self, action: Action) -> Pools:
        """Their dice on each of an action's axes, before any are moved."""
        return Pools(*map(self.dice, action.axes.values()))

    def may(self, after_reveal: AfterReveal) -> bool:
        """Whether one of their powers allows this move after the reveal."""
        return any(power.after_reveal == after_reveal for power, _ in self.powers)

    def check(self) -> Iterator[Finding]:
        """Finds names that the setting lacks, and spending past its budget."""
        yield from self._check_names("traits", "powers")
        yield from self._check_names("powers", "traits")
        for name in self.character.earned:
            if not self.dice(name):
                lacks = f'{self.name} has no "{name}"'
                message = f"{lacks}, so the dice that it earned are not counted."
                fix = "Remove it, and spend the points again."
                yield warning(("earned", name), message, fix, Code("earned_elsewhere", name=name))
        if (budget := self.setting.budget) and self.spent > budget:
            bought = [f"{trait.name} {dice}" for trait, dice in (*self.traits, *self.powers)]
            rule = f"the {self.setting.name} setting allows {budget}"
            message = f"{self.name} has {self.spent} dice, and {rule}: {' + '.join(bought)}."
            code = Code("rocket_overspent", name=self.name, spent=self.spent, most=budget)
            yield error(("traits",), message, f"Take away {self.spent - budget}.", code)

    def _check_names(self, key: str, other: str) -> Iterator[Finding]:
        known = {"traits": self.setting.trait_names, "powers": self.setting.power_names}
        seen = set()
        for name in rated(getattr(self.character, key)):
            printed = self.setting.names.printed(name)
            if find(printed, known[other]):
                message = f'"{name}" is one of this setting\'s {other}.'
                yield error((key, name), message, f"Move it under {other}.")
            elif not find(printed, known[key]):
                message = f'"{name}" is not one of the {key} of the {self.setting.name} setting.'
                fix = suggestion(name, known[key]) or "Add it to the setting."
                yield error((key, name), message, fix)
            elif plain(printed) in seen:
                yield error((key, name), f'{self.name} has "{name}" twice.', "Remove one.")
            seen.add(plain(printed))
