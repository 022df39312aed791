import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import printgen
from tests.pdfs import Pdf
from tests.web.editor.browsing import press, settle

NAME = "Zoë <R&D> {{ 7*7 }}"


@pytest.fixture
def page(tab, site):
    return tab(site.address)


def go_to(page, step):
    press(page, step, "link")
    expect(page).to_have_title(re.compile(f"^{step}"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 820


def assert_every_control_is_named(page):
    outline = page.locator("body").aria_snapshot()
    assert re.findall(r"- (?:button|link|textbox|radio|switch|gridcell|img)\b(?! \").*", outline) == []


def test_from_an_empty_page_to_a_kit_that_holds_what_was_typed(page, window, site, tmp_path):
    Image.new("RGB", (60, 80), "orange").save(tmp_path / "me.png")
    press(page, "An empty page")
    page.wait_for_url("**/heroes?*")
    page.get_by_label("Name of the game night").fill("Pancake night")
    press(page, "SIPS")
    page.get_by_label("Hero's name").fill(NAME)
    page.get_by_label("Add a photo").set_input_files(tmp_path / "me.png")
    press(page, "d4", "radio")
    press(page, "Feet has")
    page.get_by_label("Make up a skill").fill("Yodelling")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Yodelling: one more").dblclick()
    expect(page.get_by_text("4 points left")).to_be_visible()
    settle(page)
    window.let_in(page, "preview")
    page.get_by_label("Played by").fill("Mia")
    expect(page.get_by_role("img", name="Page 1 of 1")).to_be_visible()
    assert_every_control_is_named(page)

    window.let_in(page)
    go_to(page, "Cards")
    press(page, "Homesick")
    press(page, "New card")
    page.get_by_label("Name of the card").fill("")
    expect(page.get_by_label("Name of the card")).to_have_accessible_description(re.compile("is empty"))
    page.get_by_label("Name of the card").fill("Jelly Legs")
    press(page, "Choose a picture")
    page.keyboard.type("octopus")
    expect(page.locator(".shelf button")).to_have_count(1)
    press(page, "octopus")
    assert_every_control_is_named(page)

    go_to(page, "Story")
    press(page, "Our own story", "radio")
    page.get_by_label("What to read aloud", exact=True).fill("A wobbly bridge sways.")
    page.get_by_label("Something to try").fill("Tiptoe over")
    page.keyboard.press("Enter")
    page.get_by_label("If it works").fill("Over you go!")
    assert_every_control_is_named(page)

    go_to(page, "Decks")
    press(page, "New deck")
    page.get_by_label("Another card").fill("Silver spoon")
    page.keyboard.press("Enter")
    assert_every_control_is_named(page)

    go_to(page, "Tables")
    press(page, "New table")
    page.get_by_label("What 1-2 brings").fill("A singing sock")
    page.reload()
    expect(page.get_by_label("What 1-2 brings")).to_have_value("A singing sock")
    assert_every_control_is_named(page)

    go_to(page, "Ship")
    press(page, "Add Space Pirates")
    page.get_by_label("Name of the ship").fill("The Flying Spoon")
    page.get_by_text("Rooms just for fun").click()
    press(page, "Kitchen", "radio")
    settle(page)
    window.let_in(page, "chance")
    press(page, "Row 2, column 2", "gridcell")
    expect(page.get_by_text("chance to win")).to_be_visible()
    assert_every_control_is_named(page)

    window.let_in(page)
    go_to(page, "Print")
    press(page, "US Letter", "radio")
    with page.expect_download() as download:
        press(page, "Download kit", "link")
    kit = Pdf(download.value.path())
    for typed in ("Pancake night", NAME, "Yodelling", "Jelly Legs", "The Flying Spoon", "Kitchen", "A singing sock"):
        assert typed in kit.text
    assert all(typed in kit.text for typed in ("A wobbly bridge sways.", "Tiptoe over", "Over you go!", "Silver spoon"))
    assert "Homesick" not in kit.text
    assert {tuple(sorted(sheet.size)) for sheet in kit.pages} == {(215.9, 279.4)}

    press(page, "Save")
    expect(page.get_by_text("Saved pancake-night.yaml.")).to_be_visible()
    saved = site.folder / "pancake-night.yaml"
    assert all(typed in saved.read_text("utf-8") for typed in ("feet: d4", "Yodelling: 3", "🐙", "portrait: photos/"))
    assert {problem.severity for problem in printgen.check(saved)} <= {"warning"}


def test_two_names_and_a_world_make_a_kit(tab, site):
    page = tab(site.address)
    page.get_by_label("Name of child 1").fill("Ida")
    page.get_by_label("Name of child 2").fill("Ole")
    press(page, "Under the Sea", "radio")
    page.get_by_role("button", name="Make our kit").dblclick()
    with page.expect_download() as download:
        press(page, "Download kit", "link")
    kit = Pdf(download.value.path())
    assert download.value.suggested_filename == "the-whale-who-lost-his-song-kit.pdf"
    assert all(typed in kit.text for typed in ("Ida", "Ole", "Humphrey"))
    assert len(kit.pages) <= 12
    assert len(list(site.folder.glob(".the-whale*"))) == 1


def test_the_editor_is_not_shown_until_its_buttons_work(night):
    page = night("title: Ours").page
    fetched = page.evaluate("performance.getEntriesByType('resource').map(one => [one.name, one.renderBlockingStatus])")
    assert [status for name, status in fetched if name.endswith("/editor.js")] == ["blocking"]


def tab_to(page, name):
    for _ in range(60):
        page.keyboard.press("Tab")
        if name in page.locator(":focus").aria_snapshot().splitlines()[0]:
            return
    pytest.fail(f"Tab never reaches {name}")


def test_a_ship_can_be_painted_and_saved_by_keyboard_alone_with_caps_lock_on(night):
    opened = night("title: Ours")
    page = opened.page
    for name, then in (("Ship", "Add Space Pirates"), ("Add Space Pirates", "Paint your ship")):
        tab_to(page, name)
        page.keyboard.press("Enter")
        expect(page.get_by_text(then)).to_be_visible()
        expect(page.locator("main :focus-visible")).to_be_in_viewport()
    tab_to(page, "Row 1, column 1")
    for key in ("ArrowDown", "ArrowDown", "Space", "ArrowDown", "Space", "Control+S"):
        page.keyboard.press(key)
    expect(page.locator("#said")).to_contain_text("Saved")
    expect(page.get_by_role("gridcell", name="Row 4, column 2: Hall")).to_be_focused()
    rows = [line.split() for line in opened.on_disk()["space_pirates"]["ship"]["map"].splitlines()]
    assert [row[:2] for row in rows[:4]] == [[".", "."], ["hall", "weapons"], ["hall", "airlock"], [".", "medical"]]
