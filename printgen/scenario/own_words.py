"""Which of the bundled content a family may change, and whether their words.yaml does so soundly."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml

from printgen.core import limits
from printgen.core.findings import Finding, Keys, error, listed, suggestion, warning
from printgen.core.registry import GAMES
from printgen.inputs.bundled import template_files
from printgen.inputs.content import NAMED_BY_KEY, ContentFiles, bundled_tree
from printgen.inputs.languages.language import ENGLISH, Language
from printgen.inputs.languages.lines import PLACEHOLDER, is_printed
from printgen.inputs.tree import Map, Seq, Tree

WORDS_FILE = "words.yaml"
_RULE_PATTERNS = [pattern for game in GAMES.values() for pattern in game.rules_in_content]
_REFERRING_KEYS = {"art", "picture", "drawn", "icons", "roll", "do"}
_HUE_KEYS = {"colour", "colours", "rainbow"}
_ANY_LENGTH = {"names", "words", "rainbow", "ship_names", "related", "possessions", "too_broad", "vices"}
_ADVENTURES = "adventures/"
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_HEX = re.compile("#?[0-9a-fA-F]{6}")
_PREFACE = """\
# Everything that printgen prints, and its colours. Change what you like, and delete the rest.
# Keep what is before each colon, the {placeholders}, and the length and order of each list.
# Name this folder in a scenario, as in:  look: my-look
"""


def content_names() -> list[str]:
    return sorted(path.stem for path in template_files("content", "*.yaml").values())


def _adventure_names() -> list[str]:
    return [_ADVENTURES + name.removesuffix(".yaml") for name in template_files("adventures", "**/*.yaml")]


def starter_look(language: Language = ENGLISH) -> dict[Path, bytes]:
    """The files of a new look, by their paths inside its folder."""
    files = ContentFiles(language=language)
    words = {name: found for name in content_names() if (found := _wording(files.tree(name), (name,)))}
    words["theme"] = {"colours": dict(bundled_tree("theme")["colours"])}
    return {
        Path(WORDS_FILE): (_PREFACE + yaml.safe_dump(words, sort_keys=False, allow_unicode=True, width=500)).encode()
    }


def _wording(tree: Tree, at: Keys) -> Any:
    """The tree without its rules, pictures and hues."""
    if isinstance(tree, Map):
        if _is_named_by_key(at):
            return dict(tree)
        return {key: found for key, value in tree.items() if (found := _wording(value, (*at, key)))}
    if isinstance(tree, Seq):
        items = [_wording(item, (*at, index)) for index, item in enumerate(tree)]
        kept = [found or _placeholder(item) for found, item in zip(items, tree, strict=True)]
        refers = any(isinstance(item, str) and _is_rule(item, (*at, 0)) for item in tree)
        return kept if any(items) and not refers else None
    is_printed = (
        tree
        and any(map(str.isalpha, PLACEHOLDER.sub("", tree)))
        and _name(at) != "words"
        and not _name(at).endswith("icon")
        and at != ("kit", "language")
    )
    return tree if tree and is_printed and not _is_rule(tree, at) and not _is_hue(tree, at) else None


def _placeholder(item: Tree) -> Any:
    """What keeps the place in a list of an item that has no wording."""
    return [_placeholder(inner) for inner in item] if isinstance(item, Seq) else {} if isinstance(item, Map) else item


def _name(at: Keys) -> str:
    return next(key for key in reversed(at) if isinstance(key, str))


def _is_named_by_key(at: Keys) -> bool:
    return at[-1] in NAMED_BY_KEY.get(str(at[0]), ())


def _is_rule(value: str, at: Keys) -> bool:
    """Numbers, switches, ships, and the bare words by which content refers to a picture or to another part."""
    if str(at[0]).startswith(_ADVENTURES):
        return not is_printed(str(at[0]), at[1:])
    way = ".".join(map(str, at))
    if re.fullmatch("d?[0-9.]+|true|false", value) or any(fnmatchcase(way, pattern) for pattern in _RULE_PATTERNS):
        return True
    in_list = isinstance(at[-1], int) and _name(at) not in (*_ANY_LENGTH, *_HUE_KEYS)
    refers = in_list or not _REFERRING_KEYS.isdisjoint(at[-2:])
    return refers and bool(re.fullmatch("[a-z_+-]+", value))


def _hues() -> list[str]:
    return [name.removesuffix("-pale") for name in bundled_tree("theme")["colours"] if name.endswith("-pale")]


def _is_hue(value: str, at: Keys) -> bool:
    return at[0] == "theme" or (value in _hues() and value != at[-1] and not _HUE_KEYS.isdisjoint(at))


def check_words(changes: Map) -> Iterator[Finding]:
    everything = Map(changes.place)
    everything.update({name: bundled_tree(name) for name in content_names()})
    adventures = _adventure_names() if any(key.startswith("adventure") for key in changes) else []
    everything.update({name: bundled_tree(name) for name in adventures})
    return _compared(changes, everything, ())


def _compared(own: Tree, base: Tree, at: Keys) -> Iterator[Finding]:
    if own in (None, "") and base:
        yield error(at, f'"{_name(at)}" is empty.', "Write something, or delete the line to keep the bundled wording.")
    elif isinstance(base, Map) and isinstance(own, Map):
        yield from _compared_maps(own, base, at)
    elif isinstance(base, Seq) and isinstance(own, Seq):
        yield from _compared_lists(own, base, at)
    elif isinstance(base, Map):
        yield error(at, f'"{_name(at)}" is a section.', f"Indent its parts below it: {listed(list(base)[:8])}.")
    elif isinstance(base, Seq):
        yield error(at, f'"{_name(at)}" should be a list.', 'Start each item on its own line with "- ".')
    elif isinstance(own, Map | Seq):
        yield error(at, f'"{_name(at)}" should be a piece of text.', "Put quotes around the whole text.")
    elif own and own != base:
        yield from _compared_texts(own, base or "", at)


def _compared_maps(own: Map, base: Map, at: Keys) -> Iterator[Finding]:
    if at and _is_named_by_key(at) and not all(base.spelled(key) in base for key in own):
        if len(own) != len(base) or not all(value and isinstance(value, str) for value in own.values()):
            yield error(at, f'"{at[-1]}" needs {len(base)} names, each with its value.', "Give them all, or none.")
        return
    for key, value in own.items():
        if (known := base.spelled(key)) in base:
            yield from _compared(value, base[known], (*at, known))
        elif key in _PLURAL_FORMS and "other" in base:
            yield from _compared(value, base["other"], (*at, key))
        else:
            yield error((*at, key), f'"{key}" is not part of the bundled wording.', suggestion(key, base))


def _compared_lists(own: Seq, base: Seq, at: Keys) -> Iterator[Finding]:
    if len(own) != len(base) and not (at[-1] in _ANY_LENGTH and own):
        message = f'"{_name(at)}" has {len(own)} items, and the bundled list has {len(base)}.'
        yield error(at, message, "Give one for each, in the same order.")
    elif base:
        for index, item in enumerate(own):
            yield from _compared(item, base[index % len(base)], (*at, index))


def _compared_texts(own: str, base: str, at: Keys) -> Iterator[Finding]:
    if _is_rule(base, at):
        yield error(at, f'"{_name(at)}" is part of the rules, not of the wording.', f'Leave it as "{base}".')
    elif at[:2] == ("theme", "colours"):
        if not _HEX.fullmatch(own):
            yield error(at, f'"{own}" is not a colour.', 'Write six hex digits in quotes, such as "#ffbf7a".')
    elif _is_hue(base, at):
        if own not in _hues():
            yield error(at, f'"{own}" is not one of the hues.', suggestion(own, _hues()))
    elif len(own) > limits.TEXT_LETTERS:
        yield error(at, f'"{_name(at)}" is past the limit of {limits.TEXT_LETTERS:,} letters.', "Shorten it.")
    else:
        yield from _compared_placeholders(own, base, at)


def _compared_placeholders(own: str, base: str, at: Keys) -> Iterator[Finding]:
    used, filled = PLACEHOLDER.findall(own), PLACEHOLDER.findall(base)
    count = ["n"] if at[-1] in _PLURAL_FORMS else []
    if unknown := [name for name in used if name not in filled + count]:
        fix = suggestion(f"{{{unknown[0]}}}", [f"{{{name}}}" for name in filled + count]) or "Remove the braces."
        yield error(at, f"Nothing fills in {{{unknown[0]}}} here.", fix)
    elif lost := [f"{{{name}}}" for name in filled if name not in used and at[-1] != "one"]:
        yield warning(at, f'"{_name(at)}" leaves out {listed(lost)}.', f'The bundled wording is "{base}".')
