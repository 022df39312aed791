"""What the browser asks for, and the changes to the YAML that come of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field, JsonValue, NonNegativeInt
from yaml.reader import Reader

from printgen.core import limits
from printgen.core.findings import Keys
from printgen.core.model import find
from printgen.core.problems import PrintgenError
from printgen.inputs.rewrite import rewrite
from printgen.inputs.yaml_spans import spans_of
from printgen.inputs.yaml_text import inline


class Edit(BaseModel):
    """One use of one control."""

    do: str = "set"
    at: tuple[str | NonNegativeInt, ...] = Field((), max_length=limits.NESTING)
    value: JsonValue = None
    """What the page was given to send back."""
    text: str | None = None
    """What was typed, or the die or the room that is in hand."""
    revision: str | None = None
    """Of the files that the page was showing."""


class Renamed(dict[str, str]):
    """In place of a map's new value: new names for its keys, which keep their order and their comments."""


class Change(NamedTuple):
    at: Keys
    value: object
    """None removes the entry."""


@dataclass(frozen=True)
class Outcome:
    changes: Sequence[Change]
    item: int | None = None
    """The hero, card or table to show next, if it is another."""
    is_new: bool = False
    """Whether that one has just been added, and wants a name."""


def changes_under(at: Keys, values: Mapping[str, object]) -> list[Change]:
    return [Change((*at, key), value) for key, value in values.items()]


def changed(data: bytes, change: Change, path: Path) -> bytes:
    if isinstance(change.value, Renamed):
        return _renamed(data, change.at, change.value, path)
    return rewrite(data, {change.at: change.value}, path)


def _renamed(data: bytes, at: Keys, names: Renamed, path: Path) -> bytes:
    encoding = str(Reader(data).encoding)
    mark, text = "", data.decode(encoding)
    if text.startswith("\ufeff"):
        mark, text = text[0], text[1:]
    span = spans_of(text)
    repeated = {one.target for one in span.walk()}
    for key in at:
        filled = [entry for entry in span.entries if entry.span.value() is not None]
        inside = {index if entry.key is None else entry.key: entry.span for index, entry in enumerate(filled)}
        if (found := find(key, inside)) is None or (span := inside[found]).target or span in repeated:
            raise PrintgenError(f'"{at[-1]}" in {path} is repeated by an alias. Change it by hand.')
    for entry in reversed(span.entries):
        if (name := names.get(entry.key or "", entry.key)) != entry.key:
            text = f"{text[: entry.start]}{inline(name)}:{text[entry.lead :]}"
    return (mark + text).encode(encoding)
