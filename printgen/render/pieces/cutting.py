"""How much work with scissors a page of pieces takes."""

import math
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from printgen.graphics.geometry import Box

if TYPE_CHECKING:
    from printgen.render.pieces.nets import Net

Kind = Literal["cards", "tokens", "stand_ups", "badges", "boxes", "dice", "pieces"]

_CUT_SECONDS = 7
_FOLD_SECONDS = 5
_JOIN_SECONDS = 20


class Cutting(NamedTuple):
    """Things of one kind to cut out, and the work that they take between them."""

    kind: Kind
    things: int
    cuts: int
    """Straight cuts. One that runs past several things counts once."""
    folds: int = 0
    joins: int = 0
    """Places to glue or tape."""


def minutes_for(cutting: Iterable[Cutting]) -> int:
    """How many whole minutes all that cutting, folding and gluing takes."""
    seconds = 0
    for one in cutting:
        seconds += one.cuts * _CUT_SECONDS + one.folds * _FOLD_SECONDS + one.joins * _JOIN_SECONDS
    return math.ceil(seconds / 60)


def straight_cuts(boxes: Collection[Box]) -> int:
    """The number of cuts that part a sheet into strips, and each strip into these boxes.

    Neighbours share a cut.
    """
    along, across = set(), set()
    for box in boxes:
        top = round(box.y, 1)
        along |= {top, round(box.bottom, 1)}
        across |= {(top, round(box.x, 1)), (top, round(box.right, 1))}
    return len(along) + len(across)


def net_cutting(kind: Kind, net: "Net") -> Cutting:
    """The work of cutting out one net and folding it up."""
    cuts, folds = net.lines()
    return Cutting(kind, 1, len(cuts), len(folds), len(net.tabs))
