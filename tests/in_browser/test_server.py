"""The Python that the service worker calls, without a browser."""

import html
import io
import json
import re
from urllib.parse import unquote

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

import printgen
from printgen.in_browser import backups
from printgen.in_browser.server import Server
from tests.in_browser.family import is_among, unzipped, zipped
from tests.pdfs import Pdf

ADDRESS = "https://example.org/games/"
SNACKS = b"title: Snack night\ntables: [{name: Snacks, rows: [Jam, Toast]}]\n"
OTHER = SNACKS.replace(b"Jam", b"Figs")


class Visitor:
    """Asks as the service worker does, and keeps the store as it does."""

    def __init__(self, root):
        self.server, self.store = Server(ADDRESS, root), {}

    def has(self, files):
        self.store = dict(files)
        self.server.load(files.items())

    def ask(self, path, origin="https://example.org", **form):
        boundary, body = encode_multipart(form)
        headers = [("Origin", origin), ("Content-Type", f"multipart/form-data; boundary={boundary}")]
        answer = self.server.answer("POST" if form else "GET", ADDRESS + path, headers, body if form else b"")
        self.store = {name: data for name, data in (self.store | dict(self.server.changes())).items() if data}
        return answer

    def restore(self, data, **more):
        return self.ask("restore", backup=FileStorage(io.BytesIO(data), "backup.zip"), **more)

    def retitle(self, title, **more):
        return self.ask("tables?file=a.yaml", edit=json.dumps({"at": ["title"], "text": title}), **more)


@pytest.fixture(scope="module")
def _visitor(tmp_path_factory):
    return Visitor(tmp_path_factory.mktemp("families"))


@pytest.fixture
def visitor(_visitor):
    _visitor.has({"a.yaml": SNACKS})
    return _visitor


def trouble(answer):
    return html.unescape(re.search(r'id="trouble"[^>]*>([^<]*)', answer.body.decode())[1])


def test_an_unsaved_change_outlives_the_service_worker_and_is_in_the_backup(visitor):
    visitor.retitle("Feast")
    visitor.has(visitor.store)
    assert unzipped(visitor.ask("backup").body) == {"a.yaml": SNACKS.replace(b"Snack night", b"Feast")}


def test_another_sites_form_changes_nothing(visitor):
    assert visitor.retitle("Feast", origin="https://elsewhere.example").status == 403
    assert visitor.store == {"a.yaml": SNACKS}


def test_with_a_full_store_an_edit_is_refused_in_the_nights_language_and_a_download_warns(visitor):
    visitor.has({"a.yaml": SNACKS + b"language: de\n"})
    refused = visitor.server.unstored("POST", visitor.retitle("Fest"))
    assert (refused.status, "kein Platz" in trouble(refused)) == (507, True)
    downloaded = visitor.server.unstored("GET", visitor.ask("kit?file=a.yaml"))
    assert (downloaded.status, "keinen Platz" in unquote(dict(downloaded.headers)["Printgen-Warning"])) == (200, True)


def test_a_zipped_folder_is_restored_without_its_kits_or_what_the_system_hid_in_it(visitor):
    files = {"b.yaml": OTHER, "lists/Zoë.csv": b"Name", "a.yaml": SNACKS}
    litter = {"output/kit.pdf": b"%PDF", ".DS_Store": b"x", ".git/config": b"x", "._b.yaml": b"x"}
    backup = zipped({f"Games/{name}": data for name, data in (files | litter).items()} | {"__MACOSX/x": b"x"})
    assert visitor.restore(backup).status == 200
    assert visitor.store == files


@pytest.mark.parametrize(
    ("choice", "status", "kept"),
    [
        ("", 409, {"a.yaml": SNACKS, "b.yaml": SNACKS}),
        ("both", 200, {"a.yaml": SNACKS, "b.yaml": SNACKS, "backup/a.yaml": OTHER}),
        ("backup", 200, {"a.yaml": OTHER}),
    ],
)
def test_a_backup_takes_the_place_of_nothing_unless_that_is_chosen(visitor, choice, status, kept):
    visitor.has({"a.yaml": SNACKS, "b.yaml": SNACKS})
    assert visitor.restore(zipped({"a.yaml": OTHER}), choice=choice).status == status
    assert visitor.store == kept
    assert all(f'value="{name}"' in visitor.ask("").body.decode() for name in kept)


@pytest.mark.parametrize(
    ("backup", "words"),
    [
        (b"", "damaged"),
        (zipped({"b.yaml": OTHER})[:-30], "damaged"),
        (zipped({"b.yaml": OTHER, "c.xlsx": zipped({"sheet.xml": b"x"})})[:-30], "damaged"),
        (zipped({"b.yaml": OTHER}).replace(b"Figs", b"Fogs"), "damaged"),
        (zipped({"b.yaml": OTHER, "../c.yaml": OTHER}), "damaged"),
        (zipped({"/b.yaml": OTHER}), "damaged"),
        (zipped({"holiday.jpg": b"x"}), "no game nights"),
        (zipped({f"{n}.yaml": b"" for n in range(backups.LIMITS["n"] + 1)}), "up to 200 MB"),
    ],
    ids=["empty", "cut short", "cut after a workbook", "corrupt", "leads out", "absolute", "no nights", "too many"],
)
def test_a_broken_backup_is_explained_and_changes_nothing(visitor, backup, words):
    assert words in trouble(visitor.restore(backup))
    assert visitor.store == {"a.yaml": SNACKS}


def test_a_board_games_pdf_is_the_commands_with_its_contents(visitor, write, tmp_path):
    text = b"seed: 3\npaper: letter\nspace_pirates: {mission: 1, crew: [Ida, Ole]}\n"
    visitor.has({"a.yaml": text})
    ours = Pdf(write(visitor.ask("kit?file=a.yaml").body, "ours.pdf"))
    printgen.build(write(text, "a.yaml"), output=tmp_path, website=ADDRESS)
    assert "In this kit" in ours.pages[0].text
    assert len(ours.pages) == len(Pdf(tmp_path / "kit.pdf").pages)
    assert is_among(ours.pages, tmp_path / "kit.pdf")


def test_a_night_with_only_flowing_pages_has_no_pdf_and_leads_to_them(visitor):
    answer = visitor.ask("kit?file=a.yaml")
    assert "Content-Disposition" not in dict(answer.headers)
    offer = visitor.ask(dict(answer.headers)["Printgen-Next"].removeprefix("/games/"))
    assert 'href="/games/grown-up?file=a.yaml"' in offer.body.decode()


def test_a_looks_template_can_run_no_script_among_the_grown_ups_pages(visitor):
    page = b'<script>alert(1)</script><meta http-equiv="refresh" content="0"><p>{{ tables[0].name }} of ours</p>'
    visitor.has({"a.yaml": SNACKS + b"look: look\n", "look/pages/tables.html": page})
    answer = visitor.ask("grown-up?file=a.yaml")
    text, policy = answer.body.decode(), dict(answer.headers)["Content-Security-Policy"]
    (allowed,) = re.findall(r"script-src 'nonce-([^']+)';", policy)
    assert "Snacks of ours" in text
    assert text.count(allowed) == 1
    assert "http-equiv" not in text
