"""In Chromium: tapping twice, typing slowly, changing one's mind, and keeping a second tab open."""

import re

from playwright.sync_api import expect

from tests.web.editor.browsing import press, settle, slow_replies

THREE = """\
characters:
  - {system: chop-chop, name: Ada}
  - {system: chop-chop, name: Ben}
  - {system: chop-chop, name: Cal}
"""
MAX = """\
characters:
  - system: sips
    name: Max
    attributes: {smile: d6, body: d12, heart: d4, hands: d8, feet: d10}
    skills:
      Art: 3  # from Gran
      Hide: 3
    power: {name: Bouncy, die: d8}
"""
IS_ON_TOP = """(one) => {
  const { x, y, width, height } = one.getBoundingClientRect();
  return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def names(night):
    return [hero["name"] for hero in night["characters"]]


def type_slowly(page, text):
    for letter in text:
        page.keyboard.type(letter)
        settle(page)


def test_edits_from_two_tabs_both_hold_and_land_on_their_own_heroes(night, tab):
    first = night(THREE)
    second = tab(first.page.url)
    press(second, "Ben", "link")
    expect(second.get_by_label("Hero's name")).to_have_value("Ben")
    second.get_by_label("Hero's name").select_text()
    with slow_replies(second):
        press(first.page, "Take Ada out")
        settle(first.page)
        second.keyboard.type("Oliver")
    assert names(first.saved(second)) == ["Oliver", "Cal"]

    press(first.page, "Undo")
    expect(first.page.get_by_role("button", name="Undo it anyway")).to_be_visible()
    assert names(first.saved()) == ["Oliver", "Cal"]


def test_a_real_clash_is_shown_and_either_wording_can_be_kept(night, tab):
    first = night(THREE)
    second = tab(first.page.url)
    with slow_replies(second):
        first.page.get_by_label("Hero's name").fill("Adelaide")
        settle(first.page)
        second.get_by_label("Hero's name").fill("Adrian")
    press(second, "Show me")
    expect(second.get_by_role("alert", name="Two tabs changed the same thing")).to_be_focused()
    expect(second.get_by_role("blockquote")).to_have_text("Adelaide")
    press(second, "Use these words")
    assert names(first.saved(second))[0] == "Adelaide"


def test_a_double_tap_takes_one_thing_away_and_undo_is_beside_the_message(night):
    opened = night("tables: [{name: Loot, rows: [Gold, Mud, Jam, Socks]}]", "tables")
    page = opened.page
    cross = page.get_by_role("button", name="Take away Mud")
    cross.scroll_into_view_if_needed()
    spot = cross.bounding_box()
    page.mouse.move(spot["x"] + 9, spot["y"] + 9)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        settle(page)
    expect(page.locator("#said")).to_have_text("“Mud” was taken away.")
    expect(page.locator(".row")).to_have_count(3)
    page.locator("#offer").get_by_role("button", name="Undo").click()
    expect(page.locator(".row")).to_have_count(4)


def test_a_message_takes_its_own_taps_leaves_the_focus_in_sight_and_can_be_closed(night):
    page = night(THREE, width=360).page
    page.locator("#save").click()
    expect(page.locator("#said")).not_to_be_empty()
    assert page.locator("#said").evaluate(IS_ON_TOP)
    page.keyboard.press("Tab")
    for control in (page.get_by_role("button", name="Take Ada out"), page.get_by_label("Hero's name")):
        control.focus()
        assert control.evaluate(IS_ON_TOP)
    page.locator("#message .close").dispatch_event("click")
    expect(page.locator("#said")).to_be_empty()


def test_words_typed_in_a_row_that_is_being_renumbered_stay_with_it(night):
    opened = night("tables: [{name: Loot, rows: {1-3: Gold, 4-6: Mud}}]", "tables")
    with slow_replies(opened.page):
        opened.page.get_by_label("Add another row").fill("Jam")
        opened.page.keyboard.press("Enter")
        opened.page.get_by_label("What 4-6 brings").fill("Sticky mud")
    assert opened.saved()["tables"][0]["rows"] == {"1-2": "Gold", "3-4": "Sticky mud", "5-6": "Jam"}


def test_squares_are_painted_where_they_were_touched_while_the_map_grows(night):
    opened = night("space_pirates: {ship: standard}", "ship")
    with slow_replies(opened.page):
        for square in ("Row 3, column 1", "Row 2, column 4"):
            opened.page.get_by_role("gridcell", name=square).tap()
    rows = [line.split() for line in opened.saved()["space_pirates"]["ship"]["map"].splitlines()]
    assert rows[:2] == [[".", ".", "pilot", "hall"], ["hall", "weapons", "hall", "shields"]]


def test_a_card_is_not_mistaken_for_a_bundled_one_half_way_through_its_name(night):
    opened = night("title: Ours\n", "cards")
    press(opened.page, "New card")
    expect(opened.page.get_by_label("Name of the card")).to_be_focused()
    type_slowly(opened.page, "Angry")
    expect(opened.page.get_by_role("button", name="Angry", exact=True)).to_have_attribute("aria-pressed", "false")
    type_slowly(opened.page, " bee")
    deck = opened.saved()["consequences"]
    assert (deck["standard"], [card["name"] for card in deck["cards"]]) == ("false", ["Angry bee"])


def test_retyping_a_name_and_browsing_the_stages_changes_one_line(night):
    opened = night(MAX)
    page = opened.page
    page.get_by_label("Hero's name").fill("")
    expect(page.get_by_label("Hero's name")).to_have_accessible_description(
        "To fix: “Hero's name” is empty. Type something in it."
    )
    type_slowly(page, "Bo")
    page.get_by_role("radio", name="Child", exact=True).focus()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#said")).to_contain_text("Art, Hide")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
        settle(page)
    opened.saved()
    assert opened.path.read_text() == MAX.replace("Max", "Bo")


def test_a_half_typed_skill_outlives_a_reload_a_save_and_a_refusal(night):
    opened = night(MAX)
    box = opened.page.get_by_label("Make up a skill")
    box.fill("Art")
    opened.page.reload()
    opened.saved()
    box.press("Enter")
    expect(opened.page.locator("#trouble")).to_have_text("“Art” is there already.")
    expect(box).to_have_value("Art")


def test_taking_the_file_on_disk_asks_first(night):
    opened = night("title: Ours\n")
    opened.page.get_by_label("Name of the game night").fill("Mine")
    settle(opened.page)
    opened.path.write_text("title: Theirs\n")
    opened.saved()
    opened.page.once("dialog", lambda question: question.dismiss())
    press(opened.page, "Forget mine")
    settle(opened.page)
    expect(opened.page.get_by_label("Name of the game night")).to_have_value("Mine")


def test_the_form_shows_what_will_print_and_names_controls_in_its_messages(night):
    opened = night("characters: [{system: chop-chop, name: Ada, hero_points: 2}]\nconsequences: {}\n", "print")
    page = opened.page
    expect(page.locator("#notices")).to_contain_text("raise “Points to spend” to 8")
    press(page, "Large print", "switch")
    expect(page.get_by_role("radio", name="Large", exact=True)).to_be_checked()


def test_a_swipe_over_the_map_scrolls_and_paints_nothing(night):
    page = night("space_pirates: {ship: whale}", "ship", width=360).page
    square = page.get_by_role("gridcell", name="Row 4, column 4")
    square.scroll_into_view_if_needed()
    spot, before = square.bounding_box(), page.evaluate("scrollY")
    finger = page.context.new_cdp_session(page)
    for kind, up in (("touchStart", 0), ("touchMove", 40), ("touchMove", 90), ("touchEnd", None)):
        points = [] if up is None else [{"x": spot["x"] + 9, "y": spot["y"] + 9 - up}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("(before) => scrollY > before", arg=before)
    settle(page)
    expect(page.locator("#save")).to_have_accessible_name("Saved")


def test_the_keyboard_keeps_its_place_after_a_removal_the_skip_link_and_back(night):
    page = night(MAX, width=360).page
    page.get_by_role("link", name="Skip to the form").press("Enter")
    page.keyboard.press("Tab")  # with no other key between them, two quick Enters count as one
    page.get_by_role("button", name="Take away Art").press("Enter")
    expect(page.locator("#said")).to_have_text("“Art” was taken away.")
    expect(page.get_by_role("button", name="Hide: one less")).to_be_focused()
    press(page, "Tables", "link")
    expect(page.get_by_role("heading", name="Roll tables")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("heading", name="Who is playing?")).to_be_visible()


IN_GERMAN = f"""\
language: de
{MAX}    appearance: random
  - {{system: rocket-house, name: Fern, traits: random, powers: random}}
  - {{system: chop-chop, name: Doc, profession: doctor, skills: [Maps], abilities: [Hears ghosts]}}
consequences: {{cards: [{{name: Hiccups, text: Hic}}]}}
decks: [{{name: Loot, cards: [Crown]}}]
tables: [{{name: Loot, rows: [Gold, Mud]}}]
space_pirates: {{}}
"""


def test_nothing_spills_or_breaks_mid_word_at_320_pixels_and_undo_stays_in_sight(night):
    """German has the longest words."""
    page, spills = night(IN_GERMAN, width=320).page, []
    for link in [*page.locator("#hero-tabs a").all()[1:3], *page.locator(".steps a").all()]:
        link.dispatch_event("click")
        settle(page)
        page.evaluate("document.fonts.ready")
        spills += page.evaluate(SPILLS)
    page.evaluate("scrollTo(0, 600)")
    expect(page.locator("#undo")).to_be_in_viewport(ratio=1)
    assert spills == []


SPILLS = """() => {
  for (const drawer of document.querySelectorAll("details")) drawer.open = true;
  const out = (one) => {
    const box = one.getBoundingClientRect(), around = one.parentElement.closest(".line, .option, .panel, body");
    return box.width > 1 && box.right > around.getBoundingClientRect().right + 1;
  };
  const all = [...document.querySelectorAll(":is(.bar, main) *")];
  const texts = all.flatMap((one) => [...one.childNodes]).filter((node) => node.nodeType === Node.TEXT_NODE);
  const broken = texts.flatMap((node) => [...node.data.matchAll(/\\p{L}+/gu)].filter((word) => {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }));
  return [...all.filter(out).map((one) => one.outerHTML.slice(0, 90)), ...broken.map(String)];
}"""


def test_words_wait_in_the_browser_while_the_editor_is_stopped_and_undo_outlives_it(night, tab, site):
    """It comes last, since an editor that has just started is slow for whoever uses it next."""
    opened = night(THREE)
    page, address = opened.page, opened.page.url
    press(page, "Take Ada out")
    opened.saved()
    with site.stopped():
        page.get_by_label("Hero's name").fill("Benjamin")
        expect(page.locator("#offline")).to_be_visible()
        expect(page.locator("#save")).to_have_accessible_name("Save")
        page.close()
    page = tab(address)
    expect(page.get_by_role("link", name="Benjamin")).to_be_visible()
    page.reload()  # or Undo would ask first, since those words came from another tab
    for button, first in (("#undo", "Ben"), ("#undo", "Ada"), ("#redo", "Ben")):
        page.keyboard.press("Tab")
        page.locator(button).press("Enter")
        settle(page)
        expect(page.locator("#hero-tabs a").first).to_have_accessible_name(re.compile(rf"\b{first}\b"))
    assert names(opened.saved(page)) == ["Ben", "Cal"]
    page.route("**/heroes?*", lambda route: route.abort(), times=1)
    press(page, "Redo")
    assert names(opened.saved(page)) == ["Benjamin", "Cal"]
