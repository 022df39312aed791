import pytest

from tests.adventures.parties import EGG_FILE

HERO = "{{system: sips, name: {}, attributes: random, skills: random, power: random, appearance: random}}"


@pytest.fixture
def heroes():
    """The `characters` line of a scenario, for SIPS heroes with these names."""
    return lambda *names: f"characters: [{', '.join(map(HERO.format, names))}]\n"


@pytest.fixture
def egg(write):
    """The `adventure` line of a scenario, for the story that has one of everything."""
    write(EGG_FILE.read_bytes(), "egg.yaml")
    return "adventure: egg.yaml\n"
