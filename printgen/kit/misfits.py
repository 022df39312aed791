"""Reports each text that is too long for its piece at the line where it was typed.

A text reaches its piece as the very object that was read, so that object tells its place. The same words typed
somewhere else are never blamed for it.
"""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import BaseModel

from printgen.core.findings import Keys, error, shortened
from printgen.core.problems import Problem
from printgen.graphics.artist import Misfit
from printgen.inputs.content import Filled
from printgen.inputs.tree import Map, follow, locate
from printgen.scenario.game_night import GameNight

_FIX = "Shorten it, or for a card choose a larger card_size."


def explain_misfits(night: GameNight, misfits: Sequence[Misfit]) -> Iterator[Problem]:
    places = _places(night) if misfits else {}
    for text, where, at in misfits:
        tree = night.tree
        typed = [part for part in _parts(text) if id(part) in places]
        if typed and not (at and _is_typed(tree, at)):
            tree, at = places[id(max(typed, key=len))]
        message = f'"{shortened(text)}" is too long for {where}, even in the smallest readable type.'
        yield locate(tree, error(at, message, _FIX))


def _places(night: GameNight) -> dict[int, tuple[Map, Keys]]:
    """For the identity of each text in the scenario and the family's own wording, its tree and the way to it."""
    read: list[tuple[Map, Keys, object]] = [(night.tree, (), night.scenario)]
    if changes := night.content_files.changes:
        read += [(changes, (), changes)]
        read += [(changes, (name,), model) for name, model in night.content_files.changed_models]
    return {
        id(text): (tree, at)
        for tree, start, value in read
        for at, text in _texts(value, start)
        if tree is night.tree or _is_typed(tree, at)
    }


def _texts(value: object, at: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, str):
        yield at, value
    elif isinstance(value, BaseModel):
        for key in value.model_fields_set:
            yield from _texts(getattr(value, key), (*at, key))
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _texts(key, (*at, key))
            yield from _texts(item, (*at, key))
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _texts(item, (*at, index))


def _parts(text: str) -> Iterator[str]:
    yield text
    for part in text.parts if isinstance(text, Filled) else ():
        yield from _parts(part)


def _is_typed(tree: Map, at: Keys) -> bool:
    return len(follow(tree, at)) == len(at)
