"""Each game plays a story as itself."""

from collections import Counter
from fractions import Fraction
from statistics import mean

import pytest

from printgen.core.memory import Memory, PastNight
from tests.adventures.parties import EGG, LIBRARY, SYSTEMS, fitted, game, party_of, random_party

SEASON = [LIBRARY.story(story) for story in LIBRARY.stories_of("dinosaurs")]
ROOK = {
    "system": "rocket-house",
    "name": "Rook",
    "setting": {"name": "Three B", "traits": ["Brawn", "Brains", "Bravery", {"name": "Zing", "text": "Sneak about"}]},
    "traits": {"Brawn": 6, "Brains": 6, "Bravery": 6, "Zing": 5},
}


def bout_of(adventure):
    return next(scene.showdown.bout for scene in adventure.scenes if scene.showdown)


def notes(adventure):
    return [aside.note for task in adventure.tasks for aside in task.asides]


def sources(adventure):
    told = [one for task in adventure.tasks for one in task.instructions]
    return Counter(source for one in told for source in one.sources)


@pytest.mark.parametrize("level", ["little", "older"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_heroes_usually_win_in_three_rounds_in_which_everybody_rolls(system, level):
    for size in (1, 2, 6):
        party = random_party([system], size, seed=size)
        bout = bout_of(fitted(SEASON[size], party, level=level))
        assert Fraction(1, 2) <= bout.chance < Fraction(9, 10)
        assert len({one.read for one in bout.rounds}) == 3
        rolling = bout.instructions or bout.rounds[0].instructions
        assert sorted(told.name for told in rolling) == sorted(one.character.name for one in party)


def test_sips_has_an_opposed_roll_teamwork_and_a_friends_plan():
    adventure = fitted(EGG, random_party(["sips"], 2, seed=1))
    push, trick, guard = bout_of(adventure).rounds
    assert "(you) rolls the d" in push.note and guard.note.startswith("Teamwork")
    (friend,) = trick.instructions
    assert "the card “Distracted”" in trick.note and not trick.note.startswith(friend.name)
    assert "Distracted" not in adventure.cards["sips"], "it is only acted out, so it needs no second copy"


def test_a_trick_gives_the_card_that_its_story_names():
    scenes = [
        scene.model_copy(update={"showdown": scene.showdown.model_copy(update={"consequence": "tired"})})
        for scene in EGG.scenes
        if scene.showdown
    ]
    story = EGG.model_copy(update={"scenes": tuple(scenes), "endings": ()})
    assert "the card “Tired”" in bout_of(fitted(story, random_party(["sips"], 2, seed=1))).rounds[1].note


def test_a_rocket_house_night_differs_from_the_last_in_its_rounds_and_its_surprises():
    party = random_party(["rocket-house"], 2, seed=1)
    first, second = (fitted(EGG, party, memory=Memory((PastNight("whale-song"),) * count)) for count in (0, 1))
    assert bout_of(first).rounds[0].read == bout_of(second).rounds[-1].read
    assert Fraction(3, 5) <= bout_of(second).chance < Fraction(9, 10)
    surprises = [
        [aside.read for task in night.tasks for aside in task.asides if "Special die" in aside.note]
        for night in (first, second)
    ]
    assert surprises[0] and all(one != other for one, other in zip(*surprises, strict=True))


@pytest.mark.parametrize("story", SEASON, ids=lambda story: story.id)
def test_a_skill_that_was_learned_last_week_is_rolled_tonight(story):
    ida = {"system": "sips", "name": "Ida", "attributes": "random", "earned": {"skills": {"Wriggling": 1}}}
    ida["skills"] = {"Unicorn talk": 3, "Burping": 1, "Frowning": 1, "Nodding": 1, "Blinking": 1}
    party = party_of([ida, {"system": "sips", "name": "Ole", **game("sips").surprise()}])
    assert sources(fitted(story, party, memory=Memory((PastNight("whale-song"),))))["Wriggling"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_in_a_pair_nobody_waits_past_the_third_task(system):
    waits = 0
    for seed, story in enumerate(SEASON):
        party = party_of([{"system": system, "name": name, **game(system).surprise()} for name in "AB"], seed)
        first_three = [scene.tasks[0] for scene in fitted(story, party).scenes if scene.tasks][:3]
        waits += len({told.name for task in first_three for told in task.instructions}) < 2
    assert waits == 0


def test_whoever_settles_a_choice_usually_rolls_for_it():
    own = 0
    for night, story in enumerate(SEASON):
        party = party_of([{"system": "sips", "name": name, **game("sips").surprise()} for name in "AB"], night)
        told = fitted(story, party, memory=Memory((PastNight("whale-song"),) * night))
        fork = next(scene for scene in told.scenes if scene.choice)
        own += fork.decider == "AB"[fork.tasks[0].star]
    assert own >= len(SEASON) - 1


def test_the_middle_ending_usually_takes_more_than_one_exact_count():
    party = random_party(["sips"], 2, seed=1)
    endings = [fitted(story, party, level="older").endings for story in SEASON]
    assert sum(best.at_least - middle.at_least > 1 for best, middle, _ in endings) > len(SEASON) / 2


def test_a_task_that_takes_the_power_away_rolls_it():
    party = party_of([{"system": "sips", "name": name, **game("sips").surprise()} for name in "AB"])
    tasks = [task for story in SEASON for task in fitted(story, party).tasks]
    losing = [task for task in tasks if task.stakes.get("sips") == "Lost Super Power" and not task.together]
    assert losing and all(" and the d" in task.instructions[0].text for task in losing)


def test_a_night_promises_no_growth_that_would_be_refused():
    ida, ole = ({"system": "sips", "name": name, **game("sips").surprise()} for name in ("Ida", "Ole"))
    (note,) = fitted(EGG, party_of([ida | {"earned": {"skills": {"Yodelling": 1}}}, ole])).growth
    assert "Ole" in note and "Ida" not in note


def test_a_sips_showdown_changes_night_by_night_and_the_children_take_turns_to_help():
    party = random_party(["sips"], 2, seed=1)
    pasts = [Memory((PastNight("whale-song"),) * count) for count in range(6)]
    bouts = [bout_of(fitted(EGG, party, memory=past)) for past in pasts]
    assert [bout.rounds[1].instructions[0].name for bout in bouts] == ["Ida", "Ole"] * 3
    assert len({bout.rounds[1].instructions for bout in bouts}) == 6
    assert bouts[0].rounds[0].read == bouts[1].rounds[-1].read


@pytest.mark.parametrize(
    ("keys", "earned"),
    [
        ({"system": "sips", "attributes": "random", "skills": {"Kind": 1}}, {"skills": {"Kind": 2}}),
        ({"system": "rocket-house", "traits": {"Strength": 3, "Willpower": 3}}, {"Strength": 2}),
        ({"system": "chop-chop", "profession": "doctor", "related": "random"}, {"health": 1}),
    ],
    ids=SYSTEMS,
)
def test_growing_makes_a_showdown_easier_and_leaves_its_numbers_alone(keys, earned):
    heroes = ({"name": "Dot"} | keys | more for more in ({}, {"earned": earned}))
    before, after = (bout_of(fitted(EGG, party_of([hero]))) for hero in heroes)
    assert after.scores == before.scores
    assert [one.note for one in after.rounds] == [one.note for one in before.rounds]
    assert after.chance > before.chance


def test_at_a_table_of_four_each_child_has_a_roll_of_their_own():
    for story in SEASON:
        night = fitted(story, random_party(["sips"], 4, seed=4))
        assert {task.star for task in night.tasks if not task.together} == {0, 1, 2, 3}


def test_rocket_house_shifts_between_two_different_traits_and_varies_its_difficulties():
    party = random_party(["rocket-house"], 2, seed=2)
    nights = [fitted(story, party) for story in SEASON]
    for night in nights:
        bout = bout_of(night)
        assert [score.label for score in bout.scores] == ["Attack", "Defence", "Fatigue"]
        assert all(len(set(told.sources[0].split(" / "))) == 2 for told in bout.instructions)
        assert len({task.rolls[0].difficulty for task in night.tasks}) > 1
        assert {"Special die 6:", "Yes, by 2 or more? Special! Also read:"} <= set(notes(night))
        for task in night.tasks:
            for aside in task.asides:
                assert f"of {task.rolls[0].attribute} against" not in aside.note


def test_a_familys_own_traits_are_rolled_where_they_suit():
    rolled = sum((sources(fitted(story, party_of([ROOK]))) for story in SEASON[:4]), Counter())
    assert {"Brawn", "Brains", "Bravery", "Zing"} <= set(rolled)


@pytest.mark.parametrize("profession", sorted(set(game("chop-chop").content.professions) - {"dilettante"}))
def test_a_chop_chop_profession_matters_every_night(profession):
    keys = {"system": "chop-chop", "name": "Dot", "profession": profession}
    party = party_of([keys | {"main_skill": "random", "related": "random"}])
    skills = set(game("chop-chop").hero(party[0].character).skills)
    for story in SEASON[:2]:
        night = fitted(story, party)
        assert skills & set(sources(night))
        assert skills & set(bout_of(night).rounds[1].instructions[0].sources)


def test_a_chop_chop_season_uses_every_ladder_and_a_hero_point_is_worth_spending():
    nights = [fitted(story, random_party(["chop-chop"], 2, seed=3)) for story in SEASON]
    assert {stake for night in nights for task in night.tasks for stake in task.stakes.values()} == {
        "Health",
        "Courage",
    }
    assert any("rolls Wealth" in note for night in nights for note in notes(night))
    heroic = [task for night in nights for task in night.tasks if any("hero point" in one.note for one in task.asides)]
    assert len(heroic) == len(nights)
    assert mean(task.chance for task in heroic) < 0.8


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_storybook_says_who_grows_on_their_first_night_and_every_second(system):
    party = random_party([system], 2, seed=1)
    only_ida = PastNight("whale-song", heroes=("Ida",))
    (first,), (second,) = (fitted(EGG, party, memory=Memory(nights)).growth for nights in ((), (only_ida,)))
    assert first.endswith("Ida and Ole.") and second.endswith(": Ole.")
    both = PastNight("whale-song", heroes=("Ida", "Ole"))
    assert fitted(EGG, party, memory=Memory((both, only_ida))).growth == (first,)
