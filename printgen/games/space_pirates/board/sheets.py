"""Lays out the whole board and draws its pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.core.tables import Table
from printgen.games.space_pirates.board.codes import code_panels
from printgen.games.space_pirates.board.cropping import Cropper
from printgen.games.space_pirates.board.deck_plan import draw_deck
from printgen.games.space_pirates.board.dock import draw_dock
from printgen.games.space_pirates.board.fittings import Hull, plan_hull
from printgen.games.space_pirates.board.grid import ROOM_STUDS, Grid
from printgen.games.space_pirates.board.hull import draw_hull, ink_of, name_plate
from printgen.games.space_pirates.board.labels import Labeller
from printgen.games.space_pirates.board.packing import Panel, Sheet, pack
from printgen.games.space_pirates.board.rooms import Furnisher
from printgen.games.space_pirates.board.tiling import Space, fewest_tiles, seams
from printgen.games.space_pirates.board.tracks import track_panels
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer


@dataclass(frozen=True)
class Layout:
    """The pieces are the ship's tiles and then the loose piece."""

    grid: Grid
    hull: Hull
    shell: Drawing
    labeller: Labeller
    dock: Drawing
    panels: list[Panel]
    sheets: list[Sheet]


def lay_out(printer: Printer, setup: Setup, tables: Sequence[Table]) -> Layout:
    """The ship has wings and dishes if they cost no paper and no gluing."""
    artist = printer.artist
    grid = Grid(setup.ship, ROOM_STUDS[setup.scale])
    room = printer.paper.room.inset(BOLD_LINE / 2, 0)  # the hull's outline may run along a tile's edge
    space = Space(room.width, room.height, margin=room.x)
    dock = draw_dock(artist, setup, grid, room.width)
    scores = [*track_panels(artist, setup, room.width), *code_panels(printer, tables)]
    layouts: list[Layout] = []
    for wings, dishes in ((True, True), (False, True), (False, False)):
        hull = plan_hull(setup.ship, wings, dishes)
        if any(layout.hull == hull for layout in layouts):
            continue
        shell = draw_hull(artist, grid, hull, setup.content.colours.ship)
        ink = ink_of(shell, grid)
        tiles = fewest_tiles(ink, space)
        labeller = Labeller(artist, grid, tiles, seams(ink, tiles), space)
        panels = [*scores, labeller.assembly_panel(_outline(setup, grid, shell))] if len(tiles) > 1 else scores
        sizes = [*map(labeller.size, range(len(tiles))), (dock.width, dock.height)]
        layouts.append(Layout(grid, hull, shell, labeller, dock, panels, pack(sizes, panels, room)))
    return min(layouts, key=lambda layout: (len(layout.sheets), len(layout.labeller.tiles)))


def _outline(setup: Setup, grid: Grid, shell: Drawing) -> Drawing:
    outline = Drawing(shell.width, shell.height, items=list(shell.items))
    draw_deck(outline, grid, setup.content, studded=False)
    return outline


def whole_ship(artist: Artist, setup: Setup, layout: Layout) -> Drawing:
    ship = Drawing(layout.shell.width, layout.shell.height, items=list(layout.shell.items))
    draw_deck(ship, layout.grid, setup.content)
    name_plate(artist, ship, layout.grid, layout.hull)
    furnisher = Furnisher(artist, setup, layout.grid, ship)
    for room in setup.ship.rooms:
        furnisher.furnish(room)
    return ship


def board_pages(printer: Printer, setup: Setup, tables: Sequence[Table]) -> list[Page]:
    layout = lay_out(printer, setup, tables)
    ship = Cropper(whole_ship(printer.artist, setup, layout))
    pieces = [*(layout.labeller.piece(index, ship) for index in range(len(layout.labeller.tiles))), layout.dock]
    pages = [new_page(printer) for _ in layout.sheets]
    for page, sheet in zip(pages, layout.sheets, strict=True):
        for index, box in sheet.pieces.items():
            page.front.put(pieces[index], box.x, box.y)
        for index, box in sheet.panels.items():
            page.front.put(layout.panels[index].draw(box.width, box.height), box.x, box.y)
    return pages
