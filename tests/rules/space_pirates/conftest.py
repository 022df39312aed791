from random import Random

import pytest

from printgen.files.content import Content
from printgen.rules.space_pirates import Book, Presets, Settings, set_up
from printgen.rules.space_pirates.routes import Routes
from printgen.rules.space_pirates.table import Table


@pytest.fixture(scope="session")
def book():
    return Content().model("space-pirates", Book)


@pytest.fixture(scope="session")
def attempt(book):
    """The Setup and the findings for a section, given as keywords."""
    presets = Content().model("space-pirates-presets", Presets)
    return lambda seed=1, party=(), **section: set_up(Settings.model_validate(section), book, presets, party, seed)


@pytest.fixture(scope="session")
def game(attempt):
    return lambda **section: attempt(**section)[0]


@pytest.fixture
def lay(game):
    """A game at its start. On the standard ship Weapons is room 2, the airlocks 5 and 7, Medical 8 and Power 10."""

    def table(**section):
        setup = game(**{"difficulty": "classic", "health": 3, "shields": 2, **section})
        return Table(setup, Routes(setup.ship), Random(1), None)

    return table
