"""Pango is really kept from loading: a broken copy stands ahead of it on the library path."""

import os
import re
import subprocess
import sys

import pytest
from PIL import ImageChops, ImageFilter, ImageStat

import printgen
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


def run(folder, *words):
    environment = os.environ | {"LD_LIBRARY_PATH": str(folder)}
    return subprocess.run(
        [sys.executable, "-m", "printgen", *words], cwd=folder, env=environment, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def built(folder):
    return run(folder, "build", "night.yaml")


def test_pieces_are_still_pdfs_and_pages_become_html(folder, built):
    assert (built.returncode, built.stderr) == (0, "")
    written = sorted(path.name for path in (folder / "output").glob("*.*"))
    assert written == ["consequences.pdf", "guide.html", "kit.pdf", "sheets.html", "tables.html"]
    assert "Tired" in Pdf(folder / "output" / "kit.pdf").text
    assert len([line for line in built.stdout.splitlines() if "Pango" in line and "doctor" in line]) == 1


def test_the_guide_still_opens_with_the_contents(folder, built):
    assert re.search(r'<div id="contents"[^>]*><svg', (folder / "output" / "guide.html").read_text("utf-8"))


def test_the_html_needs_no_other_file(folder, built):
    html = (folder / "output" / "sheets.html").read_text("utf-8")
    assert set(re.findall(r'(?:src=|url\()"(\w*):?', html)) == {"data"}


@pytest.mark.parametrize("part", ["sheets", "guide", "tables"])
def test_chromium_prints_the_html_as_weasyprint_would(folder, browser, part):
    printgen.build(folder / "night.yaml", only=part, output=folder / "with-pango")
    run(folder, "build", "night.yaml", "--only", part, "-o", "alone")
    page = browser.new_page()
    page.goto((folder / "alone" / f"{part}.html").as_uri())
    page.pdf(path=folder / f"{part}.pdf", prefer_css_page_size=True)
    page.close()
    (theirs,), (ours,) = Pdf(folder / f"{part}.pdf").pages, Pdf(folder / "with-pango" / f"{part}.pdf").pages
    assert theirs.size == pytest.approx(ours.size, abs=0.3)
    assert sorted(re.sub(r"\W", "", theirs.text)) == sorted(re.sub(r"\W", "", ours.text))
    assert theirs.codes() == ours.codes()
    blurred = [one.picture(1).resize((210, 297)).convert("L").filter(ImageFilter.BoxBlur(4)) for one in (theirs, ours)]
    assert ImageStat.Stat(ImageChops.difference(*blurred)).mean[0] < 6


def test_doctor_names_what_is_missing_and_the_remedy(folder):
    result = run(folder, "doctor")
    assert result.returncode == 0
    assert re.search(r"missing +Pango.*\n +(Run: .*pango|Install pixi)", result.stdout)
