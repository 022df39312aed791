"""The `adventure` key, and what a family's own scenes may say."""

from collections import Counter

import pytest
from PIL import Image

from printgen.scenario.load import load
from tests.adventures.parties import EGG_FILE

PARTY = """
characters:
  - {system: sips, name: Ida, attributes: random, skills: random, power: random}
  - {system: sips, name: Ole, attributes: random, skills: random, power: random}
  - {system: sips, name: Bo, attributes: random, skills: random, power: random}
seed: 3
"""
RELEASED_PLOTS = {1: "forest/spectacles", 2: "dinosaurs/sleepover", 3: "forest/soup"}
OWN_SCENES = """
scenes:
  - name: The barn
    read: Hello, {heroes}!
    notes: The owl is friendly.
    tasks:
      - {name: Climb, attribute: feet, difficulty: 2, consequence: Tired, success: Up you go., fail: Bump.}
"""


@pytest.fixture
def night(write):
    return lambda text, **flags: load([write(PARTY + text)], flags)


def errors(problems):
    return [problem for problem in problems if problem.severity == "error"]


def copies(night):
    return Counter(card.name for deck in night.decks for card in deck.cards)


@pytest.mark.parametrize("typed", ["Runaway Egg", "the egg that ran away"])
def test_an_id_or_a_title_in_any_spelling_gives_that_adventure(night, typed):
    egg = night(f"adventure: {typed}")
    assert (egg.adventure.id, egg.title, egg.problems) == ("runaway-egg", "The Egg That Ran Away", [])
    assert egg.adventure.scenes[0].read.startswith("“Ida, Ole and Bo, thank goodness!”")
    assert egg.adventure.cast[0].name == "Auntie Noodle"


@pytest.mark.parametrize("typed", ["{world: snow}", "Snow", "{id: random, world: snow}", "snow/nose"])
def test_a_world_rolls_an_adventure_from_that_world(night, typed):
    assert night(f"adventure: {typed}").adventure.world == "snow"


@pytest.mark.parametrize(("seed", "plot"), RELEASED_PLOTS.items())
def test_a_seed_picks_the_plot_that_it_always_did(night, seed, plot):
    assert night("adventure: random", seed=seed).adventure.id == plot.partition("/")[2]
    assert night(f"adventure: {plot}").adventure.id == plot.partition("/")[2]


def test_the_seed_rolls_the_adventure_and_its_id_rolls_the_same_plot_again(night):
    rolled = [night("adventure: random", seed=seed).adventure for seed in (1, 1, 2)]
    assert rolled[0].scenes[1].read == rolled[1].scenes[1].read != rolled[2].scenes[1].read
    assert night(f"adventure: {rolled[0].id}").title == rolled[0].title


@pytest.mark.parametrize(
    ("typed", "message", "listed"),
    [
        ("runaway-eggs", 'no adventure called "runaway-eggs"', ['mean "runaway-egg"', "hidden-yeti", "dinosaurs"]),
        ("{world: pirates}", 'no world called "pirates"', ["dinosaurs, space, sea, castle, forest and snow"]),
        ("snow/beach", 'no adventure called "snow/beach"', ["nose"]),
        ("{title: Ours}", "has no scenes", ["printgen adventures"]),
        ("{wrold: sea}", "not a setting", ["world"]),
        ("ours.yaml", "no file called", []),
        ("{scenes: [{name: Home, place: shed}]}", 'no drawing of "shed"', ["igloo"]),
        ("{scenes: [{name: Home, cast: [cat]}]}", 'no drawing of "cat"', ["walrus"]),
    ],
)
def test_what_is_unknown_is_one_error_at_its_line_that_lists_what_there_is(check, typed, message, listed):
    [problem] = check(f"{PARTY}adventure: {typed}")
    assert (problem.severity, problem.line) == ("error", 6)
    assert message in problem.message
    assert all(words in problem.fix for words in listed)


def test_a_file_may_be_a_bare_story_or_another_scenario(night, write):
    write(f"title: Ours{OWN_SCENES}", "stories/bare.yaml")
    write(f"title: Theirs\npaper: letter{PARTY}{OWN_SCENES}", "scenario.yaml")
    write(f"{PARTY}adventure: reef-race", "library.yaml")
    files = ("stories/bare.yaml", "scenario.yaml", "library.yaml")
    assert [night(f"adventure: {name}").title for name in files] == ["Ours", "Theirs", "The Great Reef Race"]


def test_a_mistake_in_a_story_file_is_reported_in_that_file(check, write):
    write("scenes:\n  - name: Home\n    tasks:\n      - {name: Jump, needs: [flying]}\n", "ours.yaml")
    [problem] = errors(check(f"{PARTY}adventure: ours.yaml"))
    assert (problem.file.endswith("ours.yaml"), problem.line) == (True, 4)


def test_the_flag_replaces_a_scenarios_scenes_and_their_title_without_complaint(night):
    flagged = night(f"title: The barn{OWN_SCENES}", adventure="whale-song")
    assert (flagged.title, flagged.problems) == ("The Whale Who Lost His Song", [])


def test_scenes_beside_an_adventure_get_a_warning(night):
    [problem] = night(f"adventure: whale-song{OWN_SCENES}").problems
    assert "its own scenes are not printed" in problem.message


def test_own_scenes_keep_their_picture_notes_and_outcomes(night, tmp_path):
    Image.new("RGB", (60, 40), "orange").save(tmp_path / "barn.jpg")
    own = night(OWN_SCENES + "    picture: barn.jpg\n")
    [scene] = own.adventure.scenes
    assert (scene.read, scene.notes) == ("Hello, Ida, Ole and Bo!", "The owl is friendly.")
    assert scene.picture in own.photos
    [task] = scene.tasks
    assert (task.success, task.fail, task.star) == ("Up you go.", "Bump.", 0)
    assert (task.rolls[0].attribute, task.rolls[0].difficulty_text) == ("Feet", "Difficulty 2")


def test_an_own_task_with_needs_is_fitted_and_says_what_it_ignores(night):
    own = night("scenes: [{name: Home, tasks: [{name: Jump, needs: running, difficulty: 9, consequence: Soggy}]}]")
    assert own.adventure.tasks[0].rolls[0].attribute == "Feet"
    messages = " ".join(problem.message for problem in own.problems)
    assert '"difficulty" is not used' in messages
    assert 'Consequence called "Soggy"' in messages


def test_the_printed_deck_has_a_card_for_each_child_who_could_fail(build):
    text = " ".join(page.text for page in build(PARTY + OWN_SCENES, only="consequences")["consequences"].pages)
    assert (text.count("Tired"), text.count("Homesick")) == (3, 1)


def test_a_task_for_everybody_needs_no_more_cards_since_only_one_child_takes_one(night, build):
    assert copies(night(f"adventure: {EGG_FILE}"))["Tired"] == 1
    text = build(f"{PARTY}adventure: {EGG_FILE}", only="guide")["guide"].text
    assert "Tired. But only after “Oops!”, and only one child" in text


def test_rocket_house_gets_a_state_card_for_each_child_who_risks_it(write):
    heroes = ", ".join(f"{{system: rocket-house, name: Child {number}}}" for number in range(4))
    tasks = ", ".join(["{name: Jump, needs: running, consequence: tired}"] * 4)
    night = load([write(f"characters: [{heroes}]\nscenes: [{{name: Here, tasks: [{tasks}]}}]")])
    assert copies(night)["Winded"] == 4


def test_a_deck_without_a_consequence_makes_its_task_safe(night):
    egg = night(f"adventure: {EGG_FILE}\nconsequences: {{cards: [{{name: Tired, copies: 0}}]}}")
    assert [task.id for task in egg.adventure.tasks if not task.stakes] == ["chain"]
    assert (copies(egg)["Tired"], egg.problems) == (0, [])


def test_the_strict_reading_of_success_is_fitted_too(night):
    for task in night("adventure: runaway-egg\nsuccess: beat").adventure.tasks:
        assert task.chances[task.star] >= 0.5


def test_a_look_that_reworded_the_rolled_stories_opens_and_is_told(night, write):
    write("adventures/rolls/sea: {quests: [{title: Our plug}, {}, {}, {}]}", "ours/words.yaml")
    (warning,) = night("adventure: sea\nlook: ours").problems
    assert "no longer printed" in warning.message


def test_a_look_that_rewords_todays_scenes_keeps_the_fork(night, write):
    write("adventures/library/runaway-egg: {scenes: [{}, {name: Ours}, {}, {}, {}, {}, {}]}", "ours/words.yaml")
    egg = night("adventure: runaway-egg\nlook: ours")
    assert (egg.adventure.scenes[1].name, len(egg.adventure.scenes), egg.problems) == ("Ours", 7, [])
