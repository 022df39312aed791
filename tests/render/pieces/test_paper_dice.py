import math
import re
from collections import Counter, defaultdict
from ctypes import c_float
from itertools import combinations

import pypdfium2 as pdfium
import pytest
from pytest import approx

from printgen.render.pieces.paper_dice import die_net
from printgen.render.pieces.solids import solid
from tests.render.pieces.printer import margins_of
from tests.render.pieces.shapes import edges, overlap

CORNERS = {4: 4, 6: 8, 8: 6, 10: 12, 12: 20, 20: 12}
FUDGE = "characters: [{system: chop-chop, name: Juniper}]\n"
each_die = pytest.mark.parametrize("faces", CORNERS)


def tables(*dice):
    return "tables:\n" + "".join(f"- {{name: T{faces}, die: d{faces}, rows: {{1-{faces}: x}}}}\n" for faces in dice)


def same(one, other):
    return all(math.dist(a, b) < 1e-6 for a, b in zip(one, other, strict=True))


def meeting_edges(faces):
    """For each edge of the solid, the two edges of the net that become it, from the same end."""
    pairs = defaultdict(list)
    for face, shape in zip(solid(faces).faces, die_net(faces).faces, strict=True):
        for corners, edge in zip(edges(face), edges(shape), strict=True):
            pairs[frozenset(corners)].append(edge if corners[0] < corners[1] else edge[::-1])
    return list(pairs.values())


def numbers_on(page):
    """Those that stand by themselves."""
    lines = page.page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_TEXT], textpage=page.page.get_textpage())
    return [int(text) for line in lines if (text := line.extract().strip()).isdigit()]


@each_die
def test_each_solid_is_closed_and_fair(faces):
    die = solid(faces)
    assert (len(die.faces), len(die.corners)) == (faces, CORNERS[faces])
    assert [len(pair) for pair in meeting_edges(faces)] == [2] * (faces + CORNERS[faces] - 2)
    for face in die.faces:
        assert math.hypot(*die.middle(face)) == approx(math.hypot(*die.middle(die.faces[0])))
        lengths = [die.length(*edge) for edge in edges(face)]
        assert lengths == approx([die.length(*edge) for edge in edges(die.faces[0])])
        assert faces == 10 or lengths == approx(lengths[:1] * len(face))


@each_die
def test_each_face_of_a_net_is_that_face_of_the_solid(faces):
    die = solid(faces)
    scales = [
        math.dist(shape[one], shape[other]) / die.length(face[one], face[other])
        for face, shape in zip(die.faces, die_net(faces).faces, strict=True)
        for one, other in combinations(range(len(face)), 2)
    ]
    assert scales == approx(scales[:1] * len(scales))


@each_die
def test_edges_that_meet_have_equal_length_and_one_fold_or_one_tab(faces):
    net, folds = die_net(faces), 0
    for one, other in meeting_edges(faces):
        assert math.dist(*one) == approx(math.dist(*other))
        tabs = [tab for tab in net.tabs for edge in (one, other) if same(tab[:2], edge) or same(tab[:2], edge[::-1])]
        folds += same(one, other)
        assert len(tabs) + same(one, other) == 1
    assert folds == faces - 1, "the net is one piece"
    assert len(net.tabs) == CORNERS[faces] - 1
    assert len(net.lines()[1]) == folds + len(net.tabs)


@each_die
def test_nothing_in_a_net_overlaps(faces):
    net = die_net(faces)
    assert not any(overlap(one, other) for one, other in combinations([*net.faces, *net.tabs], 2))


@each_die
def test_a_net_is_large_enough_for_scissors_and_small_fingers(faces):
    net = die_net(faces)
    assert min(math.dist(*edge) for shape in net.faces for edge in edges(shape)) >= 14
    for (ax, ay), (bx, by), (x, y), _ in net.tabs:
        assert abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / math.dist((ax, ay), (bx, by)) >= 4.5


@pytest.mark.parametrize("faces", [6, 8, 10, 12, 20])
def test_opposite_faces_sum_as_on_real_dice(faces):
    die = solid(faces)
    middles = dict(zip(die.numbers(), map(die.middle, die.faces), strict=True))
    for number, middle in middles.items():
        assert middles[faces + 1 - number] == approx([-value for value in middle], abs=1e-9)


@each_die
def test_each_number_is_printed_once(build, faces):
    (page,) = build(tables(faces), only="dice")["dice"].pages
    pictures_of_it = Counter([faces] * (2 if faces == 4 else 1))
    assert Counter(numbers_on(page)) == Counter(range(1, faces + 1)) + pictures_of_it


def test_six_and_nine_are_underlined(build):
    for faces, marked in ((4, 0), (8, 1), (10, 2)):
        paths = build(tables(faces), only="dice")["dice"].pages[0].page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH])
        assert sum(map(is_underline, paths)) == marked


def is_underline(path):
    """No other straight line is as bold."""
    width = c_float()
    pdfium.raw.FPDFPageObj_GetStrokeWidth(path, width)
    return pdfium.raw.FPDFPath_CountSegments(path) == 2 and width.value > 0.7


@pytest.mark.parametrize(
    ("scenario", "dice"),
    [
        ("characters: [{system: sips, attributes: random, skills: random, power: random}]", {4, 6, 8, 10, 12, 20}),
        ("space_pirates: {d6_only: true}", {6}),
        ("space_pirates: {crew_die: d8}", {6, 8}),
        (tables(8, 100), {8, 10}),
        (tables(3, 7), {6}),
    ],
)
def test_only_the_dice_of_the_scenarios_games_and_tables_are_printed(build, scenario, dice):
    text = build(scenario, only="dice")["dice"].text
    assert {int(faces) for faces in re.findall(r"(?<!a )(?<!the )\bd(\d+)", text)} == dice


def test_a_d2_is_a_coin_and_an_odd_die_is_explained(build):
    hero = "{system: sips, attributes: {smile: d2, feet: d5}, house_rules: true}"
    text = build(f"characters: [{hero}]", only="dice")["dice"].text
    assert "A d2 is any coin" in text
    assert "For a d5, roll the d6. More than 5? Roll again." in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_three_fudge_dice_share_a_sheet_and_each_has_two_of_every_face(build, paper):
    (page,) = build(FUDGE, only="dice", paper=paper)["dice"].pages
    assert page.text.count("Fudge die") == 3
    bars = Counter(
        box[2] > box[3] for box in page.outlines() if max(box[2:]) == approx(min(box[2:]) * 1.1 / 0.26, 0.005)
    )
    assert bars == {True: 3 * 4, False: 3 * 2}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_die_is_fit_to_print_within_any_margins(build, paper):
    scenario = FUDGE + tables(2, 30, *CORNERS)
    assert build(scenario, only="dice", paper=paper)["dice"].faults() == []
    for page in build(scenario, only="dice", paper=paper, margins=20)["dice"].pages:
        assert min(margins_of(page)) >= 19.5


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_all_six_numbered_dice_take_two_sheets(build, paper):
    assert build(tables(2, *CORNERS), only="dice", paper=paper).kit.sheets == {"dice": 2}


def test_dice_are_printed_only_on_request(build):
    cards = "consequences: {standard: false, cards: [{name: Soggy}]}\n"
    assert "dice" not in build(cards + tables(4), dry_run=True).kit.sheets
    assert list(build(cards + tables(4) + "extras: Dice", dry_run=True).kit.sheets)[-1] == "dice"
