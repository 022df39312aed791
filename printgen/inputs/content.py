"""Bundled game content and wording, with a family's own changes laid over it."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel

from printgen.core.glossary import link_editions
from printgen.core.problems import InputError
from printgen.core.registry import GAMES
from printgen.inputs.bundled import template_file
from printgen.inputs.tree import Map, Seq, Tree, cloned
from printgen.inputs.validation import validate
from printgen.inputs.yaml_file import read_yaml

M = TypeVar("M", bound=BaseModel)

NAMED_BY_KEY = {system: game.printed_keys for system, game in GAMES.items() if game.printed_keys}
"""For a file, the sections whose keys are printed, and which a family therefore renames whole."""


@cache
def bundled_tree(name: str) -> Map:
    """A look's template may ask for any name, so none may lead out of the content folders."""
    if not re.fullmatch(r"[\w-]+(/[\w-]+)*", name):
        raise ValueError(f'there is no wording called "{name}"')
    """A name such as "adventures/worlds" is in another folder than `content`."""
    folder, _, stem = name.rpartition("/")
    return read_yaml(template_file(folder or "content", f"{stem}.yaml"), [])


class Words:
    """Printed wording: `words.sheet.title`, `words.sheet("age", age=9)` or `words["sheet"]`.

    Calling fills in each {placeholder}. Wording with a `one` and an `other` form is chosen by `n`.
    """

    def __init__(self, tree: Map) -> None:
        self._tree = tree

    def __getitem__(self, key: object) -> Any:
        return _wrapped(self._tree[str(key)])

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_") or key not in self._tree:
            raise AttributeError(key)
        return self[key]

    def __contains__(self, key: object) -> bool:
        return str(key) in self._tree

    def __iter__(self) -> Any:
        return iter(self._tree)

    def __call__(self, key: str, /, **values: object) -> str:
        text = self._tree[key]
        if isinstance(text, Map):
            text = text["one" if values.get("n") == 1 else "other"]
        return fill(text, **values)


def fill(text: str, /, **values: object) -> str:
    """Unlike str.format, this can't be made to fail or to reach into an object by the wording."""
    return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), text)


def _wrapped(value: Any) -> Any:
    if isinstance(value, list):
        return [_wrapped(item) for item in value]
    return Words(value) if isinstance(value, Map) else value


class ContentFiles:
    """The files of the `content` folders, by name. `changes` has a key for each file that a family changed.

    The changes are laid over `under`, or else over the bundled files.
    """

    def __init__(self, changes: Map | None = None, under: "ContentFiles | None" = None) -> None:
        self.changes, self._under = changes, under
        self._trees: dict[str, Map] = {}
        self._models: dict[tuple[str, type], Any] = {}

    def tree(self, name: str) -> Map:
        if name not in self._trees:
            changes = self.changes.lookup(name) if self.changes else None
            base = self._under.tree(name) if self._under else bundled_tree(name)
            self._trees[name] = _overlaid(base, changes, NAMED_BY_KEY.get(name, ())) if changes else base
        return self._trees[name]

    def words(self, name: str) -> Words:
        return Words(self.tree(name))

    def model(self, name: str, model: type[M]) -> M:
        if (name, model) not in self._models:
            self._models[name, model] = self._validated(name, model)
        found: M = self._models[name, model]
        return found

    def _validated(self, name: str, model: type[M]) -> Any:
        is_changed = self.changes and self.changes.lookup(name)
        if self._under and not is_changed:
            return self._under.model(name, model)
        result = validate(model, cloned(self.tree(name)))
        if result.problems:
            raise InputError(result.problems)
        if is_changed:
            link_editions(result.model, (self._under or ContentFiles()).model(name, model))
        return result.model


def _overlaid(base: Tree, changes: Tree, whole: Collection[str]) -> Any:
    """Sections merge by key and lists by position, so that a change need not repeat the rules around it."""
    if isinstance(base, Map) and isinstance(changes, Map):
        merged = cloned(base)
        for key, value in changes.items():
            old = base.lookup(key)
            is_renamed = key in whole and isinstance(old, Map) and len(old) == len(value or ())
            merged.put(key, value if is_renamed else _overlaid(old, value, whole), changes.places[key])
        return merged
    if isinstance(base, Seq) and isinstance(changes, Seq) and len(base) == len(changes):
        items = cloned(changes)
        items[:] = [_overlaid(old, new, whole) for old, new in zip(base, changes, strict=True)]
        return items
    return base if changes is None else changes
