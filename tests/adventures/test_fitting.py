from fractions import Fraction
from random import Random

import pytest

from printgen.adventures.fitting import fit_story
from printgen.core.game import RolePlayingGame, Task
from printgen.core.member import Member
from tests.adventures.parties import FILES, LIBRARY, SYSTEMS, fitted, game, party_of, random_party

MIXES = {**{system: [system] for system in SYSTEMS}, "mixed": SYSTEMS}
PARTIES_OF_EACH_SIZE = 5
EGG = LIBRARY.story("runaway-egg")
IDA = {
    "system": "sips",
    "name": "Ida",
    "attributes": {"smile": 12, "body": 4, "heart": 8, "hands": 10, "feet": 6},
    "skills": {"Trainspotting": 3, "Art": 2, "Kind": 2},
    "power": {"name": "Burps rainbows", "die": 8},
}


@pytest.fixture(scope="module", params=MIXES)
def adventures(request):
    """Library and rolled adventures, for one to six random heroes."""
    dice, stories = Random(request.param), [*LIBRARY.ids, *LIBRARY.quest_ids]
    seeds = [(size, dice.randrange(10**6)) for size in range(1, 7) for _ in range(PARTIES_OF_EACH_SIZE)]
    return [
        fitted(LIBRARY.story(dice.choice(stories), seed), random_party(MIXES[request.param], size, seed))
        for size, seed in seeds
    ]


def names(members):
    return [member.character.name for member in members]


def roll_for(member, task):
    rolls = [roll for roll in task.rolls if roll.system == member.game.system]
    if len(rolls) == 1:
        return rolls[0]
    return next(roll for roll in rolls if member.game.hero(member.character).setting.name in roll.game)


def has_head_start(member, task):
    return any(tip.startswith(f"{member.character.name} has a head start") for tip in task.tips)


def talents(member):
    """The names of a hero's skills, and of their powers."""
    character, system = member.character, member.game.system
    if system == "sips":
        return set(character.ranks), {character.power_name} - {None}
    hero = member.game.hero(character)
    if system == "rocket-house":
        return set(), {power.name for power, _ in hero.powers}
    return set(hero.skills) - {"Weapons", "Intimidating", "Picking Pockets"}, {gift.name for gift in hero.gifts}


def test_every_hero_is_best_at_a_task_that_no_choice_can_skip(adventures):
    for adventure in adventures:
        tasks = [task for scene in adventure.scenes if not scene.choice for task in scene.tasks]
        assert {name for task in tasks for name in names(task.best)} == set(names(adventure.heroes))
        assert {task.star.character.name for task in tasks} == set(names(adventure.heroes))


def test_every_hero_is_once_alone_at_the_top_unless_somebody_else_cannot_fail(adventures):
    for adventure in adventures:
        assert all(task.star in task.best for task in adventure.tasks)
        clear = [task for task in adventure.tasks if len(task.best) == 1 or max(one for _, one in task.chances) == 1]
        assert {task.star.character.name for task in clear} == set(names(adventure.heroes))


def test_somebody_has_an_even_chance_in_every_task_and_most_can_be_failed(adventures):
    for adventure in adventures:
        highest = [max(chance for _, chance in task.chances) for task in adventure.tasks]
        assert Fraction(1, 2) <= min(highest) < 1
    tasks = [task for adventure in adventures for task in adventure.tasks]
    assert sum(any(chance == 1 for _, chance in task.chances) for task in tasks) < len(tasks) / 10


def test_the_chances_are_what_the_rules_give_for_the_printed_roll(adventures):
    for task in (task for adventure in adventures for task in adventure.tasks):
        for member, chance in task.chances:
            roll = roll_for(member, task)
            printed = {key: getattr(roll, key) or None for key in ("attribute", "difficulty", "skills", "powers")}
            by_the_rules = member.game.chance(member.character, Task(name="printed", **printed))
            assert chance > by_the_rules if has_head_start(member, task) else chance == by_the_rules


def test_each_hero_brings_in_a_skill_and_a_power_of_their_own(adventures):
    for adventure in adventures:
        for member in adventure.heroes:
            skills, powers = talents(member)
            rolls = [roll_for(member, task) for task in adventure.tasks]
            assert not skills or skills & {skill for roll in rolls for skill in roll.skills}
            assert not powers or powers & {power for roll in rolls for power in roll.powers}


def test_rocket_house_and_no_other_game_gets_a_roll_on_two_axes(adventures):
    for adventure in adventures:
        systems = {roll.system for task in adventure.tasks for roll in task.rolls if len(roll.axes) == 2}
        assert systems == {member.game.system for member in adventure.heroes} & {"rocket-house"}


def test_there_is_a_card_for_everybody_who_could_be_given_it(adventures):
    for adventure in adventures:
        for roll in (roll for task in adventure.tasks for roll in task.rolls):
            if roll.consequence and roll.system != "chop-chop":
                players = sum(member.game.system == roll.system for member in adventure.heroes)
                assert adventure.cards[roll.system][roll.consequence] == players


def test_every_hero_is_named_aloud_and_no_placeholder_is_left(adventures):
    for adventure in adventures:
        assert all(name in adventure.scenes[0].read for name in names(adventure.heroes))
        words = [adventure.ending, *(scene.read for scene in adventure.scenes)]
        words += [text for task in adventure.tasks for text in (task.success, task.fail, task.ending, *task.tips)]
        assert "{" not in "".join(words)


def test_a_child_is_asked_how_an_invented_skill_and_power_could_help():
    tips = " ".join(tip for task in fitted(EGG, party_of([IDA])).tasks for tip in task.tips)
    assert "Ask Ida how “Trainspotting”" in tips
    assert "“Burps rainbows” could help." in tips


def test_a_skill_helps_unasked_where_its_name_suits_the_task():
    bed = next(task for task in fitted(EGG, party_of([IDA | {"skills": {"Art": 2}}])).tasks if task.id == "bed")
    assert (bed.rolls[0].attribute, bed.rolls[0].skills) == ("Hands", ("Art",))
    assert not any("Art" in tip for tip in bed.tips)


def test_a_narrow_skill_helps_only_in_a_task_about_it():
    cook = party_of([IDA | {"skills": {"Cooking": 3}}])
    tasks = fitted(LIBRARY.story("early-bear"), cook).tasks
    assert [task.id for task in tasks if task.rolls[0].skills] == ["cake"]


def test_two_sips_heroes_play_the_library_without_a_head_start():
    for seed, name in enumerate(LIBRARY.ids):
        adventure = fitted(LIBRARY.story(name), random_party(["sips"], 2, seed))
        assert [task.id for task in adventure.tasks if has_head_start(task.star, task)] == [], name


def test_a_story_never_suggests_a_vice():
    adventure = fitted(EGG, party_of([IDA | {"skills": {"Bully": 3, "Art": 2}}]))
    assert {skill for task in adventure.tasks for skill in task.rolls[0].skills} == {"Art"}


def test_twins_with_the_same_numbers_each_get_a_task_of_their_own():
    adventure = fitted(EGG, party_of([IDA, IDA | {"name": "Ada"}]))
    assert {tuple(names(task.best)) for task in adventure.tasks} >= {("Ida",), ("Ada",)}


def test_a_lone_child_gets_help_from_the_story_and_a_party_needs_each_other():
    alone, both = (
        next(task for task in fitted(EGG, party_of(party)).tasks if task.together)
        for party in ([IDA], [IDA, IDA | {"name": "Ada"}])
    )
    assert alone.together.startswith("Flap holds your belt.")
    assert not any("Everybody rolls" in tip for tip in alone.tips)
    assert both.together.startswith("Everybody hold hands")
    assert both.tips[0].startswith("Everybody rolls")


def test_a_whole_class_is_greeted_together_and_everybody_has_chances():
    keys = {"system": "sips", **game("sips").surprise()}
    adventure = fitted(EGG, party_of([keys | {"name": f"Child {number}"} for number in range(30)]))
    assert adventure.scenes[0].read.startswith("“Heroes, thank goodness!”")
    assert len({task.star.character.name for task in adventure.tasks}) == len(adventure.tasks)
    assert {len(task.chances) for task in adventure.tasks} == {30}


def test_with_no_heroes_every_task_still_has_a_roll():
    adventure = fitted(EGG, [])
    assert adventure.scenes[0].read.startswith("“Friend, thank goodness!”")
    assert {task.rolls[0].difficulty_text for task in adventure.tasks} == {"Difficulty 3"}


def test_a_character_whom_nobody_plays_is_left_out():
    adventure = fitted(EGG, party_of([IDA, IDA | {"name": "Gran", "sheet": "card"}]))
    assert names(adventure.heroes) == ["Ida"]
    assert "Gran" not in adventure.scenes[0].read


def test_a_name_that_looks_like_a_placeholder_stays_as_it_is():
    assert fitted(EGG, party_of([IDA | {"name": "{hero}"}])).scenes[0].read.startswith("“{hero}, thank")


def test_chop_chop_risks_each_ladder_only_once():
    adventure = fitted(EGG, random_party(["chop-chop"], 2, seed=1))
    assert [task.rolls[0].consequence for task in adventure.tasks if task.rolls[0].consequence] == ["Health"]


def scenes_that_suggest(special):
    """One entry for each task."""
    hero = {"system": "chop-chop", "name": "Dot", "build_points": 9, **special}
    scenes = fitted(EGG, party_of([hero])).scenes
    return [scene.id for scene in scenes for task in scene.tasks if task.rolls[0].powers]


@pytest.mark.parametrize("kind", ["abilities", "powers"])
def test_a_special_that_works_once_an_adventure_is_suggested_once(kind):
    assert len(scenes_that_suggest({kind: ["Burps rainbows"]})) == 1


def test_an_ability_that_comes_back_is_suggested_as_often_as_it_works():
    name = "Hides and seeks"  # which suits both tasks among the ferns
    each_encounter = scenes_that_suggest({"abilities": [{"name": name, "use": "encounter"}]})
    assert len(each_encounter) == len(set(each_encounter)) > 1
    assert scenes_that_suggest({"abilities": [{"name": name, "use": "always"}]}).count("ferns") == 2


def test_a_game_with_no_fitter_plays_every_task_as_its_plainest_roll():
    class Coins(RolePlayingGame):
        system = "coins"
        dice = roll_random = check = surprise = None

        def check_task(self, task, party=()):
            return ()

        def chance(self, character, task):
            return Fraction(3, 4)

    coins = Coins(game("sips").content, None)
    member = Member(coins, party_of([IDA])[0].character, ("characters", 0))
    adventure, _, findings = fit_story(EGG, [coins], [member], FILES)
    assert findings == []
    assert {(task.chances[0][1], task.rolls[0].system) for task in adventure.tasks} == {(Fraction(3, 4), "coins")}
