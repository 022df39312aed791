"""What a hero looks like: the `appearance` key, the parts to choose from, and rolling the rest."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal

from pydantic import BeforeValidator

from printgen.core.dice import seeded
from printgen.core.findings import Finding, InvalidError, closest, error, listed
from printgen.core.model import RANDOM, Model, Name, Names, plain

FEATURES: Final = ("skin", "hair", "hair_colour", "colour")
"""The keys that take one choice each. `wears` takes several."""
_NOTHING = ("nothing", "none")
_THINGS_ROLLED = (1, 2, 2)


class Appearance(Model):
    """A figure built from parts. Any of them may be `random`."""

    skin: Name = RANDOM
    """From `pale` to `dark-brown`."""
    hair: Name = RANDOM
    """Such as `short`, `tight-curls`, `braids` or `headscarf`."""
    hair_colour: Name = RANDOM
    colour: Name = RANDOM
    """The colour of the clothes."""
    wears: Names = ()
    """Things to wear or use, such as `glasses`, `cape` or `wheelchair`."""


def _or_all_random(typed: Any) -> Any:
    if not isinstance(typed, str):
        return typed
    if plain(typed) != RANDOM:
        fix = 'Write "random", or choose parts like this: {hair: braids, wears: [glasses]}'
        raise InvalidError(f'"{typed}" is not an appearance.', fix)
    return dict.fromkeys((*FEATURES, "wears"), RANDOM)


AppearanceOrRandom = Annotated[
    Appearance,
    BeforeValidator(
        _or_all_random,
        json_schema_input_type=Appearance | Literal["random"],
    ),
]


@dataclass(frozen=True)
class Choice:
    """One part that an appearance may have, such as a hair style or a hat."""

    name: str
    also: tuple[str, ...] = ()
    """Other ways to type it."""
    rolled: float = 1
    """How often `random` picks it, against the others."""
    takes: frozenset[str] = frozenset()
    """Places on the body. Two parts clash if they take the same one."""


@dataclass(frozen=True, eq=False)
class Wardrobe:
    """Every choice for every key of an appearance."""

    choices: Mapping[str, Mapping[str, Choice]]
    """For each key of an appearance, its choices by name."""

    def find(self, key: str, typed: str) -> Choice | None:
        """The part that was typed. A part's own name wins over another's nickname."""
        choices, wanted = self.choices[key].values(), plain(typed)
        named = (choice for choice in choices if plain(choice.name) == wanted)
        nicknamed = (choice for choice in choices if wanted in map(plain, choice.also))
        return next(named, None) or next(nicknamed, None)

    def check(self, typed: Appearance) -> Iterator[Finding]:
        """Finds parts that don't exist, and parts that can't be drawn together."""
        for key in FEATURES:
            yield from self._check_name((key,), key, getattr(typed, key))
        worn = [hair] if (hair := self.find("hair", typed.hair)) else []
        for index, name in enumerate(typed.wears):
            if plain(name) not in _NOTHING:
                yield from self._check_name(("wears", index), "wears", name)
            if (thing := self.find("wears", name)) and thing not in worn:
                if other := _clash(thing, worn):
                    message = f'"{thing.name}" and "{other.name}" can\'t be drawn together.'
                    message += " They go in the same place."
                    yield error(("wears", index), message, "Keep one of them.")
                worn.append(thing)

    def _check_name(self, at: tuple[str | int, ...], key: str, typed: str) -> Iterator[Finding]:
        if plain(typed) == RANDOM or self.find(key, typed):
            return
        choices = self.choices[key]
        spellings: dict[str, str] = {}
        for name, choice in choices.items():
            spellings |= dict.fromkeys((*choice.also, name), name)
        if home := next((other for other in self.choices if self.find(other, typed)), None):
            fix = f'Put it under "{home}", or use {listed(choices, "or")}.'
        elif near := closest(typed, spellings, likeness=0.7):
            fix = f'Did you mean "{spellings[near]}"?'
        else:
            fix = f"Use {listed(choices, 'or')}."
        yield error(at, f'"{typed}" is not one of the choices for "{key}".', fix)

    def roll(self, typed: Appearance, seed: int, *whose: object) -> Appearance:
        """The appearance with every part chosen, and called by its own name.

        Each part has its own dice, so choosing one re-rolls no other.
        """

        def pick(key: str, beside: Iterable[Choice], turn: int = 0) -> Choice | None:
            taken = list(beside)
            choices = self.choices[key].values()
            free = [one for one in choices if one not in taken and not _clash(one, taken)]
            return _likeliest(free, seed, "appearance", *whose, key, turn)

        things = [thing for name in typed.wears if (thing := self.find("wears", name))]
        chosen = {}
        for key in FEATURES:
            if choice := self.find(key, getattr(typed, key)) or pick(key, things):
                chosen[key] = choice
        surprises = sum(plain(name) == RANDOM for name in typed.wears)
        if surprises == len(typed.wears) == 1:
            surprises = seeded(seed, "appearance", *whose).choice(_THINGS_ROLLED)
        for turn in range(surprises):
            if thing := pick("wears", [chosen["hair"], *things], turn):
                things.append(thing)
        wears = tuple(dict.fromkeys(thing.name for thing in things))
        return Appearance(**{key: choice.name for key, choice in chosen.items()}, wears=wears)


def has_random_parts(typed: Appearance) -> bool:
    """Whether any part is typed as `random`.

    One that is only left out doesn't count: it is chosen once and for all, by the hero's name.
    """
    features = (getattr(typed, key) for key in FEATURES if key in typed.model_fields_set)
    return RANDOM in map(plain, [*features, *typed.wears])


def _clash(part: Choice, others: Iterable[Choice]) -> Choice | None:
    return next((other for other in others if other.takes & part.takes), None)


def _likeliest(choices: Iterable[Choice], seed: int, *purpose: object) -> Choice | None:
    """Each choice draws its own lot, so a new hat changes only the heroes who now win it."""
    lots = {}
    for one in choices:
        if one.rolled > 0:
            lots[one] = seeded(seed, *purpose, one.name).expovariate(one.rolled)
    return min(lots, key=lots.__getitem__, default=None)
