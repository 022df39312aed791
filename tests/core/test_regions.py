"""With no `paper`, a kit is on the paper of the family's region. Windows and macOS are mocks."""

import plistlib
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from printgen.core import regions
from printgen.core.regions import browser_paper, system_paper
from printgen.web.editor.app import editor_app
from printgen.web.editor.folder import Folder
from printgen.web.editor.workspace import Workspace

NIGHT = "tables: [{name: Sky, rows: [Sun, Rain]}]\n"


@pytest.fixture
def computer(monkeypatch):
    def set_up(platform="linux", **variables):
        monkeypatch.setattr(regions, "sys", SimpleNamespace(platform=platform))
        for name in ("LC_PAPER", "LC_ALL", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_up


@pytest.mark.parametrize(
    ("variables", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LC_ALL": "fr_CA", "LANG": "fr_FR"}, "letter"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({}, "a4"),
    ],
)
def test_linux_goes_by_its_locale(computer, variables, paper):
    computer(**variables)
    assert system_paper() == paper


def test_windows_goes_by_its_regional_format(computer, monkeypatch):
    values = {(r"Control Panel\International", "LocaleName"): ("es-MX", 1)}
    registry = SimpleNamespace(
        HKEY_CURRENT_USER=0,
        OpenKey=lambda root, name: nullcontext(name),
        QueryValueEx=lambda key, name: values[key, name],
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    computer("win32")
    assert system_paper() == "letter"


@pytest.mark.parametrize(("locale", "paper"), [("en_US", "letter"), ("en_US@rg=dezzzz", "a4")])
def test_a_mac_goes_by_its_region(computer, monkeypatch, write, locale, paper):
    preferences = write(plistlib.dumps({"AppleLocale": locale}, fmt=plistlib.FMT_BINARY), "own.plist")
    monkeypatch.setattr(regions, "_MAC_PREFERENCES", str(preferences))
    computer("darwin", LANG="en_US.UTF-8")
    assert system_paper() == paper


@pytest.mark.parametrize(
    ("languages", "locale", "paper"),
    [
        ("en-US en", "", "letter"),
        ("en-US en", "de_DE", "a4"),
        ("de en-US en", "", "a4"),
        ("fr fr-CA", "fr_FR", "letter"),
        ("en-GB en-US", "en_US", "a4"),
        ("es-419", "es_MX", "letter"),
        ("", "", "a4"),
    ],
)
def test_a_browser_goes_by_its_first_language(computer, languages, locale, paper):
    computer(LANG=locale)
    assert browser_paper(languages.split()) == paper


def test_a_build_says_when_it_chose_the_paper(computer, write, run):
    computer(LANG="en_US.UTF-8")
    write(NIGHT)
    said = run("build night.yaml --dry-run")
    assert "of Letter paper" in said and "paper: a4" in said
    said = run("build night.yaml --dry-run --paper a4")
    assert "of A4 paper" in said and "region" not in said


def test_the_example_is_on_the_regions_paper_too(computer, run):
    computer(LANG="en_CA")
    assert "of Letter paper" in run("build --dry-run --only tables")


@pytest.mark.parametrize("form", [{}, {"starter": "sips"}])
def test_the_editors_first_page_writes_down_the_browsers_paper(tmp_path, form):
    workspace = Workspace(Folder(tmp_path))
    headers = {"Origin": "http://localhost", "Accept-Language": "en-CA,en;q=0.9"}
    editor_app(workspace).test_client().post("/start", data=form, headers=headers)
    (draft,) = workspace.started.values()
    assert draft.now.tree()["paper"] == "letter"
