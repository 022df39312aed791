"""`printgen adventures`, `new --adventure` and `odds --scenes`."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import printgen
from printgen.scenario.load import load
from tests.adventures.parties import LIBRARY, SYSTEMS

TWINS = """
characters:
  - {system: rocket-house, name: Ida, traits: {Athletics: 4}}
  - {system: rocket-house, name: Ida}
scenes: [{name: The barn, tasks: [{name: Climb, attribute: Athletics, difficulty: 3}]}]
"""


def test_the_library_is_listed_for_people_and_for_programs(run):
    listed = json.loads(run("adventures --json"))["adventures"]
    assert len(listed) == 42
    assert listed[0] == {"id": "runaway-egg", "title": "The Egg That Ran Away", "world": "dinosaurs", "minutes": 25}
    shown = run("adventures")
    assert all(one["id"] in shown and one["title"] in shown for one in listed)


def told(night):
    return replace(night.adventure, id="", was_rolled=False)


@pytest.mark.parametrize("name", [*LIBRARY.ids[::6], "random"])
def test_an_adventure_that_is_written_out_plays_just_as_the_librarys_does(run, name):
    run(f"new ours.yaml --adventure {name} --seed 5")
    ours = load([Path("ours.yaml")], {"seed": 5})
    assert ours.problems == []
    assert told(ours) == told(load([Path("ours.yaml")], {"seed": 5, "adventure": name}))


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_is_written_out_with_heroes_of_the_game_and_can_be_changed(run, system):
    run(f"new ours.yaml --adventure one-button --game {system}")
    path = Path("ours.yaml")
    path.write_text(path.read_text("utf-8").replace("Conker", "Spike"), "utf-8")
    assert printgen.check(path) == []
    adventure = load([path]).adventure
    assert {hero.system for hero in adventure.heroes} == {system}
    assert "Spike" in [one.name for one in adventure.cast]


def test_new_refuses_an_unknown_adventure_and_a_character_and_writes_nothing(run):
    assert "hidden-yeti" in run("new ours.yaml --adventure pirates", status=1)
    assert "starts a scenario" in run("new ours.yaml --adventure random --random", status=2)
    assert not Path("ours.yaml").exists()


def test_odds_gives_every_heros_exact_chance_even_with_one_name(run, write):
    write(TWINS)
    task = {"scene": "The barn", "name": "Climb", "chances": {"Ida": "1/2", "Ida (2)": "11/32"}}
    assert json.loads(run("odds night.yaml --scenes --json").splitlines()[-1]) == {"tasks": [task]}
    assert "11/32" in run("odds night.yaml --scenes")


def test_odds_follows_the_same_seed_and_adventure_as_a_build(run, write):
    path = write("characters: [{system: sips, name: Ida, attributes: random, skills: random, power: random}]")
    tasks = json.loads(run("odds night.yaml --scenes --json --adventure random --seed 9"))["tasks"]
    fitted = load([path], {"seed": 9, "adventure": "random"}).adventure.tasks
    assert [(one["name"], one["chances"]["Ida"]) for one in tasks] == [(t.name, str(t.chances[0])) for t in fitted]


def test_odds_warns_that_an_unseeded_roll_is_not_the_printed_one(run, write):
    write("adventure: random")
    assert "a new roll" in run("odds night.yaml --scenes")
    assert "a new roll" not in run("odds night.yaml --scenes --seed 1")


def test_odds_says_when_there_is_no_story_or_no_file(run, write):
    write("title: Nothing")
    assert "has no scenes" in run("odds night.yaml --scenes", status=1)
    assert "needs a scenario" in run("odds --scenes", status=2)
