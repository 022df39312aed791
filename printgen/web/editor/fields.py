"""Values as they were typed, each with the way to it. A form shows these, so that a wrong value can be put right."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from printgen.core import limits
from printgen.core.findings import Keys
from printgen.core.model import as_list, find
from printgen.inputs.tree import follow
from printgen.web.editor.identities import Ids, uniform


@dataclass(frozen=True)
class Field:
    value: Any
    """Text, a map or a list; None where nothing was typed."""
    way: Keys = ()
    ids: Ids = field(default_factory=dict, compare=False, repr=False)

    def __getitem__(self, key: str | int) -> "Field":
        steps = follow(self.value, (key,))
        return Field(steps[0].value if steps else None, (*self.way, key), self.ids)

    def down(self, way: Keys) -> "Field":
        return self[way[0]].down(way[1:]) if way else self

    def or_its(self, key: str) -> "Field":
        """For a value that may stand for one key of a map, as `ship: shuttle` does."""
        return Field(self.value, (*self.way, key), self.ids) if isinstance(self.value, str) else self[key]

    @property
    def key(self) -> str | int:
        return self.way[-1]

    @property
    def children(self) -> list["Field"]:
        if isinstance(self.value, dict):
            return [self[key] for key in self.value]
        return [self[index] for index in range(len(self.value))] if isinstance(self.value, list) else []

    @property
    def text(self) -> str:
        if isinstance(self.value, list):
            return ", ".join(child.text for child in self.children)
        return self.value if isinstance(self.value, str) else ""

    @property
    def names(self) -> list[str]:
        """For a list of names, which may also be typed with commas between."""
        names = as_list(self.value)
        return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []

    @property
    def item(self) -> str:
        """Its lasting identity, if it has one."""
        return self.ids.get(uniform(self.way), "")

    @property
    def address(self) -> list[object]:
        """The way to it, for a page to send back."""
        names = self._identities()
        return [{"id": name, "key": key} if name else key for name, key in zip(names, self.way, strict=True)]

    @property
    def id(self) -> str:
        """For HTML, whatever letters the keys have. It lasts as long as the identities along the way."""
        steps = [name or key for name, key in zip(self._identities(), uniform(self.way), strict=True)]
        return "f" + hashlib.sha256(json.dumps(steps).encode()).hexdigest()[:10]

    def _identities(self) -> list[str | None]:
        way = uniform(self.way)
        return [self.ids.get(way[: depth + 1]) for depth in range(len(way))]

    def holds(self, way: Keys) -> bool:
        """Whether the way leads to this value, or into it."""
        return list(map(str, uniform(way[: len(self.way)]))) == list(map(str, uniform(self.way)))


def matches(way: Keys, pattern: Keys) -> bool:
    """In a pattern, "*" stands for any key."""
    pairs = zip(uniform(way), uniform(pattern), strict=False)
    return len(way) == len(pattern) and all(wanted in ("*", key) for key, wanted in pairs)


def unused_name(wanted: str, entries: Field) -> str:
    taken = [entry.or_its("name").text for entry in entries.children]
    names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(name for name in names if not find(name, taken))


def name_from_file(stem: str) -> str:
    return " ".join(re.split(r"[\s_-]+", stem)).strip().capitalize()[: limits.NAME_LETTERS]
