import re
from dataclasses import replace

import pytest
from PIL import ImageOps

import printgen
from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.bricks.steps import door_step
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.kit.plan import plan_kit
from tests.games.space_pirates.board.ships import scenario
from tests.games.space_pirates.bricks.building import SCALES, expected_plan, studs_of
from tests.games.space_pirates.bricks.test_building_steps import SHIPS
from tests.pdfs import Pdf


@pytest.fixture(scope="module")
def standard(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bricks")
    (folder / "night.yaml").write_text(scenario(bridge_sections=3))
    printgen.build(folder / "night.yaml", output=folder, only=["bricks"])
    return Pdf(folder / "bricks.pdf")


def counts(text):
    return [int(count) for count in re.findall(r"(\d+)×(?!\d)", text)]


def test_the_standard_ship_takes_ten_sheets_that_any_printer_can_print(standard):
    assert (len(standard.pages), standard.faults()) == (10, [])


def test_the_steps_have_no_words(standard):
    footer = set(re.findall(r"[^\W\d]{2,}", "Game night printgen seed Print at This bar is mm"))
    for page in standard.pages[1:-1]:
        assert set(re.findall(r"[^\W\d]{2,}", page.text)) == footer


def test_the_call_outs_add_up_to_the_list_of_parts(standard):
    plates, *parts = counts(standard.pages[0].text)
    tiles = 11
    assert plates == 1 and "48×48" in standard.pages[0].text
    assert sum(count for page in standard.pages[1:-1] for count in counts(page.text)) == sum(parts) + tiles


def test_each_floor_tile_is_a_millimetre_smaller_than_its_floor(standard):
    sizes = (47, 47), (47, 55), (55, 55)
    assert [len(standard.pages[-1].cuts(*size)) for size in sizes] == [2, 4, 5]


def test_new_bricks_stand_out_without_colour(build):
    pages = build(scenario("letter", "ink: outline", scale="duplo", rules="starter"), only=["bricks"])["bricks"].pages
    assert [fault for page in pages for fault in page.faults()] == []
    picture = ImageOps.grayscale(pages[1].picture(6))
    second_step = picture.crop((50 * 6, 95 * 6, 175 * 6, 175 * 6)).histogram()
    assert sum(second_step[:30]) > 5000 and sum(second_step[150:200]) > 5000


def test_a_door_fills_each_doorway_exactly(write):
    setup = plan_kit([write(scenario())], only=["tables"]).night.game(SpacePirates).setup
    for scale, (_, thick) in SCALES.items():
        for ship in SHIPS:
            doors = door_step(Grid(ship, scale), replace(setup, ship=ship))
            assert list(map(studs_of, doors)) == expected_plan(ship, scale)[1]
            assert {(door.level, *sorted(door[2:4])) for door in doors} == {(0, thick, 2 * thick)}


def test_bricks_are_printed_only_when_asked_for(write):
    assert "bricks" not in plan_kit([write(scenario())]).parts
    assert "bricks" in plan_kit([write(scenario("a4", "extras: [Bricks]"))]).parts


def test_bricks_without_space_pirates_says_why_it_prints_nothing(check):
    (problem,) = check("extras: [bricks]\ntables: [{name: Mood, rows: [Glad, Cross]}]")
    assert problem.severity == "warning"
    assert "belongs to Space Pirates" in problem.message
