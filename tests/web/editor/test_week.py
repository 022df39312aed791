"""The whole week, with the controls that the pages really have."""

import html
import io
import json
import re
from zipfile import ZipFile

import pytest

import printgen
from printgen.web.editor.controls import Controls, game_controls
from printgen.web.editor.wording import words
from tests.pdfs import Pdf

IDA = """\
characters:
  - system: sips
    name: Ida
    attributes: {smile: d6, body: d12, heart: d4, hands: d8, feet: d10}
    skills: {Art: 3, Hide: 3, Yodel: 1}
    power: {name: Bouncy, die: d8}
"""
RANDOM_PAIR = """\
characters:
  - {system: sips, attributes: random, skills: random, power: random, appearance: random}
  - {system: sips, attributes: random, skills: random, power: random, appearance: random}
"""
SCENE = """\
scenes:
  - name: The bog  # squelchy
    tasks: [{name: Wade, attribute: feet, difficulty: 4, consequence: Soggy}]
  - name: The hill
    tasks: [{name: Climb, attribute: body, difficulty: 4, consequence: Tired}]
consequences: {cards: [{name: Soggy, text: Squelch}]}
"""


def use(opened, label, do=None, given=None, item="", **more):
    """Sends the edit of the first control that has this label and, where they are given, this action and value."""
    page = opened.get(item=item).text
    for control in (json.loads(html.unescape(found)) for found in re.findall(r"data-edit='(.*?)'", page)):
        if control.get("label") == label and do in (None, control["do"]) and given in (None, control["value"]):
            files = {"photo": more.pop("upload")} if "upload" in more else {}
            edit = json.dumps(control | more)
            return opened.post(f"/{opened.step}?file={opened.name}&item={item}", edit=edit, **files)
    raise AssertionError(f"No control is called {label}")


def said(answer):
    return html.unescape(re.search(r'id="said"[^>]*>([^<]*)', answer.text)[1])


def party(opened):
    return [member.character for member in opened.form.night.party]


def downloaded(opened, **query):
    (path := opened.folder / "download.pdf").write_bytes(
        opened.client.get("/reprint" if query else "/kit", query_string={"file": opened.name, **query}).data
    )
    return Pdf(path)


def test_changing_one_random_hero_rolls_nobody_again_and_the_file_builds_the_same(editor):
    opened = editor(RANDOM_PAIR)
    before = party(opened)
    use(opened, "Played by", text="Mia")
    assert party(opened) == [before[0].model_copy(update={"player": "Mia"}), before[1]]
    assert [hero["name"] for hero in opened.saved()["characters"]] == [hero.name for hero in before]


def test_a_copy_of_a_night_with_no_seed_has_the_same_heroes(editor, write):
    opened = editor(RANDOM_PAIR)
    before = party(opened)
    use(opened, "Name of the game night", text="Mine")
    write("title: Theirs\n")
    opened.edit("keep-both")
    opened.name = "night-2.yaml"
    assert party(opened) == before


def test_a_surprise_keeps_thoughts(editor):
    opened = editor(IDA)
    use(opened, "Add Thoughts, a sixth attribute")
    assert "rolled afresh" in said(use(opened, "Surprise me!"))
    assert "thoughts" in party(opened)[0].dice


@pytest.mark.parametrize(
    ("hero", "label", "others", "own"),
    [
        ("rocket-house, traits: random, powers: random", "Where are they from?", ["Storybook"], "Space"),
        ("chop-chop, profession: doctor, related: [Juggling]", "Job", ["teacher", None], "doctor"),
    ],
)
def test_looking_at_other_options_and_coming_back_changes_nothing(editor, hero, label, others, own):
    opened = editor(f"characters: [{{name: Ada, system: {hero}}}]\n")
    for value in (*others, own):
        use(opened, label, value=value, run="browsing")
    assert opened.form.draft.unsaved == {}


def test_a_hero_can_be_left_with_no_belongings(editor):
    opened = editor("characters: [{system: chop-chop, name: Ada, possessions: [Torch]}]\n")
    use(opened, "Torch")
    member = opened.form.party[0]
    assert member.game.hero(member.character).possessions == ()
    use(opened, "Something else they own", text="Map")
    assert opened.saved()["characters"][0]["possessions"] == ["Map"]


def test_what_clashes_comes_off_when_a_hero_is_dressed(editor):
    opened = editor(IDA + "    appearance: {hair: bob, wears: [crown, glasses]}\n")
    before = party(opened)[0].appearance
    assert "Crown" in said(use(opened, "Cap"))
    assert party(opened)[0].appearance == before.model_copy(update={"wears": ("glasses", "cap")})


def test_the_crew_follows_a_hero_who_is_renamed_and_names_are_split_as_in_a_sentence(editor):
    opened = editor(IDA + "space_pirates: {crew: [{name: Ida, colour: purple}]}\n")
    for text in ("", "B", "Bo"):
        use(opened, "Hero's name", text=text, run="visit")
    opened.step = "ship"
    use(opened, "An astronaut's name", text="Mia, Tom and Zoe")
    assert opened.saved()["space_pirates"]["crew"] == [{"name": "Bo", "colour": "purple"}, "Mia", "Tom", "Zoe"]


def test_a_task_follows_its_card_and_a_card_in_use_stays(editor):
    opened = editor(IDA + SCENE, "cards")
    use(opened, "Name of the card", text="Drenched")
    assert "“The hill”" in opened.trouble(use(opened, "Tired"))
    assert "“The bog”" in opened.trouble(use(opened, "Drenched", "remove"))
    use(opened, "Use none")
    assert [card.name for card in opened.form.night.decks[0].cards if card.name][:2] == ["Drenched", "Tired"]
    assert opened.saved()["scenes"][0]["tasks"][0]["consequence"] == "Drenched"


def test_a_scene_moves_with_its_comment(editor):
    opened = editor(IDA + SCENE, "story")
    use(opened, "The order", given=1)
    opened.saved()
    lines = SCENE.splitlines(keepends=True)
    assert (opened.folder / opened.name).read_text() == IDA + "".join([lines[0], *lines[3:5], *lines[1:3], lines[5]])


def test_an_adventure_is_rolled_written_out_and_previewed_at_the_scene_in_hand(editor):
    opened = editor(IDA, "story")
    use(opened, "Outer Space")
    rolled = opened.form.night.adventure
    use(opened, "Change the words")
    assert rolled.world == "space"
    assert [scene.read for scene in opened.form.night.adventure.scenes] == [scene.read for scene in rolled.scenes]
    assert 'alt="Page 1 of' not in opened.get("/preview", item=len(rolled.scenes) - 1).text.split("</a>")[0]


@pytest.mark.parametrize(
    ("brush", "cells", "rooms", "doors"),
    [("garden", [[4, 1]], 1, 1), ("wall", [[1, 1], [1, 2]], 0, -1), ("join", [[2, 1], [2, 2]], -1, -1)],
)
def test_rooms_walls_and_joins_are_painted_on_a_ship_with_a_joined_store(editor, brush, cells, rooms, doors):
    opened = editor("space_pirates: {ship: whale}\n", "ship")
    before = opened.form.night.played[0].setup.ship
    use(opened, "Paint your ship", value={"cells": cells}, text=brush)
    after = opened.form.night.played[0].setup.ship
    assert len(after.rooms) - len(before.rooms) == rooms
    assert (len(after.doors) > len(before.doors)) == (doors > 0)


def test_an_error_that_one_step_found_keeps_its_red_number_on_the_others(editor):
    opened = editor(IDA + f"consequences: {{cards: [{{name: Long, text: {'Far too long. ' * 120}}}]}}\n", "cards")
    assert "1 thing to fix" in opened.get().text
    opened.step = "tables"
    assert "1 thing to fix" in opened.get().text


def test_a_spreadsheet_becomes_a_deck_once_its_name_column_is_chosen(editor):
    opened = editor("title: Ours\n", "decks")
    use(
        opened, "Bring a spreadsheet", upload=(io.BytesIO(b"Ding;Worth;Blah\nCrown;5;Shiny\nSock;1;Damp\n"), "loot.csv")
    )
    use(opened, "Ding", given="name")
    use(opened, "Name of a number", text="Worth")
    text = downloaded(opened).text
    assert all(typed in text for typed in ("Crown", "Sock", "Worth"))


def test_a_table_of_three_dice_is_reworded_but_never_renumbered_and_a_spreadsheet_makes_another(editor):
    opened = editor("tables: [{name: Mood, die: 3d4, rows: {3-6: Grumpy, 7-12: Friendly}}]\n", "tables")
    use(opened, "What 3-6 brings", text="Cross")
    assert opened.edit("add-row", "tables", 0, "rows", text="Sleepy").status_code == 409
    page = use(opened, "Bring a spreadsheet", upload=(io.BytesIO(b"Gold\nMud\nJam\nSocks\n"), "lost_things.csv")).text
    mood, things = opened.saved()["tables"]
    assert (mood["rows"], things["name"]) == ({"3-6": "Cross", "7-12": "Friendly"}, "Lost things")
    assert "Socks" in page


def test_a_scene_gives_a_card_and_follows_it_when_it_is_renamed(editor):
    opened = editor(IDA + SCENE + "decks: [{name: Loot, cards: [Crown, Sock]}]\n", "story")
    use(opened, "Crown")
    opened.step = "decks"
    use(opened, "Name of the card", text="Tiara")
    night = opened.saved()
    assert (night["scenes"][0]["reward"], night["decks"][0]["cards"]) == (["Tiara"], ["Tiara", "Sock"])


def test_in_another_language_bundled_things_are_shown_as_printed_and_saved_in_english(editor):
    opened = editor(IDA + "language: de\n")
    idea = opened.form.party[0].game.content.powers.ideas[0]
    assert f'value="{idea.name}"' in html.unescape(use(opened, idea.name).text)
    assert opened.saved()["characters"][0]["power"]["name"] != idea.name


def test_a_class_list_stands_beside_the_heroes_who_can_be_changed(editor):
    opened = editor(IDA)
    use(opened, "Bring a class list", item="new", upload=(io.BytesIO(b"name\nAli\nBea\n"), "class.csv"))
    use(opened, "Hero's name", item=0, text="Idun")
    assert [hero.name for hero in party(opened)] == ["Idun", "Ali", "Bea"]


def test_what_was_earned_goes_on_to_next_week_and_one_sheet_or_card_can_be_reprinted(editor):
    opened = editor(IDA + "adventure: runaway-egg\n")
    for _ in range(2):
        use(opened, "Stars for Yodel", value={"by": 1})
    use(opened, "Yodel", "test-growth", given=True)
    opened.name = re.search(r'data-address="[^"]*file=([\w.-]+)', opened.edit("next-week").text)[1]
    assert opened.name == "night-2.yaml"
    assert party(opened)[0].ranks["Yodel"] == 2
    assert opened.form.night.adventure.id != "runaway-egg"

    use(opened, "Something newly learned", text="Juggling")
    assert opened.saved("night.yaml")["characters"][0]["earned"] == {"skills": {"Yodel": "1", "Juggling": "1"}}
    sheet, card = downloaded(opened, hero=opened.form.heroes[0].item), downloaded(opened, card="Tired")
    assert (len(sheet.pages), len(card.pages)) == (1, 1)
    assert ("Juggling" in sheet.text, "Tired" in card.text, "Bored" in card.text) == (True, True, False)


def test_the_phone_pages_are_downloaded_for_the_address_that_was_typed(editor):
    opened = editor("tables: [{name: Loot, rows: [Gold, Mud]}]\n", "print")
    assert "starting with https://" in use(opened, "Web address of the phone pages", text="example").text
    use(opened, "Web address of the phone pages", text="https://example.org/games")
    with ZipFile(io.BytesIO(opened.client.get("/phone-pages?file=night.yaml").data)) as site:
        assert f"{opened.form.night.tables[0].slug}.html" in site.namelist()


def test_a_game_with_no_controls_of_its_own_still_has_a_form_that_works(editor, monkeypatch):
    monkeypatch.setitem(game_controls(), "chop-chop", Controls())
    opened = editor(
        "characters: [{system: chop-chop, name: Ada, skills: {Maps: trained}, abilities: [Hears ghosts]}]\n"
    )
    use(opened, "Build points", given={"now": 4, "by": 1, "least": 0, "most": 104})
    use(opened, "Maps", text="master")
    use(opened, "Possessions", text="Torch")
    hero = opened.saved()["characters"][0]
    assert (hero["build_points"], hero["skills"], hero["possessions"]) == ("5", {"Maps": "master"}, ["Torch"])
    assert "error" not in [problem.severity for problem in printgen.check(opened.folder / opened.name)]


def test_two_new_cards_are_changed_apart_and_have_the_colour_that_is_shown(editor):
    opened = editor("title: Ours\n", "cards")
    for _ in range(2):
        use(opened, "New card")
    page = use(opened, "Name of the card", item=1, text="Soggy").text
    first, second = (card for card in opened.form.night.decks[0].cards if card.name)
    assert (first.name != "Soggy", second.name) == (True, "Soggy")
    assert f'class="picker large {second.colour}"' in page


def test_the_print_step_says_what_would_come_to_nothing(editor):
    page = editor("title: Ours\n", "print").get().text
    assert "Nothing in this kit needs dice yet." in page
    assert "Their other words are not printed." in editor(IDA + "card_size: mini\n", "print").get().text


def test_a_scene_is_added_and_a_picture_comes_off_a_row(editor):
    opened = editor(IDA + SCENE + "tables: [{name: Loot, rows: [{text: Gold, icon: 👑}, Mud]}]\n", "story")
    use(opened, "New scene")
    opened.edit("set", "tables", 0, "rows", 0, "icon", text="")
    night = opened.saved()
    assert (night["scenes"][-1]["name"], night["tables"][0]["rows"]) == ("Our scene", [{"text": "Gold"}, "Mud"])


def test_a_ship_is_painted_from_nothing_and_its_walls_and_joins_are_drawn(editor):
    opened = editor("space_pirates: {rules: starter}\n", "ship")
    assert 'class="room' not in use(opened, "An empty ship").text
    use(opened, "Paint your ship", value={"cells": [[0, 0], [0, 1], [1, 0], [1, 1]]}, text="hall")
    drawn = {}
    for edge in ("wall", "join"):
        page = use(opened, "Paint your ship", value={"cells": [[0, 0], [0, 1]]}, text=edge).text
        drawn[edge] = re.search(r'id="square_0_0"[^>]*data-right="(.*?)"', page)[1]
    assert drawn == {"wall": "wall", "join": "join"}


def test_the_chance_of_winning_is_the_one_that_the_guide_prints(editor, build):
    night = "seed: 1\nspace_pirates: {rules: starter}\n"
    (shown,) = re.findall(r"\d+%", re.sub("<.*?>", "", editor(night, "ship").get("/chance").text))
    assert shown in build(night, only="guide")["guide"].text


def test_a_rocket_house_hero_gets_a_budget_and_an_optional_rule(editor):
    opened = editor("characters: [{system: rocket-house, name: Bo}]\n")
    say = words()["rocket-house"]
    use(opened, say.limit)
    use(opened, say.knock_out)
    night = opened.saved()
    assert int(night["characters"][0]["setting"]["budget"]) > 0
    assert night["rocket_house"] == {"knock_out": "true"}


@pytest.mark.parametrize(
    ("hero", "label"),
    [
        ("{system: rocket-house, name: Fern, traits: random}", "Aim"),
        ("{system: chop-chop, name: Doc, profession: doctor, hero_points: 1}", "Courage"),
    ],
)
def test_a_night_earns_a_point_which_can_be_spent_once_and_taken_back(editor, hero, label):
    opened = editor(f"seed: 1\ncharacters: [{hero}]")
    assert "Playing has earned" not in opened.get().text
    downloaded(opened)
    (before,) = party(opened)
    assert f"{label} is now" in said(use(opened, label, "improve"))
    (after,) = party(opened)
    assert after.model_copy(update={"earned": {}}) == before != after
    assert "No points to spend" in opened.get().text
    use(opened, f"{label} +1", "take-back")
    assert party(opened)[0].earned == {}
    assert "Playing has earned 1 point" in opened.get().text


def test_a_party_is_shared_among_tables_on_the_story_step(editor):
    heroes = ", ".join(f"{{system: rocket-house, name: Kid{letter}}}" for letter in "ABCDEFG")
    opened = editor(f"adventure: runaway-egg\ncharacters: [{heroes}]", step="story")
    assert "Not every child would have a turn" in opened.get().text
    use(opened, "Tables", given={"now": 1, "by": 1, "least": 1, "most": 7})
    page = opened.get().text
    assert "KidE, KidF, KidG" in page and "Not every child" not in page
