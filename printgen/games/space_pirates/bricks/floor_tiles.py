"""Paper floors that drop between real walls, one for each square of the map."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.rooms import furnish
from printgen.games.space_pirates.board.trail import red_arrow, ways_out
from printgen.games.space_pirates.pieces.pictures import TURNS
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import STEPS, Cell, Side
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, Point
from printgen.render.pieces.cutting import Cutting, straight_cuts
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

CLEARANCE = 0.5
"""Between a tile and each wall."""
_ARROW = 0.09  # of a square
_CUT_LINE = 0.25
_SCISSORS = 9

T = TypeVar("T")


def floor_tiles(artist: Artist, setup: Setup, grid: Grid) -> dict[Cell, Drawing]:
    """A paper floor for each square of the map."""
    ways = {} if setup.is_classic else dict(ways_out(setup))
    cells = sorted(setup.ship.room_at)
    return {cell: _tile(artist, setup, grid, cell, ways.get(cell)) for cell in cells}


def _tile(artist: Artist, setup: Setup, grid: Grid, cell: Cell, way_out: Side | None) -> Drawing:
    """Real walls hide the doorways' red arrows, so a tile has its room's arrow."""
    floor = grid.floor(cell)
    tile = Drawing(floor.width - 2 * CLEARANCE, floor.height - 2 * CLEARANCE)
    colour = setup.content.rooms[setup.ship.room_at[cell].kind].colour
    tile.rect(tile.box, fill=f"{colour}-pale", line=_CUT_LINE)
    furniture = furnish(artist, setup, cell, floor.width, floor.height).drawing
    arrow = _ARROW * grid.side
    if way_out and not grid.is_micro:
        tile.fit(furniture, _clear_of(tile.box, way_out, arrow))
    else:
        tile.centre(furniture, tile.box.centre, floor.width / furniture.width)
    if way_out:
        x, y = grid.box(grid.doorway(cell, way_out)).centre
        place = _nearest_in(
            tile.box.inset(arrow / 2),
            (x - floor.x - CLEARANCE, y - floor.y - CLEARANCE),
        )
        tile.centre(red_arrow(), place, (arrow - CLEARANCE) / red_arrow().width, TURNS[way_out])
    return tile


def _clear_of(box: Box, side: Side, depth: float) -> Box:
    """The box without a strip along that side."""
    down, across = (step * depth / 2 for step in STEPS[side])
    rest = box.inset(abs(across), abs(down))
    return rest._replace(x=rest.x - across, y=rest.y - down)


def _nearest_in(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


def tile_pages(printer: Printer, tiles: list[Drawing]) -> list[Page]:
    """The sheets of floor tiles. Those of one height share a row, and neighbours a cut."""
    heading, space = printer.paper.room.inset(_CUT_LINE, 0).cut_top(_SCISSORS + 1)
    scissors = printer.artist.icon(printer.artist.words("bricks").cut_icon)
    upright = sorted(map(_upright, tiles), key=lambda tile: (-tile.height, -tile.width))
    heights = groupby(upright, key=lambda tile: tile.height)
    rows = []
    for _, alike in heights:
        rows += _first_fit(alike, lambda tile: tile.width, space.width)
    pages = []
    for sheet in _first_fit(rows, lambda row: row[0].height, space.height):
        page, boxes = new_page(printer), dict(_places(sheet, space))
        page.front.fit(scissors, heading._replace(width=_SCISSORS, height=_SCISSORS))
        for tile, box in boxes.items():
            page.front.put(tile, box.x, box.y)
        page.cutting.append(Cutting("pieces", len(boxes), straight_cuts(boxes.values())))
        pages.append(page)
    return pages


def _upright(tile: Drawing) -> Drawing:
    if tile.height >= tile.width:
        return tile
    turned = Drawing(tile.height, tile.width)
    turned.centre(tile, turned.box.centre, turn=90)
    return turned


def _first_fit(things: Iterable[T], length: Callable[[T], float], room: float) -> list[list[T]]:
    """Each thing joins the first group that has room for it."""
    groups: list[list[T]] = []
    for thing in things:
        group = next((one for one in groups if sum(map(length, one)) + length(thing) <= room), None)
        if group is None:
            groups.append(group := [])
        group.append(thing)
    return groups


def _places(rows: list[list[Drawing]], space: Box) -> Iterator[tuple[Drawing, Box]]:
    for row in rows:
        line, space = space.cut_top(row[0].height)
        for tile in row:
            box, line = line.cut_left(tile.width)
            yield tile, box
