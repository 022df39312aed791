"""Seasons, and what a story makes of the weeks before it."""

from dataclasses import replace

import pytest

from printgen.adventures.seasons import next_story
from printgen.adventures.story import Story
from printgen.core.memory import Memory, PastNight
from tests.adventures.parties import EGG, LIBRARY, fitted, random_party

PARTY = random_party(["sips"], 2, seed=1)  # Ida and Ole
SEQUEL = Story.model_validate(
    {
        "scenes": [
            {
                "name": "The cave",
                "read": "Pudding is packing. {recall} Off you go.",
                "recall": {"of": "The Egg That Ran Away", "read": "“{heroes}!”", "after": {"parade": "“What a day!”"}},
                "moments": [{"of": "The Egg That Ran Away", "read": "Hold up the shell!"}],
                "tasks": [{"name": "Help", "needs": "making"}] * 3,
            }
        ],
        "endings": [{"id": "best"}, {"id": "other"}],
    }
)


def after_egg(ending, heroes=("Ida", "Ole"), level="little"):
    return Memory((fitted(EGG, PARTY, level=level).remembered(ending, heroes),))


def having_played(*stories):
    return Memory(tuple(PastNight(story) for story in stories))


@pytest.mark.parametrize(
    ("ending", "heroes", "greeting"),
    [
        ("parade", ("Ida", "Ole"), "\n“Ida and Ole! What a day!”\n"),
        ("peep", ("Ida", "Ole"), "\n“Ida and Ole!”\n"),
        (None, ("Ida", "Ole"), "\n“Ida and Ole!”\n"),
        ("parade", ("Ida", "Bo"), "\n“Ida! What a day!”\n"),
        ("parade", ("Bo",), " "),
    ],
)
def test_a_friend_greets_those_who_were_there_and_recalls_a_recorded_ending(ending, heroes, greeting):
    [scene] = fitted(SEQUEL, PARTY, memory=after_egg(ending, heroes)).scenes
    assert scene.read == f"Pudding is packing.{greeting}Off you go."


@pytest.mark.parametrize(("were_there", "called"), [(("Ida", "Ole"), "Heroes"), (("Ida",), "Ida and Ole")])
def test_a_scene_does_not_repeat_the_names_that_its_greeting_has(were_there, called):
    scene = SEQUEL.scenes[0].model_copy(update={"read": "{recall} Help, {heroes}!"})
    story = SEQUEL.model_copy(update={"scenes": (scene,)})
    assert fitted(story, PARTY, memory=after_egg(None, were_there)).scenes[0].read.endswith(f"Help, {called}!")


@pytest.mark.parametrize(("night", "is_at_once"), [(-2, False), (-1, True)])
def test_a_seasons_last_night_is_put_right_at_once(night, is_at_once):
    story = LIBRARY.story(LIBRARY.stories_of("forest")[night])
    told = fitted(story, PARTY, level="older", season="forest")
    assert (bool(told.epilogue), bool(told.mending)) == (is_at_once, not is_at_once)
    assert not fitted(story, PARTY, season="forest").epilogue, "little children can't lose"


@pytest.mark.parametrize(
    ("read", "told"),
    [
        ("“Oh!” {recall} “Help!” says Pudding.", "“Oh! Ida and Ole! Help!” says Pudding."),
        ("«Hola». {recall}", "«Hola. Ida and Ole!”"),
        ("«¡Hola!». {recall}", "«¡Hola! Ida and Ole!”"),
        ("“Help!” says a frog.", "“Ida and Ole!”\n“Help!” says a frog."),
    ],
)
def test_a_greeting_joins_the_speech_that_it_is_placed_in(read, told):
    story = SEQUEL.model_copy(update={"scenes": (SEQUEL.scenes[0].model_copy(update={"read": read}),)})
    assert fitted(story, PARTY, memory=after_egg(None)).scenes[0].read == told


def test_a_scene_may_have_its_own_drawing_of_the_opponent():
    (scene,) = (one for one in fitted(LIBRARY.story("snow-finale"), PARTY).scenes if one.showdown)
    assert [one.id for one in scene.cast] == [scene.showdown.opponent.id] == ["wet-hare"]


def test_a_keepsake_has_its_moment_and_earns_a_token_only_if_it_was_won():
    alone, later = (fitted(SEQUEL, PARTY, memory=one) for one in (having_played("Another"), after_egg(None)))
    assert (alone.scenes[0].moments, alone.track.length, alone.has_keepsakes) == ((), 3, False)
    assert (later.scenes[0].moments, later.track.length) == (("Hold up the shell!",), 4)
    assert later.endings[0].chance >= alone.endings[0].chance


@pytest.mark.parametrize(
    ("level", "ending", "only_after"),
    [("older", "not-yet", ""), ("older", None, "Not today"), ("older", "peep", None), ("little", None, None)],
)
def test_a_night_that_was_or_may_have_been_lost_is_put_right_first(level, ending, only_after):
    prologue = fitted(SEQUEL, PARTY, memory=after_egg(ending, level=level)).prologue
    assert (prologue and prologue.only_after) == only_after
    if prologue:
        assert (prologue.task.name, prologue.keepsake) == ("Knock on the egg again", "Pudding's shell")
        assert len(prologue.task.instructions) == 1


def test_a_lost_night_is_put_right_only_once():
    [lost] = after_egg("not-yet", level="older").nights
    assert fitted(SEQUEL, PARTY, memory=Memory((lost, PastNight("tooth")))).prologue is None


def test_week_after_week_gives_every_story_once_season_by_season_and_then_says_so():
    played, finished = [], []
    while not (following := next_story(LIBRARY, having_played(*played))).has_run_out:
        assert following.id in LIBRARY.stories_of(following.season)
        played.append(following.id)
        finished.append(following.finished)
    assert played == LIBRARY.ids
    assert list(filter(None, finished)) == list(LIBRARY.worlds)[:-1]
    assert following.id == played[0]
    assert next_story(LIBRARY, having_played(*played, played[0])).id == played[1]


def test_a_season_fills_its_gaps_and_knows_the_released_ids():
    first, second, third, *_ = LIBRARY.stories_of("snow")
    assert next_story(LIBRARY, having_played(first, f"snow/{third}", "Our own"), "snow").id == second
    assert next_story(LIBRARY, having_played(first, second, f"snow/{third}")).id == LIBRARY.stories_of("snow")[3]


def test_a_story_goes_back_in_time_only_if_it_or_a_later_one_was_played():
    first, second, third, *_ = LIBRARY.stories_of("dinosaurs")

    def goes_back(*played):
        return "back in time" in fitted(LIBRARY.story(second), PARTY, memory=having_played(*played)).scenes[0].read

    assert [goes_back(first, "plug"), goes_back(second), goes_back(third)] == [False, True, True]


@pytest.mark.parametrize("world", LIBRARY.seasons)
def test_a_season_has_one_poster_a_thread_and_a_finale_that_uses_every_keepsake(world):
    memory, nights = Memory(), []
    for name in LIBRARY.stories_of(world):
        nights.append(fitted(LIBRARY.story(name), PARTY, season=world, memory=memory))
        memory = replace(memory, nights=(*memory.nights, nights[-1].remembered(None, ("Ida", "Ole"))))
    assert [night.season.night for night in nights] == [1, 2, 3, 4, 5, 6, 7]
    assert [night.season.has_poster for night in nights] == [True, *[False] * 6]
    assert len({night.season.thread for night in nights}) == 7
    assert sum(len(scene.moments) for scene in nights[-1].scenes) == 6
    assert min(ending.chance for night in nights for ending in night.endings) >= 0.1
    assert fitted(LIBRARY.story(nights[0].id), PARTY).season is None


def test_an_unknown_season_is_an_error_at_its_line(check):
    [problem] = check("seed: 1\nseason: dinosaur")
    assert (problem.line, problem.fix.startswith('Did you mean "dinosaurs"?')) == (2, True)


def test_the_children_take_turns_from_week_to_week_to_settle_the_choice():
    weeks = [fitted(EGG, PARTY, memory=having_played(*["Ours"] * count)) for count in range(4)]
    assert [week.scenes[2].decider for week in weeks] == ["Ida", "Ole", "Ida", "Ole"]


def test_a_task_names_the_keepsake_that_gives_it_a_second_try():
    reward = LIBRARY.story("runaway-egg").reward
    tasks = [{"name": "Try", "needs": need} for need in (reward.helps, "throwing")]
    story = Story.model_validate({"world": "dinosaurs", "scenes": [{"name": "Here", "tasks": tasks}]})
    helped = fitted(story, PARTY, memory=having_played("runaway-egg")).tasks
    assert [reward.keepsake in " ".join(task.tips) for task in helped] == [True, False]
