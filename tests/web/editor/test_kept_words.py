"""In Chromium: nothing that a parent has typed or chosen is lost on the way to the kit."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.editor.browsing import Night, press, settle

MAX = """\
characters:
  - system: sips
    name: Max
    attributes: {smile: d6, body: d12, heart: d4, hands: d8, feet: d10}
    skills: {Art: 3, Hide: 3}
    marks: {skills: {Art: 1}}
    power: {name: Bouncy, die: d8}
"""
OUR_STORY = """\
adventure:
  title: The Bog
  scenes: [{name: Squelch, read: Mud everywhere.}]
"""
TWO_FLY = """\
characters: [{system: chop-chop, name: Ada}, {system: chop-chop, name: Ben}]
space_pirates: {rules: starter, crew: [Ada, Ben, Gran]}
"""


def tap(page, name, role="button"):
    """A deliberate tap, which is never taken for the second half of the last one."""
    page.keyboard.press("Shift")
    press(page, name, role)
    settle(page)


def retype(page, label, text):
    """One whole visit to a box."""
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).blur()
    settle(page)


def started(page, site):
    """The game night that the first page has just opened, saved."""
    page.locator("#save").click()
    settle(page)
    return Night(site.folder / re.search(r"file=([^&]+)", page.url)[1], page).on_disk()


def test_our_own_story_comes_back_after_a_look_at_a_world(night):
    opened = night(OUR_STORY, "story")
    before = opened.on_disk()["adventure"]
    tap(opened.page, "Under the Sea")
    expect(opened.page.get_by_role("button", name="Bring back “The Bog”")).to_be_visible()
    opened.page.reload()
    tap(opened.page, "Our own story", "radio")
    expect(opened.page.get_by_label("Name of the scene")).to_be_in_viewport()
    assert opened.saved()["adventure"] == before


def test_a_second_story_of_our_own_does_not_push_out_the_first(editor):
    opened = editor(OUR_STORY, "story")
    opened.edit("choose-story", "adventure", value="nibbled-moon")
    opened.edit("write-out", "adventure")
    opened.edit("choose-story", "adventure", value="none")
    editor(step="story").edit("bring-back-story", "adventure", value=0)
    assert editor().saved()["adventure"]["title"] == "The Bog"


def test_a_long_row_is_added_whole(night):
    opened, row = night("tables: [{name: Loot, rows: [Gold, Mud]}]", "tables"), "A very long row. " * 9 + "Done."
    opened.page.get_by_label("Add another row").focus()
    opened.page.keyboard.insert_text(row)
    opened.page.keyboard.press("Enter")
    assert row in str(opened.saved()["tables"])


def test_names_on_the_first_page_outlast_a_language_and_back_and_become_the_crew(tab, site):
    page = tab(site.address)
    page.get_by_label("Name of child 1").fill("Ida")
    page.get_by_label("Name of child 2").fill("Ole")
    press(page, "Deutsch", "link")
    expect(page.locator("[name=child]").nth(1)).to_have_value("Ole")
    press(page, "English", "link")
    press(page, "Pirates off the port bow!")
    expect(page.locator("#step-ship")).to_be_visible()
    assert started(page, site)["space_pirates"]["crew"] == ["Ida", "Ole"]
    page.go_back()
    expect(page.get_by_label("Name of child 1")).to_have_value("Ida")


@pytest.mark.parametrize("names", [["Ida"], ["Ida", "Ole", "Pia"]])
@pytest.mark.parametrize("starter", ["example", "sips", "rocket-house", "chop-chop", ""])
def test_every_ready_made_night_is_played_by_the_children_who_were_named(editor, starter, names):
    opened = editor()
    opened.name = opened.post("/start", starter=starter, world="sea", child=names).location.split("=")[1]
    assert opened.form.plan
    assert [member.character.name for member in opened.form.night.party] == names


def test_the_crew_follows_a_name_that_is_emptied_first_and_a_hero_who_leaves(night):
    opened = night(TWO_FLY)
    retype(opened.page, "Hero's name", "")
    retype(opened.page, "Hero's name", "Zoe")
    assert opened.saved()["space_pirates"]["crew"] == ["Zoe", "Ben", "Gran"]
    tap(opened.page, "Take Zoe out")
    assert opened.saved()["space_pirates"]["crew"] == ["Ben", "Gran"]


def test_skills_that_were_put_away_come_back_with_their_stars(night):
    opened = night(MAX)
    before = opened.on_disk()["characters"][0]
    tap(opened.page, "Little one", "radio")
    retype(opened.page, "Played by", "Sam")
    tap(opened.page, re.compile("^Child$"), "radio")
    assert opened.saved()["characters"][0] == before | {"player": "Sam", "stage": "child"}


def test_an_emptied_job_is_no_job_and_its_skills_come_back_with_the_next(night):
    opened = night(
        "characters: [{system: chop-chop, name: A, profession: juggler, main_skill: Balls, related: [Hats]}]"
    )
    label = opened.page.locator("#job label").first.inner_text()
    retype(opened.page, label, "")
    expect(opened.page.locator("#said")).to_contain_text("Balls, Hats")
    expect(opened.page.locator(".problem.red")).to_have_count(0)
    retype(opened.page, label, "Clown")
    hero = opened.saved()["characters"][0]
    assert (hero["profession"], hero["main_skill"], hero["related"]) == ("Clown", "Balls", ["Hats"])


def test_a_new_name_from_another_tab_shows_under_the_cursor(night, tab):
    first = night(MAX)
    second = tab(first.page.url)
    second.get_by_label("Hero's name").focus()
    retype(first.page, "Hero's name", "Maxine")
    expect(second.get_by_label("Hero's name")).to_have_value("Maxine")


@pytest.mark.parametrize("story", ["nibbled-moon", "sea"])
def test_lines_of_a_story_that_were_left_alone_follow_the_language(editor, story):
    german = editor(f"language: de\nseed: 3\nadventure: {story}\n").form.night.adventure
    opened = editor(f"seed: 3\nadventure: {story}\n", "story")
    opened.edit("write-out", "adventure")
    opened.edit("type", "adventure", "scenes", 0, "read", text="Our own words.")
    opened.edit("set", "language", value="de")
    first, *others = opened.form.night.adventure.scenes
    assert (first.name, first.read.splitlines()[0]) == (german.scenes[0].name, "Our own words.")
    assert [scene.read.split() for scene in others] == [scene.read.split() for scene in german.scenes[1:]]


def test_a_ready_made_night_follows_the_language_and_its_title_follows_the_story(editor):
    opened = editor(step="story")
    opened.name = opened.post("/start", starter="sips").location.split("=")[1]
    opened.edit("set", "language", value="de")
    title = opened.form.night.title
    assert opened.form.plan
    assert "Lighthouse" not in title
    opened.edit("choose-story", "adventure", value="nibbled-moon")
    assert opened.form.night.title == opened.form.night.adventure.title
    opened.edit("choose-story", "adventure", value="own")
    assert opened.form.night.title == title


def test_leaving_out_a_card_that_the_story_gives_is_said_and_shown_by_its_name(night):
    opened = night(MAX + "adventure: nibbled-moon\n", "story")
    page = opened.page
    tap(page, "Change the words")
    given = re.search(r"'consequence': '([\w-]+)'", str(opened.saved()))[1]
    name = given.replace("-", " ").title()
    tap(page, "Undo")
    tap(page, "Cards", "link")
    tap(page, name)
    expect(page.locator("#said")).to_contain_text(f"The story gave out “{name}”")
    tap(page, "Story", "link")
    tap(page, "Change the words")
    chosen = []
    for scene in page.locator("#scene-tabs a").all():
        scene.dispatch_event("click")
        settle(page)
        chosen += page.locator("option:checked").all_text_contents()
    assert f"{name} (not in this game night, so nothing)" in chosen


def test_a_task_follows_a_card_with_a_bundled_name_through_an_empty_box(editor):
    opened = editor(
        MAX + "consequences: {standard: false, cards: [{name: Skinned Knees, text: Ow}]}\n"
        "scenes: [{name: S, tasks: [{name: T, needs: running, consequence: skinned-knees}]}]\n"
    )
    for text in ("", "Sore Toe"):
        opened.edit("type", "consequences", "cards", 0, "name", text=text, value="")
    assert opened.saved()["scenes"][0]["tasks"][0]["consequence"] == "Sore Toe"


def test_a_photo_waits_in_the_browser_while_the_editor_is_stopped(night, tab, site):
    opened, photo = night(MAX), io.BytesIO()
    page, address = opened.page, opened.page.url
    Image.new("RGB", (40, 40), "red").save(photo, "PNG")
    with site.stopped():
        page.get_by_label("Add a photo").set_input_files(
            {"name": "Me.png", "mimeType": "image/png", "buffer": photo.getvalue()}
        )
        expect(page.locator("#offline")).to_be_visible()
        page.close()
    page = tab(address)
    expect(page.get_by_label("Change photo")).to_be_attached()
    assert opened.saved(page)["characters"][0]["portrait"].startswith("photos/me-")


def test_traits_that_a_setting_lacks_come_back_with_the_hero(editor):
    opened = editor("characters: [{system: rocket-house, name: A, traits: {Piloting: 5}, powers: {Robot Talk: 4}}]")
    for setting in ("storybook", "space"):
        opened.edit("move-setting", "characters", 0, "setting", value=setting)
    hero = opened.saved()["characters"][0]
    assert (hero["traits"], hero["powers"]) == ({"Piloting": "5"}, {"Robot Talk": "4"})
