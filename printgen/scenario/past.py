"""What the journal tells a game night: the heroes who have been kept, and the weeks before."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from printgen.core.game import GROWTH_KEYS, Character
from printgen.core.memory import Memory

HeroKeys = dict[str, Any]
"""The keys of a character file, with every value as text."""

GONE = ""
"""Among changes to a hero's keys, the value of a key that the hero lacks."""


@dataclass(frozen=True)
class KeptHero:
    """A hero as the journal last saw them."""

    id: str
    keys: HeroKeys
    typed: Mapping[Path, HeroKeys]
    """What each file said of them, with the most recent last."""
    listed_as: str = ""
    is_expected: bool = False
    """Whether they were in this night's party, and so may be here under another name."""
    is_new: bool = False
    """Whether they were first rolled for this night, and have not played yet."""

    def typed_in(self, file: Path) -> HeroKeys:
        """What that file said of them or, if it has never had them, what the last one said."""
        return self.typed.get(file) or [self.keys, *self.typed.values()][-1]


@dataclass(frozen=True)
class Past:
    """All that a journal adds to a scenario's files."""

    heroes: Sequence[KeptHero] = ()
    memory: Memory = field(default_factory=Memory)
    seed: int | None = None
    """The one that this night was last recorded with."""
    then: Mapping[str, HeroKeys] = field(default_factory=dict)
    """By their ids, the heroes as they were when this night was printed."""
    story_for: Literal["now", "same growth", "then"] = "now"
    """Whom the story is fitted to: the heroes as they are, less later growth, or as they were."""


NO_PAST = Past()


def keys_of(character: Character) -> HeroKeys:
    """A character's keys, apart from the portrait, whose name depends on the file that gives it."""
    keys = character.model_dump(
        mode="json",
        exclude_unset=True,
        exclude_none=True,
        exclude={"format", "portrait", "was"},
    )
    for key in keys.keys() & GROWTH_KEYS:
        keys[key] = growth_of(character, key)
    return {"system": character.system, **as_text(keys)}


def growth_of(character: Character, key: str) -> dict[str, Any]:
    """One of the `GROWTH_KEYS`, without its empty parts."""
    keys = character.model_dump(mode="json", include={key}, exclude_defaults=True)
    growth: dict[str, Any] = keys.get(key, {})
    return growth


def as_text(value: object) -> Any:
    """A copy in which every value is text, as it is in a file that has been read."""
    if isinstance(value, Mapping):
        return {str(key): as_text(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [as_text(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)


def changed(keys: HeroKeys, changes: HeroKeys) -> HeroKeys:
    """The keys with the changes made, in which `GONE` takes one away."""
    return {key: value for key, value in (keys | changes).items() if value != GONE}
