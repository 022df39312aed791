"""Files may say things briefly, or leave them to chance. A form needs them in full before it can change a part."""

from collections.abc import Iterator

from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import RANDOM, plain
from printgen.web.editor.changes import Change
from printgen.web.editor.controls import game_controls
from printgen.web.editor.fields import Field

# The key that plain text stands for, by the way to it. Numbers and names along the way are left out.
_SHORT_FOR: dict[Keys, str] = {("tables", "rows"): "text"}


def unshortened(top: Field, at: Keys) -> Iterator[Change]:
    """What must be written before `at` can be, where it lies inside something that is only text so far."""
    parent = top.down(at[:-1])
    short_for = _SHORT_FOR | {way: key for one in game_controls().values() for way, key in one.short_forms.items()}
    key = short_for.get(parent.way) or short_for.get(parent.way[::2])
    if key and isinstance(parent.value, str):
        yield Change(parent.way, {key: parent.value})


def spelled_out(typed: Field, member: Member) -> Iterator[Change]:
    """Each part of a character that is `random` or in short, as it was rolled and in full."""
    for key, value in member.character.model_dump(mode="json", exclude_unset=True).items():
        if typed[key].value is not None:
            yield from _differences(typed[key], value)
        elif value:
            yield Change(typed[key].way, value)


def _differences(typed: Field, full: object) -> Iterator[Change]:
    if isinstance(full, dict) and isinstance(typed.value, dict) and typed[RANDOM].value is None:
        for key, value in full.items():
            yield from _differences(typed[key], value)
    elif isinstance(full, list) and isinstance(typed.value, list) and RANDOM not in map(plain, typed.value):
        for child, value in zip(typed.children, full, strict=False) if len(full) == len(typed.value) else ():
            yield from _differences(child, value)
    elif isinstance(full, dict | list) or not isinstance(typed.value, str) or plain(typed.value) == RANDOM:
        yield Change(typed.way, full)
