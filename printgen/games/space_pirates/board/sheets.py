"""Lays out the whole board and draws its pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printgen.core.tables import Table
from printgen.games.space_pirates.board.assembly import assembly_panel
from printgen.games.space_pirates.board.codes import table_panels
from printgen.games.space_pirates.board.cropping import Cropper
from printgen.games.space_pirates.board.deck_plan import draw_deck, draw_studs
from printgen.games.space_pirates.board.dock import loose_piece
from printgen.games.space_pirates.board.fittings import Hull, lean_hull, plan_hull
from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.hull import draw_hull, ink_of, name_plate
from printgen.games.space_pirates.board.labels import Labeller
from printgen.games.space_pirates.board.packing import Panel, Sheet, pack
from printgen.games.space_pirates.board.rooms import furnish
from printgen.games.space_pirates.board.tiling import TAB, Space, fewest_tiles, seams
from printgen.games.space_pirates.board.tracks import track_panels
from printgen.games.space_pirates.board.trail import draw_trail
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.render.pieces.cutting import Cutting
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer


@dataclass(frozen=True)
class Layout:
    """The board, planned: its pieces are the ship's tiles and then the pirate ship."""

    grid: Grid
    hull: Hull
    shell: Drawing
    labeller: Labeller
    dock: Drawing
    panels: list[Panel]
    sheets: list[Sheet]


def lay_out(printer: Printer, setup: Setup, tables: Sequence[Table]) -> Layout:
    """Plans the board, with the finest hull that costs no extra sheet or seam."""
    artist = printer.artist
    grid = Grid(setup.ship, setup.scale)
    # The hull's outline may run along a tile's edge.
    room = printer.paper.room.inset(BOLD_LINE / 2, 0)
    space = Space(room.width, room.height, margin=room.x, tab=TAB if setup.is_classic else 0)
    dock = loose_piece(artist, setup, grid, room)
    scores = []
    if setup.is_classic:
        scores = [*track_panels(artist, setup, room.width), *table_panels(printer, tables)]
    layouts: list[Layout] = []
    for hull in _hulls(setup):
        if any(layout.hull == hull for layout in layouts):
            continue
        shell = draw_hull(artist, grid, hull, setup.content.colours.ship)
        ink = ink_of(shell, grid)
        tiles = fewest_tiles(ink, space)
        labeller = Labeller(artist, grid, tiles, seams(ink, tiles), space)
        is_glued = len(tiles) > 1 and setup.is_classic
        panels = list(scores)
        if is_glued:
            panels.append(assembly_panel(labeller, _outline(setup, grid, shell)))
        sizes = [*map(labeller.size, range(len(tiles))), (dock.width, dock.height)]
        layouts.append(Layout(grid, hull, shell, labeller, dock, panels, pack(sizes, panels, room)))
    return min(layouts, key=lambda layout: (len(layout.sheets), len(layout.labeller.tiles)))


def _hulls(setup: Setup) -> Iterator[Hull]:
    """From the finest down. Only the classic game, in small bricks, never goes without its fins."""
    for wings, dishes in ((True, True), (False, True), (False, False)):
        yield plan_hull(setup.ship, wings, dishes)
    if not setup.is_classic or setup.scale == "duplo":
        yield lean_hull(setup.ship)


def _outline(setup: Setup, grid: Grid, shell: Drawing) -> Drawing:
    outline = Drawing(shell.width, shell.height, items=list(shell.items))
    draw_deck(outline, grid, setup)
    return outline


def whole_ship(artist: Artist, setup: Setup, layout: Layout) -> Drawing:
    """The ship in one piece, before it is cut into tiles."""
    ship = Drawing(layout.shell.width, layout.shell.height, items=list(layout.shell.items))
    grid = layout.grid
    draw_deck(ship, grid, setup, brickwork=artist.palette)
    for cell in setup.ship.room_at:
        floor = grid.floor(cell)
        furniture = furnish(artist, setup, cell, floor.width, floor.height)
        draw_studs(
            ship,
            grid,
            cell,
            [box._replace(x=box.x + floor.x, y=box.y + floor.y) for box in furniture.taken],
        )
        ship.fit(furniture.drawing, floor)
    if not setup.is_classic:
        draw_trail(ship, grid, setup)
    name_plate(artist, ship, grid, layout.hull)
    return ship


def _cutting(layout: Layout, sheet: Sheet) -> Cutting:
    """A sheet's cuts: along each tile's dashes, and between the things that share the sheet."""
    labeller = layout.labeller
    tiles = [index for index in sheet.pieces if index < len(labeller.tiles)]
    cuts = sum(len(labeller.cut_sides(index)) for index in tiles)
    cuts += max(0, len(tiles) + bool(sheet.panels) - 1)
    cuts += len(layout.dock.box.corners) * (len(sheet.pieces) - len(tiles))
    joins = sum(seam.over in tiles for seam in labeller.seams) if labeller.space.tab else 0
    return Cutting("pieces", len(sheet.pieces), cuts, joins=joins)


def board_pages(printer: Printer, setup: Setup, tables: Sequence[Table]) -> list[Page]:
    """The sheets of the board."""
    layout = lay_out(printer, setup, tables)
    ship = Cropper(whole_ship(printer.artist, setup, layout))
    pieces = [
        *(layout.labeller.piece(index, ship) for index in range(len(layout.labeller.tiles))),
        layout.dock,
    ]
    pages = [new_page(printer) for _ in layout.sheets]
    for page, sheet in zip(pages, layout.sheets, strict=True):
        if sheet.pieces:
            page.cutting.append(_cutting(layout, sheet))
        for index, box in sheet.pieces.items():
            page.front.put(pieces[index], box.x, box.y)
        for index, box in sheet.panels.items():
            page.front.put(layout.panels[index].draw(box.width, box.height), box.x, box.y)
    return pages
