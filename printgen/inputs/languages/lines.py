"""Picks out the printed text of the bundled YAML, as `templates/languages/lines.yaml` says."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import translate
from functools import cache
from typing import Literal, NamedTuple

from printgen.core.findings import Keys
from printgen.core.registry import GAMES
from printgen.inputs.bundled import bundled
from printgen.inputs.tree import Map, Seq, TreeStep
from printgen.inputs.yaml_file import read_yaml

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NOT_WORDS = re.compile("d[0-9]+|true|false")

Kind = Literal["text", "plural", "key", "words"]


class Line(NamedTuple):
    """A piece of English to translate, and its entry in its file."""

    english: str
    at: Keys
    step: TreeStep
    kind: Kind = "text"
    plural: str | None = None

    @property
    def way(self) -> str:
        """Where it is in its file, such as `sheet.title`: its context in a catalogue."""
        return _dotted(self.at)


class _Rules(NamedTuple):
    not_lines: re.Pattern[str]
    stories: re.Pattern[str]
    story_keys: frozenset[str]
    story_lines: re.Pattern[str]
    word_lists: re.Pattern[str]


@cache
def _rules() -> _Rules:
    rules = read_yaml(bundled("templates", "languages", "lines.yaml"), [])
    stories = rules["stories"]
    return _Rules(
        not_lines=_any_of(rules["not_lines"]),
        stories=_any_of(stories["files"]),
        story_keys=frozenset(stories["keys"]),
        story_lines=_any_of(stories["also"]),
        word_lists=_any_of(rules["word_lists"]),
    )


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)))


def lines_in(name: str, tree: Map | Seq, at: Keys = ()) -> Iterator[Line]:
    """The lines of a file, such as "content/sips", in the order that they are written."""
    for key in tree if isinstance(tree, Map) else range(len(tree)):
        step, here = TreeStep(tree, key), (*at, key)
        value = step.value
        if _has_printed_keys(name, at):
            yield Line(str(key), here, step, "key")
        elif isinstance(value, Map) and value.keys() == {"one", "other"}:
            yield Line(value["one"], here, step, "plural", value["other"])
        elif isinstance(value, Seq) and _rules().word_lists.match(f"{name}:{_dotted(here)}"):
            yield Line(", ".join(value), here, step, "words")
        elif isinstance(value, Map | Seq):
            yield from lines_in(name, value, here)
        elif value and _has_words(value) and is_printed(name, here):
            yield Line(value.strip(), here, step)


def _dotted(at: Keys) -> str:
    return ".".join(map(str, at))


def _has_printed_keys(name: str, at: Keys) -> bool:
    game = GAMES.get(name.removeprefix("content/"))
    return bool(game and at and at[-1] in game.printed_keys)


def _has_words(text: str) -> bool:
    """A colon counts, because French puts a space before it."""
    bare = PLACEHOLDER.sub("", text)
    return (":" in bare or any(map(str.isalpha, bare))) and not _NOT_WORDS.fullmatch(text)


def is_printed(name: str, at: Keys) -> bool:
    """Whether the text at this place of a file reaches paper or the screen."""
    rules, place = _rules(), f"{name}:{_dotted(at)}"
    if rules.not_lines.match(place):
        return False
    if rules.stories.match(name):
        key = next(key for key in reversed(at) if isinstance(key, str))
        return key in rules.story_keys or bool(rules.story_lines.match(place))
    return True
