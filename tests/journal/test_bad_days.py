"""Every write is all or nothing, and a journal that can't be read is never overwritten."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from printgen.inputs import writing
from tests.journal.family import FRIDAY, files_in, heroes

JOURNAL = Path("friday.journal.yaml")
CARDS = """\
title: {0}
consequences: {{standard: no, cards: [{{name: {0}}}]}}
decks: [{{name: Loot, cards: [{0}]}}]
"""
KILLED_AT = """
import os, sys
from printgen.cli.main import main
moves, replace = iter(range(int(sys.argv[1]))), os.replace
def replace_or_die(source, target):
    if "printgen-" in str(source) + str(target) and next(moves, None) is None:
        os._exit(9)
    replace(source, target)
os.replace = replace_or_die
main(sys.argv[2:])
"""


def is_killed(move, *words):
    return (
        subprocess.run(
            [sys.executable, "-c", KILLED_AT, str(move), *words],
            capture_output=True,
        ).returncode
        == 9
    )


@pytest.fixture
def printed(write, kit):
    kit(write(FRIDAY, "friday.yaml").name)
    return heroes("friday.yaml")


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[: data.index(b"    printed:")], "its end is missing"),
        (lambda data: data.replace(b"weeks:", b"weeks: ["), "can't be read"),
        (lambda data: data.replace(b"smile: d", b"smile: x"), "damaged"),
        (lambda data: data.replace(b"  ida:\n", b"  ada:\n"), 'the hero "ida" is missing'),
        (lambda data: b"a: &a [x]\nb: *a\n" + data, "damaged"),
        (lambda data: b"[" * 200_000, "damaged"),
        (lambda data: data.replace(b"format: 1", b"format: 2"), "newer printgen"),
    ],
)
def test_a_damaged_or_newer_journal_is_refused_and_left_as_it_is(printed, run, damage, says):
    JOURNAL.write_bytes(damage(JOURNAL.read_bytes()))
    before = files_in()
    for line in (
        "build",
        "next",
        "journal",
        "advance --who Ida --new-skill Juggling",
        "build --who Ida",
    ):
        said = run(f"{line} friday.yaml", status=1)
        assert says in said and JOURNAL.name in said
    assert files_in() == before


def test_a_later_week_whose_journal_is_gone_says_so_and_finds_one_that_was_renamed(printed, run):
    run("next friday.yaml")
    JOURNAL.rename("ours.journal.yaml")
    assert heroes("friday-2.yaml") == printed
    Path("ours.journal.yaml").unlink()
    assert 'The journal "friday.journal.yaml" is missing' in run("build friday-2.yaml", status=1)


def test_a_journal_among_the_files_of_a_command_is_passed_over(printed, run):
    assert "No problems" in run(f"check friday.yaml {JOURNAL}")


def fill_the_disk_for(monkeypatch, name):
    write = writing._write

    def write_unless_full(path, data):
        write(path, data[:10])
        if name in path.name:
            raise OSError(errno.ENOSPC, "No space")
        write(path, data)

    monkeypatch.setattr(writing, "_write", write_unless_full)


def test_without_its_journal_the_kit_is_still_made_with_a_warning(write, kit, monkeypatch):
    fill_the_disk_for(monkeypatch, "journal")
    kit(write(FRIDAY, "friday.yaml").name)
    assert "The kit was made, but not its journal" in kit.said
    assert [name for name in files_in() if "output" not in name] == ["friday.yaml"]
    assert Path("output/sheets.pdf").exists()


@pytest.mark.parametrize("name", ["journal", "friday-2"])
def test_next_on_a_full_disk_writes_nothing(printed, run, monkeypatch, name):
    before = files_in()
    fill_the_disk_for(monkeypatch, name)
    assert "The disk is full" in run("next friday.yaml", status=1)
    assert files_in() == before


def test_a_kit_that_cannot_be_written_is_not_recorded(write, run, monkeypatch):
    fill_the_disk_for(monkeypatch, "decks")
    run(f"build {write(CARDS.format('Old'))}", status=1)
    assert list(files_in()) == ["night.yaml"]


@pytest.mark.parametrize("move", [0, 1])
def test_a_killed_next_is_as_if_it_had_not_run(printed, run, move):
    assert is_killed(move, "next", "friday.yaml")
    assert len(json.loads(run("journal friday.yaml --json"))["weeks"]) == 1
    assert "Week 2" in run("next friday.yaml")
    assert heroes("friday-2.yaml") == printed
    assert not list(Path().glob(".*"))


def test_a_killed_build_leaves_the_old_kit_or_the_new_and_never_a_mix(write, run, monkeypatch):
    run(f"build {write(CARDS.format('Old'))}")
    old = files_in("output")
    write(CARDS.format("New"))
    replace, moments = os.replace, []

    def replace_and_look(source, target):
        replace(source, target)
        moments.append(
            {name: data for name, data in files_in("output").items() if name.endswith(".pdf")},
        )

    monkeypatch.setattr(os, "replace", replace_and_look)
    run("build night.yaml")
    new = files_in("output")
    assert len(moments) > len(new) > 2 and not old.items() & new.items()
    for files in moments:
        assert "output/kit.pdf" in files
        assert files.items() <= old.items() or files.items() <= new.items()


def test_runs_at_once_take_turns(printed, run):
    lines = ["next friday.yaml"] * 2
    lines += [f"advance friday.yaml --who {name} --new-skill Knots" for name in printed]
    runs = [
        subprocess.Popen(
            [sys.executable, "-m", "printgen", *line.split()],
            stdout=subprocess.DEVNULL,
        )
        for line in lines
    ]
    assert [one.wait() for one in runs] == [0] * 4
    weeks = json.loads(run("journal friday.yaml --json"))["weeks"]
    assert [week["file"] for week in weeks] == ["friday.yaml", "friday-2.yaml", "friday-3.yaml"]
    assert all("earned" in hero for hero in heroes("friday-3.yaml").values())


def test_a_file_that_a_scanner_holds_for_a_moment_is_written_after_all(tmp_path, monkeypatch):
    replace, refusals = os.replace, [32, 5]

    def replace_when_let_go(source, target):
        if refusals:
            trouble = PermissionError(errno.EACCES, "In use")
            trouble.winerror = refusals.pop()
            raise trouble
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace_when_let_go)
    writing.replace_files({tmp_path / "kit.pdf": b"new"})
    assert files_in(tmp_path) == {(tmp_path / "kit.pdf").as_posix(): b"new"}
