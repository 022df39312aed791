import pytest

import printgen
from printgen.inputs.disk import Disk
from printgen.scenario.load import load
from tests.inputs.helpers import ZOE, only

ADVENTURE = """
scenes:
  - name: The cave
    tasks:
      - {name: Hold your nerve, attribute: Willpower, difficulty: 2}
      - {name: Climb, attribute: feet, difficulty: 4, system: sips, consequence: Soggy Socks}
"""


@pytest.mark.parametrize(
    "typed", ["../kids/zoë.yaml", "..\\kids\\zoë.yaml", "../KIDS/Zoe\u0308.YAML", "{root}/kids/zoë.yaml"]
)
def test_a_file_is_found_from_the_file_that_names_it(write, tmp_path, typed):
    write(ZOE, "kids/zoë.yaml")
    scenario = write(f"characters:\n  - {typed.format(root=tmp_path)}", "games/night.yaml")
    assert load([scenario]).party[0].character.name == "Zoë"


def test_the_editor_alone_is_confined_to_its_folder(write):
    write(ZOE, "zoe.yaml")
    scenario = write("characters: [../zoe.yaml]", "games/night.yaml")
    with pytest.raises(printgen.InputError, match="outside the folder"):
        load([scenario], disk=Disk(within=scenario.parent))


@pytest.mark.parametrize(
    "text",
    [
        "characters: [{}]",
        ZOE.replace("{", "{{").replace("}", "}}") + "portrait: {}",
        "consequences:\n  cards: {}",
        "look: {}",
        "font: {}",
    ],
)
@pytest.mark.parametrize(
    ("name", "says"), [("https://example.org/a.ttf", "never uses the network"), ("gone.ttf", "There is no")]
)
def test_a_missing_file_or_a_url_is_refused_at_its_line(check, text, name, says):
    problem = only(check(text.format(name)))
    assert says in problem.message
    assert name in problem.excerpt


def test_a_misspelled_file_name_gets_did_you_mean(write, check):
    write(ZOE, "zoe.yaml")
    assert only(check("characters: [zoe.yml]")).fix == 'Did you mean "zoe.yaml"?'


@pytest.mark.parametrize("fern", [b"system: rocket-house\nname: Fern: 1", b"\xff", b"system: rocket-hose\nname: Fern"])
def test_an_unreadable_file_hides_nothing_and_causes_nothing(write, check, fern):
    write(ZOE.replace("d4", "d5x"), "zoe.yaml")
    write(fern, "fern.yaml")
    start = "paper: a5\ncharacters: [fern.yaml, zoe.yaml]\nconsequences: {cards: gone.csv}\n"
    problems = check(
        start + "space_pirates: {portraits: {Fern: gone.jpg}}" + ADVENTURE + "      - {name: Hop, attribute: fete}"
    )
    found = [(problem.file.rpartition("/")[2][:3], problem.line) for problem in problems]
    assert found[0][0] == "fer"
    assert sorted(set(found[1:])) == [("nig", 1), ("nig", 3), ("nig", 4), ("nig", 10), ("zoe", 5)]


def test_a_spreadsheet_given_as_a_scenario_is_shown_its_place(write):
    assert "cards: deck.csv" in only(printgen.check(write("name\nTired", "deck.csv"))).fix
