"""Fitting a story to a party: what holds along every route, and then particular heroes."""

from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random
from statistics import mean

import pytest
from pydantic import TypeAdapter

from printgen.adventures.fitted import FittedAdventure
from printgen.adventures.fitting import fit_story
from printgen.adventures.story import Story
from printgen.core.game import RolePlayingGame, Task
from printgen.core.member import Member
from tests.adventures.parties import EGG, FILES, LIBRARY, SYSTEMS, fitted, game, party_of, random_party

MIXES = {**{system: [system] for system in SYSTEMS}, "mixed": SYSTEMS}
PARTIES_OF_EACH_SIZE = 4
IDA = {
    "system": "sips",
    "name": "Ida",
    "attributes": {"smile": 12, "body": 4, "heart": 8, "hands": 10, "feet": 6},
    "skills": {"Trainspotting": 3, "Art": 2, "Kind": 2},
    "power": {"name": "Burps rainbows", "die": 8},
}


@pytest.fixture(scope="module", params=MIXES)
def nights(request):
    """The library's stories at both levels, each with a party of one to six random heroes."""
    dice, found = Random(request.param), []
    stories = list(map(LIBRARY.story, LIBRARY.ids))
    for size, number in product(range(1, 7), range(PARTIES_OF_EACH_SIZE)):
        party = random_party(MIXES[request.param], size, dice.randrange(10**6))
        level = "older" if number % 2 else "little"
        found.append((fitted(dice.choice(stories), party, level=level), party))
    return found


def plays(adventure):
    """The tasks that are rolled, for each way that the children can choose."""
    for route in adventure.routes:
        options = []
        for index, following in zip(route, [*route[1:], None], strict=True):
            scene = adventure.scenes[index]
            sides = zip(scene.tasks, scene.exits, strict=False)
            leading_on = [[task] for task, exit in sides if exit.scene == following]
            options.append(leading_on if scene.choice else [scene.tasks])
        for chosen in product(*options):
            yield [task for tasks in chosen for task in tasks]


def roll_for(member, task):
    rolls = [roll for roll in task.rolls if roll.system == member.game.system]
    if len(rolls) == 1:
        return rolls[0]
    return next(roll for roll in rolls if member.game.hero(member.character).setting.name in roll.game)


def sources(adventure, task):
    """What the star of a task is told that their roll comes from."""
    name = adventure.heroes[task.star].name
    return next(told.sources for told in task.instructions if told.name == name)


def talents(member):
    """The names of a hero's skills, and of their powers."""
    character, system = member.character, member.game.system
    if system == "sips":
        return set(character.ranks), {character.power_name} - {None}
    hero = member.game.hero(character)
    if system == "rocket-house":
        return set(), {power.name for power, _ in hero.powers}
    return set(hero.skills) - {"Weapons", "Intimidating", "Picking Pockets"}, {gift.name for gift in hero.gifts}


def test_on_every_route_the_turns_are_shared_evenly(nights):
    for adventure, party in nights:
        assert len(list(plays(adventure))) == 2
        for tasks in plays(adventure):
            turns = Counter(task.star for task in tasks)
            assert len(turns) == len(party)
            assert max(turns.values()) - min(turns.values()) <= 1


def test_on_every_route_each_hero_is_alone_at_the_top_unless_somebody_else_cannot_fail(nights):
    for adventure, party in nights:
        for tasks in plays(adventure):
            clear = set()
            for task in tasks:
                own, *others = task.chances[task.star], *(c for h, c in task.chances.items() if h != task.star)
                assert own >= max(others, default=0)
                if own == 1 or own not in others:
                    clear.add(task.star)
            assert len(clear) == len(party)


def test_both_sides_of_a_choice_are_one_childs(nights):
    for adventure, _ in nights:
        assert {len({task.star for task in scene.tasks}) for scene in adventure.scenes if scene.choice} == {1}


def test_the_star_has_an_even_chance_and_everybody_has_some_in_a_task_for_all(nights):
    tasks = [task for adventure, _ in nights for task in adventure.tasks]
    assert min(task.chances[task.star] for task in tasks) >= Fraction(1, 2)
    assert all(min(task.chances.values()) > 0 for task in tasks if task.together)
    assert sum(task.chance == 1 for task in tasks) < len(tasks) / 5


def test_every_ending_has_one_chance_in_ten_or_more(nights):
    for adventure, _ in nights:
        assert [one.lost for one in adventure.endings] == [False, False, True][: 2 + (adventure.level == "older")]
        assert min(ending.chance for ending in adventure.endings) >= Fraction(1, 10)
        assert sum(ending.chance for ending in adventure.endings) == 1


def test_the_chances_are_what_the_rules_give_for_the_printed_roll(nights):
    for adventure, party in nights:
        for task in adventure.tasks:
            for place, chance in task.chances.items():
                member = party[place]
                roll = roll_for(member, task)
                printed = {key: getattr(roll, key) or None for key in ("attribute", "difficulty", "skills", "powers")}
                by_the_rules = member.game.chance(member.character, Task(name="printed", **printed))
                said = sources(adventure, task) if place == task.star else ()
                assert (chance > by_the_rules) == ("head start" in said)
                assert (chance < by_the_rules) == ("hard, so a worse die" in said)


def test_on_every_route_each_hero_uses_a_power_and_a_skill(nights):
    for adventure, party in nights:
        for tasks, (place, member) in product(plays(adventure), enumerate(party)):
            skills, powers = talents(member)
            rolls = [roll_for(member, task) for task in tasks if task.star == place]
            assert not skills or any(skills & set(roll.skills) for roll in rolls)
            assert not powers or any(powers & set(roll.powers) for roll in rolls)


def test_over_a_season_neither_of_two_children_has_twice_the_others_chances_to_grow():
    for seed, world in enumerate(LIBRARY.worlds):
        party, chances = random_party(["sips"], 2, seed), Counter()
        for name in LIBRARY.stories_of(world):
            for task in next(plays(fitted(LIBRARY.story(name), party))):
                chances[task.star] += bool(talents(party[task.star])[0] & set(task.rolls[0].skills))
        counts = [chances[place] for place, member in enumerate(party) if talents(member)[0]]
        assert max(counts) < 2 * min(counts)


def test_there_is_a_card_for_every_star_who_risks_it(nights):
    for adventure, party in nights:
        at_risk = defaultdict(set)
        for task in adventure.tasks:
            roll = roll_for(party[task.star], task)
            if roll.consequence and roll.system != "chop-chop" and not task.together:
                at_risk[roll.system, roll.consequence].add(task.star)
        for (system, card), stars in at_risk.items():
            assert adventure.cards[system][card] >= len(stars)


def test_it_is_plain_data_with_every_hero_named_and_no_placeholder_left(nights):
    adapter = TypeAdapter(FittedAdventure)
    for adventure, _ in nights:
        assert all(hero.name in adventure.scenes[0].read for hero in adventure.heroes)
        assert adapter.validate_json(adapter.dump_json(adventure)) == adventure
        text = adapter.dump_json(replace(adventure, mending=None)).decode()
        assert "{hero" not in text and "{recall" not in text


@pytest.mark.parametrize("system", SYSTEMS)
def test_older_children_have_harder_rolls(system):
    def usual_chance(level):
        nights = [fitted(EGG, random_party([system], 2, seed), level=level) for seed in range(6)]
        return mean(task.chances[task.star] for night in nights for task in night.tasks)

    assert usual_chance("older") < usual_chance("little")


def one_task(needs, *heroes, **more):
    story = Story.model_validate({"scenes": [{"name": "Here", "tasks": [{"name": "Try", "needs": needs, **more}]}]})
    return fitted(story, party_of(heroes)).tasks[0]


def plain_hero(name, **dice):
    attributes = {"smile": 6, "body": 6, "heart": 6, "hands": 6, "feet": 6} | dice
    return {"system": "sips", "name": name, "attributes": attributes}


def test_a_little_star_has_about_four_chances_in_five():
    assert one_task("running", plain_hero("Ida", feet=10)).chance == Fraction(4, 5)
    assert one_task("running", plain_hero("Ida", feet=20)).chance == Fraction(4, 5)


def test_a_task_is_made_easier_so_that_the_other_child_could_pass_it_too():
    task = one_task("running", plain_hero("Ida", feet=20), plain_hero("Bo", feet=4))
    assert (task.star, task.chances[1] >= Fraction(1, 4)) == (0, True)


def test_a_plausible_skill_is_offered_before_a_far_fetched_one():
    task = one_task("running", plain_hero("Ida") | {"skills": {"Cooking": 2, "Camping": 2}})
    assert task.rolls[0].skills == ("Camping",)


def test_a_child_is_told_just_what_to_roll_and_reach():
    [told] = one_task("running", plain_hero("Otis", feet=12) | {"skills": {"Sports": 3}}).instructions
    assert (told.text, told.sources, told.colour) == ("roll the d12, add 3, reach 6", ("Feet", "Sports"), "blue")


def test_a_child_is_asked_how_an_invented_skill_and_power_help():
    tips = " ".join(tip for task in fitted(EGG, party_of([IDA])).tasks for tip in task.tips)
    assert "“Trainspotting”" in tips and "“Burps rainbows”" in tips


def test_a_power_that_does_not_suit_is_kept_out_of_tiptoeing():
    tasks = [{"name": need, "needs": need} for need in ("sneaking", "strength")]
    story = Story.model_validate({"scenes": [{"name": "Here", "tasks": tasks}]})
    hero = plain_hero("Sam") | {"power": {"name": "Laser eyes", "die": 12}}
    assert [task.rolls[0].powers for task in fitted(story, party_of([hero])).tasks] == [(), ("Laser eyes",)]


def test_a_skill_helps_unasked_where_its_name_suits_the_task():
    task = one_task("making", plain_hero("Ida") | {"skills": {"Art": 2}}, about="art")
    assert (task.rolls[0].attribute, task.rolls[0].skills, task.tips) == ("Hands", ("Art",), ())


def test_a_story_never_suggests_a_vice():
    adventure = fitted(EGG, party_of([IDA | {"skills": {"Bully": 3, "Art": 2}}]))
    assert {skill for task in adventure.tasks for skill in task.rolls[0].skills} == {"Art"}


def test_a_lone_child_gets_help_from_the_story_and_a_bigger_party_needs_more_to_pass():
    def for_all(size):
        party = party_of([IDA | {"name": f"Child {number}"} for number in range(size)])
        return next(task for task in fitted(EGG, party).tasks if task.together)

    assert for_all(1).together.startswith("Take the grown-up's hand")
    assert not any("Everybody rolls" in tip for tip in for_all(1).tips)
    few, many = (int(for_all(size).tips[0].split()[-2]) for size in (5, 12))
    assert 1 < few < many


def test_a_whole_class_is_greeted_together_and_everybody_has_chances():
    keys = {"system": "sips", **game("sips").surprise()}
    adventure = fitted(EGG, party_of([keys | {"name": f"Child {number}"} for number in range(30)]))
    assert adventure.scenes[0].read.startswith("“Heroes, thank goodness!”")
    assert {len({task.star for task in tasks}) for tasks in plays(adventure)} == {6}
    assert {len(task.chances) for task in adventure.tasks} == {30}


def test_with_no_heroes_every_task_still_has_a_roll():
    adventure = fitted(EGG, [])
    assert adventure.scenes[0].read.startswith("“Friend, thank goodness!”")
    assert {task.rolls[0].difficulty_text for task in adventure.tasks} == {"Difficulty 3"}


def test_a_character_whom_nobody_plays_is_left_out():
    adventure = fitted(EGG, party_of([IDA, IDA | {"name": "Gran", "sheet": "card"}]))
    assert [hero.name for hero in adventure.heroes] == ["Ida"]
    assert "Gran" not in adventure.scenes[0].read


def test_a_name_that_looks_like_a_placeholder_stays_as_it_is():
    assert fitted(EGG, party_of([IDA | {"name": "{hero}"}])).scenes[0].read.startswith("“{hero}, thank")


def test_a_line_that_is_all_speech_keeps_its_quotation_marks():
    assert one_task("running", IDA, success="“Really?”").success == "“Really?”"


def test_a_chop_chop_hero_risks_each_ladder_only_once():
    adventure = fitted(EGG, random_party(["chop-chop"], 1, seed=1))
    assert sorted(name for task in adventure.tasks for name in task.stakes.values()) == ["Courage", "Health"]


@pytest.mark.parametrize("kind", ["abilities", "powers"])
def test_a_special_that_works_once_an_adventure_is_suggested_once(kind):
    hero = {"system": "chop-chop", "name": "Dot", "build_points": 9, kind: ["Burps rainbows"]}
    for tasks in plays(fitted(EGG, party_of([hero]))):
        assert sum(bool(task.rolls[0].powers) for task in tasks) == 1


@pytest.mark.parametrize(("use", "times"), [("encounter", [1, 1]), ("always", [2, 2])])
def test_an_ability_that_comes_back_is_suggested_as_often_as_it_works(use, times):
    scene = {"name": "Ferns", "tasks": [{"name": "Creep", "needs": "sneaking"}] * 2}
    hero = {"system": "chop-chop", "name": "Dot", "build_points": 9, "abilities": [{"name": "Hides", "use": use}]}
    scenes = fitted(Story.model_validate({"scenes": [scene, scene]}), party_of([hero])).scenes
    assert [sum(bool(task.rolls[0].powers) for task in scene.tasks) for scene in scenes] == times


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
    assert {(task.chance, task.rolls[0].system) for task in adventure.tasks} == {(Fraction(3, 4), "coins")}
