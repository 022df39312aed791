"""In Chromium: the focus stays somewhere sensible and in sight, and nothing moves under a finger."""

import pytest
from playwright.sync_api import expect

from tests.web.editor.browsing import settle
from tests.web.editor.test_hurried_parent import IS_ON_TOP, MAX

SHIP = "space_pirates: {rules: starter, ship: standard}"


def key(page, control, name="Enter"):
    page.keyboard.press("Shift")  # with no other key between them, two quick Enters count as one
    control.press(name)
    settle(page)


def focus_is_in_sight(page):
    return page.locator(":focus").evaluate(IS_ON_TOP)


def test_the_focus_stays_on_the_map_when_its_square_is_undone_or_rubbed_out(night):
    page = night(SHIP, "ship").page
    for way_back in ("undo", "rub out"):
        key(page, page.get_by_role("gridcell", name="Row 1, column 4"), "Space")
        if way_back == "undo":
            page.keyboard.press("ArrowUp")
            page.keyboard.press("Control+z")
        else:
            page.locator("[name=brush][value='.']").check()
            page.get_by_role("gridcell", name="Row 2, column 4").press("Space")
            page.keyboard.press("ArrowUp")
        settle(page)
        expect(page.locator(":focus")).to_have_role("gridcell")


@pytest.mark.parametrize("width", [360, 1280])
def test_squares_stay_where_they_are_on_the_screen_while_the_map_grows(night, width):
    page = night(SHIP, "ship", width=width).page
    page.locator("#map").evaluate("(map) => map.scrollIntoView({block: 'center'})")
    for place in ("Row 1, column 4", "Row 4, column 1"):
        square = page.get_by_role("gridcell", name=place).element_handle()
        before, count = square.bounding_box(), page.get_by_role("gridcell").count()
        square.tap()
        expect(page.get_by_role("gridcell")).not_to_have_count(count)
        assert square.bounding_box() == pytest.approx(before, abs=1.5)


def test_the_focus_is_in_sight_after_an_empty_ship(night):
    page = night("space_pirates: {rules: starter, ship: whale}", "ship", width=360).page
    key(page, page.get_by_role("button", name="An empty ship"))
    assert focus_is_in_sight(page)


def test_a_messages_undo_and_its_cross_hand_the_focus_back_to_the_form(night):
    page = night(MAX, width=360).page
    key(page, page.get_by_role("button", name="Take away Art"))
    place = page.locator(":focus").element_handle()
    key(page, page.locator("#offer button"))
    expect(page.locator("#offer").get_by_role("button", name="Redo")).to_be_focused()
    key(page, page.locator("#message .close"))
    assert place.evaluate("(one) => one === document.activeElement")
    assert focus_is_in_sight(page)


def test_no_picture_hides_behind_the_choosers_header(night):
    page = night("tables: [{name: Loot, icon: 🎲, rows: [Gold, Mud]}]", "tables", width=360).page
    key(page, page.get_by_role("button", name="Choose a picture for Loot"))
    page.locator(".found button").last.focus()
    for _ in range(30):
        page.keyboard.press("Shift+Tab")
        assert focus_is_in_sight(page)


def test_the_scene_comes_into_view_after_change_the_words(night):
    page = night("adventure: nibbled-moon", "story", width=360).page
    key(page, page.get_by_role("button", name="Change the words"))
    expect(page.get_by_label("Name of the scene")).to_be_in_viewport()
    expect(page.locator("#scene-tabs a").first).to_be_focused()


def test_a_skill_keeps_to_one_line_on_a_phone(night):
    page = night(MAX, width=360).page
    cross, plus = (page.get_by_role("button", name=name).first for name in ("Take away Art", "Art: one more"))
    assert cross.bounding_box()["y"] == pytest.approx(plus.bounding_box()["y"], abs=2)
