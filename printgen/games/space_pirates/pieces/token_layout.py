"""Where the tokens go: in captioned blocks, on as few sheets as they need."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.graphics.geometry import Box, union

Size = tuple[float, float]

_CAPTION_GAP = 1


class Batch(NamedTuple):
    """Tokens of one size."""

    kind: str
    size: Size
    tokens: int


class Block(NamedTuple):
    """As many of a batch as are on one sheet."""

    kind: str
    caption: Box
    places: list[Box]
    is_turned: bool

    @property
    def box(self) -> Box:
        """The room that the caption and tokens take together."""
        return union([self.caption, *self.places])


class _Way(NamedTuple):
    gap: float
    may_turn: bool = False
    """Stand-ups may lie on their sides, or stand beside their caption."""
    side_by_side: bool = False
    """A block may go in the room beside an earlier one."""


# From the airiest to the tightest.
_WAYS = (
    *(_Way(gap) for gap in (12, 8, 4)),
    *(_Way(gap, may_turn=True) for gap in (8, 4)),
    _Way(3, side_by_side=True),
    _Way(3, may_turn=True, side_by_side=True),
)


class _Shape(NamedTuple):
    """A way to set out a batch. Its caption goes in the room to the left, or above."""

    left: float
    above: float
    size: Size
    is_turned: bool = False


def lay_out(batches: Sequence[Batch], first: Box, room: Box, caption: Size) -> list[list[Block]]:
    """The blocks on each sheet, within `first` on the first and `room` on any other."""
    return min((_flow(batches, first, room, caption, way) for way in _WAYS), key=len)


def _flow(
    batches: Sequence[Batch],
    free: Box,
    room: Box,
    caption: Size,
    way: _Way,
) -> list[list[Block]]:
    sheets: list[list[Block]] = [[]]
    beside = free._replace(width=0)
    for kind, size, waiting in batches:
        shapes = _shapes(size, caption, way.may_turn)
        block = _best_block(kind, waiting, shapes, beside, caption)
        if block and len(block.places) == waiting:
            sheets[-1].append(block)
            beside = beside.cut_top(block.box.bottom - beside.y + way.gap)[1]
            continue
        while waiting:
            if block := _best_block(kind, waiting, shapes, free, caption):
                sheets[-1].append(block)
                waiting -= len(block.places)
                band, free = free.cut_top(block.box.bottom - free.y)
                free = free.cut_top(way.gap)[1]
                if way.side_by_side and not _has_room(beside, caption):
                    beside = band.cut_left(block.box.right - band.x + way.gap)[1]
            elif free == room:
                raise ValueError("A token is larger than the page.")
            else:
                sheets.append([])
                free, beside = room, room._replace(width=0)
    return sheets


def _shapes(size: Size, caption: Size, may_turn: bool) -> list[_Shape]:
    """Only the stand-ups are taller than they are wide."""
    width, height = size
    beside, under = _Shape(caption[0], 0, size), _Shape(0, caption[1], size)
    if height <= width:
        return [beside, under]
    if not may_turn:
        return [under]
    return [beside, under, _Shape(0, caption[1], (height, width), is_turned=True)]


def _best_block(
    kind: str,
    tokens: int,
    shapes: Sequence[_Shape],
    free: Box,
    caption: Size,
) -> Block | None:
    """The one that holds the most, and of those the shallowest."""
    if not _has_room(free, caption):
        return None
    blocks = []
    for shape in shapes:
        room = free.cut_left(shape.left)[1].cut_top(shape.above)[1]
        if places := _places(tokens, shape.size, room):
            width = shape.left or max(caption[0], union(places).width)
            words = Box(free.x, free.y, width - _CAPTION_GAP, caption[1] - _CAPTION_GAP)
            blocks.append(Block(kind, words, places, shape.is_turned))
    return min(
        blocks,
        key=lambda block: (-len(block.places), round(block.box.height)),
        default=None,
    )


def _places(tokens: int, size: Size, free: Box) -> list[Box]:
    """For as many as fit, in rows of even length."""
    width, height = size
    most_across, most_down = math.floor(free.width / width), math.floor(free.height / height)
    if min(tokens, most_across, most_down) <= 0:
        return []
    tokens = min(tokens, most_across * most_down)
    rows = math.ceil(tokens / most_across)
    across = math.ceil(tokens / rows)
    return Box(free.x, free.y, across * width, rows * height).grid(across, rows)[:tokens]


def _has_room(free: Box, caption: Size) -> bool:
    return free.width >= caption[0] and free.height >= caption[1]
