"""A rolled character file is one hero, whichever files it is built with."""

from pathlib import Path

import pytest

from tests.journal.family import ROLLED, heroes, text_of


@pytest.fixture(autouse=True)
def ida_and_ole(write):
    write(f"{{name: Ida, {ROLLED}}}\n", "ida.yaml")
    write(f"{{name: Ole, {ROLLED}}}\n", "ole.yaml")


def test_heroes_who_were_printed_by_themselves_join_a_scenario_and_grow_there(write, run, kit):
    kit("ida.yaml")
    kit("ole.yaml")
    printed = heroes("ida.yaml") | heroes("ole.yaml")
    write("adventure: runaway-egg\ncharacters: [ida.yaml, ole.yaml]\n", "friday.yaml")
    kit("friday.yaml")
    assert heroes("friday.yaml") == printed
    run("advance ida.yaml --new-skill Juggling")
    run("next friday.yaml")
    assert heroes("friday-2.yaml")["Ida"]["earned"] == {"skills": {"Juggling": "1"}}


def test_files_that_were_built_together_stay_together(write, run, kit):
    write("adventure: runaway-egg\n", "friday.yaml")
    kit("friday.yaml ida.yaml ole.yaml")
    run("advance ida.yaml --new-skill Juggling")
    grown, journal = heroes("friday.yaml"), Path("friday.journal.yaml").read_bytes()

    kit("ole.yaml ida.yaml")
    assert "Juggling" in text_of("sheets")
    assert heroes("ole.yaml")["Ole"] == grown["Ole"]
    assert [path.read_bytes() for path in Path().glob("*.journal.yaml")] == [journal]
    assert len(kit("friday.yaml").night.party) == 2
    run("next ida.yaml")
    assert heroes("friday-2.yaml") == grown
