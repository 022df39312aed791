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
from printgen.inputs.typed_text import with_places
from printgen.inputs.validation import validate
from printgen.inputs.yaml_file import read_yaml

M = TypeVar("M", bound=BaseModel)

NAMED_BY_KEY = {system: game.printed_keys for system, game in GAMES.items() if game.printed_keys}
"""For a file, the sections whose keys are printed, and which a family therefore renames whole."""

_ENGLISH_LIST = re.compile(r"\{\w+\} and \{last\}")
"""The bundled wording for a list, which gives way to each language's own."""


@cache
def bundled_tree(name: str) -> Map:
    """A bundled file in English, by a name such as "kit" or "adventures/worlds".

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
        if isinstance(value, int | float) and name != "seed":
            return self._language.number(value)
        return value

    def listed(self, key: str, things: Iterable[object]) -> str:
        """Things as in "A, B and C". The wording at `key` adds the last, if a look changed it."""
        *most, last = items = list(map(str, things))
        if not most or _ENGLISH_LIST.fullmatch(self._tree[key]):
            return self._language.listed(items)
        return self(key, most=", ".join(most), others=", ".join(most), last=last)


class Filled(str):
    """Wording with its placeholders filled in. It keeps its parts, to trace a fault to one."""

    parts: tuple[str, ...] = ()


def fill(text: str, /, **values: object) -> str:
    """Wording with its placeholders filled in. Unlike str.format, no wording makes it fail."""
    filled = Filled(re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), text))
    filled.parts = (text, *(value for value in values.values() if isinstance(value, str)))
    return filled


def _wrapped(value: Any, language: Language) -> Any:
    if isinstance(value, list):
        return [_wrapped(item, language) for item in value]
    return Words(value, language) if isinstance(value, Map) else value


class ContentFiles:
    """The files of the `content` folders, by name.

    `changes` has a key for each file that a family changed. They are laid over `under`, or else
    over the bundled files in `language`.
    """

    def __init__(
        self,
        changes: Map | None = None,
        under: "ContentFiles | None" = None,
        language: Language = ENGLISH,
    ) -> None:
        self.changes, self._under = changes, under
        self.language: Language = under.language if under else language
        self._trees: dict[str, Map] = {}
        self._models: dict[tuple[str, type], Any] = {}

    def tree(self, name: str) -> Map:
        """A file, translated and with the family's changes."""
        if name not in self._trees:
            tree = self._unchanged(name)
            if changes := self._changes_to(name):
                tree = _overlaid(tree, changes, NAMED_BY_KEY.get(name, ()), bundled_tree(name))
            self._trees[name] = tree
        return self._trees[name]

    def _unchanged(self, name: str) -> Map:
        if self._under:
            return self._under.tree(name)
        return self.language.translated(_with_folder(name), bundled_tree(name))

    def _changes_to(self, name: str) -> Any:
        return self.changes.lookup(name) if self.changes else None

    def is_changed(self, name: str) -> bool:
        """Whether the family has changes for a file."""
        return bool(self._changes_to(name) or (self._under and self._under.is_changed(name)))

    def words(self, name: str) -> Words:
        """A file as wording to print."""
        return Words(self.tree(name), self.language)

    def listed(self, names: Iterable[str]) -> str:
        """Names as in "A, B and C"."""
        return self.words("fitting").listed("names", names)

    @property
    def untranslated(self) -> dict[str, int]:
        """How many lines each incomplete catalogue that has been read left in English."""
        counts = self._under.untranslated if self._under else {}
        for name in map(_with_folder, self._trees):
            if missing := self.language.missing_lines(name):
                counts[name] = missing
        return counts

    def model(self, name: str, model: type[M]) -> M:
        """A file as a checked model."""
        if (name, model) not in self._models:
            self._models[name, model] = self._validated(name, model)
        found: M = self._models[name, model]
        return found

    def _validated(self, name: str, model: type[M]) -> Any:
        if self._changes_to(name):
            changed = with_places(_model_from(self.tree(name), model), (name,), is_wording=True)
            unchanged = self._under or ContentFiles(language=self.language)
            link_editions(changed, unchanged.model(name, model))
            return changed
        if self._under:
            return self._under.model(name, model)
        self.tree(name)  # so that it counts among the files that have been read
        return _bundled_model(name, model, self.language)


@cache
def _bundled_model(name: str, model: type[BaseModel], language: Language) -> Any:
    """Checked once in a process, since the editor loads its scenario again after every edit."""
    found = _model_from(ContentFiles(language=language).tree(name), model)
    if language == ENGLISH:
        return found
    earlier = _bundled_model(name, model, ENGLISH)
    if language.former_names and name in language.former_names:
        as_released = ContentFiles(language.former_names, language=language).tree(name)
        former = _model_from(as_released, model)
        link_editions(former, earlier)
        earlier = former
    link_editions(found, earlier)
    return found


def _model_from(tree: Map, model: type[BaseModel]) -> Any:
    result = validate(model, cloned(tree))
    if result.problems:
        raise InputError(result.problems)
    return result.model


def _overlaid(base: Tree, changes: Tree, whole: Collection[str], english: Any) -> Any:
    """A tree with changes laid over it. Sections merge by key, and lists by position."""
    if isinstance(base, Map) and isinstance(changes, Map):
        merged, english = cloned(base), english if isinstance(english, Map) else base
        printed_keys = dict(zip(english, base, strict=False))
        for typed, value in changes.items():
            key = typed
            if base.spelled(typed) not in base:
                key = printed_keys.get(english.spelled(typed), typed)
            old = base.lookup(key)
            is_renamed = key in whole and isinstance(old, Map) and len(old) == len(value or ())
            new = value if is_renamed else _overlaid(old, value, whole, english.lookup(typed))
            merged.put(key, new, changes.places[typed])
        return merged
    if isinstance(base, Seq) and isinstance(changes, Seq) and len(base) == len(changes):
        items = cloned(changes)
        originals = english if isinstance(english, Seq) and len(english) == len(base) else base
        for index, change in enumerate(changes):
            items[index] = _overlaid(base[index], change, whole, originals[index])
        return items
    return base if changes is None else changes
