"""Real Chromium prints the flowing pages, as it does where WeasyPrint finds no Pango."""

import json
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
from printgen.render.flow import browser_process
from printgen.render.flow.browser import Browsers, browsers
from printgen.render.flow.browser_process import BrowserError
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


@pytest.fixture(scope="module", autouse=True)
def _no_browser_left():
    yield
    browsers.stop()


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
    return Pdf(write(browsers.print_html(html.decode()), "page.pdf"))


def test_a_page_runs_no_script_and_reads_no_file(write):
    diary = write("Dear diary", "diary.html").as_uri()
    style = write("body::after { content: 'Dear diary' }", "diary.css").as_uri()
    html = f"""<head><meta HTTP-EQUIV="refresh" content="0;url={diary}"></head><p>All about http-equiv</p>
        <link rel="stylesheet" href="{style}"><iframe src="{diary}"></iframe><object data="{diary}"></object>
        <script>document.write("Scripted")</script>"""
    fonts = [Fonts().first(role) for role in ("body", "bold", "heading")]
    text = printed(standalone_html(Document([html], 1, {}, fonts, False), None), write).text
    assert "All about http-equiv" in text
    assert "Dear diary" not in text
    assert "Scripted" not in text


def test_the_browser_itself_has_no_network(server, write):
    address, asked = server
    assert "Hello" in printed(f'<p>Hello</p><img src="{address}/picture.png">'.encode(), write).text
    assert asked == []


def browsers_left():
    return [one for one in psutil.Process().children() if "--do-not-de-elevate" in one.cmdline()]


@pytest.mark.parametrize(("budget", "limit"), [(Budget(1, 10_000), "1 seconds"), (Budget(60, 20), "20 MB")])
def test_a_runaway_page_is_stopped(budget, limit):
    with pytest.raises(OverLimitError, match=limit):
        browsers.print_html("<p>On and on" * 300_000, budget)
    assert not browsers_left()


@pytest.fixture
def installed(write, monkeypatch):
    """Stands shell scripts in for the computer's browsers. Gives the list of their starts."""
    if sys.platform == "win32":
        pytest.skip("needs a shell")
    log = write("", "starts.txt")

    def install(**scripts):
        paths = [write(f'#!/bin/sh\necho {name} >> "{log}"\n{body}', name) for name, body in scripts.items()]
        for path in paths:
            path.chmod(0o755)
        monkeypatch.setattr(system, "find_browsers", lambda: list(map(str, paths)))
        return lambda: log.read_text().split()

    yield install
    browsers.stop()


def test_builds_start_each_browser_once_and_go_on_to_one_that_works(installed, build, monkeypatch):
    starts = installed(broken="exit 0", working=f'exec "{system.find_browser()}" "$@"')
    hide_pango(monkeypatch)
    for _ in range(2):
        built = build(NIGHT, only=["tables", "guide"])
        assert "Brie" in built["tables"].text and built["guide"].pages
    assert starts() == ["broken", "working"]


def test_a_browser_that_hangs_is_given_up_on(installed, monkeypatch):
    installed(hanging="sleep 60")
    monkeypatch.setattr(browser_process, "LONGEST_WAIT", 0.2)
    with pytest.raises(BrowserError, match="hanging was tried, but it made no PDF in"):
        Browsers().print_html("")
    assert not browsers_left()


def test_a_browser_is_given_no_reason_to_try_a_windows_sign_in(installed, tmp_path):
    installed(spy=f'cp "$TMPDIR/profile/Local State" "{tmp_path}/state"; echo "$@" > "{tmp_path}/flags"')
    with pytest.raises(BrowserError):
        Browsers().print_html("")
    saved = json.loads((tmp_path / "state").read_text())["password_manager"]
    assert saved == {"os_password_blank": False, "os_password_last_changed": "9223372036854775807"}
    flags = (tmp_path / "flags").read_text()
    assert "AutofillAiWalletPrivatePasses" in flags and "--do-not-de-elevate" in flags


def test_a_snap_gets_a_folder_that_it_can_read_and_it_is_tidied(installed, tmp_path, write, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(system, "_CHROMIUM_SNAP", write("", "snap-chromium"))
    installed(chromium=f'echo "$TMPDIR" > "{tmp_path}/folder"')
    with pytest.raises(BrowserError):
        Browsers().print_html("")
    folder = Path((tmp_path / "folder").read_text().strip())
    assert (folder.parent, folder.exists()) == (tmp_path / "snap/chromium/common", False)


def test_on_windows_the_pipes_are_handed_over_by_their_handles(monkeypatch):
    inheritable = []
    monkeypatch.setattr(browser_process, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda pipe: 100 + pipe))
    monkeypatch.setattr(os, "set_handle_inheritable", lambda handle, _: inheritable.append(handle), raising=False)
    monkeypatch.setattr(browser_process.subprocess, "STARTUPINFO", SimpleNamespace, raising=False)
    words, options = browser_process._with_pipes(["edge"], 5, 8)
    assert words == ["edge", "--remote-debugging-io-pipes=105,108"]
    assert options["startupinfo"].lpAttributeList["handle_list"] == inheritable == [105, 108]


@pytest.mark.parametrize(("user", "is_sandboxed"), [(0, False), (1000, True)])
def test_only_root_goes_without_the_sandbox(monkeypatch, tmp_path, user, is_sandboxed):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    assert ("--no-sandbox" not in browser_process.command("edge", tmp_path)) == is_sandboxed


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
