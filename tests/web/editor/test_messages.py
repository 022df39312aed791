"""Each mistake that a control can make is said in the editor's own words, and can be acted on."""

import ast
import html
import io
import json
import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from flask import Flask
from playwright.sync_api import expect

import printgen
from printgen.core import limits
from printgen.inputs.languages.language import languages
from printgen.inputs.tree import texts
from printgen.web.editor.messages import in_plain_words
from printgen.web.editor.steps import steps, where_shown
from printgen.web.editor.wording import words
from tests.web.editor.test_week import use

MISTAKES = yaml.safe_load(Path(__file__).with_name("mistakes.yaml").read_bytes())
FILLINGS = {
    "LONG": "very long " * 60,
    "WIDE": "W" * 110,
    "MANY": json.dumps(
        [{"name": f"c{number}", "copies": limits.COPIES} for number in range(limits.CARDS // limits.COPIES + 1)]
    ),
    "CROWD": ", ".join(f"{{system: rocket-house, name: {name}}}" for name in "ABCDEFG"),
}
QUOTED = re.compile(r"[“„«]\s*([^{}“”„«»]+?)\s*[”“»]")
SIGNS = re.compile(r"(?<= )[−+×](?=[ .])")
NOT_CONTROLS = {"Name"}  # a heading to write in a spreadsheet
SHOWN_OTHERWISE = {"chop_unspent"}  # as the coins that are left


@cache
def wording(language="en"):
    """Every line of the editor, by the way to it."""
    with Flask(__name__).test_request_context(query_string={"language": language}):
        return dict(texts(words()._tree))


def sentences(language="en"):
    return {way[2]: text for way, text in wording(language).items() if way[:2] == ("problems", "said") and way[2:]}


def controls_named(sentence):
    return {*QUOTED.findall(sentence), *SIGNS.findall(sentence)} - NOT_CONTROLS


def controls_on(page):
    """The words on each button, label and heading."""
    found = re.findall(r"<(button|label|legend|h2|b|strong)\b[^>]*>(.*?)</\1>", re.sub(r"='[^']*'", "", page), re.S)
    pieces = {html.unescape(piece).strip() for _, inner in found for piece in re.split("<[^>]*>", inner)}
    return pieces | {"×" for piece in pieces if piece.endswith("×")}


def codes_in_the_source():
    """Each `Code(...)` with a name that is written out, and the names of the values that it is given."""
    for path in Path(printgen.__file__).parent.rglob("*.py"):
        text = path.read_text("utf-8")
        for node in ast.walk(ast.parse(text if "Code(" in text else "")):
            is_code = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Code"
            if is_code and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def test_every_code_has_words_and_fills_them_in():
    said = sentences()
    for name, values in codes_in_the_source():
        assert name in said
        assert None in values or set(re.findall(r"\{(\w+)\}", said[name])) - {"label"} == values, name


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_each_language_has_every_problem_and_calls_the_controls_by_their_labels(language):
    english, own, wrong = wording(), wording(language), []
    for code in sentences():
        sentence, translation = sentences()[code], sentences(language)[code]
        assert translation != sentence
        assert set(re.findall("[−+×]", translation)) <= set(SIGNS.findall(sentence)), code
        for control in set(QUOTED.findall(sentence)) - NOT_CONTROLS:
            labels = {own[way] for way, text in english.items() if text == control}
            if not labels & set(QUOTED.findall(translation)):
                wrong.append((translation, labels))
    assert not wrong, str(wrong)


def test_each_problem_is_on_a_page_with_the_controls_that_it_names(editor, write):
    write("Roll,Result\n1-2,a\n5-6,b\n", "gap.csv")
    write("Name,Text\nCrown,Shiny\n", "loot.csv")
    seen, wrong = set(), []
    for night in MISTAKES.values():
        opened, pages = editor(re.sub("|".join(FILLINGS), lambda name: FILLINGS[name[0]], night), "print"), {}
        opened.get()
        form, language = opened.form, yaml.safe_load(night).get("language", "en")

        def page_at(step, item="", opened=opened, pages=pages):
            opened.step = step
            return pages.get((step, item)) or pages.setdefault((step, item), opened.get(item=item).text)

        for problem in form.problems:
            assert problem.code, problem
            seen.add(problem.code.name)
            step, item = where_shown(form.top, problem.keys)
            page = page_at(step, item.item if item else "")
            sentence = sentences(language)[problem.code.name]
            longest_part = max(re.split(r"\{\w+\}", sentence), key=len)
            elsewhere = [name for name in steps() if f"{words().steps[name].name} step" in sentence]
            there = controls_on(page_at(elsewhere[0]) if elsewhere else page)
            is_shown = longest_part in html.unescape(page) or problem.code.name in SHOWN_OTHERWISE
            if not is_shown or controls_named(sentence) - there:
                wrong.append((problem.code.name, controls_named(sentence) - there))
    assert not wrong, str(wrong)
    assert {code for code, sentence in sentences().items() if controls_named(sentence)} <= seen


def test_a_problem_that_needs_a_text_editor_keeps_its_advice_and_its_line(editor):
    opened = editor("large_print: perhaps\n", "print")
    (problem,) = opened.form.problems
    assert in_plain_words(problem).endswith("Write true or false.")
    assert "night.yaml, line 1" in opened.get().text


def bring(opened, text, label="Bring a spreadsheet", encoding="utf-8"):
    return html.unescape(use(opened, label, upload=(io.BytesIO(text.encode(encoding)), "loot.csv")).text)


def test_a_csv_in_an_old_encoding_comes_with_how_to_save_it(editor):
    assert "choose UTF-8" in bring(editor("title: Ours\n", "decks"), "Name\nKäse\n", encoding="cp1252")


def test_a_gap_in_a_spreadsheets_table_says_to_mend_the_spreadsheet(editor):
    page = bring(editor("title: Ours\n", "tables"), "Roll,Result\n1-2,a\n5-6,b\n")
    assert "No row has these numbers: 3, 4." in page
    assert "Put that right in your spreadsheet" in page


def test_a_long_ships_name_is_only_asked_to_be_shorter(editor):
    opened = editor(f"space_pirates: {{rules: full, scale: microfigure, ship: {{name: {'W' * 120}}}}}\n", "print")
    assert {in_plain_words(problem).split(". ")[-1] for problem in opened.form.problems} == {"Shorten it."}


def test_a_spreadsheets_numbers_are_printed_and_a_newer_one_may_lack_a_column(night):
    opened = night("title: Ours\n", "decks")
    page = opened.page

    def upload(label, text):
        page.get_by_label(label).set_input_files({"name": "loot.csv", "mimeType": "text/csv", "buffer": text})
        return opened.saved()["decks"][0]

    def shown(heading):
        return page.get_by_label(heading, exact=True).locator("option:checked").inner_text()

    deck = upload("Bring a spreadsheet", b"No,Name,Worth,Blah,Size\n1,Crown,5,Shiny,big\n2,Sock,1,Damp,small\n")
    assert deck["stats"] == ["Worth"]
    assert [shown("Name"), shown("Worth")] == ["The card's name (our guess)", "A number on the card"]
    page.get_by_label("Blah", exact=True).select_option(label="What it says")
    page.get_by_label("Size", exact=True).select_option(label="A number on the card")
    deck = opened.saved()["decks"][0]
    assert (deck["columns"], deck["stats"]) == ({"Blah": "text"}, ["Worth", "Size"])
    deck = upload("Bring a newer spreadsheet", b"Name,Worth,Speed\nCrown,5,2\nSock,1,9\n")
    assert (deck.get("columns") or None, deck["stats"]) == (None, ["Worth", "Speed"])
    assert page.locator(".problem").count() == 0


def test_the_cards_step_says_when_the_story_asks_for_more_copies(editor):
    heroes = ", ".join(f"{{system: sips, name: {name}, attributes: random, power: random}}" for name in "ABC")
    scenes = "[{name: S, tasks: [{name: T, attribute: feet, difficulty: 4, consequence: Tired}]}]"
    opened = editor(f"characters: [{heroes}]\nscenes: {scenes}\n", "cards")
    assert [card.name for card in opened.form.night.decks[0].cards].count("Tired") == 3
    assert "the kit has more of these: Tired × 3." in opened.get().text


def test_a_word_in_braces_that_nothing_fills_in_gets_a_tip(night):
    page = night("scenes: [{name: The bog, read: 'Hello, {heroes}!'}]", "story").page
    box = page.get_by_label("What to read aloud", exact=True)
    box.fill("Hello, {Heroes}!")
    expect(box).to_have_accessible_description("Tip: {Heroes} is printed just as it is. For names, type {heroes}.")
