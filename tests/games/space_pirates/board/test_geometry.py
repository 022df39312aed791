"""The stud grid, the hull's plan, tiling and packing, with no PDF."""

from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.games.space_pirates.board import bricks_needed
from printgen.games.space_pirates.board.cropping import Cropper, extent
from printgen.games.space_pirates.board.fittings import plan_hull
from printgen.games.space_pirates.board.grid import Grid, outlines
from printgen.games.space_pirates.board.packing import Panel, pack
from printgen.games.space_pirates.board.tiling import HEADER, TAB, Space, fewest_tiles, letter, seams
from printgen.games.space_pirates.rules.ship import Cell
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, overlap, polygon, signed_area
from tests.games.space_pirates.board.ships import CONTENT, STANDARD, ship_of

A4 = Space(194, 272, margin=8)
BUNDLED = [ship_of(plan.map, joins=plan.joins, walls=plan.walls) for plan in CONTENT.ships.values()]
patches = st.sets(st.builds(Cell, st.integers(0, 7), st.integers(0, 7)), min_size=1, max_size=50)
quick = settings(derandomize=True, max_examples=30, deadline=None)


def ink(cells):
    return {Cell(row, column): Box(64 * column, 64 * row, 64, 64) for row, column in cells}


def plan(grid):
    doors = {stud for door in grid.doors for stud in door}
    rows, columns = range(grid.ship.rows * grid.blocks), range(grid.ship.columns * grid.blocks)
    return ["".join("D" if (r, c) in doors else "#" if (r, c) in grid.walls else "." for c in columns) for r in rows]


def test_a_wall_is_the_last_row_of_the_room_above_or_left_and_outer_walls_take_the_first():
    ship = ship_of("airlock weapons\nmedical storage", walls=[["medical", "storage"]])
    assert plan(Grid(ship, "microfigure")) == [
        "########",
        "D..D...#",
        "D..D...#",
        "#DD##DD#",
        "#..#...#",
        "#..#...#",
        "#..#...#",
        "########",
    ]


def test_a_room_of_several_squares_has_no_wall_inside_it():
    ship = ship_of("airlock weapons medical\nstorage storage storage", joins=[["storage"]])
    assert plan(Grid(ship, "microfigure"))[4:] == [*["#..........#"] * 3, "#" * 12]


def test_a_door_is_the_middle_two_studs_of_its_wall():
    grid = Grid(ship_of(STANDARD))
    assert grid.doors[0] == [(7, 11), (7, 12)]
    assert grid.doors[-2:] == [[(19, 0), (20, 0)], [(19, 23), (20, 23)]]


@pytest.mark.parametrize("scale", ["minifigure", "microfigure", "duplo"])
def test_the_guide_counts_bricks_for_every_stud_of_the_walls(scale):
    for ship in BUNDLED:
        walls, doors, width = bricks_needed(ship, scale)
        assert doors == len(ship.doors) + len(ship.airlocks)
        blocks = sum(length * count for length, count in walls.items()) / width
        assert blocks + 2 * doors == len(Grid(ship, scale).walls)
        assert list(walls) == sorted(walls, reverse=True)


@quick
@given(patches)
def test_outlines_enclose_exactly_their_squares(cells):
    assert sum(signed_area(polygon(corners)) for corners in outlines(cells, 1)) == len(cells)


def test_the_standard_ship_has_a_nose_two_fins_and_an_engine():
    hull = plan_hull(ship_of(STANDARD))
    assert [(nose.columns, nose.left_shoulder, nose.right_shoulder) for nose in hull.noses] == [(range(1, 2), 1, 1)]
    assert hull.fittings == [("fin", (4, 0), False), ("fin", (4, 2), True), ("engine", (5, 1), False)]


def test_nothing_stands_where_a_bridge_docks():
    for ship in [*BUNDLED, ship_of(". airlock .\nweapons hall medical\nhall storage hall\nhall airlock hall")]:
        hull = plan_hull(ship)
        used = {fitting.square for fitting in hull.fittings}
        used |= {(row, wing.root - (wing.reach < 0)) for wing in hull.wings for row in wing.rows}
        used |= {(-1, column) for nose in hull.noses for column in nose.columns}
        assert used.isdisjoint(lock.cell.beside(lock.side) for lock in ship.airlocks)


@quick
@given(patches, st.sampled_from([A4, Space(199.9, 254.4, 8), Space(170, 235.4, 20), Space(204, 287, 3)]))
def test_tiles_cover_each_square_once_fit_the_paper_and_have_a_tab_at_every_seam(cells, space):
    tiles = fewest_tiles(ink(cells), space)
    joins = seams(ink(cells), tiles)
    owner = {square: index for index, tile in enumerate(tiles) for square in tile.squares}
    assert sorted(square for tile in tiles for square in tile.squares) == sorted(cells)
    for index, tile in enumerate(tiles):
        sides = {seam.side for seam in joins if seam.under == index}
        lengths = [(tile.box.width, "right" in sides), (tile.box.height, "bottom" in sides)]
        (width, side_tab), (height, foot_tab) = lengths[::-1] if tile.turned else lengths
        assert tile.squares
        assert width <= space.width
        assert width + TAB * side_tab <= space.width + space.margin
        assert HEADER + height + TAB * foot_tab <= space.height
    for cell, side in product(cells, ("right", "bottom")):
        if owner.get(cell.beside(side), owner[cell]) != owner[cell]:
            assert (owner[cell], owner[cell.beside(side)], side) in [seam[:3] for seam in joins]


def test_a_tile_is_turned_when_that_saves_a_sheet():
    assert [tile.turned for tile in fewest_tiles(ink(product(range(3), range(4))), A4)] == [True]
    assert [tile.turned for tile in fewest_tiles(ink(product(range(4), range(3))), A4)] == [False]


def test_ten_by_twelve_squares_fill_ten_sheets_of_twelve():
    assert len(fewest_tiles(ink(product(range(12), range(10))), A4)) == 10


def test_the_empty_corner_of_an_l_costs_no_tile():
    cells = [(row, column) for row, column in product(range(8), range(6)) if row >= 4 or column < 3]
    assert len(fewest_tiles(ink(cells), A4)) == 3


def test_tiles_are_lettered_past_z():
    assert [letter(index) for index in (0, 25, 26, 52)] == ["A", "Z", "AA", "BA"]


def test_a_shape_that_crosses_a_seam_stops_there_and_gets_no_line_along_it():
    drawing = Drawing(20, 20)
    drawing.circle((10, 10), 8, fill="red")
    drawing.circle((16, 10), 1)
    fill, line = Cropper(drawing).within(Box(0, 0, 10, 20)).items
    assert extent(fill) == pytest.approx(Box(2, 2, 8, 16), abs=0.01)
    assert (fill.stroke, line.fill) == (None, None)
    assert all(abs(complex(x - 10, y - 10)) == pytest.approx(8, abs=0.02) for _, (x, y) in line.outline)


@quick
@given(*[st.lists(st.tuples(st.integers(20, 170), st.integers(20, 230)), min_size=1, max_size=6)] * 2)
def test_packing_places_everything_inside_the_page_with_no_overlap(sizes, least):
    room = Box(8, 8, 194, 272)
    sheets = pack(sizes, [Panel(*size, Drawing) for size in least], room)
    assert sorted(index for sheet in sheets for index in sheet.pieces) == list(range(len(sizes)))
    assert sorted(index for sheet in sheets for index in sheet.panels) == list(range(len(least)))
    for sheet in sheets:
        boxes = [*sheet.pieces.values(), *sheet.panels.values()]
        assert all(overlap(box, room) == pytest.approx(box) for box in boxes)
        assert all(min(overlap(first, second)[2:]) < 0 for first, second in combinations(boxes, 2))
        assert all(box[2 + n] >= least[index][n] - 0.02 for index, box in sheet.panels.items() for n in (0, 1))


@pytest.mark.parametrize(
    "least",
    [
        pytest.param([(90, 60), (190, 60), (90, 60), (190, 120)], id="a panel goes back to an earlier row"),
        pytest.param([(90, 40), (90, 150), (90, 40), (90, 150)], id="tall panels pair up"),
    ],
)
def test_no_panel_gets_a_sheet_that_another_order_would_save(least):
    assert len(pack([], [Panel(*size, Drawing) for size in least], Box(0, 0, 194, 255))) == 1
