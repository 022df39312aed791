"""Values as they were typed, each with the way to it. A form shows these, so that a wrong value can be put right."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from printgen.core.findings import Keys
from printgen.core.model import plain
from printgen.inputs.tree import follow


@dataclass(frozen=True)
class Field:
    value: Any
    """Text, a map or a list; None where nothing was typed."""
    way: Keys = ()

    def __getitem__(self, key: str | int) -> "Field":
        steps = follow(self.value, (key,))
        return Field(steps[0].value if steps else None, (*self.way, key))

    def down(self, way: Keys) -> "Field":
        return self[way[0]].down(way[1:]) if way else self

    def or_its(self, key: str) -> "Field":
        """For a value that may stand for one key of a map, as `ship: shuttle` does."""
        return self if isinstance(self.value, str) else self[key]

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
    def id(self) -> str:
        """For HTML, whatever letters the keys have."""
        return "f" + hashlib.sha256(json.dumps(self.way).encode()).hexdigest()[:10]

    def holds(self, way: Keys) -> bool:
        """Whether the way leads to this value, or into it."""
        return _alike(way[: len(self.way)]) == _alike(self.way)


def _alike(way: Keys) -> list[str]:
    """Words are the same key in any spelling, but the rows `1-2` and `12` are not."""
    return [str(key) if str(key)[:1].isdigit() else plain(key) for key in way]
