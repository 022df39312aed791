"""Traits and difficulties are both a number of dice, and each number has a word."""

import re
from collections.abc import Mapping
from typing import Annotated, Final

from pydantic import BeforeValidator, WithJsonSchema

from printgen.core.findings import InvalidError, suggestion
from printgen.core.model import find

AVERAGE: Final = 3
MOST_DICE: Final = 20
TRAIT_WORDS: Final = {
    "very bad": 1,
    "bad": 2,
    "average": 3,
    "good": 4,
    "very good": 5,
    "outstanding": 6,
    "legendary": 7,
    "supernatural": 8,
}
DIFFICULTY_WORDS: Final = {"very easy": 1, "easy": 2, "average": 3, "hard": 4, "very hard": 5}


def parse_rating(typed: object) -> int:
    return _dice(typed, TRAIT_WORDS)


def parse_difficulty(typed: object) -> int:
    """A difficulty is rated like a trait, so it may use a trait's words too."""
    return _dice(typed, DIFFICULTY_WORDS | TRAIT_WORDS)


def _dice(typed: object, words: Mapping[str, int]) -> int:
    if word := find(typed, words):
        return words[word]
    number = re.fullmatch(r"([+-]?[0-9]{1,9})\s*(?:d6?|dice|die)?", str(typed).strip(), re.IGNORECASE)
    if not number:
        fix = f"{suggestion(str(typed), words)} A number from 1 to {MOST_DICE} works too."
        raise InvalidError(f'"{typed}" is not a number of dice.', fix)
    if not 1 <= int(number[1]) <= MOST_DICE:
        raise InvalidError(f"{typed} is past the limit for a pool of dice.", f"Use a number from 1 to {MOST_DICE}.")
    return int(number[1])


Rating = Annotated[
    int,
    BeforeValidator(parse_rating),
    WithJsonSchema({"anyOf": [{"enum": list(TRAIT_WORDS)}, {"type": "integer", "minimum": 1, "maximum": MOST_DICE}]}),
]
