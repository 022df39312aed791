"""Random parties, and adventures fitted to them without any file or page."""

from functools import cache
from pathlib import Path
from random import Random

import yaml

from printgen.adventures.fitting import Occasion, fit_story
from printgen.adventures.library import Library
from printgen.adventures.story import Story
from printgen.core.dice import seeded
from printgen.core.member import Member
from printgen.core.registry import character_model
from printgen.inputs.content import ContentFiles
from printgen.scenario.load import open_role_playing_game

FILES = ContentFiles()
LIBRARY = Library(FILES)
EGG_FILE = Path(__file__).with_name("egg.yaml")
EGG = Story.model_validate(yaml.safe_load(EGG_FILE.read_bytes()))
NAMES = ["Ida", "Ole", "Bo", "Suki", "Ravi", "Nell"]
_ODD_ONES = {
    "sips": [{"stage": "younger"}, {"stage": "youth"}, {"stage": "adult"}],
    "rocket-house": [{"setting": "storybook"}, {"traits": {}, "powers": {}}],
    "chop-chop": [{"build_points": 12}, {"build_points": 1}, {"profession": "dilettante"}],
}
SYSTEMS = list(_ODD_ONES)
"""The games that have a fitter of their own."""


@cache
def game(system):
    return open_role_playing_game(system, None, FILES)


def party_of(characters, seed=0):
    party = []
    for index, keys in enumerate(characters):
        rules, typed = game(keys["system"]), character_model(keys["system"]).model_validate(keys)
        party.append(Member(rules, rules.roll_random(typed, seeded(seed, index)), ("characters", index)))
    return party


def random_party(systems, size, seed):
    """About one hero in four is unusually weak, strong or out of place."""
    dice, characters = Random(seed), []
    for name in NAMES[:size]:
        system = dice.choice(systems)
        odd = dice.choice(_ODD_ONES[system]) if dice.random() < 0.25 else {}
        characters.append({"system": system, "name": name, **game(system).surprise(), **odd})
    return party_of(characters, seed)


def fitted(story, party, **occasion):
    games = list(dict.fromkeys(member.game for member in party)) or [game(SYSTEMS[0])]
    return fit_story(story, games, party, FILES, (), Occasion(**occasion)).adventure
