from dataclasses import replace
from random import Random

import pytest

from printgen.core.game import Character
from printgen.games.space_pirates.rules.choosing import set_up
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.routes import Routes
from printgen.games.space_pirates.rules.settings import Settings
from printgen.games.space_pirates.rules.state import GameState
from printgen.games.space_pirates.rules.tuning import fit_mission
from printgen.inputs.content import ContentFiles


@pytest.fixture(scope="session")
def content():
    return ContentFiles().model("space-pirates", PiratesContent)


@pytest.fixture(scope="session")
def attempt():
    """The Setup and the findings for a section, given as keywords."""
    files = ContentFiles()

    def try_section(seed=1, party=(), **section):
        players = [Character(system="sips", name=name) for name in party]
        return set_up(Settings.model_validate(section), files, players, seed)

    return try_section


@pytest.fixture(scope="session")
def game(attempt):
    def set_up_game(**section):
        setup = attempt(**section)[0]
        return replace(setup, numbers=fit_mission(setup)) if setup and setup.mission else setup

    return set_up_game


@pytest.fixture
def lay(game):
    """A game at its start. On the standard ship Weapons is room 2, the airlocks 5 and 7, Medical 8 and Power 10."""

    def state(**section):
        setup = game(**{"difficulty": "classic", "health": 3, "shields": 2, **section})
        return GameState(setup, Routes(setup.ship), Random(1), None)

    return state
