"""Surnames and namesakes in a class list."""

import pytest

from printgen.core.problems import PrintgenError
from printgen.journal.characters import open_heroes
from printgen.scenario.who import member_called
from tests.journal.family import heroes

CHILDREN = "Amira Khan\nBen Ode\nBen Olsen\nChloe King\n"


@pytest.fixture
def class_of(write, run):
    def listed(text, entry="class.csv"):
        write(text, "class.csv")
        write(f"seed: 4\ncharacters: [{entry}]\n", "club.yaml")
        return heroes("club.yaml")

    return listed


@pytest.mark.parametrize("heading", ["Name\n", "", "Student\n"])
def test_full_names_print_as_given_names_and_roll_the_same_heroes(class_of, heading):
    whole = class_of("Name\n" + CHILDREN, "{roster: class.csv, columns: {Name: name}}")
    short = class_of(heading + CHILDREN)
    assert list(whole) == CHILDREN.splitlines()
    assert list(short) == ["Amira", "Ben Od.", "Ben Ol.", "Chloe"]
    assert list(short.values()) == list(whole.values())


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name\nCaptain Comet\nLuna Starfall\n", ["Captain Comet", "Luna Starfall"]),
        ("Name,Player\nLuna Starfall,Ida\n", ["Luna Starfall"]),
        ("Name\nMary Jane\nBen\nIda\n", ["Mary Jane", "Ben", "Ida"]),
        ("Amira Khan\nBen Ode\nIda the Brave\n", ["Amira", "Ben", "Ida the Brave"]),
    ],
)
def test_heroes_names_stay_whole(class_of, text, names):
    assert list(class_of(text)) == names


def test_a_given_name_that_two_children_have_means_neither(class_of, kit, tmp_path):
    class_of("Student\nBen Ode\n")
    kit("club.yaml")
    class_of("Student\nBen Ode\nBen Adams\n")
    party = open_heroes(tmp_path / "club.yaml").members
    assert member_called(party, "Ben O.").id == "ben"
    with pytest.raises(PrintgenError, match="more than one"):
        member_called(party, "Ben")
