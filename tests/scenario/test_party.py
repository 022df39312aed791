"""Who is in the party, and that each stays who they are."""

import pytest

from printgen.scenario.load import load

ROLLED = "system: sips, attributes: random, skills: random, power: random, appearance: random"


def heroes(path):
    return [member.character for member in load([path]).party]


def test_a_players_hero_is_theirs_wherever_they_stand_in_the_list(write):
    def party(*players):
        listed = ", ".join(f"{{{ROLLED}, player: {player}}}" for player in players)
        return heroes(write(f"{{seed: 7, characters: [{listed}]}}"))

    assert party("Ada", "Mia", "Leo")[1:] == party("Mia", "Leo")


def test_another_scenario_lends_its_heroes_as_its_own_seed_rolls_them(write):
    write(f"{{{ROLLED}, name: Ole}}", "old/ole.yaml")
    first = write(f"{{seed: 7, paper: letter, characters: [ole.yaml, {{{ROLLED}, name: Ida}}]}}", "old/first.yaml")
    write(f"{{seed: 8, characters: [{{{ROLLED}, name: Ida}}, old/first.yaml]}}", "second.yaml")
    third = write("{seed: 9, characters: [second.yaml]}")
    assert heroes(third)[1:] == heroes(first)
    assert load([third]).scenario.paper == "a4"


@pytest.mark.parametrize("other", ["night.yaml", "other.yaml"])
def test_scenarios_that_lend_to_each_other_are_refused(write, check, other):
    write("characters: [night.yaml]", "other.yaml")
    (problem,) = check(f"characters: [{other}]")
    assert "leads back" in problem.message


def test_a_mistake_in_a_lent_hero_is_at_its_own_line(write, check):
    write("title: Last week\ncharacters:\n  - system: sips\n    stage: toddler\n    attributes: random", "last.yaml")
    problems = check("characters: [last.yaml]")
    assert any(problem.file.endswith("last.yaml") and problem.line == 4 for problem in problems)
