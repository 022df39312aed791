"""Chains of weeks, class lists and unsaved changes, as the last release without a journal left them."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

import printgen
from tests.pdfs import Pdf
from tests.released.editor import editor_in
from tests.released.saved import missing

WEEKS = Path(__file__).parent / "format-1-weeks"
HEROES = yaml.safe_load((WEEKS / "expected" / "heroes.yaml").read_bytes())


@pytest.fixture
def weeks(tmp_path):
    """Copies one family's files into the test's folder."""

    def copy(name):
        return shutil.copytree(WEEKS / name, tmp_path, dirs_exist_ok=True)

    return copy


def assert_are_on_their_sheets(file, heroes):
    """The file's sheets look just like those of the heroes typed out, above the footer."""
    lone = Path("expected.yaml")
    lone.write_text(yaml.safe_dump({"characters": [{"system": "sips"} | hero for hero in heroes]}, sort_keys=False))
    pictures = []
    for scenario, folder in ((file, "found"), (lone, "wanted")):
        printgen.build(
            scenario, output=folder, only="sheets", sheet="words", paper="a4", consequences={"standard": True}
        )
        pictures.append(
            [page.picture(1).crop((0, 0, 210, 275)).tobytes() for page in Pdf(Path(folder, "sheets.pdf")).pages]
        )
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("name", ["chain/friday-3.yaml", "seeded-chain/week3.yaml", "class/club-2.yaml"])
def test_a_chain_goes_on_with_the_same_heroes(weeks, run, name):
    folder, file = name.split("/")
    weeks(folder)
    heroes = [hero | ({"system": "chop-chop"} if "profession" in hero else {}) for hero in HEROES[name]]
    assert_are_on_their_sheets(file, heroes)
    run(f"next {file} -o later.yaml")
    assert_are_on_their_sheets("later.yaml", heroes)


def test_a_chain_is_one_journal_in_which_each_sheet_is_printed_once(weeks, run):
    weeks("chain")
    third = printgen.build("friday-3.yaml")
    assert not missing(Pdf(Path("output/sheets.pdf")).text, "Juggling", "Whistling")
    assert not {"decks", "tables"} & set(third.sheets)
    run("advance friday.yaml --who Ida --new-skill Knots")
    run("next friday.yaml")
    journal = json.loads(run("journal friday-4.yaml --json"))
    assert [week["adventure"] for week in journal["weeks"][:3]] == ["runaway-egg", "nibbled-moon", "whale-song"]
    assert [hero["name"] for hero in journal["heroes"]] == ["Ida", "Ole"]
    printgen.build("friday-4.yaml", output="fourth")
    (sheet,) = Pdf(Path("fourth/sheets.pdf")).pages
    assert not missing(sheet.text, "Ida", "Juggling", "Knots")


def test_a_week_that_was_built_before_counts_as_printed(weeks, run):
    weeks("class")
    run("next club-2.yaml")
    assert "Drumming" in Pdf(printgen.build("club-3.yaml").files[0]).text
    assert missing(Pdf(Path("output/sheets.pdf")).text, "Amira", "Ben") == ["Amira"]


@pytest.mark.parametrize("trace", ["record", "footer", "renamed"])
def test_a_night_with_no_seed_keeps_its_heroes_and_what_their_saved_copies_earned(weeks, run, trace):
    weeks("seedless")
    file = Path("night.yaml")
    if trace == "footer":
        Path("output/.printgen-seeds.json").unlink()
    if trace == "renamed":
        file = file.rename("renamed.yaml")
    run(f"next {file} -o later.yaml")
    shutil.rmtree("output")
    wren, other = HEROES["seedless/night.yaml"]
    assert_are_on_their_sheets("later.yaml", [wren | {"earned": {"skills": {"Skipping": 1}}}, other])


def test_unsaved_changes_and_history_come_back_with_the_same_heroes(weeks, run):
    with editor_in(weeks("editor")) as editor:
        assert not missing(editor.heroes_page("friday.yaml"), "Juno the Bold", "Baking")
        assert not missing(editor.heroes_page("club.yaml"), "Tuesday Club", "Amira", "Chloé")
        for name in ("friday.yaml", "club.yaml"):
            editor.save(name)
        assert_are_on_their_sheets("sunday.yaml", HEROES["editor/sunday.yaml"])
        editor.undo("sunday.yaml")
        assert "Leo" not in editor.heroes_page("sunday.yaml")
    assert_are_on_their_sheets("friday.yaml", HEROES["editor/friday.yaml"])
    ages = {"Amira": "7", "Ben": "8", "Chloé": "7"}  # the list gives Dev none
    assert_are_on_their_sheets(
        "club.yaml", [hero | {"age": ages.get(hero["name"])} for hero in HEROES["editor/club.yaml"]]
    )
