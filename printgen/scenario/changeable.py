"""Tells the bundled content that a look may change from the rules, which it may not.

Each `at` is the way to a value, starting with the name of its file.
"""

import re
from fnmatch import fnmatchcase

from printgen.core.findings import Keys, last_name
from printgen.core.registry import GAMES
from printgen.inputs.bundled import template_files
from printgen.inputs.content import NAMED_BY_KEY, bundled_tree
from printgen.inputs.languages.lines import is_printed

WORDS_FILE = "words.yaml"
_RULE_PATTERNS = [pattern for game in GAMES.values() for pattern in game.rules_in_content]
_REFERRING_KEYS = {"art", "picture", "drawn", "icons", "roll", "do"}
_HUE_KEYS = {"colour", "colours", "rainbow"}
_ANY_LENGTH = {"words", "rainbow"}.union(*(game.lists_of_any_length for game in GAMES.values()))
_ADVENTURES = "adventures/"


def content_names() -> list[str]:
    """The names of the bundled content files, as a look's wording gives them."""
    return sorted(path.stem for path in template_files("content", "*.yaml").values())


def adventure_names() -> list[str]:
    """The names of the library's files, as a look's wording gives them."""
    files = template_files("adventures", "**/*.yaml")
    return [_ADVENTURES + name.removesuffix(".yaml") for name in files]


def may_be_any_length(at: Keys) -> bool:
    """Whether a look's list at this place may be longer or shorter than the bundled one."""
    key = str(at[-1])
    return key.endswith("names") or key in _ANY_LENGTH or at[:-1] == ("fitting", "topics")


def is_named_by_key(at: Keys) -> bool:
    """Whether the keys of the section are themselves names, which a look may change."""
    return at[-1] in NAMED_BY_KEY.get(str(at[0]), ())


def is_rule(value: str, at: Keys) -> bool:
    """Whether a value is a number, a switch, a reference, or a rule by a game's manifest."""
    file = str(at[0])
    if file.startswith(_ADVENTURES):
        return not is_printed(file, at[1:])
    if re.fullmatch("d?[0-9.]+|true|false", value):
        return True
    way = ".".join(map(str, at))
    return any(fnmatchcase(way, pattern) for pattern in _RULE_PATTERNS) or _is_reference(value, at)


def _is_reference(value: str, at: Keys) -> bool:
    """Whether it is a bare word by which content refers to a picture or to another part."""
    if not re.fullmatch("[a-z_+-]+", value):
        return False
    if not _REFERRING_KEYS.isdisjoint(at[-2:]):
        return True
    key = last_name(at)
    return isinstance(at[-1], int) and not may_be_any_length(at[:-1]) and key not in _HUE_KEYS


def hues() -> list[str]:
    """The names of the bundled theme's hues."""
    colours = bundled_tree("theme")["colours"]
    return [name.removesuffix("-pale") for name in colours if name.endswith("-pale")]


def is_hue(value: str, at: Keys) -> bool:
    """Whether a bundled value names a colour, so that a look's must too."""
    if at[0] == "theme":
        return True
    return value in hues() and value != at[-1] and not _HUE_KEYS.isdisjoint(at)
