"""Lays out the whole board and draws its pages."""

from dataclasses import dataclass

from printgen.look.drawing import BOLD_LINE, Drawing
from printgen.look.look import Look
from printgen.pieces.board.codes import code_panels
from printgen.pieces.board.cropping import Cropper
from printgen.pieces.board.deck_plan import draw_deck
from printgen.pieces.board.dock import draw_dock
from printgen.pieces.board.fittings import Hull, plan_hull
from printgen.pieces.board.grid import ROOM_STUDS, Grid
from printgen.pieces.board.hull import draw_hull, ink_of, name_plate
from printgen.pieces.board.labels import Labeller
from printgen.pieces.board.packing import Panel, Sheet, pack
from printgen.pieces.board.rooms import Furnisher
from printgen.pieces.board.tiling import Space, fewest_tiles, seams
from printgen.pieces.board.tracks import track_panels
from printgen.pieces.page import Page, new_page
from printgen.rules.space_pirates import Setup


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


def lay_out(look: Look, setup: Setup) -> Layout:
    """The ship has wings and dishes if they cost no paper and no gluing."""
    grid = Grid(setup.ship, ROOM_STUDS[setup.scale])
    room = look.paper.room.inset(BOLD_LINE / 2, 0)  # the hull's outline may run along a tile's edge
    space = Space(room.width, room.height, margin=room.x)
    dock = draw_dock(look, setup, grid, room.width)
    scores = [*track_panels(look, setup, room.width), *code_panels(look, setup)]
    layouts: list[Layout] = []
    for wings, dishes in ((True, True), (False, True), (False, False)):
        hull = plan_hull(setup.ship, wings, dishes)
        if any(layout.hull == hull for layout in layouts):
            continue
        shell = draw_hull(look, grid, hull, setup.book.colours.ship)
        ink = ink_of(shell, grid)
        tiles = fewest_tiles(ink, space)
        labeller = Labeller(look, grid, tiles, seams(ink, tiles), space)
        panels = [*scores, labeller.assembly_panel(_outline(setup, grid, shell))] if len(tiles) > 1 else scores
        sizes = [*map(labeller.size, range(len(tiles))), (dock.width, dock.height)]
        layouts.append(Layout(grid, hull, shell, labeller, dock, panels, pack(sizes, panels, room)))
    return min(layouts, key=lambda layout: (len(layout.sheets), len(layout.labeller.tiles)))


def _outline(setup: Setup, grid: Grid, shell: Drawing) -> Drawing:
    outline = Drawing(shell.width, shell.height, items=list(shell.items))
    draw_deck(outline, grid, setup.book, studded=False)
    return outline


def whole_ship(look: Look, setup: Setup, layout: Layout) -> Drawing:
    ship = Drawing(layout.shell.width, layout.shell.height, items=list(layout.shell.items))
    draw_deck(ship, layout.grid, setup.book)
    name_plate(look, ship, layout.grid, layout.hull)
    furnisher = Furnisher(look, setup, layout.grid, ship)
    for room in setup.ship.rooms:
        furnisher.furnish(room)
    return ship


def board_pages(look: Look, setup: Setup) -> list[Page]:
    layout = lay_out(look, setup)
    ship = Cropper(whole_ship(look, setup, layout))
    pieces = [*(layout.labeller.piece(index, ship) for index in range(len(layout.labeller.tiles))), layout.dock]
    pages = [new_page(look) for _ in layout.sheets]
    for page, sheet in zip(pages, layout.sheets, strict=True):
        for index, box in sheet.pieces.items():
            page.front.put(pieces[index], box.x, box.y)
        for index, box in sheet.panels.items():
            page.front.put(layout.panels[index].draw(box.width, box.height), box.x, box.y)
    return pages
