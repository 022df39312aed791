import re
from itertools import combinations
from pathlib import Path

import pytest
import yaml

from printgen.core.appearance import FEATURES, Appearance
from printgen.inputs.content import ContentFiles
from printgen.inputs.wardrobe import read_wardrobe
from printgen.journal.week import open_week
from printgen.scenario.load import load

WARDROBE = read_wardrobe()
IDA = "system: sips\nname: Ida\nattributes: random\nskills: random\npower: random\n"
KNOWN = "system: sips\nname: Ida\nattributes: {smile: d12, body: d4, heart: d10, hands: d6, feet: d8}\n"
KNOWN += "power: {name: Can fly, die: d6}\n"


@pytest.fixture
def hero(write):
    return lambda text, seed=1: load([write(text)], {"seed": seed}).party[0]


@pytest.mark.parametrize("typed", [IDA, "system: rocket-house\ntraits: random\n", "system: chop-chop\n"])
def test_a_random_appearance_changes_nothing_else_that_the_seed_rolls(hero, typed):
    drawn = hero(typed + "appearance: random").character
    assert drawn.appearance.wears
    assert drawn.model_copy(update={"appearance": None}) == hero(typed).character


def test_choosing_one_part_leaves_the_others_as_they_were_rolled(hero):
    rolled = hero(IDA + "appearance: random").character.appearance
    chosen = hero(IDA + "appearance: {colour: black, wears: random}").character.appearance
    assert chosen == rolled.model_copy(update={"colour": "black"})


def test_parts_that_are_left_out_are_the_same_for_every_seed(hero):
    heroes = [hero(KNOWN + "appearance: {hair: Braids}", seed) for seed in range(4)]
    assert len({one.character.appearance for one in heroes}) == 1
    assert not heroes[0].was_random
    assert heroes[0].character.appearance.wears == ()


def test_rolling_gives_every_everyday_part_and_never_a_clash():
    rolled = [WARDROBE.roll(Appearance(wears=("random",)), seed) for seed in range(600)]
    for one in rolled:
        parts = [WARDROBE.find("hair", one.hair), *(WARDROBE.find("wears", name) for name in one.wears)]
        assert not any(first.takes & second.takes for first, second in combinations(parts, 2)), one
    assert {name for one in rolled for name in one.wears} == set(WARDROBE.choices["wears"])
    assert {one.hair for one in rolled} == set(WARDROBE.choices["hair"])
    assert {one.skin for one in rolled} == set(WARDROBE.choices["skin"])


def test_random_hair_makes_way_for_a_chosen_hood():
    hooded = Appearance(wears=("dinosaur-hood",))
    assert "headscarf" not in {WARDROBE.roll(hooded, seed).hair for seed in range(100)}


def test_spelling_is_forgiven(hero):
    typed = "Appearance:\n  Skin: Dark Brown\n  hair: Afro\n  Hair Colour: blond\n  colour: RED\n"
    assert hero(KNOWN + typed + "  wears: Hearing Aid, specs, glasses").character.appearance == Appearance(
        skin="dark-brown", hair="tight-curls", hair_colour="blonde", colour="red", wears=("hearing-aid", "glasses")
    )


@pytest.mark.parametrize(
    ("typed", "message", "fix"),
    [
        ("{hair: brades}", '"brades" is not one of the choices for "hair"', 'Did you mean "braids"?'),
        ("{hair: ginger}", '"ginger" is not one', 'Put it under "hair_colour"'),
        ("{wears: [headscarf]}", '"headscarf" is not one', 'Put it under "hair"'),
        ("{wears: [jetpack]}", '"jetpack" is not one', "wheelchair"),
        ("{wears: [crown, cap]}", '"cap" and "crown" can\'t be drawn together', "Keep one"),
        ("{hair: hijab, wears: [dinosaur]}", '"dinosaur-hood" and "headscarf"', "Keep one"),
        ("{hair_color: black}", "hair_color", 'Did you mean "hair_colour"?'),
        ("tall", '"tall" is not an appearance', "hair: braids"),
    ],
)
def test_a_mistake_is_one_error_at_its_line(check, typed, message, fix):
    [problem] = [one for one in check(f"{KNOWN}appearance: {typed}") if one.severity == "error"]
    assert (problem.line, message in problem.message, fix in problem.fix) == (5, True, True)


def test_a_rolled_hero_is_saved_with_their_appearance(build, hero):
    kit = build(IDA + "appearance: random")
    saved = hero(next((kit.folder / "characters").iterdir()).read_text("utf-8"), seed=2)
    assert saved.character.appearance == hero(IDA + "appearance: random").character.appearance
    assert not saved.was_random


def test_a_new_random_hero_has_an_appearance(run, tmp_path):
    run("new hero.yaml --random --seed 3")
    assert set(yaml.safe_load((tmp_path / "hero.yaml").read_bytes())["appearance"]) == {*FEATURES, "wears"}


@pytest.mark.parametrize("typed", ["random", "{hair: Afro}"])
def test_a_hero_who_has_grown_keeps_their_appearance_under_another_seed(run, write, typed):
    file = write(
        f"seed: 1\ncharacters:\n- {{system: sips, name: Ida, attributes: random, power: random, appearance: {typed}}}\n"
    )
    before = load([file]).party[0].character.appearance
    run("advance night.yaml --new-skill Juggling")
    assert f"appearance: {typed}" in file.read_text()
    assert open_week([file], {"seed": 9}).load().party[0].character.appearance == before


def test_every_choice_has_a_label_and_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "heroes.md").read_text("utf-8")
    for key, choices in WARDROBE.choices.items():
        assert set(ContentFiles().words("figure")[key]) == set(choices)
        assert re.findall(r"`([\w-]+)`", re.search(rf"^\| `{key}` (.*)", manual, re.MULTILINE)[1]) == list(choices)
