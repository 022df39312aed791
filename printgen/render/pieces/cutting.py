"""How much work with scissors a page of pieces takes."""

import math
from collections.abc import Collection, Iterable
from itertools import groupby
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
    seconds = (one.cuts * _CUT_SECONDS + one.folds * _FOLD_SECONDS + one.joins * _JOIN_SECONDS for one in cutting)
    return math.ceil(sum(seconds) / 60)


def straight_cuts(boxes: Collection[Box]) -> int:
    """The cuts that part a sheet into strips, and each strip into these boxes. Neighbours share one."""
    rows = [list(row) for _, row in groupby(sorted(boxes, key=_top), key=_top)]
    along = {round(y, 1) for box in boxes for y in (box.y, box.bottom)}
    across = [{round(x, 1) for box in row for x in (box.x, box.right)} for row in rows]
    return len(along) + sum(map(len, across))


def net_cutting(kind: Kind, net: "Net") -> Cutting:
    cuts, folds = net.lines()
    return Cutting(kind, 1, len(cuts), len(folds), len(net.tabs))


def _top(box: Box) -> float:
    return round(box.y, 1)
