"""PyYAML's pure reader, made to accept what libyaml does, and to be quick on files it has seen."""

import pickle
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from typing import Any

import yaml
from yaml.composer import Composer
from yaml.constructor import BaseConstructor, SafeConstructor
from yaml.parser import Parser
from yaml.reader import Reader
from yaml.resolver import BaseResolver, Resolver
from yaml.scanner import Scanner

from printgen.inputs.bundled import bundled

PARSED = "parsed"
"""The folder of `templates` in which the website has the events of each bundled file."""
_FILES_REMEMBERED = 100
_LONGEST_REMEMBERED = 200_000  # letters. A longer file is read bit by bit, to be refused early.


class PureParser(Reader, Scanner, Parser):
    """Unlike its parents, it allows a `?` in text between brackets, and a tab between words."""

    def __init__(self, text: str) -> None:
        Reader.__init__(self, text)
        Scanner.__init__(self)
        Parser.__init__(self)
        self._disguises: dict[str, str] = {}

    def peek(self, index: int = 0) -> str:
        """The letter ahead, as the scanner is to see it. Text itself is taken undisguised."""
        letter: str = self.buffer[self.pointer + index]
        return self._disguises.get(letter, letter)

    def _disguised(self, disguises: dict[str, str], scan: Any, *arguments: Any) -> Any:
        before, self._disguises = self._disguises, disguises
        try:
            return scan(*arguments)
        finally:
            self._disguises = before

    def scan_plain(self) -> Any:
        """Text without quotes."""
        return self._disguised({"?": "x"}, super().scan_plain)

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        """The gap after a word, in which a tab counts until the line ends."""
        gap = 0
        while self.peek(gap) in " \t":
            gap += 1
        spaces = self.prefix(gap)
        self.forward(gap)
        line_ends = super().scan_plain_spaces(indent, start_mark)
        if line_ends == [] and spaces:
            return [spaces]
        return line_ends

    def scan_to_next_token(self) -> None:
        """Skips spaces and comments, and tabs too unless they might be an indent."""
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()


def name_when_parsed(text: str) -> str:
    """The name of the file in `PARSED` that would have this text's events."""
    return sha256(text.encode(errors="replace")).hexdigest()[:24]


def events_of(text: str) -> Iterator[yaml.Event]:
    """The events of some YAML. A mistake is raised only once those before it have been taken."""
    if len(text) > _LONGEST_REMEMBERED:
        yield from _parsed(text)
        return
    events, mistake = _remembered(text)
    yield from events
    if mistake:
        raise mistake


def _parsed(text: str) -> Iterator[yaml.Event]:
    return iter(PureParser(text).get_event, None)


@lru_cache(maxsize=_FILES_REMEMBERED)
def _remembered(text: str) -> tuple[list[yaml.Event], yaml.YAMLError | None]:
    ready = bundled("templates", PARSED, name_when_parsed(text))
    if ready.is_file():
        return pickle.loads(ready.read_bytes()), None
    events = []
    try:
        for event in _parsed(text):
            events.append(event)
    except yaml.YAMLError as mistake:
        return events, mistake
    return events, None


class _Replay(Composer):
    """Hands out events as a parser does."""

    def __init__(self, stream: str | bytes) -> None:
        Composer.__init__(self)
        text = stream if isinstance(stream, str) else Reader(stream).prefix(len(stream))
        self._events = events_of(text.removesuffix("\0"))
        self._next: yaml.Event | None = None

    def peek_event(self) -> yaml.Event | None:
        self._next = self._next or next(self._events, None)
        return self._next

    def check_event(self, *kinds: type) -> bool:
        return isinstance(self.peek_event(), kinds or yaml.Event)

    def get_event(self) -> yaml.Event | None:
        event, self._next = self.peek_event(), None
        return event

    def dispose(self) -> None:
        """There is nothing to let go of."""


class BaseLoader(_Replay, BaseConstructor, BaseResolver):
    """Stands in for `yaml.CBaseLoader`."""

    def __init__(self, stream: str | bytes) -> None:
        _Replay.__init__(self, stream)
        BaseConstructor.__init__(self)
        BaseResolver.__init__(self)


class SafeLoader(_Replay, SafeConstructor, Resolver):
    """Stands in for `yaml.CSafeLoader`."""

    def __init__(self, stream: str | bytes) -> None:
        _Replay.__init__(self, stream)
        SafeConstructor.__init__(self)
        Resolver.__init__(self)
