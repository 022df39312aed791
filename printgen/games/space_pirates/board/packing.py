"""Fits pieces of a fixed size, and panels that can grow, on to the fewest sheets."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from printgen.games.space_pirates.board.cropping import SLACK
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, union

GAP = 3
_ZOOMS = (1.75, 1.6, 1.45, 1.3, 1.15, 1)
_MOST_STRETCH = 1.45

Size = tuple[float, float]
_Row = dict[int, Size]


class Panel(NamedTuple):
    """Something that can be drawn larger than this least size."""

    width: float
    height: float
    draw: Callable[[float, float], Drawing]
    grows: bool = True


class Sheet(NamedTuple):
    """Where each piece and panel goes, by its place in the list that was packed."""

    pieces: dict[int, Box]
    panels: dict[int, Box]


def pack(sizes: Sequence[Size], panels: Sequence[Panel], room: Box) -> list[Sheet]:
    """Sheets for the pieces and panels. Panels move only to save paper, and grow if they can."""

    def cost(sheets: list[Sheet]) -> tuple[int, bool, float]:
        places = [(panels[index], box) for sheet in sheets for index, box in sheet.panels.items()]
        used = sum(panel.width * panel.height * _growth(panel, box) ** 2 for panel, box in places)
        return len(sheets), any(sheet.pieces and sheet.panels for sheet in sheets), -used

    def best(order: dict[int, Panel]) -> list[Sheet]:
        ways = product((False, True), (False, True), _ZOOMS)
        return min((_pack(sizes, order, room, *way) for way in ways), key=cost)

    tallest_first = sorted(enumerate(panels), key=lambda numbered: -numbered[1].height)
    sheets = min(best(dict(enumerate(panels))), best(dict(tallest_first)), key=len)
    return [sheet if sheet.panels else _centred(sheet, room) for sheet in sheets]


def _growth(panel: Panel, box: Box) -> float:
    if not panel.grows:
        return 1
    return min(box.width / panel.width, box.height / panel.height, max(_ZOOMS))


def _pack(
    sizes: Sequence[Size],
    panels: Mapping[int, Panel],
    room: Box,
    share: bool,
    in_columns: bool,
    zoom: float,
) -> list[Sheet]:
    sheets: list[Sheet] = []
    free: list[tuple[Sheet, Box]] = []
    for index, (width, height) in enumerate(sizes):
        spare = (min(box.width - width, box.height - height) for _, box in free)
        fitting = (place for place, margin in enumerate(spare) if margin > -2 * SLACK)
        if (found := next(fitting, None)) is None:
            sheets.append(Sheet({}, {}))
        sheet, box = (sheets[-1], room) if found is None else free.pop(found)
        sheet.pieces[index] = Box(box.x, box.y, width, height)
        free += [(sheet, rest) for rest in _leftovers(box, width + GAP, height + GAP, in_columns)]
    waiting = dict(panels)
    for sheet, box in free if share else ():
        sheet.panels.update(_flow(waiting, box, zoom))
    while waiting:
        if not (placed := dict(_flow(waiting, room, zoom))):
            raise ValueError("A panel is larger than the page.")
        sheets.append(Sheet({}, placed))
    return sheets


def _leftovers(box: Box, width: float, height: float, in_columns: bool) -> list[Box]:
    """What is free beside a piece in the top left corner, and below it."""
    beside, below = box.cut_left(width)[1], box.cut_top(height)[1]
    if in_columns:
        return [beside, below._replace(width=width - GAP)]
    return [beside._replace(height=height - GAP), below]


def _flow(waiting: dict[int, Panel], box: Box, zoom: float) -> Iterator[tuple[int, Box]]:
    """Takes the panels that fit out of `waiting`, in rows, and stretches them to fill the box."""
    rows: list[_Row] = []
    for index, panel in list(waiting.items()):
        grown = min(zoom if panel.grows else 1, box.width / panel.width, box.height / panel.height)
        size = panel.width * grown, panel.height * grown
        tries = (one for one in _with_panel(rows, index, size) if grown >= 1 and _within(one, box))
        if longer := next(tries, None):
            rows = longer
            del waiting[index]
    heights = _stretched([_height(row) for row in rows], box.height, _MOST_STRETCH)
    for row, (top, height) in zip(rows, heights, strict=True):
        widths = _stretched([width for width, _ in row.values()], box.width, box.width)
        for index, (left, width) in zip(row, widths, strict=True):
            yield index, Box(box.x + left, box.y + top, width, height)


def _with_panel(rows: list[_Row], index: int, size: Size) -> Iterator[list[_Row]]:
    """At the end of each row in turn, from the last up, and then in a row of its own."""
    for number in reversed(range(len(rows))):
        yield [*rows[:number], {**rows[number], index: size}, *rows[number + 1 :]]
    yield [*rows, {index: size}]


def _height(row: _Row) -> float:
    return max(height for _, height in row.values())


def _within(rows: Sequence[_Row], box: Box) -> bool:
    width = max(sum(width + GAP for width, _ in row.values()) - GAP for row in rows)
    height = sum(_height(row) + GAP for row in rows) - GAP
    return width <= box.width + SLACK and height <= box.height + SLACK


def _stretched(lengths: Sequence[float], room: float, most: float) -> Iterator[tuple[float, float]]:
    """The start and the new length of each."""
    start = 0.0
    for length in lengths:
        stretched = length * min(most, (room - GAP * (len(lengths) - 1)) / sum(lengths))
        yield start, stretched
        start += stretched + GAP


def _centred(sheet: Sheet, room: Box) -> Sheet:
    """Across the page, each piece with nothing beside it is centred on its own."""
    whole = union(sheet.pieces.values())
    moved = {}
    for index, box in sheet.pieces.items():
        others = [other for other in sheet.pieces.values() if other != box]
        is_alone = all(other.y > box.bottom or other.bottom < box.y for other in others)
        across = room.centre[0] - (box if is_alone else whole).centre[0]
        moved[index] = box._replace(x=box.x + across, y=box.y + room.centre[1] - whole.centre[1])
    return Sheet(moved, {})
