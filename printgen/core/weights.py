"""Shares the faces of a real die among rows, so that each comes up as often as its weight says."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm
from typing import NamedTuple

from printgen.core.expressions import Expression, parse_expression
from printgen.core.findings import InvalidError

_THROWS = [parse_expression(dice) for dice in ("d6", "d4", "d8", "d10", "d12", "d20", "d66", "d100")]
"""The handiest first."""


class Shares(NamedTuple):
    throw: Expression
    faces: list[str]
    """For each row."""
    again: str | None
    """The faces that are left over."""
    is_exact: bool


def share_faces(weights: Sequence[Fraction], chosen: Expression | None) -> Shares:
    """Faces that are left over are rolled again, which keeps the odds true. Past a d100, they are rounded."""
    common = lcm(*(weight.denominator for weight in weights))
    whole = [int(weight * common) for weight in weights]
    divisor = gcd(*whole)
    parts = [part // divisor for part in whole]
    throw = chosen or _throw_for(sum(parts))
    chances = throw.chances()
    faces = list(chances)
    if len(set(chances.values())) > 1:
        message = f"The totals of {throw} aren't equally likely, so they can't be shared out by weight."
        raise InvalidError(message, 'Remove "die", and one that suits the weights is chosen.')
    is_exact = sum(parts) <= len(faces)
    if not is_exact and len(faces) < 100:
        message = f"These weights need {sum(parts)} equal chances, and a {throw} has {len(faces)}."
        raise InvalidError(message, 'Remove "die", and one that suits the weights is chosen.')
    widths = [part * (len(faces) // sum(parts)) for part in parts] if is_exact else _rounded(parts, len(faces))
    labels = [_label(faces[end - width : end]) for width, end in zip(widths, accumulate(widths), strict=True)]
    spare = faces[sum(widths) :]
    return Shares(throw, labels, _label(spare) if spare else None, is_exact)


def _throw_for(parts: int) -> Expression:
    sizes = {throw: len(throw.dice[0].faces) for throw in _THROWS}
    even = (throw for throw, size in sizes.items() if size % parts == 0)
    return next(even, None) or next((throw for throw, size in sizes.items() if size >= parts), _THROWS[-1])


def _rounded(parts: Sequence[int], faces: int) -> list[int]:
    """Every row keeps a face. Each further face goes to the row that is furthest below its share."""
    widths, total = [1] * len(parts), sum(parts)
    for _ in range(faces - len(parts)):
        widths[max(range(len(parts)), key=lambda row: parts[row] * faces - widths[row] * total)] += 1
    return widths


def _label(faces: Sequence[int]) -> str:
    return f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0])
