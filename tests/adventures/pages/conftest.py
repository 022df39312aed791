import pytest

HERO = "{{system: sips, name: {}, attributes: random, skills: random, power: random, appearance: random}}"


@pytest.fixture
def heroes():
    """The `characters` line of a scenario, for SIPS heroes with these names."""
    return lambda *names: f"characters: [{', '.join(map(HERO.format, names))}]\n"
