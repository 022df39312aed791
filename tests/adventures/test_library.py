"""What every bundled story and season must be like. `scripts/stories.py` has the rules."""

import pytest

from printgen.inputs.bundled import bundled, template_file
from scripts.stories import season_faults, story_faults
from tests.adventures.parties import LIBRARY


@pytest.mark.parametrize("name", LIBRARY.ids)
def test_a_story_keeps_the_librarys_rules(name):
    assert story_faults(name) == []


@pytest.mark.parametrize("world", LIBRARY.seasons)
def test_a_season_keeps_the_librarys_rules(world):
    assert season_faults(world) == []


def test_the_seed_decides_a_roll_and_reaches_every_world():
    assert LIBRARY.story("random", 7) == LIBRARY.story("random", 7)
    assert {LIBRARY.story("random", seed).world for seed in range(52)} == set(LIBRARY.worlds)


def test_there_are_forty_two_nights_and_each_file_is_in_one_season():
    files = [path.stem for path in bundled("templates", "adventures", "library").iterdir()]
    assert sorted(LIBRARY.ids) == sorted(files)
    assert len(files) == 42


def test_no_scene_is_told_twice():
    told = [scene.read for name in LIBRARY.ids for scene in LIBRARY.story(name).scenes]
    assert len(set(told)) == len(told)


def test_every_place_and_creature_that_a_story_may_name_has_its_drawing():
    names = [f"places/{place}" for place in LIBRARY.places] + [f"cast/{creature}" for creature in LIBRARY.cast]
    assert [name for name in names if not template_file("art", f"{name}.svg").is_file()] == []
