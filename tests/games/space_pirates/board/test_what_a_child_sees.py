"""What a child sees on the board: empty places, clear words, the table, and the starter game's arrows."""

import json

import pytest
from PIL import ImageStat

import printgen
from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.sheets import lay_out
from printgen.games.space_pirates.board.trail import ways_out
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.games.space_pirates.rules.routes import red_arrows
from printgen.graphics.geometry import Box, overlap
from printgen.kit.plan import plan_kit
from tests.games.space_pirates.board.ships import CONTENT, TEN_BY_TWELVE, glued, scenario, stud_marks
from tests.pdfs import MM, Pdf

PER_MM = 4
WHITE = 0xFF, 0xFF, 0xFF
RED, YELLOW, BLUE, ORANGE = (0xFF, 0x9D, 0x94), (0xFF, 0xE0, 0x70), (0x9C, 0xCF, 0xFF), (0xFF, 0xBF, 0x7A)


class Board:
    def __init__(self, folder, paper="a4", **settings):
        (file := folder / "night.yaml").write_text(scenario(paper, crew=2, **settings))
        printgen.build(file, output=folder, only=["board"])
        plan = plan_kit([file], only=["board"])
        self.pdf, self.part, self.setup = (
            Pdf(folder / "board.pdf"),
            plan.parts["board"],
            plan.night.game(SpacePirates).setup,
        )
        self.layout = lay_out(plan.printer, self.setup, self.setup.tables)
        self.grid, self.joined = self.layout.grid, glued(self.pdf, self.layout, PER_MM)

    def view(self, box):
        left, top = (min(tile.box[axis] for tile in self.layout.labeller.tiles) for axis in (0, 1))
        return crop(self.joined, box._replace(x=box.x - left, y=box.y - top))

    def loose_piece(self):
        sheet = self.layout.sheets[1]
        return crop(self.pdf.pages[1].picture(PER_MM), sheet.pieces[len(self.layout.labeller.tiles)])


def crop(picture, box):
    return picture.crop([round(PER_MM * edge) for edge in (box.x, box.y, box.right, box.bottom)]).convert("RGB")


def share(picture, colour):
    counts = picture.getcolors(picture.width * picture.height)
    near = (count for count, seen in counts if max(abs(a - b) for a, b in zip(seen, colour, strict=True)) < 12)
    return sum(near) / (picture.width * picture.height)


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    return Board(tmp_path_factory.mktemp("full"), store_cells=2)


@pytest.fixture(scope="module", params=["a4", "letter"])
def starter(tmp_path_factory, request):
    return Board(tmp_path_factory.mktemp("starter"), request.param, rules="starter")


def test_no_cell_door_or_bridge_is_printed_where_its_token_goes(full):
    for room in full.setup.ship.rooms:
        if room.kind in ("pilot", "weapons", "shields", "medical", "power"):
            assert share(full.view(full.grid.floor(room.cells[0])), YELLOW) < 0.003
    for door in full.grid.doors:
        assert min(ImageStat.Stat(full.view(full.grid.box(door).inset(1.5))).mean) > 250
    piece = full.loose_piece()
    assert share(piece.crop((105 * PER_MM, 0, *piece.size)), ORANGE) == 0


def test_the_walls_are_mostly_pale(full):
    walls = [share(full.view(full.grid.box([block])), BLUE) for block in full.grid.solid]
    assert sum(walls) / len(walls) < 0.15


def test_no_two_halls_look_alike(full):
    halls = [full.view(full.grid.square(room.cells[0]).inset(14)) for room in full.setup.ship.of_kind("hall")]
    assert len({max((RED, BLUE, YELLOW, (0xD2, 0xB6, 0xFF)), key=lambda c: share(hall, c)) for hall in halls}) == 3


def test_no_stud_mark_touches_a_letter(full):
    for page in full.pdf.pages[:2]:
        text = page.page.get_textpage()
        corners = (text.get_charbox(index) for index in range(text.count_chars()))
        letters = [Box(x / MM, y / MM, (right - x) / MM, (top - y) / MM) for x, y, right, top in corners]
        rings = [Box(x, y, width, width) for x, y, width in stud_marks(page)]
        assert rings
        assert all(min(overlap(ring, letter)[2:]) <= 0 for ring in rings for letter in letters)


def test_the_table_is_printed_in_full_beside_its_code(full):
    (table,), page = full.setup.tables, full.pdf.pages[-1]
    assert page.codes() == [table.as_text()]
    assert all(f"{row.label} {' '.join(row.text.split())}" in page.text for row in table.in_order)


def test_the_table_makes_room_for_a_familys_long_wording(write, build):
    long = "Niedrig, aber bei drei Möglichkeiten die zweite und bei vier Möglichkeiten noch einmal würfeln"
    rows = {"rows": {"1-3": long}}
    words = {"space-pirates": {"tables": {"choices_d6": rows}}, "board": {"tie": long * 2}}
    write(json.dumps(words), "look/words.yaml")
    assert (
        f"3 {long}"
        in build(scenario("letter", "look: look", scale="micro", d6_only=True), only=["board"])["board"].text
    )


def test_the_starter_board_is_two_sheets_five_cuts_and_no_glue(starter):
    assert (len(starter.pdf.pages), starter.pdf.faults()) == (2, [])
    assert sum(cutting.cuts for cutting in starter.part.cutting) == 5
    assert not any(cutting.joins for cutting in starter.part.cutting)
    assert not any(word in starter.pdf.text for word in ("Glue", "Health", "health", "shield for", "double", "dock"))
    assert [page.codes() for page in starter.pdf.pages] == [[], []]


def test_a_red_arrow_points_out_of_each_room_and_other_doorways_are_bare(starter):
    ways = {tuple(starter.grid.doorway(cell, side)): side for cell, side in ways_out(starter.setup)}
    for door in starter.grid.doors:
        box = starter.grid.box(door)
        assert (share(starter.view(box), RED) > 0.1) == (tuple(door) in ways)
        if side := ways.get(tuple(door)):
            strips = box.grid(8) if side in ("left", "right") else box.grid(1, 8)
            barbs, nearer_tip = strips[3:5] if side in ("right", "bottom") else strips[4:2:-1]
            assert share(starter.view(barbs), WHITE) < share(starter.view(nearer_tip), WHITE)


@pytest.mark.parametrize("ship", CONTENT.ships)
def test_following_the_arrows_leads_from_every_room_to_the_pirates(write, ship):
    plan = plan_kit([write(scenario(rules="starter", ship=ship, pirates=3, ship_hull=5))], only=["tables"])
    setup = plan.night.game(SpacePirates).setup
    rooms = setup.ship.room_at
    arrows = {rooms[cell]: rooms.get(cell.beside(side)) for cell, side in ways_out(setup)}
    assert {room.number: to.number if to else 0 for room, to in arrows.items()} == red_arrows(setup.ship)
    assert all(Grid(setup.ship).doorway(*way) in Grid(setup.ship).doors for way in ways_out(setup))


def test_a_ship_too_big_for_duplo_is_an_error_that_says_what_to_do(check):
    (problem,) = check(scenario(scale="duplo", ship=TEN_BY_TWELVE))
    assert "10 x 12 squares is too big for Duplo" in problem.message
    assert "scale: minifigure" in str(problem)
