"""Growth by points, week after week, in every game."""

import pytest

import printgen
from printgen.journal.week import open_week
from printgen.kit.order import recording_of
from printgen.kit.plan import Wanted, plan_week
from tests.pdfs import Pdf

NIGHT = """
seed: 1
adventure: runaway-egg
characters:
  - {system: rocket-house, name: Fern, traits: random, powers: random}
  - {system: chop-chop, name: Doc, profession: doctor, hero_points: 1}
  - {system: sips, name: Wren, attributes: random, skills: {Art: 3, Hide: 3, Kind: 1}, power: random}
"""
CHOICES = {"Fern": ["Aim", "Charm"], "Doc": ["Climbing", "Courage"], "Wren": ["Camping", "Yodelling"]}


def play(path):
    """Records the week as a whole build does, and gives the names on the sheets that it would print."""
    week = open_week([path])
    plan = plan_week(week, Wanted())
    for file, data in recording_of(plan, week).files().items():
        file.write_bytes(data)
    return [page.bookmark for page in plan.parts["sheets"].pieces] if "sheets" in plan.parts else []


def test_every_sheet_changes_after_the_first_night_and_the_third_and_no_sooner(run, write, tmp_path):
    file, sheets, choices = write(NIGHT, "week-1.yaml"), [], {name: iter(some) for name, some in CHOICES.items()}
    assert "has not earned that yet" in run("advance week-1.yaml --who Fern --improve Aim", status=1)
    for week in (1, 2, 3):
        sheets.append(play(file))
        for name in CHOICES if week != 2 else ():
            assert "is now" in run(f"advance {file.name} --who {name} --improve {next(choices[name])}")
        assert "has not earned" in run(f"advance {file.name} --who Doc --improve Baking", status=1)
        before = set(tmp_path.glob("*.yaml"))
        run(f"next {file.name}")
        (file,) = set(tmp_path.glob("*.yaml")) - before
    assert [*sheets, play(file)] == [list(CHOICES), list(CHOICES), [], list(CHOICES)]
    printgen.build(file, output=tmp_path / "kit", who=["Doc"])
    text = Pdf(tmp_path / "kit/sheets.pdf").text
    assert "Climbing" in text and "6 of 6 spent" in text


def test_a_character_file_counts_the_nights_of_the_scenario_that_names_it(run, write):
    fern = write("system: rocket-house  # ours\nname: Fern\n", "fern.yaml")
    play(write("seed: 1\ncharacters: [fern.yaml]"))
    assert "Fern has 1 point" in run("advance fern.yaml", answers="Flying\nPiloting\n")
    assert fern.read_text().startswith("system: rocket-house  # ours\nname: Fern\nearned:")
    assert "no points to spend" in run("advance night.yaml")


@pytest.mark.parametrize("flags", ["--improve Aim --improve Charm", "--improve Aim --mark Aim"])
def test_a_mistake_in_one_option_changes_nothing(run, write, tmp_path, flags):
    play(write(NIGHT))
    before = {path: path.read_bytes() for path in tmp_path.glob("*.yaml")}
    run(f"advance night.yaml --who Fern {flags}", status=1)
    assert {path: path.read_bytes() for path in before} == before


def test_a_skill_that_rose_at_the_table_is_recorded_in_one_step_until_it_is_mastered(run, write, tmp_path):
    write(NIGHT, "night.yaml")
    run("advance night.yaml --who Wren --mark Art")
    assert "It grows to rank 4!" in run("advance night.yaml --who Wren --raised art")
    assert "can't rise any more" in run("advance night.yaml --who Wren --raised Kind --raised Art", status=1)
    printgen.build(tmp_path / "night.yaml", output=tmp_path / "out", only=["sheets"])
    sheet = Pdf(tmp_path / "out/sheets.pdf").pages[-1].text
    assert sheet.count("Mastered!") == 1 and "+4" in sheet and "+2" not in sheet.partition("How to roll")[0]
    assert "Art: 1 mark," in run("advance night.yaml --who Wren --mark Art")
