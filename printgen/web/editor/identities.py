"""Lasting identities for what a file only counts: the items of a list, and rows that are keyed by their faces.

A page names a hero, card or row by its identity, which stays with it while those around it come, go and move.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, NonNegativeInt

from printgen.core.findings import Keys
from printgen.inputs.tree import identity

Ids = Mapping[Keys, str]
"""By the way to each item, in `uniform` spelling."""


class Item(BaseModel):
    """A step of an address that is taken by identity."""

    id: str
    key: str | NonNegativeInt
    """Where the page saw it."""


Address = Sequence[Item | str | NonNegativeInt]


def uniform(way: Keys) -> Keys:
    return tuple(identity(key) if isinstance(key, str) else key for key in way)


def is_item(key: str | int) -> bool:
    return isinstance(key, int) or key[:1].isdigit()


def made_up(salt: str, way: Keys) -> str:
    """It starts with a letter, so that it is never taken for a position."""
    return "i" + hashlib.sha256(json.dumps([salt, uniform(way)]).encode()).hexdigest()[:9]


def completed(ids: Ids, tree: object, salt: str) -> Ids:
    """One for each item of the tree, and no others."""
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
    """None if something along it is gone.

    Identities are lost at a restart if there is no hidden file. But files that are opened afresh get theirs from
    their revision, so a page that was showing that `revision` can still be understood.
    """
    keys = {name: way[-1] for way, name in ids.items()}
    way: Keys = ()
    seen: Keys = ()
    for step in address:
        seen = (*seen, step.key if isinstance(step, Item) else step)
        key = keys.get(step.id, keys.get(made_up(revision or "", seen))) if isinstance(step, Item) else step
        if key is None:
            return None
        way = (*way, key)
    return way


def rekeyed(ids: Ids, at: Keys, new_key: Callable[[Any], str | int | None]) -> Ids:
    """After the entries at `at` have moved. One that gets no new key is gone, with all that was in it."""
    at, depth, moved = uniform(at), len(at), {}
    for way, name in ids.items():
        if way[:depth] != at or len(way) == depth:
            moved[way] = name
        elif (key := new_key(way[depth])) is not None:
            moved[(*at, key, *way[depth + 1 :])] = name
    return moved


def without(ids: Ids, at: Keys) -> Ids:
    gone = uniform(at)[-1]

    def closed_up(key: str | int) -> str | int | None:
        if isinstance(key, int) and isinstance(gone, int) and key > gone:
            return key - 1
        return None if key == gone else key

    return rekeyed(ids, at[:-1], closed_up)


def replaced(ids: Ids, at: Keys, old: object, new: object) -> Ids:
    """After a whole value has been written over, by the editor or in a text editor."""
    at = uniform(at)
    outside = {way: name for way, name in ids.items() if way[: len(at)] != at or way == at}
    return outside | {now: ids[before] for before, now in _matched(old, new, at, at) if before in ids}


def _matched(old: object, new: object, was_at: Keys, at: Keys) -> Iterator[tuple[Keys, Keys]]:
    before, after = _entries(old), _entries(new)
    pairs = [(key, key) for key in before if key in after and not is_item(key)]
    for was, key in [*pairs, *_paired_items(before, after)]:
        yield (*was_at, was), (*at, key)
        yield from _matched(before[was], after[key], (*was_at, was), (*at, key))


def _paired_items(before: Mapping[Any, object], after: Mapping[Any, object]) -> Iterator[tuple[Any, Any]]:
    """First those that are unchanged, then namesakes, and then the rest in order, if as many are left of each."""
    left, right = ([key for key in side if is_item(key)] for side in (before, after))
    for likeness in (_whole, _name):
        waiting: dict[str, list[Any]] = {}
        for key in right:
            waiting.setdefault(likeness(after[key]), []).append(key)
        waiting.pop("", None)
        pairs = {key: twins.pop(0) for key in left if (twins := waiting.get(likeness(before[key])))}
        yield from pairs.items()
        taken = set(pairs.values())
        left, right = [key for key in left if key not in pairs], [key for key in right if key not in taken]
    if len(left) == len(right):
        yield from zip(left, right, strict=True)


def _whole(value: object) -> str:
    return json.dumps(value)


def _name(value: object) -> str:
    return value if isinstance(value, str) else str(_entries(value).get("name", ""))
