"""Where each value of a YAML text starts and ends, so that one can be changed by itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from yaml import CBaseLoader, events, parse

BREAKS = "\r\n\x85\u2028\u2029"
REST_OF_LINE = re.compile(f"[^{BREAKS}]*")
_UP_TO_MARK = re.compile(rf"(?:\s|#[^{BREAKS}]*|[&!]\S*)*[-:]?")


@dataclass(eq=False)
class Span:
    """The stretch of the text that holds one value."""

    kind: Literal["text", "alias", "map", "list"]
    start: int
    end: int
    block: bool = False
    """Laid out by indents: a `|` or `>` text, or a map or list without brackets."""
    text: str | None = None
    entries: list["Entry"] = field(default_factory=list)
    target: "Span | None" = None
    """What an alias repeats."""

    def value(self) -> Any:
        """The value as plain dicts, lists and text."""
        if self.target:
            return self.target.value()
        if self.kind == "map":
            return {entry.key: entry.span.value() for entry in self.entries}
        return [entry.span.value() for entry in self.entries] if self.kind == "list" else self.text

    def walk(self) -> Iterator["Span"]:
        """This span, and every one inside it."""
        yield self
        for entry in self.entries:
            yield from entry.span.walk()


@dataclass(eq=False)
class Entry:
    """A key or a list's item, with its value."""

    key: str | None
    start: int
    """Where its key or its dash is."""
    lead: int
    """Just after its colon or its dash."""
    span: Span


def spans_of(text: str) -> Span:
    """The span of a whole text, which must be valid and have a document in it."""
    reader = _Reader(text)
    starts = (event for event in reader.stream if isinstance(event, events.CollectionStartEvent))
    return reader.span(next(starts))


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.stream: Iterator[Any] = parse(text, CBaseLoader)
        line_ends = re.finditer(f"\r\n|[{BREAKS}]", text)
        self.line_starts = [0, *(line_end.end() for line_end in line_ends), len(text)]
        self.anchors: dict[str, Span] = {}

    def offset(self, mark: Any) -> int:
        return int(self.line_starts[mark.line] + mark.column)

    def span(self, event: Any) -> Span:
        start, end = self.offset(event.start_mark), self.offset(event.end_mark)
        if isinstance(event, events.AliasEvent):
            return Span("alias", start, end, target=self.anchors[str(event.anchor)])
        if isinstance(event, events.ScalarEvent):
            nothing = not event.style and event.value in ("", "~", "null")
            end = start + len(self.text[start:end].rstrip(" \t" + BREAKS))
            is_block = event.style in ("|", ">")
            span = Span("text", start, end, is_block, None if nothing else event.value)
        else:
            is_map = isinstance(event, events.MappingStartEvent)
            empty = Span("map" if is_map else "list", start, start, block=not event.flow_style)
            span = self.filled(empty)
        if event.anchor:
            self.anchors[event.anchor] = span
        return span

    def filled(self, span: Span) -> Span:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            first = self.span(event)
            if span.kind == "map":
                lead = self.past_mark(first.end)
                entry = Entry(str(first.value()), first.start, lead, self.span(next(self.stream)))
            elif span.block:
                lead = self.past_mark(span.end)
                entry = Entry(None, lead - 1, lead, first)
            else:
                entry = Entry(None, first.start, first.start, first)
            span.entries.append(entry)
            span.end = entry.span.end
        if not span.block:
            span.end = self.offset(event.end_mark)
        return span

    def past_mark(self, position: int) -> int:
        match = _UP_TO_MARK.match(self.text, position)
        return match.end() if match else position
