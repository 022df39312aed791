"""Plain values that remember where they were typed.

A tree is made of `Map`, `Seq`, text and None. Each entry has its own place, so files can be grafted
into one tree.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from printgen.core.findings import Finding, Keys, error, warning
from printgen.core.model import find, plain
from printgen.core.problems import Code, Problem

EXCERPT_LETTERS = 160
QUOTED_LETTERS = 200  # from each end of a message that quotes a very long value


@dataclass(frozen=True, eq=False)
class Source:
    """A file, with its lines for messages to quote."""

    path: Path
    lines: Sequence[str] = ()


class Place(NamedTuple):
    """A line of a file, counting from 1."""

    source: Source
    line: int = 1

    @property
    def text(self) -> str:
        """The line as it was typed."""
        return self.source.lines[self.line - 1] if self.line <= len(self.source.lines) else ""

    def problem(self, finding: Finding) -> Problem:
        """A finding as a problem at this line."""
        file, excerpt = str(self.source.path), self.text[:EXCERPT_LETTERS].rstrip()
        message = finding.message
        if len(message) > 2 * QUOTED_LETTERS:
            message = f"{message[:QUOTED_LETTERS]}…{message[-QUOTED_LETTERS:]}"
        severity, fix, code = finding.severity, finding.fix, finding.code
        return Problem(severity, file, self.line, message, fix, excerpt, finding.at, code)

    def error(self, message: str, fix: str = "", code: Code | None = None) -> Problem:
        """A problem at this line that stops a build."""
        return self.problem(error((), message, fix, code))

    def warning(self, message: str, fix: str = "", code: Code | None = None) -> Problem:
        """A problem at this line that lets a build go on."""
        return self.problem(warning((), message, fix, code))


def identity(key: str) -> str:
    """What a key is compared by. Words match in any spelling, but `1-2` and `12` differ."""
    return key if key[:1].isdigit() else plain(key)


class Map(dict[str, Any]):
    """A dict that knows where it, and each of its keys, was typed."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def spelled(self, key: str) -> str:
        """A key as this map has it, if it does."""
        if key in self:
            return key
        return next((own for own in self if identity(own) == identity(key)), key)

    def put(self, key: str, value: Any, place: Place) -> None:
        """Sets a key, in whichever spelling the map already has it."""
        key = self.spelled(key)
        self[key], self.places[key] = value, place

    def lookup(self, key: str) -> Any:
        """The value of a key in any spelling, or None."""
        return self.get(self.spelled(key))


class Seq(list[Any]):
    """A list that knows where it, and each of its items, was typed."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []

    def add(self, value: Any, place: Place) -> None:
        """Appends an item that was typed at `place`."""
        self.append(value)
        self.places.append(place)


Tree: TypeAlias = Map | Seq | str | None
T = TypeVar("T", bound=Tree)


def cloned(tree: T) -> T:
    """A copy that can be pruned or changed by itself."""
    twin: Any = copy(tree)
    if isinstance(tree, Map | Seq):
        twin.places = copy(tree.places)
        for key in tree if isinstance(tree, Map) else range(len(tree)):
            twin[key] = cloned(twin[key])
    return twin  # type: ignore[no-any-return]


def planted(value: object, place: Place) -> Tree:
    """A Python value as the tree that typing it at `place` would give."""
    if isinstance(value, Mapping):
        entries = Map(place)
        for key, item in value.items():
            entries.put(str(key), planted(item, place), place)
        return entries
    if isinstance(value, list | tuple):
        items = Seq(place)
        for item in value:
            items.add(planted(item, place), place)
        return items
    return None if value is None else str(value)


def height(tree: Tree) -> int:
    """How many levels of maps and lists a tree has."""
    if not isinstance(tree, Map | Seq):
        return 0
    return 1 + max(map(height, tree.values() if isinstance(tree, Map) else tree), default=0)


class TreeStep(NamedTuple):
    """One entry of a tree: a map and a key, or a list and an index."""

    parent: Any
    key: Any

    @property
    def value(self) -> Any:
        """What the entry holds."""
        return self.parent[self.key]

    @property
    def place(self) -> Place:
        """Where the entry was typed."""
        place: Place = self.parent.places[self.key]
        return place

    def set(self, value: Tree) -> None:
        """Changes what the entry holds."""
        self.parent[self.key] = value

    def remove(self) -> None:
        """Takes the entry out of its tree."""
        del self.parent[self.key], self.parent.places[self.key]


def follow(tree: Tree, keys: Keys) -> list[TreeStep]:
    """The entries along a way into the tree, for as far as it exists."""
    steps: list[TreeStep] = []
    for key in keys:
        if isinstance(tree, Map) and (typed := key if key in tree else find(key, tree)) is not None:
            steps.append(TreeStep(tree, typed))
        elif isinstance(tree, Seq) and isinstance(key, int) and key < len(tree):
            steps.append(TreeStep(tree, key))
        else:
            break
        tree = steps[-1].value
    return steps


def matching(tree: Tree, *pattern: str) -> Iterator[TreeStep]:
    """The entries at a way into the tree, in which "*" stands for every entry."""
    if pattern[0] != "*":
        steps = follow(tree, pattern[:1])
    else:
        keys = tree if isinstance(tree, Map) else range(len(tree)) if isinstance(tree, Seq) else ()
        steps = [TreeStep(tree, key) for key in keys]
    for step in steps:
        yield from matching(step.value, *pattern[1:]) if pattern[1:] else [step]


def place_of(tree: Map, keys: Keys) -> Place:
    """Where a value was typed or, if it wasn't, the nearest thing around it."""
    steps = follow(tree, keys)
    if not steps:
        return tree.place
    value, place, rest = steps[-1].value, steps[-1].place, keys[len(steps) :]
    if isinstance(value, Map | Seq) and value.place.source is not place.source:
        return value.place
    if isinstance(value, str) and "\n" in value and rest and isinstance(rest[0], int):
        return Place(place.source, place.line + 1 + rest[0])
    return place


def locate(tree: Map, finding: Finding) -> Problem:
    """A finding as a problem, at the line of the value that it is about."""
    return place_of(tree, finding.at).problem(finding)


def texts(tree: Tree, at: Keys = ()) -> Iterator[tuple[Keys, str]]:
    """Every piece of text in the tree, keys included, with the way to it."""
    if isinstance(tree, str):
        yield at, tree
    elif isinstance(tree, Seq):
        for index, item in enumerate(tree):
            yield from texts(item, (*at, index))
    elif isinstance(tree, Map):
        for key, value in tree.items():
            yield (*at, key), key
            yield from texts(value, (*at, key))
