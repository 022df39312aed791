"""Real Chromium prints the flowing pages, as it does where WeasyPrint finds no Pango."""

import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from PIL import ImageChops, ImageFilter, ImageStat

import printgen
from printgen import system
from printgen.graphics.fonts import Fonts
from printgen.render.budget import Budget, OverLimitError
from printgen.render.flow import browser
from printgen.render.flow.standalone import standalone_html
from printgen.render.flow.templating import Document
from tests.pdfs import Pdf

NIGHT = """
seed: 3
title: Tea at Grandma's
characters:
  - {system: sips, name: Pip, attributes: random, skills: random, power: random}
  - {system: chop-chop, name: Adelaide}
tables: [{name: Käse & Co, rows: [Brie, Edam]}]
"""


def hide_pango(patch):
    patch.setattr("printgen.kit.typesetting.engine", lambda: SimpleNamespace(has_pango=False))


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    """WeasyPrint's, and then the browser's."""
    folder = tmp_path_factory.mktemp("routes")
    (folder / "night.yaml").write_text(NIGHT, "utf-8")
    printgen.build(folder / "night.yaml", output=folder / "weasyprint")
    with pytest.MonkeyPatch.context() as patch:
        hide_pango(patch)
        printgen.build(folder / "night.yaml", output=folder / "browser")
    return [Pdf(folder / route / "kit.pdf") for route in ("weasyprint", "browser")]


def bookmarks(reader, items):
    return [
        bookmarks(reader, item) if isinstance(item, list) else (item.title, reader.get_destination_page_number(item))
        for item in items
    ]


def links(reader):
    found = ((number, link.get_object()) for number, page in enumerate(reader.pages) for link in page.annotations or ())
    return {(number, reader.get_page_number(link["/Dest"][0].get_object())) for number, link in found}


def test_the_kit_has_the_same_bookmarks_and_links(kits):
    ours, theirs = (kit.reader for kit in kits)
    assert bookmarks(theirs, theirs.outline) == bookmarks(ours, ours.outline)
    assert "Käse & Co" in str(bookmarks(theirs, theirs.outline))
    assert links(theirs) == links(ours) != set()


def test_each_page_looks_the_same_and_is_fit_to_print(kits):
    assert kits[1].faults() == []
    assert f"In this kit: {len(kits[1].pages)} sheets" in kits[1].pages[0].text
    for pair in zip(*(kit.pages for kit in kits), strict=True):
        assert "Tea at Grandma's" in pair[1].text
        blurred = [page.picture(1).resize((210, 297)).convert("L").filter(ImageFilter.BoxBlur(4)) for page in pair]
        assert ImageStat.Stat(ImageChops.difference(*blurred)).mean[0] < 6
    assert sorted(kits[1].pages[-1].codes()) == sorted(kits[0].pages[-1].codes()) != []


def test_a_second_page_has_its_own_heros_name_and_no_other(build, monkeypatch):
    hide_pango(monkeypatch)
    sheets = build(NIGHT, only="sheets", large_print=True, paper="letter")["sheets"]
    names = [[name for name in ("Pip", "Adelaide") if name in page.text] for page in sheets.pages]
    assert names == [["Pip"], ["Pip"], ["Adelaide"], ["Adelaide"]]


def test_a_looks_own_sheet_is_printed_with_its_bookmark_and_without_its_script(build, write, monkeypatch):
    hide_pango(monkeypatch)
    page = "<H1\ndata-bookmark='Our {{ character.name }}'>Ours</H1><script>document.write('Scripted')</script>"
    write(page, "mine/pages/sheets/chop-chop.html")
    sheets = build("look: mine\ncharacters: [{system: chop-chop, name: Ann}]", only="sheets")["sheets"]
    assert bookmarks(sheets.reader, sheets.reader.outline)[1] == [("Our Ann", 0)]
    assert "Ours" in sheets.text
    assert "Scripted" not in sheets.text


@pytest.fixture
def server():
    """The address of a web server of our own, and the paths that it has been asked for."""
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as ours:
        threading.Thread(target=ours.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{ours.server_port}", asked
        ours.shutdown()


def printed(html, write):
    return Pdf(write(browser.print_html(system.find_browser(), html), "page.pdf"))


def test_a_page_runs_no_script_and_reads_no_file(write):
    diary = write("Dear diary", "diary.html").as_uri()
    style = write("body::after { content: 'Dear diary' }", "diary.css").as_uri()
    html = f"""<head><meta HTTP-EQUIV="refresh" content="0;url={diary}"></head><p>All about http-equiv</p>
        <link rel="stylesheet" href="{style}"><iframe src="{diary}"></iframe><object data="{diary}"></object>
        <script>document.write("Scripted")</script>"""
    fonts = [Fonts().first(role) for role in ("body", "bold", "heading")]
    text = printed(standalone_html(Document(html, {}, fonts, False), None), write).text
    assert "All about http-equiv" in text
    assert "Dear diary" not in text
    assert "Scripted" not in text


def test_the_browser_itself_has_no_network(server, write):
    address, asked = server
    assert "Hello" in printed(f'<p>Hello</p><img src="{address}/picture.png">'.encode(), write).text
    assert asked == []


def browsers_left():
    return [one for one in psutil.Process().children() if "--print-to-pdf" in " ".join(one.cmdline())]


@pytest.mark.parametrize(("budget", "limit"), [(Budget(1, 10_000), "1 seconds"), (Budget(60, 20), "20 MB")])
def test_a_runaway_page_is_stopped(budget, limit):
    with pytest.raises(OverLimitError, match=limit):
        browser.print_html(system.find_browser(), b"<p>On and on" * 300_000, budget)
    assert not browsers_left()


@pytest.mark.skipif(sys.platform == "win32", reason="stands a shell script in for the browser")
def test_a_browser_that_hangs_is_given_up_on(write, monkeypatch):
    hanging = write("#!/bin/sh\nsleep 60", "hanging")
    hanging.chmod(0o755)
    monkeypatch.setattr(browser, "LONGEST_WAIT", 0.2)
    with pytest.raises(browser.BrowserError, match="no PDF in"):
        browser.print_html(str(hanging), b"")
    assert not browsers_left()


@pytest.mark.parametrize(("user", "is_sandboxed"), [(0, False), (1000, True)])
def test_only_root_goes_without_the_sandbox(monkeypatch, tmp_path, user, is_sandboxed):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    assert ("--no-sandbox" not in browser.command("edge", tmp_path / "page.html", Path("page.pdf"))) == is_sandboxed


@pytest.mark.parametrize(
    ("platform", "variable", "place"),
    [
        ("win32", "PROGRAMFILES(X86)", "Microsoft/Edge/Application/msedge.exe"),
        ("darwin", "HOME", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
    ],
)
def test_a_browser_is_found_in_its_usual_place(monkeypatch, tmp_path, platform, variable, place):
    monkeypatch.delenv(system.BROWSER_VARIABLE, raising=False)
    monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(system.shutil, "which", lambda name: name if name == str(tmp_path / place) else None)
    assert system.find_browser() == str(tmp_path / place)
