"""Values as they were typed. A form shows these, so that a wrong one can be put right."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from typing import Any

from printgen.core import limits
from printgen.core.findings import Keys
from printgen.core.model import as_list, find
from printgen.inputs.tree import follow
from printgen.web.editor.identities import Ids, uniform


@dataclass(frozen=True)
class Field:
    """One place in a game night's files, and whatever was typed there."""

    value: Any
    """Text, a map or a list; None where nothing was typed."""
    way: Keys = ()
    ids: Ids = field(default_factory=dict, compare=False, repr=False)

    def __getitem__(self, key: str | int) -> "Field":
        steps = follow(self.value, (key,))
        return Field(steps[0].value if steps else None, (*self.way, key), self.ids)

    def down(self, way: Keys) -> "Field":
        """The field at the end of a way that starts here."""
        return self[way[0]].down(way[1:]) if way else self

    def or_its(self, key: str) -> "Field":
        """The field under `key`. Plain text here stands for it, as in `ship: shuttle`."""
        if isinstance(self.value, str):
            return Field(self.value, (*self.way, key), self.ids)
        return self[key]

    @property
    def key(self) -> str | int:
        """The last step of the way to this field."""
        return self.way[-1]

    @property
    def children(self) -> list["Field"]:
        """The entries of a map or a list. Text has none."""
        if isinstance(self.value, dict):
            return [self[key] for key in self.value]
        if isinstance(self.value, list):
            return [self[index] for index in range(len(self.value))]
        return []

    @property
    def text(self) -> str:
        """What a box shows for this field. A list has commas between its items."""
        if isinstance(self.value, list):
            return ", ".join(child.text for child in self.children)
        return self.value if isinstance(self.value, str) else ""

    @property
    def names(self) -> list[str]:
        """The names in a list, which may also be typed with commas between."""
        names = as_list(self.value)
        return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []

    @property
    def item(self) -> str:
        """The lasting identity of a hero, card or row. Any other field has none."""
        return self.ids.get(uniform(self.way), "")

    @property
    def address(self) -> list[object]:
        """The way to this field, as a page sends it back. Each item is named by its identity."""
        steps: list[object] = []
        for name, key in zip(self._identities(), self.way, strict=True):
            steps.append({"id": name, "key": key} if name else key)
        return steps

    @property
    def id(self) -> str:
        """A name for this field in HTML, which lasts as long as the identities along its way."""
        pairs = zip(self._identities(), uniform(self.way), strict=True)
        steps = [name or key for name, key in pairs]
        return "f" + hashlib.sha256(json.dumps(steps).encode()).hexdigest()[:10]

    def _identities(self) -> list[str | None]:
        way = uniform(self.way)
        return [self.ids.get(way[: depth + 1]) for depth in range(len(way))]

    def holds(self, way: Keys) -> bool:
        """Whether a way leads to this value, or into it."""
        start = uniform(way[: len(self.way)])
        return list(map(str, start)) == list(map(str, uniform(self.way)))


def matches(way: Keys, pattern: Keys) -> bool:
    """Whether a way fits a pattern, in which "*" stands for any key."""
    pairs = zip(uniform(way), uniform(pattern), strict=False)
    return len(way) == len(pattern) and all(wanted in ("*", key) for key, wanted in pairs)


def unused_name(wanted: str, entries: Field) -> str:
    """The wanted name, with a number after it if one of the entries has it already."""
    taken = [entry.or_its("name").text for entry in entries.children]
    name, number = wanted, 1
    while find(name, taken):
        number += 1
        name = f"{wanted} {number}"
    return name


def name_from_file(stem: str) -> str:
    """A name for what came in a file: "lost_things" gives "Lost things"."""
    return " ".join(re.split(r"[\s_-]+", stem)).strip().capitalize()[: limits.NAME_LETTERS]
