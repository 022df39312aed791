import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import printgen
from tests.pdfs import Pdf

PATIENCE = 60_000  # milliseconds
NAME = "Zoë <R&D> {{ 7*7 }}"


@pytest.fixture
def page(browser, serve, tmp_path):
    """The editor in an empty folder, on a tablet. It may load nothing from anywhere else."""
    (tmp_path / "games").mkdir()
    address = serve(tmp_path / "games")
    page, faults = browser.new_page(viewport={"width": 820, "height": 1180}, reduced_motion="reduce"), []
    page.set_default_timeout(PATIENCE)
    expect.set_options(timeout=PATIENCE)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda asked: address in asked.url or faults.append(asked.url))
    page.on("response", lambda answer: answer.status < 400 or faults.append(answer.url))
    page.goto(address)
    yield page
    page.close()
    assert faults == []


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def go_to(page, step):
    press(page, step, "link")
    expect(page).to_have_title(re.compile(f"^{step}"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 820


def assert_every_control_is_named(page):
    outline = page.locator("body").aria_snapshot()
    assert re.findall(r"- (?:button|link|textbox|radio|switch|gridcell|img)\b(?! \").*", outline) == []


def test_from_an_empty_folder_to_a_kit_that_holds_what_was_typed(page, tmp_path):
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
    expect(page.get_by_role("img", name="Page 1 of 1")).to_be_visible()
    assert_every_control_is_named(page)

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

    go_to(page, "Ship")
    press(page, "Add Space Pirates")
    page.get_by_label("Name of the ship").fill("The Flying Spoon")
    page.get_by_text("Rooms just for fun").click()
    press(page, "Kitchen", "radio")
    press(page, "Row 2, column 2", "gridcell")
    expect(page.get_by_text("chance to win")).to_be_visible()
    assert_every_control_is_named(page)

    go_to(page, "Tables")
    press(page, "New table")
    page.get_by_label("What 1-2 brings").fill("A singing sock")
    page.reload()
    expect(page.get_by_label("What 1-2 brings")).to_have_value("A singing sock")
    assert_every_control_is_named(page)

    go_to(page, "Print")
    press(page, "US Letter", "radio")
    with page.expect_download() as download:
        press(page, "Download kit", "link")
    kit = Pdf(download.value.path())
    for typed in ("Pancake night", NAME, "Yodelling", "Jelly Legs", "The Flying Spoon", "Kitchen", "A singing sock"):
        assert typed in kit.text
    assert "Homesick" not in kit.text
    assert {tuple(sorted(sheet.size)) for sheet in kit.pages} == {(215.9, 279.4)}

    press(page, "Save")
    expect(page.get_by_text("Saved our-game-night.yaml.")).to_be_visible()
    saved = tmp_path / "games" / "our-game-night.yaml"
    assert all(typed in saved.read_text("utf-8") for typed in ("feet: d4", "Yodelling: 3", "🐙", "portrait: photos/"))
    assert {problem.severity for problem in printgen.check(saved)} <= {"warning"}


def test_the_editor_is_not_shown_until_its_buttons_work(page):
    press(page, "An empty page")
    page.wait_for_url("**/heroes?*")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(one => [one.name, one.renderBlockingStatus])")
    assert [status for name, status in fetched if name.endswith("/editor.js")] == ["blocking"]


def test_words_typed_just_before_a_reload_are_kept_though_their_first_letters_arrive_late(page):
    press(page, "An empty page")
    page.wait_for_url("**/heroes?*")
    title, held = page.get_by_label("Name of the game night"), []

    def hold_the_first_until_the_second(route):
        if route.request.method == "POST":
            held.append(route.request)
            if len(held) == 1:
                return
            page.request.fetch(held[0], headers=held[0].headers | {"Origin": page.evaluate("origin")})
        route.continue_()

    page.route("**/heroes?*", hold_the_first_until_the_second)
    with page.expect_request("**/heroes?*"):
        title.fill("Pan")
    title.fill("Pancake night")
    page.reload()
    expect(page).to_have_title(re.compile("Pancake night"))


def tab_to(page, name):
    for _ in range(60):
        page.keyboard.press("Tab")
        if name in page.locator(":focus").aria_snapshot().splitlines()[0]:
            return
    pytest.fail(f"Tab never reaches {name}")


def test_a_ship_can_be_painted_and_saved_by_keyboard_alone(page, tmp_path):
    tab_to(page, "An empty page")
    page.keyboard.press("Enter")
    page.wait_for_url("**/heroes?*")
    for name, then in (("Ship", "Add Space Pirates"), ("Add Space Pirates", "Paint your ship")):
        tab_to(page, name)
        page.keyboard.press("Enter")
        expect(page.get_by_text(then)).to_be_visible()
    tab_to(page, "Row 1, column 1")
    for key in ("ArrowDown", "ArrowRight", "Space"):
        page.keyboard.press(key)
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Saved our-game-night.yaml.")).to_be_visible()
    expect(page.get_by_role("gridcell", name="Row 2, column 2: Hall")).to_be_focused()
    assert "hall     pilot    .\n" in (tmp_path / "games" / "our-game-night.yaml").read_text()
