"""Traits and difficulties are both a number of dice, and each number has a word."""

import re
from collections.abc import Mapping
from typing import Annotated, Final

from pydantic import BeforeValidator, WithJsonSchema

from printgen.core.findings import InvalidError, suggestion
from printgen.core.model import find
from printgen.core.problems import Code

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
_NUMBER_OF_DICE = re.compile(r"([+-]?[0-9]{1,9})\s*(?:d6?|dice|die)?", re.IGNORECASE)


def parse_rating(typed: object) -> int:
    """The dice of a trait that was typed as a number or a word."""
    return _dice(typed, TRAIT_WORDS)


def parse_difficulty(typed: object) -> int:
    """The dice of a difficulty, typed as a number, its own word or a trait's."""
    return _dice(typed, DIFFICULTY_WORDS | TRAIT_WORDS)


def _dice(typed: object, words: Mapping[str, int]) -> int:
    if word := find(typed, words):
        return words[word]
    number = _NUMBER_OF_DICE.fullmatch(str(typed).strip())
    code = Code("number_between", least=1, most=MOST_DICE)
    if not number:
        fix = f"{suggestion(str(typed), words)} A number from 1 to {MOST_DICE} works too."
        raise InvalidError(f'"{typed}" is not a number of dice.', fix, code)
    if not 1 <= int(number[1]) <= MOST_DICE:
        fix = f"Use a number from 1 to {MOST_DICE}."
        raise InvalidError(f"{typed} is past the limit for a pool of dice.", fix, code)
    return int(number[1])


_NUMBER = {"type": "integer", "minimum": 1, "maximum": MOST_DICE}
_WORD_OR_NUMBER = WithJsonSchema({"anyOf": [{"enum": list(TRAIT_WORDS)}, _NUMBER]})
Rating = Annotated[int, BeforeValidator(parse_rating), _WORD_OR_NUMBER]
