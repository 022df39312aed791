"""A hero changes only when somebody asks, and never loses what they earned."""

import json
import shutil
from pathlib import Path

import pytest

import printgen
from tests.journal.family import CLASS, FRIDAY, ROLLED, append, edit, files_in, heroes, text_of
from tests.pdfs import Pdf


@pytest.fixture
def printed(write, kit):
    """The heroes of friday.yaml, which has no seed and has been built."""
    write(FRIDAY, "friday.yaml")
    kit("friday.yaml")
    return heroes("friday.yaml")


def skills(hero):
    return set(hero.get("earned", {}).get("skills", ()))


def test_growth_recorded_after_next_is_on_next_weeks_sheet(printed, run, kit):
    run("next friday.yaml")
    run("advance friday.yaml --who Ida --new-skill Juggling")
    kit("friday-2.yaml")
    assert "Juggling" in text_of("sheets") and "Ole" not in text_of("sheets")
    run("next friday.yaml")
    assert skills(heroes("friday-3.yaml")["Ida"]) == {"Juggling"}
    assert Path("friday.yaml").read_text("utf-8") == FRIDAY


@pytest.mark.parametrize("name", ["Ida the Brave", "Zelda"])
def test_a_renamed_hero_is_the_same_hero_and_the_parent_is_told_once(printed, kit, name):
    edit("friday.yaml", "Ida", name)
    kit("friday.yaml")
    assert f'"{name}" is taken to be the hero who was "Ida"' in kit.said
    assert heroes("friday.yaml") == {name: printed["Ida"], "Ole": printed["Ole"]}
    assert printgen.check("friday.yaml") == []


def test_a_parent_can_say_that_a_hero_is_new_and_the_old_one_can_come_back(printed, run, kit):
    run("advance friday.yaml --who Ida --new-skill Juggling")
    edit("friday.yaml", "Ida", "Zelda, was: nobody")
    kit("friday.yaml")
    assert not skills(heroes("friday.yaml")["Zelda"])
    assert [hero["name"] for hero in json.loads(run("journal friday.yaml --json"))["heroes"]] == [
        "Ida",
        "Ole",
        "Zelda",
    ]
    append("friday.yaml", f"  - {{name: Captain, was: Ida, {ROLLED}}}\n")
    assert skills(heroes("friday.yaml")["Captain"]) == {"Juggling"}


def test_choosing_one_part_keeps_the_rest_as_it_was_rolled(printed):
    edit(
        "friday.yaml",
        "Ida, system: sips, appearance: random",
        "Ida B, system: sips, appearance: {hair: braids}",
    )
    ida, before = heroes("friday.yaml")["Ida B"], printed["Ida"]
    assert ida["appearance"] == before["appearance"] | {"hair": "braids", "wears": []}
    assert ida | {"appearance": None} == before | {"appearance": None}


def test_only_what_clashes_with_a_typed_change_is_rolled_again_and_that_is_said(printed):
    edit("friday.yaml", "Ida,", "Ida, stage: youth,")
    ida, before = heroes("friday.yaml")["Ida"], printed["Ida"]
    assert sorted(ida["attributes"].values()) == ["d10", "d12", "d6", "d8", "d8"]
    assert [ida[key] for key in ("skills", "power", "appearance")] == [
        before[key] for key in ("skills", "power", "appearance")
    ]
    messages = [problem.message for problem in printgen.check("friday.yaml")]
    assert any('"attributes" had to be rolled again' in message for message in messages)


def test_a_reprint_elsewhere_and_a_lost_output_folder_change_nobody(printed, run):
    sheets = text_of("sheets")
    shutil.rmtree("output")
    run("build friday.yaml --who Ida --who Ole -o reprint")
    run("next friday.yaml")
    assert text_of("sheets", "reprint") == sheets
    assert heroes("friday-2.yaml") == printed


def test_the_flags_of_a_build_hold_for_its_reprints_and_the_printers_for_next_week(write, run, kit):
    write(FRIDAY.replace("runaway-egg", "dinosaurs") + "seed: 1\n", "friday.yaml")
    first = kit("friday.yaml --seed 9 --adventure runaway-egg --paper letter --language de")
    run("advance friday.yaml --who Ida --new-skill Juggling")
    again = kit("friday.yaml --only consequences").night
    assert (again.seed, again.adventure, again.scenario.paper) == (
        9,
        first.night.adventure,
        "letter",
    )
    run("next friday.yaml")
    second = kit("friday-2.yaml").night
    assert (second.scenario.paper, second.scenario.language) == ("letter", "de")
    assert second.adventure.id != "runaway-egg"
    assert second.party[0].character.attributes == first.night.party[0].character.attributes


def test_a_new_seed_rolls_again_only_those_who_have_not_played(printed, run, kit):
    kit("friday.yaml --seed 9")
    rolled_again = heroes("friday.yaml")
    assert rolled_again["Ida"] != printed["Ida"]
    run("next friday.yaml")
    kit("friday.yaml --seed 10")
    assert "has played" in kit.said
    assert heroes("friday.yaml") == heroes("friday-2.yaml") == rolled_again


def test_a_part_a_dry_run_and_a_check_record_nothing_but_agree_with_the_whole(write, run, kit):
    write(FRIDAY, "friday.yaml")
    for line in (
        "check friday.yaml",
        "build friday.yaml --who Ida -o part",
        "odds friday.yaml --scenes",
    ):
        run(line)
    kit("friday.yaml --dry-run")
    assert sorted(files_in()) == ["friday.yaml", "part/sheets.pdf"]
    kit("friday.yaml")
    assert text_of("sheets", "part") in text_of("sheets")


@pytest.mark.parametrize("new", ["saturday.yaml", "games/friday.yaml"])
def test_a_renamed_or_moved_scenario_finds_its_heroes(printed, run, new):
    Path("games").mkdir()
    Path("friday.yaml").rename(new)
    shutil.rmtree("output")
    run(f"next {new} -o later.yaml")
    assert heroes("later.yaml") == printed


def test_later_weeks_keep_their_heroes_whatever_becomes_of_the_first(printed, run, kit):
    run("next friday.yaml")
    Path("friday.yaml").rename("first.yaml")
    Path("friday-2.yaml").rename("friday.yaml")
    edit("first.yaml", "Ole", "Ole Bull")
    kit("friday.yaml")
    assert heroes("friday.yaml") == {"Ida": printed["Ida"], "Ole Bull": printed["Ole"]}
    Path("first.yaml").unlink()
    run("advance friday.yaml --who Ida --new-skill Juggling")
    run("next friday.yaml -o third.yaml")
    assert heroes("third.yaml")["Ole Bull"] == printed["Ole"]
    assert skills(heroes("third.yaml")["Ida"]) == {"Juggling"}


def test_the_whole_folder_can_move(printed, run, tmp_path_factory):
    run("next friday.yaml")
    moved = shutil.copytree(".", tmp_path_factory.mktemp("new") / "games")
    assert heroes(moved / "friday-2.yaml") == printed


def test_two_groups_in_one_folder_do_not_mix(printed, write, run, kit):
    write(FRIDAY, "club.yaml")
    kit("club.yaml")
    run("advance club.yaml --who Ida --new-skill Juggling")
    assert heroes("friday.yaml") == printed != heroes("club.yaml")
    assert len(json.loads(run("journal club.yaml --json"))["weeks"]) == 1


def test_growth_by_the_saved_copy_and_by_the_scenario_adds_up(printed, run):
    run("advance output/characters/ida.yaml --new-skill Juggling")
    run("advance friday.yaml --who Ida --new-skill Whistling")
    run("next friday.yaml")
    assert skills(heroes("friday-2.yaml")["Ida"]) == {"Juggling", "Whistling"}
    assert "Whistling" in Path("output/characters/ida.yaml").read_text("utf-8")


def test_saving_an_older_copy_of_a_file_loses_no_growth(write, run, kit):
    typed = "characters: [{system: sips, name: Gran, stage: adult}]\nconsequences: {standard: no}\n"
    kit(write(typed).name)
    run("advance night.yaml --new-skill Juggling")
    assert "Juggling" in Path("night.yaml").read_text("utf-8")
    write(typed)
    assert skills(heroes("night.yaml")["Gran"]) == {"Juggling"}
    edit("night.yaml", "adult", "adult, earned: {}")
    assert not skills(heroes("night.yaml")["Gran"])


def test_the_second_elsa_keeps_her_hero_when_the_first_goes(write, kit):
    elsas = [f"  - {{name: Elsa, player: {player}, {ROLLED}}}\n" for player in ("Mia", "Sam")]
    second = kit(write("characters:\n" + "".join(elsas)).name).night.party[1].character
    assert kit(write("characters:\n" + elsas[1]).name).night.party[0].character == second


def test_heroes_with_no_names_keep_theirs_when_another_is_put_first(write, kit):
    nameless = "".join(f"  - {{player: {player}, {ROLLED}}}\n" for player in ("Mia", "Sam"))
    kit(write(f"characters:\n{nameless}").name)
    before = heroes("night.yaml")
    write(f"characters:\n  - {{player: Leo, {ROLLED}}}\n{nameless}")
    assert before.items() <= heroes("night.yaml").items() and len(heroes("night.yaml")) == 3


def test_children_in_a_class_list_grow_join_leave_and_are_away(write, run, kit):
    write(CLASS, "class.csv")
    kit(write("characters: [class.csv]").name)
    before = heroes("night.yaml")
    run("advance night.yaml --who Ben --new-skill Drumming")
    run("next night.yaml --away Ben")
    write("Name\nChloé\nBen\nDev\n", "class.csv")
    week = kit("night-2.yaml").night
    assert [hero.name for hero in week.adventure.heroes] == ["Chloé", "Dev"]
    assert heroes("night-2.yaml")["Chloé"] == before["Chloe"]
    assert heroes("night-2.yaml")["Dev"] != before["Amira"]
    assert "Drumming" not in text_of("sheets")
    run("next night-2.yaml")
    kit("night-3.yaml")
    assert "Drumming" in text_of("sheets") and "Dev" not in text_of("sheets")


def test_a_child_who_has_left_stays_out_of_later_weeks(printed, run):
    run("next friday.yaml")
    append("friday-2.yaml", "left: [Ole]\n")
    run("next friday-2.yaml")
    assert list(heroes("friday-3.yaml")) == ["Ida"]


def test_a_character_file_is_the_hero_whom_its_scenario_printed(write, run, kit):
    write(f"{{name: Mia, {ROLLED}}}", "kid.yaml")
    kit(write("characters: [kid.yaml]").name)
    before = heroes("night.yaml")["Mia"]
    run("advance kid.yaml --seed 3 --new-skill Juggling")
    assert heroes("night.yaml")["Mia"] == before | {"earned": {"skills": {"Juggling": "1"}}}
    write("{seed: 8, characters: [kid.yaml]}", "other.yaml")
    assert "--scenario" in run("advance kid.yaml --new-skill Knots", status=1)


def test_dice_are_rolled_for_the_hero_as_they_are_now(printed, run):
    run("advance friday.yaml --who Ida --new-skill Juggling")
    faces = int(printed["Ida"]["attributes"]["feet"][1:])
    odds = json.loads(
        run(f"odds friday.yaml feet --who Ida --skill Juggling --difficulty {faces + 1} --json"),
    )
    assert odds["success"] == f"1/{faces}"


def test_with_no_journal_next_invents_nobody(write, run, kit):
    write(FRIDAY, "friday.yaml")
    assert "no journal" in run("next friday.yaml", status=1)
    assert list(files_in()) == ["friday.yaml"]
    on_paper = kit("friday.yaml --seed 77 --only sheets").night.party[0].character
    run("next friday.yaml --seed 77")
    assert kit("friday-2.yaml").night.party[0].character == on_paper


def test_a_saved_copy_never_takes_the_place_of_another_file(write, kit):
    write("mine", "output/characters/ida.yaml")
    write(FRIDAY.replace("Ole", "Con"), "friday.yaml")
    for _ in range(2):
        kit("friday.yaml")
    assert sorted(path.name for path in Path("output/characters").iterdir()) == [
        "con-1.yaml",
        "ida-2.yaml",
        "ida.yaml",
    ]
    assert "Ida" in Pdf(Path("output/sheets.pdf")).text


def test_last_weeks_growth_can_be_recorded_for_a_child_who_is_away_now(printed, run):
    run("next friday.yaml --away Ole")
    run("advance friday-2.yaml --who Ole --new-skill Juggling")
    assert skills(heroes("friday.yaml")["Ole"]) == {"Juggling"}
