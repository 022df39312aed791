"""Reads YAML into a tree in which every value is still text."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from yaml import CBaseLoader, events, parse
from yaml.error import MarkedYAMLError
from yaml.reader import Reader, ReaderError

from printgen import limits
from printgen.files.disk import Disk
from printgen.files.tree import Map, Place, Seq, Source, Tree, cloned, height
from printgen.files.yaml_slips import explain_syntax, explain_unreadable, lost_to_comment
from printgen.problems import InputError, Problem
from printgen.rules.model import plain

_NOTHING = ("", "~", "null")


def read_yaml(path: Path, problems: list[Problem]) -> Map:
    return parse_yaml(Disk().read(path), path, problems)


def parse_yaml(data: bytes, path: Path, problems: list[Problem]) -> Map:
    """Adds to `problems` what can be read past, and raises InputError for what can't."""
    try:
        text = Reader(data).buffer.removeprefix("\ufeff").removesuffix("\0")
    except ReaderError as trouble:
        raise InputError([explain_unreadable(trouble, data, path)]) from None
    source = Source(path, re.split("\r\n|[\r\n\x85\u2028\u2029]", text))
    try:
        tree = _Builder(source, parse(text, CBaseLoader), problems).document()
    except MarkedYAMLError as trouble:
        raise InputError(explain_syntax(trouble, source)) from None
    if not isinstance(tree, Map):
        message = "This file is empty." if tree is None else "This file is not made of settings."
        raise InputError([Place(source).error(message, 'Start with a line such as "title: Our game night".')])
    return tree


class _Builder:
    """Builds from the parser's events, so that a file past a limit is refused before the rest is read."""

    def __init__(self, source: Source, stream: Iterator[Any], problems: list[Problem]) -> None:
        self.source, self.stream, self.problems = source, stream, problems
        self.anchors: dict[str, tuple[Tree, int]] = {}
        self.values = 0

    def document(self) -> Tree:
        tree = None
        for event in self.stream:
            if isinstance(event, events.NodeEvent) and (found := self.node(event, 0)) is not None:
                if tree is not None:
                    raise self.refusal(event, 'A second document starts after the "---".', "Give it its own file.")
                tree = found
        return tree

    def place(self, event: Any) -> Place:
        return Place(self.source, event.start_mark.line + 1)

    def refusal(self, event: Any, message: str, fix: str) -> InputError:
        return InputError([self.place(event).error(message, fix)])

    def count(self, event: Any, values: int) -> None:
        self.values += values
        if self.values > limits.VALUES:
            message = f"This file is past the limit of {limits.VALUES:,} values, counting what its aliases repeat."
            raise self.refusal(event, message, "Split it into smaller game nights.")

    def descend(self, event: Any, depth: int) -> None:
        if depth > limits.NESTING:
            message = f"This is nested past the limit of {limits.NESTING} levels."
            raise self.refusal(event, message, "Check the brackets and indents.")

    def node(self, event: Any, depth: int) -> Tree:
        self.descend(event, depth)
        if isinstance(event, events.AliasEvent):
            return self.alias(event, depth)
        before = self.values
        self.count(event, 1)
        tree: Tree
        if isinstance(event, events.ScalarEvent):
            tree = self.scalar(event)
        else:
            tree = self.seq(event, depth) if isinstance(event, events.SequenceStartEvent) else self.map(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = tree, self.values - before
        return tree

    def alias(self, event: Any, depth: int) -> Tree:
        if event.anchor not in self.anchors:
            message = f'"*{event.anchor}" refers to nothing above it.'
            raise self.refusal(event, message, "Put quotes around text that starts with a star.")
        tree, values = self.anchors[event.anchor]
        self.count(event, values)
        self.descend(event, depth + height(tree))
        return cloned(tree)

    def scalar(self, event: Any) -> str | None:
        if event.tag and not event.tag.startswith("tag:"):
            message = f'"{event.tag}" starts with "!", which YAML would leave out.'
            self.problems.append(self.place(event).error(message, "Put quotes around the whole text."))
        if event.style:
            return str(event.value)
        end = Place(self.source, event.end_mark.line + 1)
        if lost := lost_to_comment(event.value, end, event.end_mark.column):
            self.problems.append(lost)
        return None if event.value in _NOTHING else str(event.value)

    def seq(self, start: Any, depth: int) -> Seq:
        items = Seq(self.place(start))
        while not isinstance(event := next(self.stream), events.SequenceEndEvent):
            if (item := self.node(event, depth + 1)) is not None:
                items.add(item, self.place(event))
        return items

    def map(self, start: Any, depth: int) -> Map:
        entries, seen, merged = Map(self.place(start)), dict[str, Place](), list[Tree]()
        while not isinstance(event := next(self.stream), events.MappingEndEvent):
            place, key = self.place(event), self.node(event, depth + 1)
            value = self.node(next(self.stream), depth + 1)
            if not isinstance(key, str):
                self.problems.append(place.error("Brackets here make a list of this text.", "Put quotes around it."))
            elif key == "<<":
                merged += value if isinstance(value, Seq) else [value]
            elif first := seen.get(_identity(key)):
                message = f'"{key}" is given twice, on line {first.line} and line {place.line}.'
                self.problems.append(place.error(message, "Keep one of them."))
            else:
                seen[_identity(key)] = entries.places[key] = place
                entries[key] = value
        _merge(entries, merged)
        return entries


def _identity(key: str) -> str:
    """Words are the same key in any spelling, but the rows `1-2` and `12` are not."""
    return key if key[:1].isdigit() else plain(key)


def _merge(entries: Map, others: list[Tree]) -> None:
    """YAML's `<<`: takes from other maps the keys that this one lacks."""
    taken = set(map(_identity, entries)) if others else set()
    for other in others:
        if isinstance(other, Map):
            for key in [key for key in other if _identity(key) not in taken]:
                entries[key], entries.places[key] = other[key], other.places[key]
                taken.add(_identity(key))
