import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageFilter, ImageOps

from printgen.games.space_pirates.board import ship_picture
from printgen.games.space_pirates.board.sheets import lay_out
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.graphics.drawing import Letters, Placed
from printgen.graphics.geometry import MM_PER_POINT
from printgen.kit.plan import plan_kit
from printgen.render.pieces.page import Page as Sheet
from printgen.render.pieces.pdf import draw_pages
from tests.games.space_pirates.board.ships import (
    L_SHAPED,
    STANDARD,
    TEN_BY_TWELVE,
    glued,
    in_one_piece,
    scenario,
    stud_marks,
)
from tests.pdfs import Page

PAPERS = pytest.mark.parametrize("paper", ["a4", "letter"])


@pytest.fixture
def board(build):
    return lambda *top, **settings: build(scenario(*top, **settings), only=["board"])["board"]


@pytest.fixture
def planned(write):
    return lambda *top, **settings: plan_kit([write(scenario(*top, **settings))], only=["tables"])


def setup_of(plan):
    return plan.night.game(SpacePirates).setup


def layout_of(plan):
    return lay_out(plan.printer, setup_of(plan), setup_of(plan).tables)


def picture_of(plan):
    return ship_picture(plan.printer.artist, setup_of(plan))


@PAPERS
def test_the_standard_board_is_three_well_filled_sheets_that_any_printer_can_print(board, paper):
    pdf = board(paper, crew=2)
    assert len(pdf.pages) == 3
    assert pdf.faults() == []
    for page in pdf.pages:
        assert "This bar is 50 mm" in page.text
        above_footer = page.picture(1).crop((0, 0, page.size[0], page.size[1] - 18))
        _, top, _, bottom = ImageChops.invert(above_footer).getbbox()
        assert bottom - top > 0.75 * page.size[1]


@PAPERS
def test_the_biggest_crew_needs_no_more_than_four_sheets(planned, paper):
    for difficulty in ("easy", "hard"):
        plan = planned(paper, crew=6, difficulty=difficulty)
        assert len(layout_of(plan).sheets) <= 4


@PAPERS
def test_at_microfigure_scale_everything_for_two_is_on_one_page(board, paper):
    pdf = board(paper, crew=2, scale="microfigure")
    assert (len(pdf.pages), pdf.faults()) == (1, [])
    assert "Glue" not in pdf.text


@pytest.mark.parametrize(
    ("paper", "scale", "pitch", "width"),
    [("a4", "mini", 8, 4.8), ("letter", "micro", 8, 4.8), ("a4", "duplo", 16, 9.4)],
)
def test_stud_marks_are_true_to_size_and_on_the_grid(board, paper, scale, pitch, width):
    marks = list(stud_marks(board(paper, scale=scale).pages[0]))
    assert len(marks) > 20
    assert [across for *_, across in marks] == pytest.approx([width] * len(marks), abs=0.01)
    for axis in (0, 1):
        steps = [(mark[axis] - marks[0][axis]) / pitch for mark in marks]
        assert steps == pytest.approx([round(step) for step in steps], abs=0.002)
        assert {1, -1} & {round(step) for step in steps}


def mismatch(first, second):
    """The worst difference anywhere, once hairlines are blurred away."""
    first, second = (picture.convert("L").filter(ImageFilter.BoxBlur(3)) for picture in (first, second))
    return ImageChops.difference(first, second.crop((0, 0, *first.size))).getextrema()[1]


@pytest.mark.parametrize(
    ("paper", "ship"),
    [("a4", STANDARD), ("letter", STANDARD), ("a4", L_SHAPED), ("letter", TEN_BY_TWELVE)],
    ids=["3 x 5 on A4", "3 x 5 on Letter", "L-shaped", "10 x 12"],
)
def test_the_printed_tiles_glue_together_into_the_whole_ship(board, planned, paper, ship):
    pdf, plan = board(paper, ship=ship), planned(paper, ship=ship)
    layout = layout_of(plan)
    joined, whole = glued(pdf, layout), in_one_piece(plan.printer.artist, setup_of(plan), layout)
    assert mismatch(joined, whole) < 75
    assert mismatch(ImageChops.offset(joined, 4, 4), whole) > 100
    assert pdf.text.count("Hall") == ship.count("hall")


def test_tiles_are_lettered_with_tabs_neighbours_and_a_map(board):
    first, second, third = (page.text for page in board().pages)
    assert "Glue B on here" in first
    assert "A Piece 1 of 2 B" in first
    assert "B Piece 2 of 2. Cut along its dashed edges. A" in second
    assert "A B Build your ship" in third


@pytest.mark.parametrize("margin", [3, 20])
def test_nothing_is_printed_in_the_margins_that_a_family_sets(board, margin):
    for page in board("letter", f"margins: {margin}", ship=L_SHAPED, bridge_sections=4, health=8).pages:
        left, top, right, bottom = (edge / 2 for edge in ImageChops.invert(page.picture(2)).getbbox())
        assert min(left, top, page.size[0] - right, page.size[1] - bottom) > margin - 1.1


def test_the_hulls_outline_stays_out_of_the_margin_when_a_tile_fills_the_page(board):
    for page in board("letter", ship=L_SHAPED).pages:
        assert page.picture(10).convert("L").point(lambda grey: grey < 200).getbbox()[0] >= 78


def test_outline_ink_has_no_colour(board):
    for page in board("a4", "ink: outline").pages:
        assert page.picture(1).convert("HSV").getextrema()[1] == (0, 0)


def test_consoles_show_the_rule_for_the_die_and_variants_in_force(board):
    usual = board(crew_die="d12").text
    assert all(rule in usual for rule in ("7 to 12: break 1 piece", "1 shield for anyone here", "All do double"))
    variants = ["shake_breaks_bridge", "shields_need_friend", "medical_needs_friend", "power_boosts_one"]
    pdf = board(d6_only=True, **dict.fromkeys(variants, True))
    for rule in ("4 to 6: break it all", "4 to 6: hit", "shield for a friend", "health for a friend", "Pick one"):
        assert rule in pdf.text
    assert "for anyone here" not in pdf.text


def test_tracks_agree_with_the_numbers_in_force(board):
    text = board(crew=["Zoë", "Даша"], health=5, shields=1, ship_shields=2, ship_hull=4, ships=5, pirates=2).text
    assert "1 · Zoë Shields 0 1 Health 1 2 3 4 5 " in text
    assert "Даша Shields 0 1 Health 1 2 3 4 5 " in text
    assert "The pirates 1 2 Cover" in text
    assert "Shields 0 1 2 Hull 1 2 3 4 Ships beaten 0 1 2 3 4 Markers start on the stars. Beat 5 ships" in text


def test_there_is_no_track_for_what_nobody_has(board):
    text = board(one_ship=True, shields=0, ship_shields=0).pages[-1].text
    assert "Shields" not in text
    assert "Ships beaten" not in text


def test_a_crew_with_no_shields_is_never_offered_the_console(build):
    kit = build(scenario(shields=0))
    assert "Switched off" in kit["board"].text
    assert "1 shield" not in kit["board"].text + kit["guide"].text
    assert "Shields" not in kit["pirate-cards"].text


def test_the_code_holds_the_pirates_table_or_links_to_it(board, planned):
    table = setup_of(planned()).tables[0]
    assert board().pages[-1].codes() == [table.as_text()]
    linked = board("a4", "base_url: https://example.org/fun").pages[-1]
    assert linked.codes() == [f"https://example.org/fun/{table.slug}.html"]
    assert "Scan to roll" in linked.text


def test_a_name_that_cannot_fit_its_room_is_an_error(check):
    name = "The very splendid and enormous room of lasers"
    problems = check(scenario(scale="micro", ship={"rooms": {"weapons": name}}))
    assert any("too long for a room at microfigure scale" in problem.message for problem in problems)


def lettering(drawing, scale=1):
    for item in drawing.items:
        if isinstance(item, Letters):
            yield item.run.text, item.size * scale / MM_PER_POINT
        elif isinstance(item, Placed):
            yield from lettering(item.drawing, scale * abs(complex(*item.matrix[:2])))


def test_the_set_up_picture_numbers_its_rooms_only_where_they_can_be_read(planned):
    picture = picture_of(planned())
    assert max(picture.width, picture.height) == pytest.approx(90)
    assert [text for text, size in lettering(picture) if size >= 7] == [str(number) for number in range(1, 12)]
    assert list(lettering(picture_of(planned(ship=TEN_BY_TWELVE)))) == []


def test_the_numbers_on_a_d20_are_readable_in_the_longest_rule(board):
    assert board(crew_die="d20", shake_breaks_bridge=True).faults() == []


@pytest.mark.parametrize("scale", ["mini", "micro"])
def test_the_loose_piece_reads_the_same_when_turned_to_dock_on_the_right(planned, scale):
    plan = planned(scale=scale)
    dock = layout_of(plan).dock
    picture = Page(pdfium.PdfDocument(draw_pages([Sheet(dock)], plan.printer.artist.palette).pdf))
    assert picture.text.count("Docking bridge") == 2
    whole = picture.picture().resize((int(dock.width), int(dock.height)))
    flags = [side.crop((0, 0, 1.4 * dock.height, dock.height / 4)) for side in (whole, ImageOps.flip(whole))]
    assert mismatch(*flags) < 40
