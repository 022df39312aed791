"""Spells out what a file says briefly or leaves to chance, so that a form can change one part."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import RANDOM, plain
from printgen.inputs.tree import cloned, follow, texts
from printgen.web.editor.changes import Change
from printgen.web.editor.fields import Field, matches


@dataclass(frozen=True)
class ShortForms:
    """The sections that may be typed as plain text: `ship: whale` for `ship: {map: whale}`."""

    keys: Mapping[Keys, str]
    """For the way to each section, the key that its text stands for. In a way, "*" is any key."""

    def key_of(self, field: Field) -> str | None:
        """The key that a field's plain text stands for, if it is such a section."""
        if isinstance(field.value, str):
            for pattern, key in self.keys.items():
                if matches(field.way, pattern):
                    return key
        return None

    def fitted(self, top: Field, changes: Sequence[Change]) -> Iterator[Change]:
        """The same changes, made to suit sections that are typed as plain text.

        Text stays plain while only the key that it stands for is changed. For any other key,
        the section is first written out.
        """
        written_out = set()
        for change in changes:
            parent = top.down(change.at[:-1])
            key = self.key_of(parent)
            if not key or parent.way in written_out:
                yield change
            elif change.at[-1] == key and change.value is not None:
                yield Change(parent.way, change.value)
                top = _with_text(top, parent, change.value)
            elif change.value is not None:
                written_out.add(parent.way)
                yield Change(parent.way, {key: parent.value})
                yield change


def _with_text(top: Field, field: Field, value: object) -> Field:
    tree = cloned(top.value)
    follow(tree, field.way)[-1].set(str(value))
    return Field(tree)


class InFull(NamedTuple):
    """A change that spells out one part of a character."""

    change: Change
    is_rolled: bool
    """Otherwise it was only typed in short."""


def is_left_to_chance(typed: Field) -> bool:
    """Whether anything in a field says `random`."""
    return any(plain(text) == RANDOM for _, text in texts(typed.value))


def spelled_out(typed: Field, member: Member) -> Iterator[InFull]:
    """Each part of a character that is `random` or in short, as it was rolled and in full."""
    for key, value in member.character.model_dump(mode="json", exclude_unset=True).items():
        yield from _differences(typed[key], value)


def _differences(typed: Field, full: object) -> Iterator[InFull]:
    if typed.value is None:
        if full:
            yield InFull(Change(typed.way, full), is_rolled=True)
    elif isinstance(full, dict) and _is_settled_map(typed):
        for key, value in full.items():
            yield from _differences(typed[key], value)
    elif isinstance(full, list) and _is_settled_list(typed):
        if len(full) == len(typed.value):
            for child, value in zip(typed.children, full, strict=True):
                yield from _differences(child, value)
    elif isinstance(full, dict | list) or not _is_settled_text(typed):
        is_rolled = is_left_to_chance(typed) or RANDOM in map(plain, typed.names)
        yield InFull(Change(typed.way, full), is_rolled)


def _is_settled_map(typed: Field) -> bool:
    return isinstance(typed.value, dict) and typed[RANDOM].value is None


def _is_settled_list(typed: Field) -> bool:
    return isinstance(typed.value, list) and RANDOM not in map(plain, typed.value)


def _is_settled_text(typed: Field) -> bool:
    return isinstance(typed.value, str) and plain(typed.value) != RANDOM
