"""Files may say things briefly, or leave them to chance. A form needs them in full before it can change a part."""

from collections.abc import Iterator
from typing import NamedTuple

from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import RANDOM, plain
from printgen.inputs.tree import cloned, follow, texts
from printgen.web.editor.changes import Change
from printgen.web.editor.controls import game_controls
from printgen.web.editor.fields import Field, matches

_SHORT_FOR: dict[Keys, str] = {
    ("adventure",): "id",
    ("decks", "*", "cards", "*"): "name",
    ("tables", "*", "rows", "*"): "text",
}


class InFull(NamedTuple):
    change: Change
    is_rolled: bool
    """Otherwise it was only typed in short."""


def short_key(field: Field) -> str | None:
    """The key that a field's plain text stands for, if it does."""
    short_for = _SHORT_FOR | {way: key for one in game_controls().values() for way, key in one.short_forms.items()}
    keys = (key for pattern, key in short_for.items() if matches(field.way, pattern))
    return next(keys, None) if isinstance(field.value, str) else None


def with_short_forms(top: Field, changes: list[Change]) -> Iterator[Change]:
    """Plain text stays plain while only the key that it stands for is changed. For any other, it is written out."""
    written_out = set()
    for change in changes:
        parent = top.down(change.at[:-1])
        if not (key := short_key(parent)) or parent.way in written_out:
            yield change
        elif change.at[-1] == key and change.value is not None:
            yield Change(parent.way, change.value)
            top = _with_text(top, parent, change.value)
        elif change.value is not None:
            written_out.add(parent.way)
            yield from (Change(parent.way, {key: parent.value}), change)


def _with_text(top: Field, field: Field, value: object) -> Field:
    tree = cloned(top.value)
    follow(tree, field.way)[-1].set(str(value))
    return Field(tree)


def is_left_to_chance(typed: Field) -> bool:
    return any(plain(text) == RANDOM for _, text in texts(typed.value))


def spelled_out(typed: Field, member: Member) -> Iterator[InFull]:
    """Each part of a character that is `random` or in short, as it was rolled and in full."""
    for key, value in member.character.model_dump(mode="json", exclude_unset=True).items():
        yield from _differences(typed[key], value)


def _differences(typed: Field, full: object) -> Iterator[InFull]:
    if typed.value is None:
        yield from [InFull(Change(typed.way, full), True)] if full else []
    elif isinstance(full, dict) and isinstance(typed.value, dict) and typed[RANDOM].value is None:
        for key, value in full.items():
            yield from _differences(typed[key], value)
    elif isinstance(full, list) and isinstance(typed.value, list) and RANDOM not in map(plain, typed.value):
        for child, value in zip(typed.children, full, strict=False) if len(full) == len(typed.value) else ():
            yield from _differences(child, value)
    elif isinstance(full, dict | list) or not isinstance(typed.value, str) or plain(typed.value) == RANDOM:
        is_rolled = is_left_to_chance(typed) or RANDOM in map(plain, typed.names)
        yield InFull(Change(typed.way, full), is_rolled)
