"""A week prints what the others haven't, and anything can be printed again as it was."""

import json
from pathlib import Path

import pytest
from PIL import Image

import printgen
from printgen.adventures.library import Library
from printgen.core.problems import PrintgenError
from printgen.inputs.content import ContentFiles
from printgen.journal.week import open_week
from printgen.kit.next_file import following_name
from tests.journal.family import (
    FRIDAY,
    ROLLED,
    TWO_ENDINGS,
    append,
    edit,
    files_in,
    heroes,
    text_of,
)
from tests.pdfs import Pdf

OWN = """\
decks:
  - {name: Loot, cards: [{name: Crown, text: Too big.}, {name: Map, picture: map.png}]}
  - {name: Shop, cards: [{name: Crown, text: Half price.}]}
tables:
  - {name: Weather, rows: [Sun, Rain, Wind, Snow]}
"""


@pytest.fixture
def second_week(write, run, kit):
    """friday.yaml has been built, with decks and a table, and friday-2.yaml begun."""
    Image.new("RGB", (40, 40), "orange").save(write(b"", "map.png"))
    kit(write(FRIDAY + OWN, "friday.yaml").name)
    run("next friday.yaml")


def things(plan):
    """What a plan prints, apart from its story and spare Consequences."""
    return sorted(name for name in plan.printed if not name.startswith("Consequences/"))


def test_a_later_week_is_eight_sheets_at_most_with_both_heroes_grown(write, run):
    write(FRIDAY + "paper: letter\nextras: [dice]\n")
    run("build night.yaml")
    for name in ("Ida", "Ole"):
        run(f"advance night.yaml --who {name} --new-skill Juggling")
    run("next night.yaml")
    kit = printgen.build("night-2.yaml")
    assert (kit.paper, kit.warnings) == ("letter", ())
    assert len(Pdf(Path("output/kit.pdf")).pages) <= 8
    assert ["Juggling" in page.text for page in Pdf(Path("output/sheets.pdf")).pages] == [
        True,
        True,
    ]
    first = files_in("output")
    printgen.build("night-2.yaml")
    assert files_in("output") == first


def test_nothing_is_printed_twice_whoever_earns_when(second_week, run, kit):
    run("advance friday.yaml --who Ida --new-skill Juggling")
    second = kit("friday-2.yaml")
    run("advance friday-2.yaml --who Ole --new-skill Whistling")
    run("next friday-2.yaml --adventure " + second.night.adventure.id)
    third = kit("friday-3.yaml")
    assert (things(second), things(third)) == (["sheet of Ida"], ["sheet of Ole"])
    assert not second.printed.keys() & third.printed.keys()
    assert kit("friday-2.yaml").printed == second.printed


def test_a_tick_recorded_after_next_brings_that_sheet_once(second_week, run, kit):
    skill = next(iter(heroes("friday.yaml")["Ida"]["skills"]))
    run(f"advance friday-2.yaml --who Ida --mark {skill!r}")
    assert things(kit("friday-2.yaml")) == ["sheet of Ida"]
    run("next friday-2.yaml")
    assert things(kit("friday-3.yaml")) == []


def test_a_hero_and_a_card_added_after_the_build_print_next_week(write, run, kit):
    kit(write(FRIDAY).name)
    append(
        "night.yaml",
        f"  - {{name: Pip, {ROLLED}}}\nconsequences: {{cards: [{{name: Soggy Socks}}]}}\n",
    )
    run("next night.yaml")
    kit("night-2.yaml")
    assert "Pip" in text_of("sheets") and "Ida" not in text_of("sheets")
    assert "Soggy Socks" in text_of("consequences")


def test_a_reworded_card_a_longer_table_and_another_photo_print(second_week, kit):
    assert things(kit("friday-2.yaml")) == []
    edit("friday-2.yaml", "Half price.", "Sold out.")
    edit("friday-2.yaml", "Snow", "Snow, Fog, Hail")
    Image.new("RGB", (40, 40), "blue").save("map.png")
    assert things(kit("friday-2.yaml")) == ["Loot/Map", "Shop/Crown", "table Weather"]
    assert "Sold out." in text_of("decks") and "Too big." not in text_of("decks")


def test_a_card_is_reprinted_from_the_deck_that_is_named(second_week, run):
    run("build friday-2.yaml --card shop/crown -o one")
    run("build friday-2.yaml --card crown -o both")
    assert "Half price." in text_of("decks", "one") and "Too big." not in text_of("decks", "one")
    assert "Half price." in text_of("decks", "both") and "Too big." in text_of("decks", "both")


def test_a_sheet_and_lost_cards_are_reprinted_whatever_the_week_leaves_out(second_week, run):
    run("build friday-2.yaml --who ida --card tired --card tired --card lost-power -o again")
    assert sorted(files_in("again")) == ["again/consequences.pdf", "again/sheets.pdf"]
    cards = text_of("consequences", "again")
    assert (cards.count("Tired"), "Lost Super Power" in cards, "Scared" in cards) == (
        2,
        True,
        False,
    )
    assert 'Did you mean "Tired"?' in run("build friday-2.yaml --card tierd", status=1)
    assert 'Did you mean "Ole"?' in run("build friday-2.yaml --who Olee", status=1)


def test_a_story_is_reprinted_as_it_was_whatever_has_become_of_the_heroes(second_week, run, kit):
    run("build friday.yaml --only guide --only map -o before")
    for skill in ("Running", "Sneaking", "Kind", "Strong", "Brave"):
        run(f"advance friday.yaml --who Ida --new-skill {skill}x")
    edit(
        "friday.yaml",
        "Ole, system: sips, appearance: random",
        "Ole Bull, system: sips, appearance: {hair: braids}",
    )
    append("friday-2.yaml", "left: [Ida]\n")
    kit("friday-2.yaml")
    run("build friday.yaml --only guide --only map -o after")
    assert list(files_in("after").values()) == list(files_in("before").values())


def test_another_language_prints_the_sheets_and_the_guide_again(second_week, kit):
    plan = kit("friday-2.yaml --language de")
    assert {"sheet of Ida", "sheet of Ole", "guide to sips", "table Weather"} <= set(plan.printed)
    assert "Lächeln" in text_of("sheets")


def test_blank_sheets_are_not_the_heroes_and_spares_come_beside_theirs(write, run, kit):
    kit(f"{write(FRIDAY).name} --blank")
    run("next night.yaml")
    append("night-2.yaml", "extras: [spare-sheets]\n")
    kit("night-2.yaml")
    pages = Pdf(Path("output/sheets.pdf")).pages
    assert [("Ida" in page.text, "Ole" in page.text) for page in pages] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_everything_can_be_had_again_without_counting_twice(second_week, kit):
    only_new = kit("friday-2.yaml").printed
    assert kit("friday-2.yaml --everything").printed == only_new
    assert "Ida" in text_of("sheets") and "Too big." in text_of("decks")


def test_next_on_an_earlier_week_goes_on_from_the_latest(second_week, run):
    run("next friday-2.yaml")
    assert 'follows "friday-3.yaml"' in run("next friday.yaml")
    weeks = json.loads(run("journal friday-2.yaml --json"))["weeks"]
    assert [week["file"] for week in weeks] == [
        "friday.yaml",
        "friday-2.yaml",
        "friday-3.yaml",
        "friday-4.yaml",
    ]
    assert len({week["adventure"] for week in weeks}) == 4


def test_an_ending_is_recorded_and_played_nights_bring_keepsakes(write, run, kit):
    night = kit(write(FRIDAY.replace("adventure: runaway-egg", TWO_ENDINGS)).name).night
    assert "no ending called" in run("next night.yaml --ending nonsense", status=1)
    run(f"next night.yaml --ending {night.adventure.endings[0].id} --away Ole")
    run("next night-2.yaml")
    journal = json.loads(run("journal night.yaml --json"))
    assert [week["ending"] for week in journal["weeks"]] == [
        night.adventure.endings[0].id,
        None,
        None,
    ]
    assert [len(hero["keepsakes"]) for hero in journal["heroes"]] == [2, 1]
    assert kit("night-3.yaml").night.memory.nights[0].ending == night.adventure.endings[0].id
    assert "without Ole" in run("journal night.journal.yaml")


def test_a_story_played_from_a_file_counts_as_played(write, run):
    first = Library(ContentFiles()).stories_of("dinosaurs")[0]
    run(f"new ours.yaml --adventure {first}")
    write(FRIDAY.replace("runaway-egg", "ours.yaml") + "seed: 1\n")
    run("next night.yaml")
    assert first not in Path("night-2.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "following"),
    [
        ("friday", "friday-2"),
        ("week1", "week2"),
        ("week09", "week10"),
        ("2026-12-31", "2027-01-07"),
        ("club 2026-02-26", "club 2026-03-05"),
        ("club2026", "club2026-2"),
        ("31-12-26", "31-12-26-2"),
    ],
)
def test_next_weeks_file_gets_a_sensible_name(tmp_path, name, following):
    assert following_name(tmp_path / f"{name}.yaml", 2).stem == following


def test_in_another_folder_a_week_still_finds_the_files_that_it_names(second_week, run):
    run("next friday-2.yaml -o later/week.yaml")
    assert printgen.check("later/week.yaml") == []
    assert heroes("later/week.yaml") == heroes("friday.yaml")


def test_a_look_goes_with_a_week_into_a_new_folder(write, run):
    Path("look").mkdir()
    write("sips: {attributes: {smile: {name: Sparkle}}}", "look/words.yaml")
    write("seed: 1\nlook: look\n" + FRIDAY, "friday.yaml")
    run("next friday.yaml -o later/week.yaml")
    run("build later/week.yaml --who Ida")
    assert "Sparkle" in text_of("sheets")


def test_space_pirates_goes_on_to_the_next_mission_and_prints_only_what_that_adds(write, run):
    write("space_pirates: {mission: 2, crew: [Ida, Ole], ship: random}")
    run("build night.yaml")
    run("next night.yaml --ending won")
    assert sum(printgen.build("night-2.yaml", output="second").sheets.values()) <= 2
    assert [week["mission"] for week in json.loads(run("journal night.yaml --json"))["weeks"]] == [
        2,
        3,
    ]


def test_next_overwrites_nothing_and_writes_nothing_on_an_error(write, run):
    write(FRIDAY + "seed: 4\n")
    write("mine", "taken.yaml")
    write("tables: [{name: Weather, rows: [Sun, Rain]}]", "tables.yaml")
    before = files_in()
    assert "already exists" in run("next night.yaml -o taken.yaml", status=1)
    assert "nowhere" in run("next night.yaml --adventure nowhere", status=1)
    assert 'Did you mean "Ole"?' in run("next night.yaml --away Olee", status=1)
    assert "no heroes" in run("next tables.yaml", status=1)
    assert files_in() == before


def test_several_weeks_given_to_one_build_are_refused_with_the_one_to_give(second_week):
    with pytest.raises(PrintgenError, match=r'different weeks.*such as "friday-2\.yaml"'):
        open_week([Path("friday.yaml"), Path("friday-2.yaml")])
