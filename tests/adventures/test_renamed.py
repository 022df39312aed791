"""A look or a language that renames a game's content changes the words of a fitted adventure, and not its odds."""

from pathlib import Path

import pytest
import yaml

from printgen.scenario.load import load
from printgen.scenario.starter_look import starter_look
from tests.adventures.parties import SYSTEMS
from tests.scenario.test_own_look import translated

NIGHT = """
seed: 5
adventure: nibbled-moon
characters:
  - {system: sips, name: A, attributes: random, skills: random, power: random}
  - {system: rocket-house, name: B, traits: random, powers: random}
  - {system: chop-chop, name: C, profession: detective, main_skill: Perception, related: [Sneaking], abilities: random}
"""


@pytest.fixture(scope="module")
def adventures(tmp_path_factory):
    folder = tmp_path_factory.mktemp("renamed")
    words = yaml.load(starter_look()[Path("words.yaml")], yaml.BaseLoader)
    (folder / "mine").mkdir()
    renamed = translated({system: words[system] for system in SYSTEMS})
    (folder / "mine/words.yaml").write_text(yaml.safe_dump(renamed, sort_keys=False), "utf-8")
    (folder / "english.yaml").write_text(NIGHT, "utf-8")
    (folder / "renamed.yaml").write_text(f"{NIGHT}look: mine", "utf-8")
    return [load([folder / f"{name}.yaml"]).adventure for name in ("english", "renamed")]


def test_the_chances_stay_the_same(adventures):
    english, renamed = ([chance for task in one.tasks for chance in task.chances.values()] for one in adventures)
    assert english == renamed


def test_every_name_in_a_roll_is_the_printed_one(adventures):
    def names(adventure):
        rolls = [roll for task in adventure.tasks for roll in task.rolls]
        return [
            name for roll in rolls for name in (roll.attribute, roll.consequence, *roll.skills, *roll.powers) if name
        ]

    english, renamed = map(names, adventures)
    assert len(english) == len(renamed)
    assert set(english).isdisjoint(renamed)
