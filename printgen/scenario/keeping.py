"""Joins what is typed of a hero with what was kept: typing wins, and what was rolled stays."""

from collections.abc import Iterator
from typing import Any

from printgen.core.appearance import FEATURES
from printgen.core.game import EARNED, GROWTH_KEYS
from printgen.core.model import RANDOM
from printgen.scenario.past import HeroKeys


def kept_keys(typed: HeroKeys, typed_before: HeroKeys, kept: HeroKeys) -> HeroKeys:
    """The hero after whatever has been retyped since `typed_before`.

    What was earned is never lost by being left out, as when an older copy of a file is saved.
    """
    typed, typed_before = _spelled_out(typed), _spelled_out(typed_before)
    keys = dict(kept)
    for key in typed_before.keys() - typed.keys() - {EARNED}:
        keys.pop(key, None)
    for key, value in typed.items():
        if key not in kept or (key in GROWTH_KEYS and value != typed_before.get(key)):
            keys[key] = value
        else:
            keys[key] = _filled(value, typed_before.get(key), kept[key])
    return keys


def with_less_kept(typed: HeroKeys, whole: HeroKeys) -> Iterator[HeroKeys]:
    """The hero with each rolled key let go in turn, and then with all of them let go."""
    rolled = [key for key in whole if whole[key] != typed.get(key)]
    loose = [key for key in rolled if key not in ("name", *GROWTH_KEYS)]
    for let_go in [*([key] for key in loose), loose]:
        yield typed | {key: whole[key] for key in rolled if key not in let_go}


def _filled(typed: Any, typed_before: Any, kept: Any) -> Any:
    if typed in (typed_before, RANDOM, [RANDOM]):
        return kept
    if not isinstance(typed, dict) or not isinstance(kept, dict):
        return typed
    before = typed_before if isinstance(typed_before, dict) else {}
    filled = dict(typed)
    for key in typed.keys() & kept.keys():
        filled[key] = _filled(typed[key], before.get(key), kept[key])
    return filled


def _spelled_out(typed: HeroKeys) -> HeroKeys:
    """With `random` in each place where leaving a key out means that."""
    keys = {"name": RANDOM, **typed}
    if "appearance" in typed:
        keys["appearance"] = dict.fromkeys(FEATURES, RANDOM) | typed["appearance"]
    return keys
