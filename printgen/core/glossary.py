"""Bundled things that a look may rename, and a file may name by id, in English or as printed."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self, TypeVar

from pydantic import PrivateAttr

from printgen.core.model import Model, plain

T = TypeVar("T")
Rename = Callable[[str], str]


def id_from(name: str) -> str:
    """A name as an id: both "Skinned Knees" and `skinned_knees` give `skinned-knees`."""
    return "-".join(re.findall(r"[^\W_]+", name.casefold()))


class Glossary:
    """The names of one kind of thing. A name that it doesn't know is a family's own, and stays as
    it is.

    Each of `editions` names the same things in the same order: in English first, and as printed
    last.
    """

    def __init__(self, editions: Sequence[Sequence[str]], ids: Sequence[str] = ()) -> None:
        self._english, self._printed = editions[0], editions[-1]
        self._ids = [id_from(name) for name in ids or self._english]
        self._positions: dict[str, int] = {}
        for names in (*reversed(editions), self._ids):
            for position, name in enumerate(names):
                self._positions.setdefault(plain(name), position)

    def id_of(self, typed: str) -> str | None:
        """The id of the bundled thing that was named, if it is one."""
        position = self._positions.get(plain(typed))
        return None if position is None else self._ids[position]

    def printed(self, typed: str) -> str:
        """The name to print for the thing that was named."""
        position = self._positions.get(plain(typed))
        return typed if position is None else self._printed[position]

    def english(self, typed: str) -> str:
        """What to save in a file, unless a look has given that English name to something else."""
        position = self._positions.get(plain(typed))
        if position is None or self.printed(self._english[position]) != self._printed[position]:
            return typed
        return self._english[position]

    def find(self, typed: str, choices: Iterable[str]) -> str | None:
        """The choice that was meant, whichever of its names each side uses."""
        wanted = plain(self.printed(typed))
        return next((choice for choice in choices if plain(self.printed(choice)) == wanted), None)

    def as_typed(self, typed: Iterable[str]) -> Rename:
        """A function that gives a thing's name as it is among `typed`, or else in English."""
        spellings = {self.printed(name): name for name in typed}
        return lambda name: spellings.get(self.printed(name)) or self.english(name)


NO_NAMES = Glossary([()])


class Renamable(Model):
    """Content that remembers how it read before each layer of changes."""

    _earlier: tuple[Self, ...] = PrivateAttr(())

    @property
    def editions(self) -> tuple[Self, ...]:
        """The content after each layer: the bundled English first, and this one last."""
        return (*self._earlier, self)

    @property
    def english(self) -> Self:
        """The content as it is bundled, before any language or look."""
        return self.editions[0]

    def glossary(self, names: Callable[[Self], Iterable[str]], ids: Iterable[str] = ()) -> Glossary:
        """The glossary of what `names` lists. Left out, the ids follow from the English names."""
        return Glossary([tuple(names(edition)) for edition in self.editions], tuple(ids))


def link_editions(changed: object, earlier: object) -> None:
    """Tells each `Renamable` inside `changed` what stood in its place before."""
    if isinstance(changed, Renamable) and isinstance(earlier, type(changed)):
        changed._earlier = earlier.editions
    if isinstance(changed, Model) and isinstance(earlier, Model):
        changed, earlier = dict(changed), dict(earlier)
    if isinstance(changed, tuple) and isinstance(earlier, tuple):
        changed, earlier = dict(enumerate(changed)), dict(enumerate(earlier))
    if isinstance(changed, dict) and isinstance(earlier, dict):
        for key in changed.keys() & earlier.keys():
            link_editions(changed[key], earlier[key])


def renamed_keys(mapping: Mapping[str, T], rename: Rename) -> dict[str, T]:
    """The mapping with each key renamed.

    One that names a thing twice stays as it is, for the game's checks to report.
    """
    renamed = {rename(name): value for name, value in mapping.items()}
    return renamed if len(renamed) == len(mapping) else dict(mapping)
