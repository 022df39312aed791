"""Pango is really kept from loading: a broken copy stands ahead of it on the library path."""

import os
import re
import subprocess
import sys

import pytest

from printgen import system
from tests.pdfs import Pdf

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="hides Pango through LD_LIBRARY_PATH")
NIGHT = """
seed: 3
characters: [{system: sips, name: Pip, attributes: random, skills: random, power: random}]
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("no-pango")
    for name in ("libpango-1.0.so.0", "libpango-1.0.so"):
        (folder / name).write_bytes(b"")
    (folder / "night.yaml").write_text(NIGHT)
    return folder


@pytest.fixture(scope="module")
def chromium(folder):
    """Chromium uses Pango too, so it is let see the real one."""
    script = folder / "chromium"
    script.write_text(f'#!/bin/sh\nunset LD_LIBRARY_PATH\nexec "{system.find_browser()}" "$@"\n')
    script.chmod(0o755)
    return str(script)


def run(folder, *words, browser="none"):
    environment = os.environ | {"LD_LIBRARY_PATH": str(folder), system.BROWSER_VARIABLE: browser}
    return subprocess.run(
        [sys.executable, "-m", "printgen", *words], cwd=folder, env=environment, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def built(folder):
    return run(folder, "build", "night.yaml")


def test_with_no_browser_pieces_are_still_pdfs_and_pages_become_html(folder, built):
    assert (built.returncode, built.stderr) == (0, "")
    written = sorted(path.name for path in (folder / "output").glob("*.*"))
    assert written == ["consequences.pdf", "guide.html", "kit.pdf", "sheets.pdf", "tables.html"]
    assert "Tired" in Pdf(folder / "output" / "kit.pdf").text
    assert len([line for line in built.stdout.splitlines() if "Pango" in line and "doctor" in line]) == 1


def test_the_guide_still_opens_with_the_contents(folder, built):
    assert re.search(r'<div id="contents"[^>]*><svg', (folder / "output" / "guide.html").read_text("utf-8"))


def test_the_html_needs_no_other_file(folder, built):
    html = (folder / "output" / "guide.html").read_text("utf-8")
    assert set(re.findall(r'(?:src=|url\()"(\w*):?', html)) == {"data"}


def test_doctor_names_what_is_missing_and_the_remedy(folder):
    result = run(folder, "doctor")
    assert result.returncode == 0
    assert re.search(r"missing +Pango.*\n +(Run: .*pango|Install pixi)", result.stdout)
    assert 'PRINTGEN_CHROMIUM is "none", which is not a program' in result.stdout


def test_doctor_names_the_browser_in_use(folder, chromium):
    assert f"ok       {chromium}, which makes the PDFs" in run(folder, "doctor", browser=chromium).stdout


def test_a_browser_that_fails_leaves_html_and_doctor_says_why(folder):
    result = run(folder, "build", "night.yaml", "--only", "guide", "-o", "failed", browser="false")
    assert (result.returncode, [path.name for path in (folder / "failed").glob("g*")]) == (0, ["guide.html"])
    assert "it stopped with status 1 and no PDF" in run(folder, "doctor", browser="false").stdout


def test_sheets_have_their_fields_with_neither_pango_nor_a_browser(folder):
    result = run(folder, "build", "night.yaml", "--only", "sheets", "--fillable", "-o", "plain")
    sheets = Pdf(folder / "plain" / "sheets.pdf")
    assert (result.stderr, len(sheets.pages), sheets.faults()) == ("", 1, [])
    assert sheets.reader.get_fields()
