"""Bundled game content and wording, with a family's own changes laid over it."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel

from printgen.core.glossary import link_editions
from printgen.core.problems import InputError
from printgen.core.registry import GAMES
from printgen.inputs.bundled import template_file
from printgen.inputs.languages.language import ENGLISH, Language
from printgen.inputs.tree import Map, Seq, Tree, cloned
from printgen.inputs.validation import validate
from printgen.inputs.yaml_file import read_yaml

M = TypeVar("M", bound=BaseModel)

NAMED_BY_KEY = {system: game.printed_keys for system, game in GAMES.items() if game.printed_keys}
"""For a file, the sections whose keys are printed, and which a family therefore renames whole."""

_ENGLISH_LIST = re.compile(r"\{\w+\} and \{last\}")
"""The bundled wording for a list, which gives way to each language's own."""


@cache
def bundled_tree(name: str) -> Map:
    """A name such as "adventures/worlds" is in another folder than `content`.

    A look's template may ask for any name, so none may lead out of the templates.
    """
    if not re.fullmatch(r"[\w-]+(/[\w-]+)*", name):
        raise ValueError(f'there is no wording called "{name}"')
    folder, _, stem = _with_folder(name).rpartition("/")
    return read_yaml(template_file(folder, f"{stem}.yaml"), [])


def _with_folder(name: str) -> str:
    return name if "/" in name else f"content/{name}"


class Words:
    """Printed wording: `words.sheet.title`, `words.sheet("age", age=9)` or `words["sheet"]`.

    Calling fills in each {placeholder}. Wording with a `one` and an `other` form is chosen by `n`.
    """

    def __init__(self, tree: Map, language: Language = ENGLISH) -> None:
        self._tree, self._language = tree, language

    def __getitem__(self, key: object) -> Any:
        return _wrapped(self._tree[str(key)], self._language)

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
            text = text.get(self._language.plural(values.get("n")), text["other"])
        return fill(text, **{name: self._written(name, value) for name, value in values.items()})

    def _written(self, name: str, value: object) -> object:
        """A seed is for typing in again, so its thousands aren't marked."""
        return self._language.number(value) if isinstance(value, int | float) and name != "seed" else value

    def listed(self, key: str, things: Iterable[object]) -> str:
        """As in "A, B and C". The wording at `key` joins the last thing on, if a look has changed it."""
        *most, last = items = list(map(str, things))
        if not most or _ENGLISH_LIST.fullmatch(self._tree[key]):
            return self._language.listed(items)
        return self(key, most=", ".join(most), others=", ".join(most), last=last)


class Filled(str):
    """Wording with its placeholders filled in. It remembers its parts, so that a fault can be traced to one."""

    parts: tuple[str, ...] = ()


def fill(text: str, /, **values: object) -> str:
    """Unlike str.format, this can't be made to fail or to reach into an object by the wording."""
    filled = Filled(re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), text))
    filled.parts = (text, *(value for value in values.values() if isinstance(value, str)))
    return filled


def _wrapped(value: Any, language: Language) -> Any:
    if isinstance(value, list):
        return [_wrapped(item, language) for item in value]
    return Words(value, language) if isinstance(value, Map) else value


class ContentFiles:
    """The files of the `content` folders, by name. `changes` has a key for each file that a family changed.

    The changes are laid over `under`, or else over the bundled files in `language`.
    """

    def __init__(
        self, changes: Map | None = None, under: "ContentFiles | None" = None, language: Language = ENGLISH
    ) -> None:
        self.changes, self._under = changes, under
        self.language: Language = under.language if under else language
        self._trees: dict[str, Map] = {}
        self._models: dict[tuple[str, type], Any] = {}

    def tree(self, name: str) -> Map:
        if name not in self._trees:
            changes = self.changes.lookup(name) if self.changes else None
            english = bundled_tree(name)
            base = self._under.tree(name) if self._under else self.language.translated(_with_folder(name), english)
            self._trees[name] = _overlaid(base, changes, NAMED_BY_KEY.get(name, ()), english) if changes else base
        return self._trees[name]

    def words(self, name: str) -> Words:
        return Words(self.tree(name), self.language)

    def listed(self, names: Iterable[str]) -> str:
        return self.words("fitting").listed("names", names)

    @property
    def untranslated(self) -> dict[str, int]:
        """For each catalogue that has been read and is incomplete, how many lines it left in English."""
        counts = {name: self.language.missing_lines(name) for name in map(_with_folder, self._trees)}
        return (self._under.untranslated if self._under else {}) | {name: n for name, n in counts.items() if n}

    @property
    def changed_models(self) -> list[tuple[str, BaseModel]]:
        """Those made so far from a file that the family changed, each with the file's name."""
        return [
            (name, model) for (name, _), model in self._models.items() if self.changes and self.changes.lookup(name)
        ]

    def model(self, name: str, model: type[M]) -> M:
        if (name, model) not in self._models:
            self._models[name, model] = self._validated(name, model)
        found: M = self._models[name, model]
        return found

    def _validated(self, name: str, model: type[M]) -> Any:
        if self.changes and self.changes.lookup(name):
            changed = _model_from(self.tree(name), model)
            link_editions(changed, (self._under or ContentFiles(language=self.language)).model(name, model))
            return changed
        if self._under:
            return self._under.model(name, model)
        self.tree(name)  # so that it counts among the files that have been read
        return _bundled_model(name, model, self.language)


@cache
def _bundled_model(name: str, model: type[BaseModel], language: Language) -> Any:
    """Checked once in a process, since the editor loads its scenario again after every edit."""
    found = _model_from(ContentFiles(language=language).tree(name), model)
    if language != ENGLISH:
        link_editions(found, _bundled_model(name, model, ENGLISH))
    return found


def _model_from(tree: Map, model: type[BaseModel]) -> Any:
    result = validate(model, cloned(tree))
    if result.problems:
        raise InputError(result.problems)
    return result.model


def _overlaid(base: Tree, changes: Tree, whole: Collection[str], english: Any) -> Any:
    """Sections merge by key and lists by position, so that a change need not repeat the rules around it."""
    if isinstance(base, Map) and isinstance(changes, Map):
        merged, english = cloned(base), english if isinstance(english, Map) else base
        printed_keys = dict(zip(english, base, strict=False))
        for typed, value in changes.items():
            key = typed if base.spelled(typed) in base else printed_keys.get(english.spelled(typed), typed)
            old = base.lookup(key)
            is_renamed = key in whole and isinstance(old, Map) and len(old) == len(value or ())
            new = value if is_renamed else _overlaid(old, value, whole, english.lookup(typed))
            merged.put(key, new, changes.places[typed])
        return merged
    if isinstance(base, Seq) and isinstance(changes, Seq) and len(base) == len(changes):
        items = cloned(changes)
        originals = english if isinstance(english, Seq) and len(english) == len(base) else base
        items[:] = [_overlaid(old, new, whole, was) for old, new, was in zip(base, changes, originals, strict=True)]
        return items
    return base if changes is None else changes
