"""Divides a ship into the fewest tiles that fit the paper, with seams between its squares.

Seams need not line up, and a tile may lie on its side. Of the tilings with the fewest tiles, the
one with least cutting wins.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from string import ascii_uppercase
from typing import Final, NamedTuple

from printgen.games.space_pirates.board.cropping import SLACK
from printgen.games.space_pirates.rules.ship import Cell, Side
from printgen.graphics.geometry import Box, overlap, union

TAB: Final = 8
HEADER: Final = 7
"""The strip above each tile that names it and its neighbours."""
_TAB_SIDES: tuple[Side, ...] = ("right", "bottom")

Ink = Mapping[Cell, Box]
"""The part of each square that is drawn on, including the squares beyond the map."""


class Space(NamedTuple):
    """The room that a tile has on a page."""

    width: float
    height: float
    margin: float
    """The blank paper to either side, which serves as a glue tab though it can't be printed on."""
    tab: float = TAB
    """Nothing, for tiles that are only laid edge to edge."""


class Tile(NamedTuple):
    """The part of the ship that is printed in one piece."""

    squares: tuple[Cell, ...]
    box: Box
    turned: bool
    """Printed on its side, with the nose to the right."""


class Seam(NamedTuple):
    """Where tile `over` is glued on to a tab of tile `under`. Both are indexes of tiles."""

    under: int
    over: int
    side: Side
    line: Box

    @property
    def tab(self) -> Box:
        """Where the glue goes."""
        if self.side == "right":
            return self.line._replace(width=TAB)
        return self.line._replace(height=TAB)


def letter(index: int) -> str:
    """A tile's name: A to Z, and then AA."""
    before, last = divmod(index, len(ascii_uppercase))
    return (letter(before - 1) if before else "") + ascii_uppercase[last]


def _joint(ink: Ink, square: Cell, side: Side) -> Box | None:
    """The line along which the drawing runs on into the next square."""
    if square.beside(side) not in ink:
        return None
    line = overlap(ink[square], ink[square.beside(side)])
    thickness, length = sorted((line.width, line.height))
    return line if thickness > -2 * SLACK and length > 1 else None


def seams(ink: Ink, tiles: Sequence[Tile]) -> list[Seam]:
    """Every place where the drawing runs on from one tile to another."""
    owner = {square: index for index, tile in enumerate(tiles) for square in tile.squares}
    lines: dict[tuple[int, int, Side], list[Box]] = {}
    for (square, under), side in product(owner.items(), _TAB_SIDES):
        over = owner.get(square.beside(side), under)
        if over != under and (line := _joint(ink, square, side)):
            lines.setdefault((under, over, side), []).append(line)
    return [Seam(*between, union(parts)) for between, parts in lines.items()]


def fewest_tiles(ink: Ink, space: Space) -> list[Tile]:
    """The cheapest tiling: bands across or along the ship, each cut wherever suits it."""
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*ink, strict=True))
    joints = {side: {square for square in ink if _joint(ink, square, side)} for side in _TAB_SIDES}

    @cache
    def tile(down: range, across: range) -> list[Tile] | None:
        squares = tuple(Cell(*square) for square in product(down, across) if square in ink)
        if not squares:
            return []
        right = any((row, across[-1]) in joints["right"] for row in down)
        below = any((down[-1], column) in joints["bottom"] for column in across)
        box = union(ink[square] for square in squares)
        ways = (
            (False, (box.width, right), (box.height, below)),
            (True, (box.height, below), (box.width, right)),
        )
        for turned, wide, tall in ways:
            if _fits(wide, tall, space):
                return [Tile(squares, box, turned)]
        return None

    across = _best_cuts(rows, lambda band: _best_cuts(columns, lambda part: tile(band, part)))
    along = _best_cuts(columns, lambda band: _best_cuts(rows, lambda part: tile(part, band)))
    best = min((tiles for tiles in (across, along) if tiles), key=_cost)
    return sorted(best, key=lambda one: one.squares[0])


def _fits(wide: tuple[float, bool], tall: tuple[float, bool], space: Space) -> bool:
    """Each is a length, and whether it ends in a tab."""
    width = wide[0] + wide[1] * max(0, space.tab - space.margin)
    height = HEADER + tall[0] + tall[1] * space.tab
    return width <= space.width + 2 * SLACK and height <= space.height + 2 * SLACK


def _cost(tiles: Sequence[Tile]) -> tuple[int, int, int]:
    """After fewest tiles comes least cutting, and then fewest on their side."""
    cutting = sum(round(tile.box.width + tile.box.height) for tile in tiles)
    return len(tiles), cutting, sum(tile.turned for tile in tiles)


def _best_cuts(lines: range, cover: Callable[[range], list[Tile] | None]) -> list[Tile] | None:
    """The cheapest way to split `lines` into stretches that `cover` can tile."""
    best: dict[int, list[Tile]] = {lines.start: []}

    def ending_at(stop: int) -> Iterator[list[Tile]]:
        for start in range(stop - 1, lines.start - 1, -1):
            if (last := cover(range(start, stop))) is None:
                return
            yield best[start] + last

    for line in lines:
        if (cheapest := min(ending_at(line + 1), key=_cost, default=None)) is None:
            return None
        best[line + 1] = cheapest
    return best[lines.stop]
