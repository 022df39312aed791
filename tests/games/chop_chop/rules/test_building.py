from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from printgen.games.chop_chop.rules.ladders import LEVELS, STATS
from printgen.games.chop_chop.rules.models import Character
from tests.games.chop_chop.rules.helpers import CONTENT, character, errors, game, hero


def test_a_whole_character_checks_with_no_finding():
    doc = character(
        build_points="8",
        profession="doctor",
        related=["Biology"],
        skills={"Climbing": "trained", "Baking": "Trained"},
        stats={"wealth": "rich"},
        hero_points="1",
        abilities=[{"name": "Hears ghosts", "use": "adventure"}],
        powers=[],
    )
    assert not list(game().check(doc))


def test_a_character_starts_unskilled_normal_stable_and_average_with_four_points():
    dot = hero()
    assert (dot.level("Baking"), *map(dot.rung, STATS), dot.budget) == ("unskilled", "normal", "stable", "average", 4)


def test_grim_words_print_gently_unless_the_originals_are_asked_for():
    grim = ("dead", "sanity", "catatonic")
    assert list(map(game().word, grim)) == ["Knocked Out", "Courage", "Frozen"]
    assert list(map(game(original_words=True).word, grim)) == ["Dead", "Sanity", "Catatonic"]


@pytest.mark.parametrize("original", [False, True])
def test_files_may_use_either_word_for_every_ladder_and_rung(original):
    word = game(original_words=original).word
    for stat, rungs in STATS.items():
        assert tuple(hero(stats={word(stat): word(rung)}).rung(stat) for rung in rungs) == rungs
    assert tuple(hero(skills={"Art": word(level)}).level("art") for level in LEVELS) == LEVELS


def test_courage_and_sanity_cannot_both_be_given():
    with pytest.raises(ValidationError, match="same ladder"):
        character(stats={"courage": "stoic", "sanity": "stable"})


@pytest.mark.parametrize(("level", "price"), [("not possible", 0), ("trained", 1), ("master", 3), ("superhero", 7)])
def test_skill_steps_add_up(level, price):
    assert hero(skills={"Baking": level}).spent == price


def test_a_step_up_a_ladder_costs_one_and_a_step_down_pays_nothing_back():
    assert hero(stats={"health": "invulnerable", "sanity": "stoic", "wealth": "poor"}).spent == 3


def test_a_profession_costs_two_and_gives_its_main_skill_at_master_and_related_ones_trained():
    doc = hero(profession="Doctor", related="Biology, Chemistry")
    assert (doc.spent, doc.skills) == (2, {"First Aid": "master", "Biology": "trained", "Chemistry": "trained"})


def test_a_professional_skill_is_raised_from_where_the_profession_left_it():
    doc = hero(profession="doctor", related="Biology", skills={"biology": "master", "first aid": "superhero"})
    assert [item.price for item in doc.bill] == [2, 4, 2]


def test_buying_less_than_the_profession_gives_is_a_warning():
    found = list(game().check(character(build_points=2, profession="doctor", skills=["First Aid"])))
    assert [(finding.severity, finding.at) for finding in found] == [("warning", ("skills", "First Aid"))]


@pytest.mark.parametrize(("name", "skill"), [("soldier", "Weapons"), ("clergy", "Theology"), ("doctor", "First Aid")])
def test_some_professions_fix_the_main_skill(name, skill):
    assert hero(profession=name).main_skill == skill
    assert errors(profession=name, main_skill="Juggling")[0].at == ("main_skill",)


@pytest.mark.parametrize(("name", "skill"), [("detective", "perception"), ("journalist", "languages")])
def test_some_professions_offer_three_main_skills(name, skill):
    assert not errors(profession=name, main_skill=skill)
    assert "Streetwise, Contacts or" in errors(profession=name, main_skill="Juggling")[0].fix


@pytest.mark.parametrize("name", ["athlete", "criminal", "executive", "performer", "professor", "dragon dentist"])
def test_the_other_professions_and_invented_ones_need_a_chosen_main_skill(name):
    assert hero(profession=name, main_skill="Flossing").level("Flossing") == "master"
    assert not errors(profession=name, main_skill="Flossing")
    assert "needs a main skill" in errors(profession=name)[0].message


def test_a_misspelled_profession_gets_a_suggestion():
    assert 'Did you mean "doctor"?' in errors(profession="docter")[0].fix


def test_free_skills_need_a_profession():
    assert [finding.at for finding in errors(main_skill="Art", related="Maps")] == [("main_skill",), ("related",)]


def test_a_dilettante_starts_rich_with_every_skill_trained():
    dot = hero(profession="dilettante", skills=["Polo"])
    assert (dot.rung("wealth"), dot.level("Anything"), dot.spent) == ("rich", "trained", 2)


def test_a_dilettante_is_capped_at_trained():
    assert "stop at Trained" in errors(profession="dilettante", skills={"Polo": "master"})[0].message


def test_a_hero_point_costs_two_and_there_is_at_most_one_for_every_four_points():
    assert hero(hero_points=1).spent == 2
    assert not errors(build_points=8, hero_points=2)
    assert [finding.at for finding in errors(build_points=7, hero_points=2)] == [("hero_points",)]


@pytest.mark.parametrize(("use", "price"), [("adventure", 1), ("encounter", 3), ("always", 9)])
def test_an_ability_is_priced_by_its_use(use, price):
    assert hero(abilities=[{"name": "Ears", "use": use}]).spent == price


@pytest.mark.parametrize(("strength", "price"), [("helpful", 3), ("overriding", 9)])
def test_a_power_is_priced_by_its_strength(strength, price):
    assert hero(powers=[{"name": "Flies", "strength": strength}]).spent == price


def test_overspending_is_an_error_that_shows_the_bill():
    [finding] = errors(profession="doctor", skills={"Baking": "master"})
    assert finding.message == "Dot spends 5 of 4 build points: Doctor 2 + Baking (master) 3."


def test_unspent_points_are_a_warning():
    [finding] = game().check(character(skills=["Baking"]))
    assert (finding.severity, "3 unspent" in finding.message) == ("warning", True)


def test_characters_own_what_suits_their_profession_or_very_little():
    assert "Stethoscope" in hero(profession="doctor").possessions
    assert hero().possessions == ("Cheap lodgings",)
    assert hero(possessions="Kite").possessions == ("Kite",)


def test_every_bundled_skill_and_possession_has_a_picture():
    for one in (*CONTENT.professions.values(), CONTENT.no_profession):
        assert all(map(game().picture, (*one.main_skills, *one.related, *one.possessions)))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    seed=st.integers(0, 10**6),
    budget=st.integers(0, 40) | st.just("random"),
    parts=st.sets(st.sampled_from([*game().surprise(), "main_skill"])),
)
def test_random_characters_always_check_even_from_their_own_saved_file(seed, budget, parts):
    rolled = game().roll_random(character(build_points=budget, **dict.fromkeys(parts, "random")), Random(seed))
    saved = rolled.model_dump(mode="json", exclude_defaults=True)
    assert "random" not in str(saved)
    assert not [finding for finding in game().check(Character.model_validate(saved)) if finding.severity == "error"]


@pytest.mark.parametrize("budget", [0, 1, 4, 9, 30])
def test_a_wholly_random_character_spends_every_point(budget):
    typed = character(build_points=budget, **game().surprise())
    assert not [found for seed in range(15) for found in game().check(game().roll_random(typed, Random(seed)))]


@pytest.mark.parametrize("seed", range(10))
def test_single_values_can_be_random_and_what_was_chosen_is_kept(seed):
    typed = character(
        build_points=14,
        profession="random",
        main_skill="Yodelling",
        skills={"Baking": "random", "Art": "master", "random": "trained"},
        stats={"courage": "random", "wealth": "poor"},
        abilities=[{"name": "Ears", "use": "random"}],
        powers=["random"],
        related=["Maps", "random"],
        possessions="Kite, random",
    )
    dot = game().hero(game().roll_random(typed, Random(seed)))
    assert (dot.main_skill, dot.level("Art"), dot.rung("wealth")) == ("Yodelling", "master", "poor")
    assert "random" not in str(dot.character.model_dump())
    assert not [finding for finding in game().check(dot.character) if finding.severity == "error"]


def test_free_skills_that_only_house_rules_allow_are_kept():
    assert hero(main_skill="Art", related="Maps").skills == {"Art": "master", "Maps": "trained"}


def test_a_random_profession_leaves_random_skills_something_to_buy():
    typed = character(profession="random", skills="random")
    assert [found for seed in range(40) for found in game().check(game().roll_random(typed, Random(seed)))] == []
