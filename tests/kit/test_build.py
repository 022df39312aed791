import re

import pytest
from PIL import Image, ImageChops

import printgen
from printgen.inputs.bundled import template_file
from printgen.kit import PART_NAMES
from printgen.kit.plan import plan_kit
from tests.pdfs import PAPERS

PIP = "{system: sips, name: Pip, attributes: random, skills: random, power: random}"
TABLE = "tables: [{name: Snacks, rows: [Jam, Toast]}]"


@pytest.mark.parametrize("paper", PAPERS)
def test_space_pirates_for_two_children_is_twelve_sheets_or_fewer(paper, tmp_path):
    """`test_library_pages.py` tries each role-playing game at its longest."""
    starter = template_file("starters", "space-pirates.yaml")
    kit = printgen.build(starter, paper=paper, seed=1, output=tmp_path, dry_run=True)
    assert 0 < sum(kit.sheets.values()) <= 12
    assert kit.warnings == ()
    assert list(tmp_path.iterdir()) == []


def test_a_scenario_gets_only_what_it_needs(build):
    assert [path.name for path in build(TABLE).kit.files] == ["kit.pdf", "tables.pdf"]


def test_only_writes_just_that_part(build):
    built = build(f"characters: [{PIP}]", only="consequences")
    assert [path.name for path in built.folder.rglob("*")] == ["consequences.pdf"]


def test_a_part_that_the_scenario_lacks_is_an_error(build):
    with pytest.raises(printgen.InputError, match="no such part"):
        build(TABLE, only="board")


def test_an_error_writes_nothing_and_keeps_the_old_kit(command, write, tmp_path):
    write(b"old", "output/kit.pdf")
    result = command("build", write("tables: [{name: Snacks, die: d6, rows: {1-2: Jam}}]"))
    assert result.exit_code == 1
    assert "faces 3-6" in result.output
    assert [(path.name, path.read_bytes()) for path in (tmp_path / "output").iterdir()] == [("kit.pdf", b"old")]


def test_it_ends_by_saying_what_it_wrote_and_how_to_print_it(command, write):
    result = command("build", write(TABLE), "--paper", "LETTER")
    assert result.exit_code == 0
    assert "tables.pdf" in result.output
    assert result.output.splitlines()[-1].startswith("That is 1 sheet of Letter paper. Print at 100%")


def test_long_work_shows_its_progress(command, write):
    result = command("build", write("consequences: {copies: 25}"), "--only", "consequences")
    assert re.search(r"Making consequences \(0 of \d+ pages done\)", result.stderr)


def test_with_no_seed_one_is_picked_that_makes_the_kit_again(build):
    first = build(f"characters: [{PIP}]", seed=None, only="sheets")
    (seed,) = re.findall(r"seed (\d+)", first["sheets"].text)
    again = build(f"characters: [{PIP}]", seed=int(seed), only="sheets")
    assert again["sheets"].path.read_bytes() == first["sheets"].path.read_bytes()


def test_a_rolled_character_is_saved_and_prints_the_same_sheet(write, tmp_path, build):
    built = build(PIP)
    saved = built.folder / "characters" / "pip.yaml"
    assert "random" not in saved.read_text("utf-8")
    assert printgen.check(saved) == []
    assert build(saved.read_text("utf-8"), only="sheets")["sheets"].text == built["sheets"].text


def test_a_saved_character_finds_its_portrait_when_the_family_folder_has_moved(write, tmp_path):
    Image.new("RGB", (60, 80), "orange").save(write(b"", "home/photos/pip.jpg"))
    hero = "{system: rocket-house, name: Pip, traits: random, portrait: photos/pip.jpg}"
    printgen.build(write(hero, "home/pip.yaml"), output=tmp_path / "home" / "output")
    saved = (tmp_path / "home").rename(tmp_path / "moved") / "output" / "characters" / "pip.yaml"
    assert "portrait: ../../photos/pip.jpg" in saved.read_text("utf-8")
    assert printgen.check(saved) == []


def test_a_saved_character_is_never_overwritten_by_another_roll(write, tmp_path):
    grown = write("system: sips\nname: Pip  # has played since", "characters/pip.yaml")
    printgen.build(write(PIP), output=tmp_path, seed=2)
    assert "has played since" in grown.read_text("utf-8")
    assert (tmp_path / "characters" / "pip-2.yaml").exists()


def test_adding_a_character_does_not_roll_the_others_again(build):
    alone = build(f"characters: [{PIP}]", only="sheets")["sheets"].pages[0].text
    assert build(f"characters: [{PIP.replace('Pip', 'Bo')}, {PIP}]", only="sheets")["sheets"].pages[1].text == alone


def test_outline_ink_has_no_colour_in_either_engine(build):
    for page in build(PIP, ink="outline")["kit"].pages:
        red, green, blue = page.picture(2).split()
        assert ImageChops.difference(red, green).getbbox() is ImageChops.difference(red, blue).getbbox() is None


def test_every_part_can_be_asked_for_by_name(write):
    rest = "adventure: runaway-egg\ndecks: [{name: Loot, cards: [Crown]}]\nspace_pirates: {scale: micro}"
    everything = write(f"characters: [{PIP}]\n{rest}")
    for name in PART_NAMES:
        assert list(plan_kit([everything], only=[name]).parts) == [name]


def test_the_public_api_is_these_names():
    assert printgen.__all__ == ["InputError", "Kit", "PrintgenError", "Problem", "build", "check"]
    assert all(getattr(printgen, name) for name in printgen.__all__)
    assert dir(printgen) == sorted([*printgen.__all__, "__version__"])


def test_check_takes_the_settings_of_build_and_each_front_names_its_own(write, command):
    assert printgen.check(write(TABLE), paper="letter") == []
    (problem,) = printgen.check(write(TABLE), paper="napkin")
    assert (problem.file, problem.keys) == ("keyword arguments", ("paper",))
    assert "command line:1: error" in command("build", write(TABLE), "--base-url", "nowhere").output
