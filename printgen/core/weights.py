"""Shares the faces of a real die among rows, so that each comes up as often as its weight says."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm
from typing import NamedTuple

from printgen.core.expressions import Expression, parse_expression
from printgen.core.faces import run_label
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
    widths = [part * (len(faces) // sum(parts)) for part in parts] if is_exact else in_proportion(parts, len(faces))
    spare = faces[sum(widths) :]
    return Shares(throw, labels_for(widths, faces), run_label(spare[0], spare[-1]) if spare else None, is_exact)


def labels_for(widths: Sequence[int], faces: Sequence[int]) -> list[str]:
    """For rows that each take that many of the faces, in turn."""
    ends = accumulate(widths)
    return [run_label(faces[end - width], faces[end - 1]) for width, end in zip(widths, ends, strict=True)]


def _throw_for(parts: int) -> Expression:
    sizes = {throw: len(throw.dice[0].faces) for throw in _THROWS}
    even = (throw for throw, size in sizes.items() if size % parts == 0)
    return next(even, None) or next((throw for throw, size in sizes.items() if size >= parts), _THROWS[-1])


def in_proportion(parts: Sequence[int], faces: int) -> list[int]:
    """Every row that has a part keeps a face. Each further face goes to the row that is furthest below its share."""
    widths, total = [min(part, 1) for part in parts], sum(parts)
    for _ in range(faces - sum(widths)):
        widths[max(range(len(parts)), key=lambda row: parts[row] * faces - widths[row] * total)] += 1
    return widths
