"""Paper floors that drop between real walls, one for each square of the map."""

from collections.abc import Iterator
from itertools import groupby

from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.rooms import furnish
from printgen.games.space_pirates.board.trail import TURNS, red_arrow, ways_out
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


def floor_tiles(artist: Artist, setup: Setup, grid: Grid) -> dict[Cell, Drawing]:
    ways = dict(ways_out(setup)) if setup.is_starter else {}
    return {cell: _tile(artist, setup, grid, cell, ways.get(cell)) for cell in sorted(setup.ship.room_at)}


def _tile(artist: Artist, setup: Setup, grid: Grid, cell: Cell, way_out: Side | None) -> Drawing:
    """Real walls hide the doorways' red arrows, so in the starter game a tile has its room's arrow."""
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
        place = _nearest_in(tile.box.inset(arrow / 2), (x - floor.x - CLEARANCE, y - floor.y - CLEARANCE))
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
    """Tiles of one height share a row, and neighbours share a cut."""
    artist, room = printer.artist, printer.paper.room
    heading, space = room.inset(_CUT_LINE, 0).cut_top(_SCISSORS + 1)
    sheets: list[list[tuple[Drawing, Box]]] = []
    top = space.bottom
    for row in _rows(tiles, space.width):
        if top + row[0].height > space.bottom:
            sheets.append([])
            top = space.y
        left = space.x
        for tile in row:
            sheets[-1].append((tile, Box(left, top, tile.width, tile.height)))
            left += tile.width
        top += row[0].height
    pages = [new_page(printer) for _ in sheets]
    for page, sheet in zip(pages, sheets, strict=True):
        scissors = artist.icon(artist.words("bricks").cut_icon)
        page.front.fit(scissors, heading._replace(width=_SCISSORS, height=_SCISSORS))
        for tile, box in sheet:
            page.front.put(tile, box.x, box.y)
        page.cutting.append(Cutting("pieces", len(sheet), straight_cuts([box for _, box in sheet])))
    return pages


def _rows(tiles: list[Drawing], width: float) -> Iterator[list[Drawing]]:
    for _, alike in groupby(sorted(tiles, key=lambda tile: (tile.height, tile.width)), key=lambda tile: tile.height):
        row: list[Drawing] = []
        for tile in alike:
            if row and sum(one.width for one in row) + tile.width > width:
                yield row
                row = []
            row.append(tile)
        yield row
