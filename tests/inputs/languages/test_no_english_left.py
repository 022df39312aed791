"""Everything is printed in a made-up language, in which a word with a plain vowel can only be English left over."""

import html
import re

import pytest
import yaml

import printgen
from printgen.inputs.languages.language import languages
from printgen.scenario.load import load
from printgen.scenario.starters import starter_file
from printgen.web.editor.app import editor_app
from printgen.web.editor.folder import Folder
from printgen.web.editor.steps import steps
from printgen.web.editor.workspace import Workspace
from printgen.web.site import site_files
from tests.pdfs import Pdf

HEROES = {"Juno", "Otis", "Captain", "Fern", "Pip", "Comet", "Doc", "Juniper", "Marlowe", "Finch", "Theo", "Nova"}
EVERYTHING = """
seed: 1
adventure: sea/plug
extras: [dice, boxes, certificate, super-powers]
super_heroic: true
characters:
  - {system: sips, name: Á, attributes: random, skills: random, power: random, sheet: pictures}
  - {system: sips, name: É, attributes: random, skills: random, power: random, sheet: card}
  - {system: rocket-house, name: Í, traits: random, sheet: pictures}
  - {system: rocket-house, name: Ó, traits: random}
  - {system: chop-chop, name: Ú, profession: random, sheet: pictures}
  - {system: chop-chop, name: Ý, profession: random}
decks: [{name: Áá, cards: [Éé]}]
space_pirates: {rules: full, scale: microfigure, ship: dragonfly}
"""


def english_in(text):
    text = re.sub("|".join([*HEROES, "printgen", "yaml", "kaj", r"https://\S+", r"\{\w+\}"]), " ", text)
    return set(re.findall(r"\b[A-Za-z]*[aeiouAEIOU][A-Za-z]+\b|\b[A-Za-z]+[aeiou]\b|\b\d*d\d+\b", text))


def shown(page):
    """Its text, and what it has for a screen reader or a tooltip."""
    page = re.sub(r"<(script|style|svg)\b.*?</\1>|<(a|span|button)\b[^>]* lang=.*?</\2>", " ", page, flags=re.DOTALL)
    hidden = re.findall(r'\b(?:aria-label|placeholder|title|alt)="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *hidden]))


def test_a_kit_with_every_kind_of_page(pseudo, build):
    built = build(EVERYTHING, language=pseudo)
    assert english_in(built["kit"].text) == set()
    assert built["kit"].reader.root_object["/Lang"] == pseudo
    assert [one for one in built.kit.warnings if "translation" in one.message] == []


def test_the_bundled_example(pseudo, tmp_path):
    kit = printgen.build(output=tmp_path, language=pseudo, only=["consequences", "tables"])
    assert english_in(" ".join([kit.title, *(Pdf(path).text for path in kit.files)])) == set()


def test_the_phone_pages(pseudo, write):
    files = site_files(load([write(EVERYTHING)], {"language": pseudo}))
    pages = {name: data.decode() for name, data in files.items() if name.endswith(".html")}
    assert {name: left for name, page in pages.items() if (left := english_in(shown(page)))} == {}
    assert all(f'<html lang="{pseudo}"' in page for page in pages.values())


@pytest.mark.parametrize("starter", ["example", "rocket-house", "chop-chop"])
def test_the_editor_follows_the_open_file(pseudo, write, tmp_path, starter):
    deck = yaml.safe_dump({"decks": [{"name": "Áá", "cards": ["Éé"]}]}).encode()
    write(starter_file(starter, languages()[pseudo]) + b"\n" + deck, "ñ.yaml")
    client = editor_app(Workspace(Folder(tmp_path))).test_client()
    pages = {step: client.get(f"/{step}", query_string={"file": "ñ.yaml"}).text for step in steps()}
    assert {step: left for step, page in pages.items() if (left := english_in(shown(page)))} == {}


def test_the_editors_first_page_and_first_night_follow_the_browser(pseudo, tmp_path):
    client = editor_app(Workspace(Folder(tmp_path))).test_client()
    headers = {"Accept-Language": f"xx, {pseudo}-XX;q=0.9, en;q=0.5", "Origin": "http://localhost"}
    first = client.get("/", headers=headers).text
    assert english_in(shown(first).replace(str(tmp_path), "")) == set()
    night = client.post("/start", data={"world": "sea", "child": "Á"}, headers=headers).location
    assert f'<html lang="{pseudo}"' in client.get(night).text
    assert '<html lang="en"' in client.get("/").text
