"""Renames and reorders the entries of a YAML file. Each keeps its comments."""

from collections.abc import Callable, Mapping
from pathlib import Path

from printgen.core.findings import Keys
from printgen.core.model import find
from printgen.core.problems import PrintgenError
from printgen.inputs.decoding import decoded, encoded_like
from printgen.inputs.yaml_file import parse_yaml
from printgen.inputs.yaml_spans import REST_OF_LINE, Entry, Span, spans_of
from printgen.inputs.yaml_text import inline


def rename_keys(data: bytes, at: Keys, names: Mapping[str, str], path: Path) -> bytes:
    """The file with new names for keys of the map at `at`."""

    def renamed(text: str, span: Span) -> str:
        for entry in reversed(span.entries):
            if (name := names.get(entry.key or "", entry.key)) != entry.key:
                text = f"{text[: entry.start]}{inline(name)}:{text[entry.lead :]}"
        return text

    return _rearranged(data, at, renamed, path)


def swap_entries(data: bytes, at: Keys, one: str | int, other: str | int, path: Path) -> bytes:
    """The file with two entries of the map or list at `at` in each other's place."""

    def swapped(text: str, span: Span) -> str:
        first, second = sorted(_extent(text, span, _entries(span)[key]) for key in (one, other))
        before, between, after = text[: first[0]], text[first[1] : second[0]], text[second[1] :]
        return before + text[slice(*second)] + between + text[slice(*first)] + after

    return _rearranged(data, at, swapped, path)


def _extent(text: str, parent: Span, entry: Entry) -> tuple[int, int]:
    rest = REST_OF_LINE.match(text, entry.span.end)
    return entry.start, rest.end() if rest and parent.block else entry.span.end


def _entries(span: Span) -> dict[str | int, Entry]:
    filled = [entry for entry in span.entries if entry.key or entry.span.value() is not None]
    return {index if entry.key is None else entry.key: entry for index, entry in enumerate(filled)}


def _rearranged(data: bytes, at: Keys, rearrange: Callable[[str, Span], str], path: Path) -> bytes:
    text, _ = decoded(data, path)
    span = spans_of(text)
    repeated = {one.target for one in span.walk()}
    for key in at:
        inside = _entries(span)
        found = find(key, inside)
        if found is not None:
            span = inside[found].span
        if found is None or span.target or span in repeated:
            raise PrintgenError(f'"{at[-1]}" in {path} is repeated by an alias. Change it by hand.')
    result = encoded_like(data, rearrange(text, span))
    parse_yaml(result, path, [])  # an alias may not come before its anchor
    return result
