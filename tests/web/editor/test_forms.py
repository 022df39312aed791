import re

import pytest

import printgen
from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.scenario.load import load
from printgen.web.editor.steps import steps

MAX = """
characters:
  - system: sips
    name: Max
    attributes: {smile: d6, body: d12, heart: d4, hands: d8, feet: d10}
    power: {name: Bouncy, die: d8}
"""
MUDDLE = """
characters: [5, {system: chess}, {system: sips, name: [a], stage: old, attributes: 3, skills: [a], power: x}]
tables: [a, {rows: x}, {name: t, die: d7, rows: {x: c}}]
space_pirates: {ship: {map: nope}, crew: 9}
consequences: {cards: {a: b}}
decks: [a, {name: d, cards: [b, {stats: 3}], stats: {a: b}}, {name: e, cards: gone.csv}]
adventure: {scenes: [a, {name: s, tasks: [b, {name: t, needs: [x]}]}], reward: c}
"""


def errors(opened):
    opened.edit("save")
    return [problem for problem in printgen.check(opened.folder / opened.name) if problem.severity == "error"]


def beside(opened, page, *way):
    return re.search(rf'id="{opened.form.top.down(way).id}-problems">(.*?)</div>', page.text, re.DOTALL)[1]


@pytest.mark.parametrize("system", ROLE_PLAYING_GAMES)
def test_a_new_hero_is_legal_and_so_is_a_surprise_which_keeps_their_name(editor, system):
    opened = editor("title: Ours\n")
    opened.edit("add-hero", "characters", value=system)
    assert errors(opened) == []
    opened.edit("set", "characters", 0, "name", text="Wren")
    before = opened.saved()["characters"][0]
    opened.edit("surprise", "characters", 0)
    assert errors(opened) == []
    assert before != opened.saved()["characters"][0]
    assert opened.saved()["characters"][0]["name"] == "Wren"


def test_giving_a_die_swaps_it_with_the_attribute_that_had_it(editor):
    opened = editor(MAX)
    opened.edit("give-die", "characters", 0, "attributes", "smile", text="12")
    assert list(opened.saved()["characters"][0]["attributes"].values()) == ["d12", "d6", "d4", "d8", "d10"]


def test_another_stage_deals_its_dice_so_that_the_best_stays_best(editor):
    opened = editor(MAX)
    opened.edit("deal-dice", "characters", 0, "stage", value={"stage": "adult"})
    assert list(opened.saved()["characters"][0]["attributes"].values()) == ["d8", "d20", "d6", "d10", "d12"]


def test_editing_a_random_hero_keeps_the_rolls_that_were_shown(editor):
    opened = editor("characters: {system: sips, name: Ada, attributes: random, skills: random, power: random}\n")
    opened.get()
    shown = opened.form.party[0].character
    opened.edit("set", "characters", 0, "name", text="Adelaide")
    opened.edit("save")
    saved = load([opened.folder / opened.name]).party[0].character
    assert (saved.name, saved.dice, saved.ranks, saved.power) == ("Adelaide", shown.dice, shown.ranks, shown.power)


def test_a_short_form_is_written_out_only_when_it_has_to_be(editor):
    opened = editor("characters: [{system: chop-chop, name: Ada, skills: 'Art, Maps'}]\nspace_pirates: {ship: whale}\n")
    opened.edit("set", "characters", 0, "player", text="Mia")
    assert opened.saved()["characters"][0]["skills"] == "Art, Maps"
    opened.edit("set", "characters", 0, "skills", "Maps", value="master")
    opened.edit("set", "space_pirates", "ship", "name", text="Moby")
    assert opened.saved()["characters"][0]["skills"] == {"Art": "trained", "Maps": "master"}
    assert opened.saved()["space_pirates"]["ship"] == {"map": "whale", "name": "Moby"}


def test_a_problem_is_shown_once_beside_its_field(editor):
    opened = editor(MAX + "    skills: {Art: 5}\n    portrait: gone.jpg\n")
    page = opened.get()
    assert "is too high for this stage" in beside(opened, page, "characters", 0, "skills", "Art")
    assert "gone.jpg" in beside(opened, page, "characters", 0, "portrait")
    assert page.text.count("is too high") == 1 + page.text.split("<footer")[1].count("is too high")


def test_a_problem_finds_its_card_past_one_that_checking_dropped(editor):
    opened = editor("consequences:\n  cards:\n    - name: ''\n    - name: B\n      icon: zzzz\n", "cards")
    assert "There is no picture" in beside(opened, opened.get(item=1), "consequences", "cards", 1, "icon")


@pytest.mark.parametrize("step", steps())
def test_a_muddled_file_still_gives_every_form(editor, step):
    opened = editor(MUDDLE, step)
    assert [opened.get(item=item).status_code for item in range(3)] == [200] * 3


def test_a_bundled_card_can_be_left_out_and_put_back(editor):
    opened = editor(MAX, "cards")
    for is_in in (False, True):
        opened.edit("choose-card", "consequences", "cards", value={"name": "Tired", "on": is_in})
        assert ("Tired" in [card.name for card in opened.form.night.decks[0].cards]) == is_in
    assert opened.saved()["consequences"] == {"cards": []}


@pytest.mark.parametrize("word", ["rocket", "Rakete", "cohete", "fusée"])
def test_the_picture_chooser_finds_pictures_by_name_in_any_language(editor, word):
    found = re.findall(r'<button value="(.+?)"', editor().client.get(f"/pictures?q={word}").text)
    assert found[0] == "🚀"


def test_painting_a_bundled_ship_keeps_its_name_joins_and_walls(editor):
    opened = editor("space_pirates: {ship: whale}\n")
    opened.get()
    before = opened.form.night.game(SpacePirates).setup.ship
    opened.edit("paint", "space_pirates", "ship", value={"cells": [[-1, 2]]}, text="garden")
    after = opened.form.night.game(SpacePirates).setup.ship
    assert (after.name, after.rooms[0].name) == (before.name, "Garden")
    assert [(room.name, len(room.cells)) for room in after.rooms[1:]] == [(r.name, len(r.cells)) for r in before.rooms]
    assert len(after.doors) == len(before.doors) + 1


def test_the_preview_is_the_sheet_of_the_hero_being_edited_unless_it_is_stale(editor):
    opened = editor(MAX + "  - {system: chop-chop, name: Ada}\n")
    pictures = re.findall(r'<img src="(.+?)"', opened.get("/preview", item=1).text)
    assert len(pictures) == 1
    assert opened.client.get(pictures[0]).mimetype == "image/jpeg"
    assert opened.get("/preview", revision="older").status_code == 204


def test_a_kit_with_an_error_is_not_downloaded(editor):
    opened = editor(MAX + "    skills: {Art: 5}\n")
    assert "“Art” is too high" in opened.trouble(opened.client.get("/kit?file=night.yaml"))
