"""A character in their setting, with every number worked out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from printgen.core.findings import Finding, InvalidError, error, suggestion
from printgen.core.model import find, plain
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.pools import Pools
from printgen.games.rocket_house.rules.ratings import AVERAGE
from printgen.games.rocket_house.rules.setting import Action, AfterReveal, Power, Setting, Trait
from printgen.games.rocket_house.rules.states import Toughness

FIGHT: Final = "fight"
"""Names the combat action of any setting."""


def rated(part: Mapping[str, int | str] | str) -> dict[str, int]:
    """A character's traits or powers, without any that are still to be rolled."""
    return {} if isinstance(part, str) else {name: dice for name, dice in part.items() if isinstance(dice, int)}


@dataclass(frozen=True)
class Hero:
    character: Character
    setting: Setting
    basic_traits: Sequence[str] = ()
    """What Willpower, Strength and Athletics are called, which a translation changes."""

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def traits(self) -> list[tuple[Trait, int]]:
        """The setting's, and then any that house rules add."""
        known = self.setting.trait_names + self.setting.power_names
        added = [Trait(name=name) for name in self._listed if not find(name, known)]
        return [(trait, self.dice(trait.name)) for trait in (*self.setting.traits, *added)]

    @property
    def powers(self) -> list[tuple[Power, int]]:
        return [(power, dice) for power in self.setting.powers if (dice := self.dice(power.name))]

    @property
    def toughness(self) -> Toughness:
        return Toughness(*map(self.dice, self.basic_traits))

    @property
    def spent(self) -> int:
        return sum(dice for _, dice in (*self.traits, *self.powers))

    def dice(self, name: str) -> int:
        """An unlisted trait is Average. A power that the character lacks has no dice."""
        name = self.setting.names.printed(name)
        unlisted = AVERAGE if find(name, self.setting.trait_names) else 0
        return self._listed.get(find(name, self._listed) or "", unlisted)

    def task_dice(self, trait: str | None, powers: Sequence[str]) -> int:
        """A character rolls the trait, or a power that applies if that has more dice."""
        return max(self.dice(name) for name in (trait, *powers) if name)

    @cached_property
    def _listed(self) -> dict[str, int]:
        listed = rated(self.character.traits) | rated(self.character.powers)
        return {self.setting.names.printed(name): dice for name, dice in listed.items()}

    def as_typed(self, name: str) -> str:
        """The key that the character's file has for a trait or power, or should be given."""
        return self.setting.names.as_typed(self.character.rated_names)(name)

    def trait(self, typed: str) -> Trait:
        """One of this character's traits or powers."""
        own = {trait.name: trait for trait, _ in (*self.traits, *self.powers)}
        if name := self.setting.names.find(typed, own):
            return own[name]
        raise InvalidError(f'{self.name} has no trait or power called "{typed}".', suggestion(typed, own))

    def action(self, typed: str) -> Action:
        actions = {action.name: action for action in self.setting.actions}
        if name := self.setting.action_names.find(typed, actions):
            return actions[name]
        if plain(typed) == FIGHT:
            return self.combat
        raise InvalidError(f'The {self.setting.name} setting has no action "{typed}".', suggestion(typed, actions))

    @property
    def combat(self) -> Action:
        return next(action for action in self.setting.actions if action.combat)

    def pools(self, action: Action) -> Pools:
        return Pools(*map(self.dice, action.axes.values()))

    def may(self, after_reveal: AfterReveal) -> bool:
        return any(power.after_reveal == after_reveal for power, _ in self.powers)

    def check(self) -> Iterator[Finding]:
        yield from self._check_names("traits", "powers")
        yield from self._check_names("powers", "traits")
        if (budget := self.setting.budget) and self.spent > budget:
            bill = " + ".join(f"{trait.name} {dice}" for trait, dice in (*self.traits, *self.powers))
            message = f"{self.name} has {self.spent} dice, and the {self.setting.name} setting allows {budget}: {bill}."
            yield error(("traits",), message, f"Take away {self.spent - budget}.")

    def _check_names(self, key: str, other: str) -> Iterator[Finding]:
        known = {"traits": self.setting.trait_names, "powers": self.setting.power_names}
        seen = set()
        for name in rated(getattr(self.character, key)):
            printed = self.setting.names.printed(name)
            if find(printed, known[other]):
                yield error((key, name), f'"{name}" is one of this setting\'s {other}.', f"Move it under {other}.")
            elif not find(printed, known[key]):
                message = f'"{name}" is not one of the {key} of the {self.setting.name} setting.'
                yield error((key, name), message, suggestion(name, known[key]) or "Add it to the setting.")
            elif plain(printed) in seen:
                yield error((key, name), f'{self.name} has "{name}" twice.', "Remove one.")
            seen.add(plain(printed))
