"""Reads YAML into a tree in which every value is still text."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from yaml import CBaseLoader, events
from yaml.error import MarkedYAMLError

from printgen.core import limits
from printgen.core.problems import InputError, Problem, are_too_many
from printgen.inputs.decoding import decoded
from printgen.inputs.disk import Disk
from printgen.inputs.size import TotalSize
from printgen.inputs.tree import Map, Place, Seq, Source, Tree, cloned, height, identity
from printgen.inputs.yaml_mistakes import (
    explain_syntax,
    lost_to_comment,
    odd_indent,
    quoting_fix,
    too_deep,
)
from printgen.inputs.yaml_splits import joined_items, split_at_comma

_NULLS = ("~", "null")
_ALWAYS_TEXT = ("name", "text")


def read_yaml(path: Path, problems: list[Problem]) -> Map:
    """The tree of a YAML file on the disk. See `parse_yaml`."""
    return parse_yaml(Disk().read(path), path, problems)


def parse_yaml(
    data: bytes,
    path: Path,
    problems: list[Problem],
    total_size: TotalSize | None = None,
) -> Map:
    """The tree of some YAML. Adds to `problems` what can be read past, or raises InputError."""
    total_size = total_size or TotalSize()
    total_size.add(Place(Source(path)), letters=len(data))
    text, source = decoded(data, path)
    try:
        stream = iter(CBaseLoader(text).get_event, None)
        tree = _Builder(source, stream, problems, total_size).document()
    except MarkedYAMLError as trouble:
        raise InputError(explain_syntax(trouble, source)) from None
    if not isinstance(tree, Map):
        message = "This file is empty." if tree is None else "This file is not made of settings."
        fix = 'Start with a line such as "title: Our game night".'
        raise InputError([Place(source).error(message, fix)])
    return tree


class _Anchored(NamedTuple):
    tree: Tree
    values: int
    letters: int


class _Builder:
    """Builds a tree from the parser's events, so that a file past a limit is refused early."""

    def __init__(
        self,
        source: Source,
        stream: Iterator[Any],
        problems: list[Problem],
        total_size: TotalSize,
    ) -> None:
        self.source = source
        self.stream = stream
        self.problems = problems
        self.total_size = total_size
        self.anchors: dict[str, _Anchored] = {}
        self.unused: dict[str, Place] = {}
        self.letters = 0
        self.noted_lines = {index for index, line in enumerate(source.lines) if "#" in line}

    def document(self) -> Tree:
        tree = None
        for event in self.stream:
            if not isinstance(event, events.NodeEvent):
                continue
            if (found := self.node(event, self.place(event), 0)) is not None:
                if tree is not None:
                    message = 'A second document starts after the "---".'
                    raise InputError([self.place(event).error(message, "Give it its own file.")])
                tree = found
        for anchor, place in self.unused.items():
            message = f'"&{anchor}" starts with "&", which YAML would leave out.'
            self.note(place.error(message, quoting_fix(place, "&")))
        return tree

    def place(self, event: Any) -> Place:
        return Place(self.source, event.start_mark.line + 1)

    def note(self, problem: Problem | None) -> None:
        if problem:
            self.problems.append(problem)
            if are_too_many(self.problems):
                raise InputError([problem])

    def node(self, event: Any, place: Place, depth: int, key: str = "") -> Tree:
        if isinstance(event, events.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        _descend(place, depth)
        values, letters = self.total_size.values, self.letters
        self.total_size.add(place, 1)
        tree: Tree
        if isinstance(event, events.ScalarEvent):
            tree = self.scalar(event, place, key)
        elif isinstance(event, events.SequenceStartEvent):
            tree = self.seq(event, depth)
        else:
            tree = self.map(event, depth)
        if event.anchor:
            own_values = self.total_size.values - values
            self.anchors[event.anchor] = _Anchored(tree, own_values, self.letters - letters)
        return tree

    def alias(self, anchor: str, place: Place, depth: int) -> Tree:
        if anchor not in self.anchors:
            fix = quoting_fix(place, "*")
            raise InputError([place.error("Text that starts with * needs quotes.", fix)])
        self.unused.pop(anchor, None)
        tree, values, letters = self.anchors[anchor]
        self.letters += letters
        self.total_size.add(place, values, letters)
        _descend(place, depth + height(tree))
        return cloned(tree)

    def scalar(self, event: Any, place: Place, key: str) -> str | None:
        text: str = event.value
        self.letters += len(text)
        if event.tag and not event.tag.startswith("tag:"):
            message = f'"{event.tag}" starts with "!", which YAML would leave out.'
            self.note(place.error(message, quoting_fix(place, "!")))
        if event.style:
            return text
        if event.anchor and _is_always_text(key):
            self.unused[event.anchor] = place
        self.note(joined_items(event, self.source))
        if (end := event.end_mark).line in self.noted_lines:
            self.note(lost_to_comment(text, Place(self.source, end.line + 1), end.column))
        return None if not text or (text in _NULLS and not _is_always_text(key)) else text

    def seq(self, start: Any, depth: int) -> Seq:
        items, before = Seq(self.place(start)), None
        while not isinstance(event := next(self.stream), events.SequenceEndEvent):
            if (item := self.node(event, place := self.place(event), depth + 1)) is not None:
                items.add(item, place)
            if start.flow_style:
                self.note(split_at_comma(before, event, self.source))
            before = event
        return items

    def map(self, start: Any, depth: int) -> Map | str:
        entries, seen, merged = Map(self.place(start)), dict[str, Place](), list[Tree]()
        is_braced_text = False
        while not isinstance(event := next(self.stream), events.MappingEndEvent):
            key = self.node(event, place := self.place(event), depth + 1, "name")
            event = next(self.stream)
            name = key if isinstance(key, str) else ""
            value = self.node(event, self.place(event), depth + 1, name)
            if not isinstance(key, str):
                is_braced_text = True
            elif key == "<<":
                merged += value if isinstance(value, Seq) else [value]
            elif self.is_new(key, place, seen):
                entries[key], entries.places[key] = value, place
        if is_braced_text:
            return self.as_typed(start, event)
        _merge(entries, merged)
        return entries

    def is_new(self, key: str, place: Place, seen: dict[str, Place]) -> bool:
        if key[:1].isspace():
            self.note(odd_indent(place))
        if (first := seen.setdefault(identity(key), place)) is not place:
            message = f'"{key}" is given twice, on line {first.line} and line {place.line}.'
            self.note(place.error(message, "Keep one of them."))
            return False
        if len(seen) > limits.KEYS:
            message = f"This is past the limit of {limits.KEYS:,} names in one section."
            raise InputError([place.error(message, "Remove some.")])
        return True

    def as_typed(self, start: Any, end: Any) -> str:
        """No setting has brackets for its name, so `{{ 7*7 }}` can only be text."""
        place = self.place(start)
        if not start.flow_style or end.end_mark.line != start.start_mark.line:
            message = "A name is missing before a colon here, or has brackets."
            raise InputError([place.error(message, "Write the name, in quotes.")])
        return place.text[start.start_mark.column : end.end_mark.column]


def _descend(place: Place, depth: int) -> None:
    if depth > limits.NESTING:
        raise InputError([too_deep(place)])


def _is_always_text(key: str) -> bool:
    """A name, a card's text or a table's row, where `null` is a word like any other."""
    return identity(key) in _ALWAYS_TEXT or key[:1].isdigit()


def _merge(entries: Map, others: list[Tree]) -> None:
    """YAML's `<<`: takes from other maps the keys that this one lacks."""
    taken = set(map(identity, entries)) if others else set()
    for other in others:
        if isinstance(other, Map):
            for key in [key for key in other if identity(key) not in taken]:
                entries[key], entries.places[key] = other[key], other.places[key]
                taken.add(identity(key))
