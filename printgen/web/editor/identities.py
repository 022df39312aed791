"""Lasting identities for what a file only counts: a list's items, and a table's rows.

A page names a hero, card or row by its identity, which stays with it while those around it come, go
and move.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, NonNegativeInt

from printgen.core.findings import Keys
from printgen.inputs.tree import identity

Ids = Mapping[Keys, str]
"""Each item's identity, by the way to it in `uniform` spelling."""


class Item(BaseModel):
    """A step of an address that is taken by identity."""

    id: str
    key: str | NonNegativeInt
    """Where the page saw it."""


Address = Sequence[Item | str | NonNegativeInt]
"""The way to a field, as a page sends it."""
_Entries = Mapping[str | int, Any]


def uniform(way: Keys) -> Keys:
    """A way in the one spelling that all of its spellings share."""
    return tuple(identity(key) if isinstance(key, str) else key for key in way)


def is_item(key: str | int) -> bool:
    """Whether a key only counts, as a list's index and a row's faces do."""
    return isinstance(key, int) or key[:1].isdigit()


def made_up(salt: str, way: Keys) -> str:
    """A new identity. It starts with a letter, so that it is never taken for a position."""
    return "i" + hashlib.sha256(json.dumps([salt, uniform(way)]).encode()).hexdigest()[:9]


def completed(ids: Ids, tree: object, salt: str) -> Ids:
    """An identity for each item of the tree, and no others. Those in `ids` are kept."""
    return {way: ids.get(way) or made_up(salt, way) for way in _item_ways(tree, ())}


def _entries(tree: object) -> dict[str | int, Any]:
    if isinstance(tree, Mapping):
        return {identity(str(key)): value for key, value in tree.items()}
    return dict(enumerate(tree)) if isinstance(tree, list) else {}


def _item_ways(tree: object, at: Keys) -> Iterator[Keys]:
    for key, value in _entries(tree).items():
        if is_item(key):
            yield (*at, key)
        yield from _item_ways(value, (*at, key))


def way_to(address: Address, ids: Ids, revision: str | None = None) -> Keys | None:
    """The way that an address now stands for, or None if something along it is gone.

    Identities are lost at a restart if there is no hidden file. But files that are opened afresh
    get theirs from their revision, so a page that showed that `revision` can still be understood.
    """
    keys = {name: way[-1] for way, name in ids.items()}
    way: Keys = ()
    seen: Keys = ()
    for step in address:
        if not isinstance(step, Item):
            way, seen = (*way, step), (*seen, step)
            continue
        seen = (*seen, step.key)
        key = keys.get(step.id, keys.get(made_up(revision or "", seen)))
        if key is None:
            return None
        way = (*way, key)
    return way


def rekeyed(ids: Ids, at: Keys, new_key: Callable[[Any], str | int | None]) -> Ids:
    """The identities after the entries at `at` have moved. One with no new key is gone."""
    at, depth, moved = uniform(at), len(at), {}
    for way, name in ids.items():
        if way[:depth] != at or len(way) == depth:
            moved[way] = name
        elif (key := new_key(way[depth])) is not None:
            moved[(*at, key, *way[depth + 1 :])] = name
    return moved


def without(ids: Ids, at: Keys) -> Ids:
    """The identities after the entry at `at` has been removed."""
    gone = uniform(at)[-1]

    def closed_up(key: str | int) -> str | int | None:
        if isinstance(key, int) and isinstance(gone, int) and key > gone:
            return key - 1
        return None if key == gone else key

    return rekeyed(ids, at[:-1], closed_up)


def replaced(ids: Ids, at: Keys, old: object, new: object) -> Ids:
    """The identities after a whole value has been written over, here or in a text editor."""
    at = uniform(at)
    kept = {way: name for way, name in ids.items() if way[: len(at)] != at or way == at}
    for before, now in _matched(old, new, at, at):
        if before in ids:
            kept[now] = ids[before]
    return kept


def _matched(old: object, new: object, was_at: Keys, at: Keys) -> Iterator[tuple[Keys, Keys]]:
    """For each entry that can be recognised in the new value, its old way and its new one."""
    before, after = _entries(old), _entries(new)
    pairs = [(key, key) for key in before if key in after and not is_item(key)]
    for was, key in [*pairs, *_paired_items(before, after)]:
        yield (*was_at, was), (*at, key)
        yield from _matched(before[was], after[key], (*was_at, was), (*at, key))


def _paired_items(before: _Entries, after: _Entries) -> Iterator[tuple[Any, Any]]:
    """The old and new key of each item.

    Unchanged items are paired first, then namesakes, and then the rest if as many are left of each.
    """
    left, right = list(filter(is_item, before)), list(filter(is_item, after))
    for likeness in (_whole, _name):
        waiting: dict[str, list[Any]] = {}
        for key in right:
            waiting.setdefault(likeness(after[key]), []).append(key)
        waiting.pop("", None)
        pairs = {}
        for key in left:
            if twins := waiting.get(likeness(before[key])):
                pairs[key] = twins.pop(0)
        yield from pairs.items()
        taken = set(pairs.values())
        left = [key for key in left if key not in pairs]
        right = [key for key in right if key not in taken]
    if len(left) == len(right):
        yield from zip(left, right, strict=True)


def _whole(value: object) -> str:
    return json.dumps(value)


def _name(value: object) -> str:
    return value if isinstance(value, str) else str(_entries(value).get("name", ""))
