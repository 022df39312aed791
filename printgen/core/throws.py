"""The dice that are thrown for a roll table."""

import re
from collections.abc import Iterable

from printgen.core import limits
from printgen.core.dice import REAL_DICE, parse_die
from printgen.core.expressions import FUDGE, Expression, one_die, parse_expression
from printgen.core.faces import dice_for, spans_in
from printgen.core.findings import InvalidError
from printgen.core.model import unquoted

_MOST_DICE = 10


def parse_throw(typed: object) -> Expression:
    """The dice of a table: `d8`, `8`, `2d6`, `d8+d12`, `d66` or `d%`. German writes W for d."""
    text = "".join(unquoted(str(typed)).casefold().split()).replace("w", "d")
    if text.isdecimal():
        return one_die(parse_die(text))
    if not re.search("d[0-9%]", text):
        raise InvalidError(f'"{typed}" is not a die.', "Write something like d6, 2d6, d66 or d%.")
    throw = parse_expression(text)
    if sum(group.count for group in throw.dice) > _MOST_DICE:
        message = f'"{typed}" is past the limit of {_MOST_DICE} dice for a table.'
        raise InvalidError(message, "Roll fewer.")
    if min(throw.chances()) < 0 or any(group.faces == FUDGE for group in throw.dice):
        fix = "Use dice that are added up, such as 2d6."
        raise InvalidError(f'"{typed}" can roll less than 0.', fix)
    return throw


def throw_for(die: object, faces: Iterable[str]) -> Expression:
    """The dice that rows with those faces are written for. A d66 from 1 has 66 sides."""
    spans = [span for typed in faces for span in spans_in(typed)]
    if die is None:
        found = dice_for(spans)
        return found if isinstance(found, Expression) else one_die(min(found, limits.DIE_FACES))
    throw = parse_throw(die)
    if str(throw) != "d66":
        return throw
    starts_low = any(span.first and span.first < 11 for span in spans)
    return one_die(66) if starts_low else parse_expression("d66")


def is_real(throw: Expression) -> bool:
    """Whether an ordinary set of dice can roll it. A d2 is a coin, and a d100 is two d10."""
    return all(group.die in (*REAL_DICE, 100) for group in throw.dice)


def largest_die(throw: Expression) -> int:
    """The faces of the largest die that is picked up."""
    return max(group.die for group in throw.dice)
