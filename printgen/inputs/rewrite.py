"""Changes values in a YAML file, and leaves every other byte as it was typed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from printgen.core.findings import Keys
from printgen.core.model import find
from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.decoding import decoded, encoded_like
from printgen.inputs.yaml_edits import Editor
from printgen.inputs.yaml_file import parse_yaml
from printgen.inputs.yaml_spans import Entry, Span, spans_of
from printgen.inputs.yaml_text import inline

_ANY_CONTENT = re.compile(r"(?:^|\r)[ \t]*[^\s#]", re.MULTILINE)
_ABSENT: Any = object()


def rewrite(data: bytes, changes: Mapping[Keys, object], path: Path = Path("the file")) -> bytes:
    """The file with the changes made, in order. `path` is only for messages.

    A value is text, a number, a boolean, or a list or mapping of them; None removes the entry. Keys
    match in any spelling, missing maps are made, and an index just past the end of a list appends.
    A list or mapping is compared with what is there, so that only what differs is touched. Each
    edit is read back before it is accepted.
    """
    text, _ = decoded(data, path)
    for keys, value in changes.items():
        wanted = _ABSENT if value is None else _as_read(value)
        for at, new in _differences(keys, _get(_read(text, path), keys), wanted):
            text = _changed(text, at, new, path)
    return encoded_like(data, text)


def _read(text: str, path: Path) -> Any:
    return _as_read(parse_yaml(text.encode(), path, [])) if _ANY_CONTENT.search(text) else {}


def _as_read(value: object) -> Any:
    """A copy in which, as in a file that has been read, every value is text."""
    if isinstance(value, Mapping):
        return {str(key): _as_read(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_read(item) for item in value if item is not None]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else str(value)


def _spelled(key: object, keys: Iterable[str]) -> str:
    """The key as the map has it. Only words vary: the rows `1-2` and `12` are different keys."""
    typed, keys = str(key), list(keys)
    return typed if typed in keys or typed[:1].isdigit() else find(typed, keys) or typed


def _get(tree: Any, keys: Keys) -> Any:
    for key in keys:
        if isinstance(tree, dict):
            tree = tree.get(_spelled(key, tree), _ABSENT)
        elif isinstance(tree, list) and isinstance(key, int) and key < len(tree):
            tree = tree[key]
        else:
            return _ABSENT
    return tree


def _with(tree: Any, keys: Keys, value: Any) -> Any:
    """The tree as it should be read after the change."""
    if not keys:
        return value
    key, inner = keys[0], _with(_get(tree, keys[:1]), keys[1:], value)
    if isinstance(key, int) and not isinstance(tree, dict):
        items = tree if isinstance(tree, list) else []
        return [item for item in [*items[:key], inner, *items[key + 1 :]] if item is not _ABSENT]
    entries = tree if isinstance(tree, dict) else {}
    changed = {**entries, _spelled(key, entries): inner}
    return {name: item for name, item in changed.items() if item is not _ABSENT}


def _differences(at: Keys, old: Any, new: Any) -> Iterator[tuple[Keys, Any]]:
    if old == new or (old is _ABSENT and new is None):
        return
    if isinstance(old, dict) and isinstance(new, dict) and (old or not at):
        wanted = {_spelled(key, old): item for key, item in new.items()}
        for key in {**wanted, **old}:
            yield from _differences((*at, key), old.get(key, _ABSENT), wanted.get(key, _ABSENT))
    elif isinstance(old, list) and isinstance(new, list) and old:
        yield from _list_differences(at, old, new)
    else:
        yield at, _ABSENT if new is None else new


def _list_differences(at: Keys, old: list[Any], new: list[Any]) -> Iterator[tuple[Keys, Any]]:
    """Items that are gone are removed first, so that comments stay beside the items that remain."""
    missing = [index for index, item in enumerate(old) if item not in new]
    missing.sort(key=lambda index: _likeness(old[index], new))
    gone = missing[: max(0, len(old) - len(new))]
    yield from (((*at, index), _ABSENT) for index in sorted(gone, reverse=True))
    kept = [item for index, item in enumerate(old) if index not in gone]
    for index, item in enumerate(new):
        yield from _differences((*at, index), _get(kept, (index,)), item)
    yield from (((*at, len(new)), _ABSENT) for _ in kept[len(new) :])


def _likeness(item: Any, others: list[Any]) -> int:
    """The most entries that a map shares with any of the others."""
    maps = [other for other in others if isinstance(other, dict) and isinstance(item, dict)]
    shared = [sum(other.get(key) == item[key] for key in item) for other in maps]
    return max(shared, default=0)


def _changed(text: str, keys: Keys, value: Any, path: Path) -> str:
    expected = _with(_read(text, path), keys, value)
    for one_line in (False, True):
        with suppress(InputError):
            editor = Editor(_unshared(text, keys), one_line)
            edited = _edited(editor, keys, expected, value is _ABSENT)
            if _read(edited, path) == expected:
                return edited
    where = " > ".join(map(str, keys))
    message = f'"{where}" in {path} is laid out in a way that can\'t be changed safely.'
    raise PrintgenError(f"{message} Change it by hand.")


def _edited(editor: Editor, keys: Keys, expected: Any, removing: bool) -> str:
    if not _ANY_CONTENT.search(editor.text):
        return editor.append(str(keys[0]), _get(expected, keys[:1]))
    root = spans_of(editor.text)
    way = _way(root, keys)
    spans, depth = [root, *(entry.span for entry in way)], len(way)
    if depth == len(keys) and removing:
        if depth == 1 or len(spans[-2].entries) > 1:
            return editor.remove(spans[-2], way[-1])
        depth -= 1
    elif depth < len(keys) and _takes(spans[-1], keys[depth]):
        key = str(keys[depth]) if spans[-1].kind == "map" else None
        return editor.add(spans[-1], key, _get(expected, keys[: depth + 1]))
    return editor.replace(spans[depth - 1], way[depth - 1], _get(expected, keys[:depth]))


def _takes(span: Span, key: str | int) -> bool:
    return span.kind == "map" or (span.kind == "list" and isinstance(key, int))


def _way(span: Span, keys: Keys) -> list[Entry]:
    """The entries along the keys, for as far as the text has them. Empty items don't count."""
    named: dict[str, Entry] = {entry.key: entry for entry in span.entries if entry.key is not None}
    items = [one for one in span.entries if one.span.kind != "text" or one.span.text is not None]
    entry = _get(named if span.kind == "map" else items, keys[:1]) if keys else _ABSENT
    return [] if entry is _ABSENT else [entry, *_way(entry.span, keys[1:])]


def _unshared(text: str, keys: Keys) -> str:
    """Writes out in full each alias that would otherwise change too."""
    if "*" not in text or not _ANY_CONTENT.search(text):
        return text
    root = spans_of(text)
    way = [entry.span for entry in _way(root, keys)]
    changing = {*way, *(way[-1].walk() if len(way) == len(keys) else ())}
    for alias in reversed([span for span in root.walk() if span.target in changing]):
        text = text[: alias.start] + inline(alias.value(), in_brackets=True) + text[alias.end :]
    return text
