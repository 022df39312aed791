"""A language changes the words of a game night, and nothing else."""

import pytest

from printgen.core.print_settings import LONGEST_WEBSITE, PrintSettings
from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.graphics.qr import table_payload
from printgen.inputs.languages.language import languages
from printgen.scenario.load import load, open_role_playing_game
from tests.inputs.languages.pseudo import CODE

CODES = [CODE, *(code for code in languages() if code != "en")]
PLAIN = PrintSettings()
LINKED = PrintSettings(website="https://example.org/".ljust(LONGEST_WEBSITE, "x"))
WITH_TABLES = [
    f"extras: {list(open_role_playing_game('sips').idea_tables())}\n"
    "characters: [{system: sips, name: A, attributes: random, skills: random, power: random}]",
    "rocket_house: {setting: space, special_die: d6}\ncharacters: [{system: rocket-house, name: A}]",
    "rocket_house: {setting: storybook, special_die: d6}\ncharacters: [{system: rocket-house, name: A}]",
    "space_pirates: {rules: full}",
    "space_pirates: {rules: full, d6_only: true}",
]


def what_happens(night):
    tasks = [(task.id, task.star) for task in night.adventure.tasks]
    return [one.character for one in night.party], [scene.id for scene in night.adventure.scenes], tasks


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("system", ROLE_PLAYING_GAMES)
def test_a_seed_gives_the_same_heroes_and_the_same_adventure(pseudo, write, code, system):
    hero = {"system": system, "name": "random", **open_role_playing_game(system).surprise()}
    path = write("adventure: random")
    for seed in range(3):
        flags = {"seed": seed, "characters": [hero] * 3}
        assert what_happens(load([path], {**flags, "language": code})) == what_happens(load([path], flags))


@pytest.mark.parametrize("code", CODES)
def test_bundled_tables_keep_their_addresses_and_their_codes(pseudo, write, code):
    for text in WITH_TABLES:
        path = write(text)
        for english, own in zip(load([path]).tables, load([path], {"language": code}).tables, strict=True):
            assert own.slug == english.slug
            assert table_payload(own, PLAIN) or not table_payload(english, PLAIN) or code == pseudo, own.name
            assert table_payload(own, LINKED, code) or code == pseudo, own.name
