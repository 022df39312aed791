"""Scenarios, heroes, unsaved changes and offsets, as the release left them on disk."""

import json

import pytest

import printgen
from tests.pdfs import Pdf
from tests.released.editor import editor_in
from tests.released.saved import FORMAT_1, complaints, missing, values

STARTERS = {
    "example": {"tables": ["A runaway jelly"]},
    "sips": {"consequences": ["Hiccups", "catch-HIC-ing"]},
    "rocket-house": {"sheets": ["Captain Fern", "Telepathy", "Pip Comet", "Robot Talk"]},
    "chop-chop": {"sheets": ["Doc Juniper", "Hears ghosts", "Marlowe Finch", "Shrinks to mouse size"]},
    "space-pirates": {"tokens": ["Nova", "Comet"]},
}


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_prints_what_it_says(printed, name):
    file = FORMAT_1 / "starters" / f"{name}.yaml"
    assert complaints(printgen.check(file)) == []
    pdfs = printed(file, *STARTERS[name], sheet="card", seed=1)
    for part, words in STARTERS[name].items():
        assert not missing(pdfs[part].text, *words)


def test_every_hero_that_a_build_saved_opens_whole(tmp_path):
    files = sorted((FORMAT_1 / "rolled" / "characters").glob("*.yaml"))
    assert len(files) == 21
    kit = printgen.build(*files, output=tmp_path, only="sheets", sheet="card", seed=1)
    assert not complaints(kit.warnings)
    text = Pdf(tmp_path / "sheets.pdf").text
    for hero in map(values, files):
        gifts = [hero.get("power"), *hero.get("abilities", ())]
        names = [gift["name"] for gift in gifts if gift]
        assert not missing(text, hero["name"], *hero.get("skills", ()), *names)


@pytest.mark.parametrize(
    ("task", "chance"),
    [
        ("--who Juno feet --skill Stories --difficulty 9", "1/6"),  # d6 + 2 bought + 1 earned
        ("--who Juno feet --skill Swimming --difficulty 7", "1/6"),
        ("--who Juno body --difficulty 6", "1/6"),  # the d4 has grown to a d6
    ],
)
def test_a_grown_hero_keeps_what_was_earned(saved, command, task, chance):
    result = command("odds", "grown/night.yaml", *task.split(), "--json")
    assert json.loads(result.stdout)["success"] == chance


def test_grown_heroes_print_and_go_on_growing(saved, command, printed):
    text = printed(saved / "grown/night.yaml", "sheets")["sheets"].text
    assert not missing(text, "Juno", "Swimming", "Fossils", "Otis", "Juggling")
    marks = ["--mark", "Animals", "--mark", "Animals", "--mark", "feet"]
    assert command("advance", "grown/night.yaml", "--who", "Juno", *marks, "--rolled", 4).exit_code == 0
    juno = values(saved / "grown/juno.yaml")
    assert juno["earned"] == {"skills": {"Swimming": "1", "Stories": "1", "Animals": "1"}, "attributes": {"body": "1"}}
    assert juno["marks"]["attributes"] == {"feet": "2"}
    assert "# she chose these herself" in (saved / "grown/juno.yaml").read_text("utf-8")


def test_unsaved_changes_come_back_and_can_be_saved(saved):
    folder = saved / "editor"
    wren = values(folder / "wren.yaml")
    with editor_in(folder) as editor:
        assert "saturday" in editor.first_page()
        assert not missing(editor.heroes_page("friday.yaml"), "Friday at Zoë’s", "Wren the Bold")
        assert "Captain Moss" in editor.heroes_page("saturday.yaml")
        assert values(folder / "wren.yaml") == wren
        editor.save("friday.yaml")
        editor.save("saturday.yaml")
    assert values(folder / "wren.yaml") == wren | {"name": "Wren the Bold"}
    assert values(folder / "friday.yaml")["title"] == "Friday at Zoë’s"
    assert "# our usual night" in (folder / "friday.yaml").read_text("utf-8")
    assert values(folder / "saturday.yaml")["characters"][0]["name"] == "Captain Moss"


@pytest.mark.parametrize(("flip", "offset"), [("long", {"right": 2.5, "down": -1}), ("short", {"down": 3})])
def test_a_remembered_offset_still_moves_the_backs(saved, write, printed, monkeypatch, flip, offset):
    file = write("consequences: {standard: false, cards: [{name: Soggy Socks}]}\nbacks: duplex\nseed: 1")

    def backs(**settings):
        return printed(file, "consequences", flip=flip, **settings)["consequences"].pages[1].picture().tobytes()

    plain, typed = backs(), backs(offset=offset)
    monkeypatch.setenv("PRINTGEN_CONFIG_DIR", str(saved / "printer"))
    assert backs() == typed != plain
