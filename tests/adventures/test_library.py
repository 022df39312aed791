"""What every bundled story must be like, whether it was written whole or is rolled."""

import re

import pytest

from printgen.adventures.rolling import roll_story
from printgen.core.fitting import BUMPS, FEELINGS
from printgen.graphics.icons import find_emoji
from printgen.inputs.bundled import bundled
from printgen.inputs.content import bundled_tree
from printgen.inputs.tree import texts
from tests.adventures.parties import LIBRARY

MOST_WORDS = 800
MOST_WORDS_IN_A_BREATH = 75


class Picks:
    """Dice that choose what they are told to."""

    def __init__(self, pick):
        self.choice = lambda _: pick


def every_telling(name):
    if name in LIBRARY.ids:
        return [LIBRARY.story(name)]
    world, _, quest_id = name.partition("/")
    written = LIBRARY.written(world)
    quest = next(quest for quest in written.quests if quest.id == quest_id)
    return [roll_story(world, written, quest, Picks(middle)) for middle in written.middles(quest)]


@pytest.fixture(params=[*LIBRARY.ids, *LIBRARY.quest_ids])
def stories(request):
    return every_telling(request.param)


def tasks_of(story):
    return [task for scene in story.scenes for task in scene.tasks]


def printed(story):
    words = [story.ending, *(text for scene in story.scenes for text in (scene.name, scene.read, scene.choice))]
    return words + [text for task in tasks_of(story) for text in (task.name, task.success, task.fail, task.ending)]


def test_a_story_has_a_choice_a_task_for_everybody_and_a_turn_each_for_six(stories):
    for story in stories:
        assert len(story.scenes) in (4, 5)
        assert 20 <= story.minutes <= 30
        [choice] = [scene for scene in story.scenes if scene.choice]
        assert [task for task in tasks_of(story) if task.ending] == list(choice.tasks)
        assert len(choice.tasks) == 2
        certain = [task for task in tasks_of(story) if task not in choice.tasks]
        assert len(certain) == 6
        assert sum(bool(task.together and task.alone) for task in certain) == 1
        assert sum(bool(task.late) for task in certain) == 1


def test_a_story_says_what_happens_names_its_heroes_and_is_short(stories):
    for story in stories:
        for task in tasks_of(story):
            assert all((task.id, task.needs, task.success, task.fail))
            assert task.consequence in (None, *BUMPS, *FEELINGS)
        assert "{heroes}" in story.scenes[0].read
        assert "{heroes}" in story.ending
        assert set(re.findall(r"\{.*?\}", " ".join(printed(story)))) == {"{hero}", "{heroes}"}
        assert len(" ".join(printed(story)).split()) <= MOST_WORDS
        assert max(len(text.split()) for text in printed(story)) <= MOST_WORDS_IN_A_BREATH


def test_a_story_stays_in_its_world_and_has_its_pictures(stories):
    for story in stories:
        world = LIBRARY.worlds[story.world]
        places = [scene.place for scene in story.scenes]
        assert len(set(places)) == len(places)
        assert set(places) <= set(world.places)
        assert len({scene.id for scene in story.scenes}) == len(story.scenes)
        assert find_emoji(story.icon)
        assert find_emoji(story.reward.icon)
        for key in {key for scene in story.scenes for key in scene.cast}:
            assert world.cast[key] in " ".join(printed(story))


def test_every_world_has_two_adventures_and_its_drawings():
    assert len(LIBRARY.worlds) == 6
    assert sorted(LIBRARY.ids) == sorted(path.stem for path in bundled("templates", "adventures", "library").iterdir())
    for key, world in LIBRARY.worlds.items():
        assert [LIBRARY.story(name).world for name in world.adventures] == [key, key]
    for kind, names in (("cast", LIBRARY.cast), ("places", LIBRARY.places)):
        assert all(bundled("templates", "art", kind, f"{name}.svg").is_file() for name in names)


def test_no_text_is_one_bare_quotation_whose_marks_reading_would_drop():
    files = [f"library/{name}" for name in LIBRARY.ids] + [f"rolls/{world}" for world in LIBRARY.worlds]
    every_text = [text.strip() for name in files for _, text in texts(bundled_tree(f"adventures/{name}"))]
    assert [text for text in every_text if re.fullmatch("“[^“”]*”", text)] == []


def test_every_plot_has_several_middles_and_every_scene_is_used():
    for world in LIBRARY.worlds:
        written = LIBRARY.written(world)
        middles = [written.middles(quest) for quest in written.quests]
        assert min(map(len, middles)) >= 4
        used = {scene.id for pairs in middles for pair in pairs for scene in pair}
        assert used == {scene.id for scene in (*written.meetings, *written.forks)}


def test_the_seed_decides_a_roll_and_a_year_of_them_hardly_repeats():
    assert LIBRARY.story("random", 7) == LIBRARY.story("random", 7)
    year = [LIBRARY.story("random", seed) for seed in range(52)]
    assert {story.world for story in year} == set(LIBRARY.worlds)
    assert len({(story.id, *(scene.id for scene in story.scenes)) for story in year}) >= 45
