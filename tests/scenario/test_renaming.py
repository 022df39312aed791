"""A file names bundled things by id, in English or as printed, whatever a look calls them."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from printgen.games.sips.rules.content import SipsContent
from printgen.inputs.content import ContentFiles
from printgen.inputs.tree import Source
from printgen.journal.copies import character_yaml
from printgen.kit.hero_sheets import sheets_part
from printgen.kit.tools import printer_for
from printgen.scenario.load import load
from printgen.scenario.starter_look import starter_look
from printgen.web.site.pages import site_files
from tests.scenario.test_own_look import translated

ROLLED = """
seed: 5
extras: [skill-ideas, adventure-ideas]
space_pirates: {ship: random}
characters:
  - {system: sips, name: A, attributes: random, skills: random, power: random}
  - {system: rocket-house, name: B, setting: random, traits: random, powers: random}
  - {system: chop-chop, name: C, profession: random, related: random, skills: random, abilities: random,
     possessions: random, build_points: 8}
"""
TYPED = """
adult_consequences: true
consequences: {cards: [{name: "%(Tired)s", copies: 3}]}
space_pirates: {ship: "%(The Dragonfly)s"}
characters:
  - {system: sips, name: A, attributes: random, skills: {"%(Notice Stuff)s": 3, "%(Baking)s": 3, Jam: 1},
     earned: {skills: {baking: 1}}, power: {name: "%(Can fly)s", die: d6}}
  - {system: rocket-house, name: B, setting: "%(Storybook)s", traits: {"%(Wits)s": 6}, powers: ["%(Fairy Luck)s"]}
  - {system: chop-chop, name: C, profession: "%(Doctor)s", skills: ["%(Map Reading)s"], abilities: ["%(Hears ghosts)s"]}
scenes:
  - name: Scene
    tasks:
      - {name: A, system: sips, attribute: "%(Feet)s", difficulty: 9, skills: [Baking],
         consequence: "%(Skinned Knees)s"}
      - {name: B, system: rocket-house, attribute: Wits, consequence: "%(Winded)s"}
      - {name: C, system: chop-chop, skills: [First Aid], consequence: "%(Health)s"}
seed: 1
"""


class Spelling(dict):
    def __init__(self, spell):
        self.spell = spell

    def __missing__(self, name):
        return self.spell(name)


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """Loads a scenario, in English or under a look that renames everything."""
    folder = tmp_path_factory.mktemp("renaming")
    words = yaml.load(starter_look()[Path("words.yaml")], yaml.BaseLoader)
    games = {name: words[name] for name in ("sips", "rocket-house", "chop-chop", "space-pirates")}
    (folder / "mine").mkdir()
    (folder / "mine/words.yaml").write_text(yaml.safe_dump(translated(games), sort_keys=False), encoding="utf-8")

    def loaded(text, look="look: mine\n"):
        (folder / "night.yaml").write_text(look + text, encoding="utf-8")
        return load([folder / "night.yaml"])

    return loaded


def chances(night):
    return [[chance for _, chance in task.chances] for task in night.scenes[0].tasks]


@pytest.mark.parametrize("spell", [str, translated, lambda name: name.lower().replace(" ", "-")])
def test_each_name_of_a_thing_prints_as_its_printed_name(night, spell):
    renamed = night(TYPED % Spelling(spell))
    sips, rocket, chop = renamed.party
    sheet = sips.game.sheet(sips.character)
    assert [(one.name, one.rank) for one in sheet.skills] == [
        (translated("Notice Stuff"), 3),
        (translated("Baking"), 4),
        ("Jam", 1),
    ]
    assert (sheet.power.name, sheet.power.icon) == (translated("Can fly"), "🦋")
    assert sips.game.consequence_named("tired").copies == 3
    assert sips.game.consequence_named("broken-arm").becomes == translated("Arm in Cast")
    hero = rocket.game.hero(rocket.character)
    assert {trait.name: dice for trait, dice in hero.traits}[translated("Wits")] == 6
    assert [power.name for power, _ in hero.powers] == [translated("Fairy Luck")]
    assert list(chop.game.hero(chop.character).skills) == [translated("First Aid"), translated("Map Reading")]
    consequences = [rated.task.consequence for rated in renamed.scenes[0].tasks]
    assert consequences == translated(["Skinned Knees", "Winded", "Health"])
    assert chances(renamed) == chances(night(TYPED % Spelling(str), look=""))


def test_a_seed_rolls_and_saves_the_same_heroes_under_any_names(night):
    english, renamed = night(ROLLED, look=""), night(ROLLED)
    assert [character_yaml(one.character) for one in renamed.party] == [
        character_yaml(one.character) for one in english.party
    ]


def test_a_looks_own_sheet_is_given_printed_names(night):
    english, renamed = night(ROLLED, look=""), night(ROLLED)
    renamed = replace(renamed, own_files={"pages/sheets/sips.html": Source(Path("sips.html"))})
    given = sheets_part(renamed, printer_for(renamed), renamed.party).flow_pages[0].values["character"]
    assert list(given.ranks) == translated(list(english.party[0].character.ranks))


def test_a_bundled_table_keeps_its_address_and_answers_at_its_new_name_too(night):
    english, renamed = night(ROLLED, look=""), night(ROLLED)
    assert [table.slug for table in renamed.tables] == [table.slug for table in english.tables]
    addresses = {f"{slug}.html" for table in renamed.tables for slug in table.slugs}
    assert len(addresses) == 2 * len(renamed.tables)
    assert addresses <= site_files(renamed).keys()


def test_one_skill_under_two_names_is_reported(night):
    skills = {"Art": 3, translated("Art"): 3, "Seek": 1}
    hero = night(f"characters: [{{system: sips, attributes: random, power: random, skills: {skills}}}]").party[0]
    assert ["same skill" in one.message for one in hero.game.check(hero.character)] == [True]


def test_a_look_that_only_reorders_the_skills_renames_none(night, write):
    skills = dict(reversed(ContentFiles().model("sips", SipsContent).skills.suggested.items()))
    write(yaml.safe_dump({"sips": {"skills": {"suggested": skills}}}, sort_keys=False), "mine/words.yaml")
    names = load([write("look: mine\n" + ROLLED)]).party[0].game.content.skills.names
    assert (names.printed("Art"), names.english("Art")) == ("Art", "Art")
