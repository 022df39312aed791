"""printgen replaces only what it wrote."""

import errno
import shutil
from pathlib import Path

import pytest
from pypdf import PdfWriter

import printgen

CARDS = "consequences: {standard: no, cards: [{name: Tired}]}"
TABLE = "tables: [{name: Snacks, rows: [Jam, Toast]}]"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_kit_is_replaced_by_the_next(write, run):
    run(f"build {write(CARDS)}")
    before = Path("output/consequences.pdf").read_bytes()
    run(f"build {write(CARDS.replace('Tired', 'Sad'))}")
    assert Path("output/consequences.pdf").read_bytes() != before


@pytest.mark.parametrize("name", ["kit.pdf", "consequences.pdf"])
def test_a_familys_own_file_of_the_same_name_stops_the_build(write, run, tmp_path, name):
    write(b"%PDF-1.7 my own", f"output/{name}")
    before = contents(tmp_path / "output")
    assert name in run(f"build {write(CARDS)}", status=1)
    assert contents(tmp_path / "output") == before


def test_a_pdf_that_was_saved_again_by_a_viewer_is_the_familys(write, run):
    run(f"build {write(CARDS)}")
    filled_in = PdfWriter("output/kit.pdf", incremental=True)
    filled_in.add_metadata({"/Subject": "Typed by Mia"})
    filled_in.write("filled.pdf")
    shutil.move("filled.pdf", "output/kit.pdf")
    assert "only its own files" in run("build night.yaml", status=1)


def test_a_link_is_not_written_through_even_to_a_kit(write, run):
    run(f"build {write(CARDS)} -o kept")
    before = contents(Path("kept"))
    Path("output").mkdir()
    Path("output/kit.pdf").symlink_to("../kept/kit.pdf")
    assert "kit.pdf" in run("build night.yaml", status=1)
    assert contents(Path("kept")) == before


def test_a_loop_of_links_as_the_output_is_explained(write, run):
    Path("loop").symlink_to("loop")
    assert "could not be written" in run(f"build {write(CARDS)} -o loop", status=1)


def test_a_site_is_replaced_but_not_a_familys_own_page(write, run):
    run(f"site {write(TABLE)} -o www")
    run(f"site {write(TABLE.replace('Snacks', 'Lunch'))} -o www")
    assert "Lunch" in Path("www/index.html").read_text("utf-8")
    write("<h1>Our family</h1>", "www/index.html")
    assert "index.html" in run("site night.yaml -o www", status=1)
    assert Path("www/index.html").read_text() == "<h1>Our family</h1>"


def test_a_site_from_before_signatures_is_replaced(write, run):
    for name in ("index.html", "sips-dice.html"):
        write('<link rel="stylesheet" href="site.css">', f"www/{name}")
    for name in ("site.css", "rollers.js"):
        write("/* older */", f"www/{name}")
    run(f"site {write(TABLE)} -o www")
    assert "Snacks" in Path("www/index.html").read_text("utf-8")


def test_a_file_that_a_viewer_holds_stops_the_build_before_any_is_replaced(write, run, monkeypatch, tmp_path):
    run(f"build {write(CARDS)}")
    before, really_open = contents(tmp_path / "output"), Path.open

    def open_unless_held(path, mode="r", *rest, **options):
        if path.name == "consequences.pdf" and "r" not in mode:
            raise PermissionError(errno.EACCES, "In use")
        return really_open(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", open_unless_held)
    assert "open in a viewer" in run(f"build {write(CARDS.replace('Tired', 'Sad'))}", status=1)
    assert contents(tmp_path / "output") == before


def test_a_failure_part_way_says_which_files_are_new(write, run, monkeypatch):
    really_replace = Path.replace

    def replace_only_the_kit(draft, target):
        if Path(target).name != "kit.pdf":
            raise PermissionError(errno.EACCES, "In use")
        return really_replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_only_the_kit)
    assert "these are new and the rest are old: kit.pdf" in run(f"build {write(CARDS)}", status=1)


def test_files_from_outside_the_scenarios_folder_are_named(write, run, tmp_path):
    private = write("name\nHiccups", "private/list.csv")
    write("name\nHiccups", "game/lists/list.csv")
    inside = write("consequences: {cards: lists/list.csv}", "game/inside.yaml")
    assert printgen.build(inside, only="consequences", dry_run=True).outside == ()
    outside = write("consequences: {cards: ../private/list.csv}", "game/outside.yaml")
    assert str(private.resolve()) in run(f"build {outside} --only consequences")
