"""A setting: the traits that all have, the powers that some have, and the actions they feed."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Final, Literal, TypeVar, cast

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PrivateAttr,
    SerializerFunctionWrapHandler,
    WrapSerializer,
)

from printgen.core.findings import Finding, InvalidError, error, suggestion, under
from printgen.core.glossary import NO_NAMES, Glossary, Rename
from printgen.core.model import (
    Icon,
    Model,
    Name,
    Names,
    Spelled,
    as_list,
    find,
    or_just_its_name,
    plain,
)
from printgen.core.tables import Table

MOST_TRAITS: Final = 24
MOST_ACTIONS: Final = 12
AfterReveal = Literal["move one", "reassign"]


def _two(axes: dict[str, str]) -> dict[str, str]:
    if len(axes) != 2:
        fix = "Write them as {Stealth: Wits, Speed: Athletics}."
        raise InvalidError("An action has exactly two axes.", fix)
    return axes


class Trait(Model):
    """Something that every character of a setting has dice in."""

    name: Name
    """What it is called."""
    icon: Icon = "⭐"
    """Its picture."""
    text: Name | None = None
    """What it is good for, in a few words."""


class Power(Trait):
    """Something that only some characters have dice in."""

    after_reveal: Annotated[AfterReveal, Spelled({"move 1": "move one"})] | None = None
    """With `secret_focus`, what its owner may do once both sides have shown their dice."""


class Action(Model):
    """Something that is rolled on two axes at once, such as stealth and speed."""

    name: Name
    """What it is called."""
    icon: Icon = "🎲"
    """Its picture."""
    axes: Annotated[dict[Name, Name], AfterValidator(_two)]
    """The two axes, each with the trait that feeds it."""
    combat: bool = False
    """Whether the first axis attacks and the second defends."""

    def fed_by(self, rename: Rename) -> "Action":
        """The action with the name of each axis's trait put through `rename`."""
        axes = {axis: rename(trait) for axis, trait in self.axes.items()}
        return self.model_copy(update={"axes": axes})


_Named = TypeVar("_Named", bound=Trait | Action)
_Trait = Annotated[Trait, or_just_its_name(Trait)]
_Power = Annotated[Power, or_just_its_name(Power)]
_Traits = Annotated[tuple[_Trait, ...], Field(max_length=MOST_TRAITS), BeforeValidator(as_list)]
_Powers = Annotated[tuple[_Power, ...], Field(max_length=MOST_TRAITS), BeforeValidator(as_list)]


def _renamed(named: _Named, rename: Rename) -> _Named:
    return cast(_Named, named.model_copy(update={"name": rename(named.name)}))


class Setting(Model):
    """Where a story happens, as its traits, powers, actions and tables."""

    name: Name
    """A bundled setting, or the name of your own."""
    icon: Icon = "🗺️"
    """Its picture."""
    traits: _Traits = ()
    """What everyone has. Willpower, Strength and Athletics are always there."""
    powers: _Powers = ()
    """What only some characters have."""
    actions: Annotated[tuple[Action, ...], Field(max_length=MOST_ACTIONS)] = ()
    """Common actions with two axes."""
    budget: Annotated[int, Field(ge=3, le=1000)] | None = None
    """The most dice that a character's traits and powers may add up to."""
    benefits: Table | None = None
    """What the special die's top face brings."""
    complications: Table | None = None
    """What the special die's 1 brings."""
    _names: Glossary = PrivateAttr(default_factory=lambda: NO_NAMES)
    _action_names: Glossary = PrivateAttr(default_factory=lambda: NO_NAMES)

    @property
    def names(self) -> Glossary:
        """The glossary of the bundled traits and powers, once the setting is in full."""
        return self._names

    @property
    def action_names(self) -> Glossary:
        """The glossary of the bundled actions, likewise."""
        return self._action_names

    def printed(self, names: Glossary, action_names: Glossary) -> "Setting":
        """The setting with each bundled name as it is printed."""
        actions = [_renamed(action, action_names.printed) for action in self.actions]
        parts = {
            "traits": tuple(_renamed(trait, names.printed) for trait in self.traits),
            "powers": tuple(_renamed(power, names.printed) for power in self.powers),
            "actions": tuple(action.fed_by(names.printed) for action in actions),
        }
        typed = {key: part for key, part in parts.items() if key in self.model_fields_set}
        setting = self.model_copy(update=typed)
        setting._names, setting._action_names = names, action_names
        return setting

    @property
    def trait_names(self) -> Names:
        """The names of its traits, in order."""
        return tuple(trait.name for trait in self.traits)

    @property
    def power_names(self) -> Names:
        """The names of its powers, in order."""
        return tuple(power.name for power in self.powers)

    @property
    def tables(self) -> list[Table]:
        """The tables for the special die: benefits, and then complications."""
        return [table for table in (self.benefits, self.complications) if table]

    def trait(self, name: str) -> Trait:
        """One of this setting's traits or powers, or a plain one that only house rules allow."""
        known = (one for one in (*self.traits, *self.powers) if self.names.find(name, [one.name]))
        return next(known, Trait(name=name))

    def over(self, base: "Setting") -> "Setting":
        """This setting, with whatever it leaves unsaid taken from `base`."""
        own = {key: getattr(self, key) for key in self.model_fields_set}
        traits = [trait for trait in base.traits if not find(trait.name, self.trait_names)]
        traits += [_pictured(trait, base) for trait in self.traits]
        fights = any(action.combat for action in self.actions)
        names = [action.name for action in self.actions]
        actions = []
        for action in base.actions:
            is_replaced = fights if action.combat else find(action.name, names)
            if not is_replaced:
                actions.append(action)
        joined = {"traits": tuple(traits), "actions": (*actions, *self.actions)}
        return base.model_copy(update=own | joined)

    def check(self, whole: "Setting") -> Iterator[Finding]:
        """Faults in this setting as it was typed, given the `whole` that it makes with its base."""
        seen: set[str] = set()
        for key, traits in (("traits", self.traits), ("powers", self.powers)):
            for index, trait in enumerate(traits):
                if (name := plain(whole.names.printed(trait.name))) in seen:
                    message = f'This setting has "{trait.name}" twice.'
                    yield error((key, index), message, "Remove or rename one.")
                seen.add(name)
            seen.update(map(plain, whole.trait_names))
        for index, action in enumerate(self.actions):
            yield from under(("actions", index, "axes"), _check_axes(action.axes, whole))
        least = len(whole.traits)
        if self.budget and self.budget < least:
            message = f"A budget of {self.budget} can't give each of {least} traits a die."
            yield error(("budget",), message, f"Make it {least} or more.")
        for key, table in (("benefits", self.benefits), ("complications", self.complications)):
            yield from under((key,), table.check() if table else ())


def _pictured(trait: Trait, base: Setting) -> Trait:
    """A trait that is only named keeps the picture and words that it has in `base`."""
    known = (one for one in base.traits if plain(one.name) == plain(trait.name))
    return next(known, trait) if trait.model_fields_set == {"name"} else trait


def _check_axes(axes: Mapping[str, str], setting: Setting) -> Iterator[Finding]:
    known = setting.trait_names + setting.power_names
    for axis, trait in axes.items():
        if not setting.names.find(trait, known):
            message = f'The {setting.name} setting has no "{trait}".'
            yield error((axis,), message, suggestion(trait, known))


def _by_name(setting: Setting, in_full: SerializerFunctionWrapHandler) -> Any:
    return setting.name if setting.model_fields_set == {"name"} else in_full(setting)


ChosenSetting = Annotated[Setting, or_just_its_name(Setting), WrapSerializer(_by_name)]
