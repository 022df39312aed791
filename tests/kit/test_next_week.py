"""Next week has the same heroes, a new adventure, and prints only what is new."""

from pathlib import Path

import pytest
from PIL import Image

import printgen
from printgen.adventures.library import Library
from printgen.inputs.content import ContentFiles
from printgen.kit.next_week import plan_next_week
from printgen.kit.plan import plan_kit
from printgen.kit.selection import as_the_scenario_says
from printgen.scenario.as_printed import load_as_printed
from printgen.scenario.load import load
from tests.pdfs import Pdf

ROLLED = "system: sips, attributes: random, skills: random, power: random, appearance: random"
PARTY = f"characters: [{{{ROLLED}, name: Ida, player: Mia}}, {{{ROLLED}, name: Ole}}]\n"
FIRST = f"seed: 4\nadventure: runaway-egg\n{PARTY}"


def heroes(file):
    return [member.character for member in load_as_printed(Path(file)).party]


def new_sheets(file):
    return [member.character.name for member in as_the_scenario_says(load([Path(file)])).members]


def test_a_year_of_weeks_keeps_the_heroes_in_one_place_and_repeats_no_plot_before_all_are_played(write, run):
    file, library = write(FIRST, "week1.yaml"), Library(ContentFiles())
    plots, played = [*library.ids, *library.quest_ids], ["runaway-egg"]
    for _ in range(len(library.ids) + 1):
        week = plan_next_week(file)
        (file := week.path).write_bytes(week.files[file])
        assert list(week.files) == [file]
        played.append(week.night.adventure.id)
    assert len(set(played)) == len(played) and set(played) <= set(plots)
    assert heroes(file) == heroes("week1.yaml")
    assert "[week1.yaml]" in file.read_text("utf-8")


def test_a_sheet_is_printed_once_after_each_change_whether_it_came_before_next_or_after(write, run):
    run(f"advance {write(FIRST, 'week1.yaml')} --who Ida --new-skill Juggling")
    run("next week1.yaml")
    assert new_sheets("week2.yaml") == ["Ida"]
    run("next week2.yaml")
    assert new_sheets("week3.yaml") == []
    run("advance week3.yaml --who Ole --new-skill Whistling")
    assert new_sheets("week3.yaml") == ["Ole"]
    assert "Whistling" in Path("week1.yaml").read_text("utf-8")


def test_next_week_is_six_sheets_or_fewer_for_two(write, run):
    """At its longest: on Letter, and with both heroes grown."""
    paper, grown = "letter", ["Ida", "Ole"]
    write(f"paper: {paper}\nextras: [dice]\nspace_pirates: {{}}\nseed: 4\n{PARTY}")
    for name in grown:
        run(f"advance night.yaml --who {name} --new-skill Juggling")
    run("next night.yaml")
    kit = printgen.build("night-2.yaml")
    assert (kit.paper, kit.warnings) == (paper, ())
    assert len(Pdf(Path("output/kit.pdf")).pages) <= 6
    assert ["Juggling" in page.text for page in Pdf(Path("output/sheets.pdf")).pages] == [True] * len(grown)


def test_missing_copies_of_cards_come_once_and_then_the_family_has_enough(write, run):
    run(f"next {write(f'seed: 4{chr(10)}{PARTY}')} --adventure runaway-egg")
    assert as_the_scenario_says(load([Path("night-2.yaml")])).cards["Tired"] == 1
    run("next night-2.yaml --adventure runaway-egg")
    assert not as_the_scenario_says(load([Path("night-3.yaml")])).cards


@pytest.mark.parametrize("party", [PARTY, f"seed: 2\ncharacters: [{{{ROLLED}}}, {{{ROLLED}}}]\n"])
def test_heroes_who_could_roll_differently_get_files_as_they_were_printed(write, run, party):
    run(f"build {write(party)} --only consequences")
    printed = heroes("night.yaml")
    assert "heroes/" in run("next night.yaml")
    Path("night.yaml").unlink()
    assert heroes("night-2.yaml") == printed
    run(f"advance night-2.yaml --who {printed[0].name} --mark {next(iter(printed[0].ranks))!r}")
    assert new_sheets("night-2.yaml") == [printed[0].name]


def test_a_saved_copy_that_has_grown_is_the_hero_who_goes_on(write, run):
    run(f"build {write(f'consequences: {{standard: no}}{chr(10)}sheet: card{chr(10)}{PARTY}')}")
    run("advance output/characters/ole.yaml --new-skill Juggling")
    run("next night.yaml")
    assert "Juggling" in heroes("night-2.yaml")[1].ranks


def test_in_another_folder_it_still_finds_the_files_that_it_names(write, run):
    Image.new("RGB", (40, 40), "orange").save(write(b"", "pictures/crown.jpg"))
    write("name,picture\nCrown,pictures/crown.jpg", "loot.csv")
    write(FIRST + "decks: [{name: Loot, cards: loot.csv}]")
    run("next night.yaml -o later/week.yaml")
    assert printgen.check("later/week.yaml") == []
    assert "decks" not in plan_kit([Path("later/week.yaml")]).parts
    run("build later/week.yaml --card crown")
    assert "Crown" in Pdf(Path("output/decks.pdf")).text


def test_it_overwrites_nothing_and_writes_nothing_on_an_error(write, run, tmp_path):
    write(FIRST)
    write("mine", "taken.yaml")
    assert "already exists" in run("next night.yaml -o taken.yaml", status=1)
    assert "runaway-egg" in run("next night.yaml --adventure nowhere", status=1)
    assert "no heroes" in run(f"next {write('space_pirates: {}', 'ship.yaml')}", status=1)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["night.yaml", "ship.yaml", "taken.yaml"]


def test_one_childs_sheet_and_lost_cards_are_reprinted_whatever_the_scenario_leaves_out(write, run):
    run(f"next {write(FIRST)}")
    run("build night-2.yaml --who mia --card tired --card tired --card lost-power")
    assert sorted(path.name for path in Path("output").iterdir()) == ["consequences.pdf", "sheets.pdf"]
    (sheet,), (cards,) = Pdf(Path("output/sheets.pdf")).pages, Pdf(Path("output/consequences.pdf")).pages
    assert "Ida" in sheet.text
    assert (cards.text.count("Tired"), "Lost Super Power" in cards.text, "Scared" in cards.text) == (2, True, False)
    assert 'Did you mean "Tired"?' in run("build night-2.yaml --card tierd", status=1)
    assert 'Did you mean "Ole"?' in run("build night-2.yaml --who Olee", status=1)
