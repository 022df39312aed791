"""Shares the faces of a real die among rows, so that each comes up as often as its weight says."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import gcd, lcm
from typing import NamedTuple

from printgen.core.expressions import Expression, parse_expression
from printgen.core.faces import run_label
from printgen.core.findings import InvalidError

_HANDIEST_FIRST = ("d6", "d4", "d8", "d10", "d12", "d20", "d66", "d100")
_FACES = {throw: len(throw.chances()) for throw in map(parse_expression, _HANDIEST_FIRST)}
_D100 = parse_expression("d100")
_LEAVE_IT_OUT = 'Remove "die", and one that suits the weights is chosen.'


class Shares(NamedTuple):
    """The faces of some dice, shared out among rows."""

    throw: Expression
    faces: list[str]
    """The faces of each row."""
    again: str | None
    """The faces that are left over."""
    is_exact: bool


def share_faces(weights: Sequence[Fraction], chosen: Expression | None) -> Shares:
    """Faces for each weight. Those left over roll again, which keeps the odds true.

    Weights that are too fine for a d100 are rounded. Raises InvalidError if `chosen` won't do.
    """
    parts = whole_parts(weights)
    needed = sum(parts)
    throw = chosen or _even_throw(needed) or smallest_throw(needed)
    chances = throw.chances()
    faces = list(chances)
    if len(set(chances.values())) > 1:
        message = f"The totals of {throw} aren't equally likely, so they can't be shared by weight."
        raise InvalidError(message, _LEAVE_IT_OUT)
    is_exact = needed <= len(faces)
    if is_exact:
        widths = [part * (len(faces) // needed) for part in parts]
    elif len(faces) >= _FACES[_D100]:
        widths = in_proportion(parts, len(faces))
    else:
        message = f"These weights need {needed} equal chances, and a {throw} has {len(faces)}."
        raise InvalidError(message, _LEAVE_IT_OUT)
    spare = faces[sum(widths) :]
    again = run_label(spare[0], spare[-1]) if spare else None
    return Shares(throw, labels_for(widths, faces), again, is_exact)


def whole_parts(weights: Sequence[Fraction]) -> list[int]:
    """The smallest whole numbers that are in the same proportion as the weights."""
    common = lcm(*(weight.denominator for weight in weights))
    whole = [int(weight * common) for weight in weights]
    divisor = gcd(*whole)
    return [part // divisor for part in whole]


def smallest_throw(parts: int) -> Expression:
    """The d6, or else the smallest real dice that have this many faces, up to a d100."""
    return next((throw for throw, faces in _FACES.items() if faces >= parts), _D100)


def _even_throw(parts: int) -> Expression | None:
    """The handiest dice whose faces divide into this many equal parts."""
    return next((throw for throw, faces in _FACES.items() if faces % parts == 0), None)


def labels_for(widths: Sequence[int], faces: Sequence[int]) -> list[str]:
    """The label, such as "1-3", of rows that each take that many of the faces in turn."""
    bounds = pairwise(accumulate(widths, initial=0))
    return [run_label(faces[start], faces[end - 1]) for start, end in bounds]


def in_proportion(parts: Sequence[int], faces: int) -> list[int]:
    """How many of the faces each part gets, as nearly as can be. Any part keeps at least one."""
    widths, total = [min(part, 1) for part in parts], sum(parts)

    def shortfall(row: int) -> int:
        return parts[row] * faces - widths[row] * total

    for _ in range(faces - sum(widths)):
        widths[max(range(len(parts)), key=shortfall)] += 1
    return widths
