"""A hero who was rolled is never lost, and never rolled again by accident."""

import shutil
from pathlib import Path

import yaml

import printgen
from printgen.scenario.kept_seeds import RECORD
from tests.pdfs import Pdf

MIA = "{system: sips, name: Mia, attributes: random, skills: random, power: random}"
NIGHT = f"characters: [{MIA}]\nconsequences: {{standard: no}}"


def saved():
    return sorted(path.name for path in Path("output/characters").iterdir())


def test_building_again_into_a_folder_keeps_its_heroes_whatever_was_built_between(write, run):
    run(f"build {write(NIGHT)} --only sheets")
    first = Pdf(Path("output/sheets.pdf")).text
    run(f"build {write(NIGHT.replace('Mia', 'Leo'), 'other.yaml')} --only sheets")
    run("build night.yaml")
    assert Pdf(Path("output/sheets.pdf")).text == first
    assert saved() == ["mia.yaml"]
    seeds = {printgen.build("night.yaml", output="elsewhere", only="sheets", dry_run=True).seed for _ in range(2)}
    assert seeds != {printgen.build("night.yaml", only="sheets", dry_run=True).seed}


def test_a_kit_with_no_record_gives_its_seed_and_a_grown_hero_is_left_alone(write, run):
    run(f"build {write(NIGHT)} --seed 4321")
    Path("output", RECORD).unlink()
    run("advance output/characters/mia.yaml --new-skill Juggling")
    assert "with seed 4321" in run("build night.yaml")
    assert saved() == ["mia.yaml"]
    assert "Juggling" in Path("output/characters/mia.yaml").read_text("utf-8")


def test_a_seed_written_in_later_wins(write, run):
    run(f"build {write(NIGHT)} --only sheets")
    assert "with seed 200000" in run(f"build {write(NIGHT + chr(10) + 'seed: 200000')} --only sheets --dry-run")


def test_the_hero_who_grows_is_the_one_who_was_printed(write, run):
    write(MIA, "kid.yaml")
    run(f"build {write('{seed: 7, characters: [kid.yaml], consequences: {standard: no}}')}")
    shutil.move("output/characters/mia.yaml", "printed.txt")
    run("advance kid.yaml --seed 3 --new-skill Juggling")
    printed, grown = (yaml.safe_load(Path(name).read_text("utf-8")) for name in ("printed.txt", "kid.yaml"))
    assert [grown[key] for key in ("attributes", "skills")] == [printed[key] for key in ("attributes", "skills")]

    write(MIA, "kid.yaml")
    write("{seed: 8, characters: [kid.yaml]}", "other.yaml")
    assert "--scenario" in run("advance kid.yaml --new-skill Juggling", status=1)


def test_a_name_that_windows_keeps_for_a_device_is_saved_under_another(write, run):
    run(f"build {write(NIGHT.replace('Mia', 'Con'))}")
    assert saved() == ["con-1.yaml"]
