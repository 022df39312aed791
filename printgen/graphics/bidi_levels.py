"""Unicode's bidirectional algorithm, for shaping.

python-bidi's public call returns reordered text, and shaping needs each letter's index and level.
So this is the one place that calls its passes one by one.
"""

import re
from typing import Any

from bidi import algorithm

_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def in_visual_order(text: str, backwards: bool) -> list[tuple[int, int]]:
    """The index and the level of each letter, from left to right."""
    line = algorithm.get_empty_storage()
    line["base_level"] = int(backwards)
    line["base_dir"] = "LR"[line["base_level"]]
    algorithm.get_embedding_levels(text, line)
    for index, letter in enumerate(line["chars"]):
        letter["index"] = index
    algorithm.explicit_embed_and_overrides(line, False)
    algorithm.resolve_weak_types(line, False)
    _pair_brackets(text, line["chars"], line["base_dir"])
    algorithm.resolve_neutral_types(line, False)
    algorithm.resolve_implicit_levels(line, False)
    algorithm.reorder_resolved_levels(line, False)
    return [(letter["index"], letter["level"]) for letter in line["chars"]]


def _pair_brackets(text: str, letters: list[dict[str, Any]], base: str) -> None:
    """Makes both brackets of a pair run the same way. This is rule N0, which the library lacks."""
    ways = [{"L": "L", "R": "R", "EN": "R", "AN": "R"}.get(letter["type"]) for letter in letters]
    for pair in _BRACKETED.finditer(text):
        inside = set(filter(None, ways[pair.start() : pair.end()]))
        if not inside:
            continue
        before = filter(None, reversed(ways[: pair.start()]))
        way = base if base in inside else next(before, base)
        letters[pair.start()]["type"] = letters[pair.end() - 1]["type"] = way
