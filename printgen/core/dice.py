"""Dice as files name them. A die is its number of faces."""

import re
from collections.abc import Iterable
from random import Random
from typing import Annotated, Any, Final

from pydantic import AfterValidator, BeforeValidator, PlainSerializer, WithJsonSchema

from printgen.core import limits
from printgen.core.findings import InvalidError, listed

REAL_DICE: Final = (2, 4, 6, 8, 10, 12, 20)


def parse_die(typed: object) -> int:
    """The faces of `d12`, `D12`, `1d12` or `12`."""
    match = re.fullmatch(r"(?:1?\s*d)?\s*([0-9]{1,9})", str(typed).strip(), re.IGNORECASE)
    if not match:
        raise InvalidError(f'"{typed}" is not a die.', "Write one die, such as d6 or d12.")
    if not 2 <= (faces := int(match[1])) <= limits.DIE_FACES:
        fix = f"Dice go from d2 to d{limits.DIE_FACES}."
        raise InvalidError(f"A d{faces} is past the limit.", fix)
    return faces


def dice_names(dice: Iterable[int], last: str = "and") -> str:
    """Dice listed for a message, as in "d4, d6 and d8"."""
    return listed((f"d{faces}" for faces in dice), last)


def one_of(*allowed: int) -> Any:
    """Narrows a die field: `Annotated[Die, one_of(4, 6)]`."""

    def narrow(faces: int) -> int:
        if faces not in allowed:
            fix = f"Use a {dice_names(allowed, 'or')}."
            raise InvalidError(f"A d{faces} can't be used here.", fix)
        return faces

    return AfterValidator(narrow)


def seeded(seed: int, *purpose: object) -> Random:
    """Dice for one purpose, so that changing one character never re-rolls another."""
    return Random(repr((seed, *purpose)))


Die = Annotated[
    int,
    BeforeValidator(parse_die),
    PlainSerializer(lambda faces: f"d{faces}"),
    WithJsonSchema(
        {
            "anyOf": [
                {"enum": [f"d{faces}" for faces in REAL_DICE]},
                {"type": "string", "pattern": "^1?[dD][0-9]+$"},
                {"type": "integer", "minimum": 2, "maximum": limits.DIE_FACES},
            ]
        }
    ),
]
