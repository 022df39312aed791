import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.inputs.helpers import card

OLD_KIT = b"%PDF /Producer (printgen)\nstartxref"


@pytest.mark.parametrize(
    ("where", "trouble", "advice"),
    [
        ((Path, "replace"), PermissionError(errno.EACCES, "In use"), "open in a viewer, close it"),
        ((os, "fsync"), OSError(errno.ENOSPC, "No space"), "The disk is full"),
        ((os, "fsync"), KeyboardInterrupt(), "run the command again"),
    ],
)
def test_the_old_kit_stays_whole_and_the_message_says_what_to_do(write, command, monkeypatch, where, trouble, advice):
    old = write(OLD_KIT, "out/kit.pdf")

    def fail(*_):
        raise trouble

    monkeypatch.setattr(*where, fail)
    result = command("build", write(card("name: Tired")), "-o", "out")
    assert (result.exit_code, advice in result.output) == (1, True)
    assert old.read_bytes() == OLD_KIT
    assert list(old.parent.iterdir()) == [old]


def test_an_output_folder_that_is_a_file_is_explained(write, command):
    result = command("build", write(card("name: Tired")), "-o", write("x", "out"))
    assert (result.exit_code, "Choose another place" in result.output) == (1, True)


def test_nothing_is_written_if_there_is_an_error(write, command, tmp_path):
    assert command("build", write(card("name: Tired", "copies: lots")), "-o", "out").exit_code == 1
    assert not (tmp_path / "out").exists()


def test_a_problem_with_an_emoji_can_be_shown_in_a_windows_code_page(write):
    words = [sys.executable, "-m", "printgen", "check", write("papr: 🧦")]
    result = subprocess.run(words, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, result.stderr, b"papr: ?" in result.stdout) == (1, b"", True)


def test_ctrl_c_while_the_program_is_still_loading_is_no_traceback(write, tmp_path):
    write("raise KeyboardInterrupt", "click.py")
    result = subprocess.run([sys.executable, "-m", "printgen", "build"], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (1, "Stopped.\n")
