"""What holds for the drawn sheets and small cards of every role-playing game."""

import json
import re
import subprocess
import sys

import pytest
from PIL import ImageChops, ImageOps, ImageStat

from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.inputs.bundled import bundled
from printgen.kit.tools import printer_for
from printgen.render.pieces.page import Page
from printgen.render.pieces.pdf import draw_pages
from printgen.scenario.load import load
from printgen.sheets.pictures import pictures_for
from tests.pdfs import Pdf

GAMES = {
    "sips": "attributes: random, skills: random, power: random",
    "rocket-house": "traits: random, powers: random",
    "chop-chop": "profession: doctor, related: random, hero_points: 1",
}
STYLES = ["words", "pictures", "card"]


def party(keys="appearance: random"):
    heroes = (f"- {{system: {game}, name: Ida {game}, {own}, {keys}}}\n" for game, own in GAMES.items())
    return "characters:\n" + "".join(heroes)


def long(marker):
    return f"{marker} " + "and so on " * 10 + marker


def crowd():
    """A hero of each game with far too much of everything, and each word that was typed."""
    many = [f"Knack{number}x" for number in range(20)]
    sips = {"attributes": "random", "age": long("Age1x"), "power": {"name": long("Power1x"), "die": "d8"}}
    sips["skills"] = {long("Skill1x"): 100, **dict.fromkeys(many, 2)}
    traits = [{"name": long("Trait1x"), "text": long("Text1x")}, *many]
    rocket = {"setting": {"name": "Big", "traits": traits}, "traits": {"Strength": 20}}
    chop = {"profession": long("Job1x"), "skills": many, "possessions": [long("Thing1x"), *many]}
    chop["abilities"] = [{"name": long("Gift1x"), "use": "encounter"}]
    shared = {"house_rules": True, "name": long("Name1x"), "player": long("Player1x")}
    heroes = [{"system": game, **shared, **own} for game, own in zip(GAMES, (sips, rocket, chop), strict=True)]
    once = dict.fromkeys(["Age1x", "Power1x", "Skill1x", "Trait1x", "Text1x", "Job1x", "Thing1x", "Gift1x"], 2)
    return heroes, once | dict.fromkeys(many, 3) | {"Name1x": 6, "Player1x": 6}


@pytest.mark.parametrize("sheet", STYLES)
@pytest.mark.parametrize("settings", [{}, {"large_print": True, "margins": 20, "paper": "letter"}], ids=len)
def test_too_much_runs_on_and_nothing_typed_is_dropped(build, sheet, settings):
    heroes, counts = crowd()
    sheets = build(json.dumps({"characters": heroes}), only="sheets", sheet=sheet, **settings)["sheets"]
    text = sheets.text.replace(" ", "")
    assert {word: text.count(word) for word, least in counts.items() if text.count(word) < least} == {}
    assert sheets.faults() == []


@pytest.mark.parametrize("language", ["de", "es", "fr"])
@pytest.mark.parametrize("sheet", ["words", "pictures"])
def test_a_usual_hero_takes_one_page_of_the_shorter_paper_in_any_language(build, sheet, language):
    kit = build(party(), only="sheets", sheet=sheet, language=language, paper="letter", margins={"foot": 17})
    assert (len(kit["sheets"].pages), kit["sheets"].faults()) == (3, [])


@pytest.mark.parametrize(("paper", "height"), [("a4", 88.9), ("letter", 84.8)])
def test_small_cards_of_all_games_share_one_sheet_whose_spare_places_are_blanks(build, paper, height):
    (page,) = build(party(), only="sheets", sheet="card", paper=paper)["sheets"].pages
    assert all(f"Ida {game}" in page.text for game in GAMES)
    assert len(page.cuts(63.5, height)) == 9


def test_blank_cards_never_start_a_sheet(build):
    nine = "characters:\n" + "".join(f"- {{system: chop-chop, name: Foe{n}, sheet: card}}\n" for n in range(9))
    assert len(build(nine, only="sheets")["sheets"].pages) == 1


@pytest.mark.parametrize("sheet", STYLES)
def test_a_heros_facts_are_on_every_kind_of_sheet(build, sheet):
    text = build(party("player: Sam"), only="sheets", sheet=sheet)["sheets"].text
    assert text.count("Played by Sam") == len(GAMES)


def test_sheets_alone_start_no_worker_and_load_no_page_engine(write, tmp_path):
    program = (
        "import sys, psutil, printgen; printgen.build(sys.argv[1], only='sheets', output=sys.argv[2]);"
        "print(psutil.Process().children(), {'weasyprint', 'jinja2', 'pypdf'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program, write(party()), tmp_path / "kit"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "[] set()\n"


def test_a_looks_own_sheet_and_card_take_the_place_of_their_games_drawn_ones(build, write):
    write("<p>Own sheet of {{ character.name }}</p>", "mine/pages/sheets/sips.html")
    write("<p>Own card of {{ characters[0].name }}</p>", "mine/pages/cards/chop-chop.html")
    heroes = party("") + "- {system: chop-chop, name: Baron, sheet: card}\n"
    text = build(f"look: mine\n{heroes}", only="sheets")["sheets"].text
    assert "Own sheet of Ida sips" in text and "Own card of Baron" in text
    assert "My skills" not in text and "Count the evens" in text and "Keep the best" in text


def test_a_looks_wording_and_art_are_on_the_drawn_sheets(build, write):
    write("rocket-house-pages: {sheet: {fatigue: Puff}}", "mine/words.yaml")
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="ink"/></svg>'
    write(square, "mine/art/rocket-house-attack.svg")
    hero = "characters: [{system: rocket-house, name: Peg}]"
    own, usual = (build(text, only="sheets")["sheets"].pages[0] for text in (f"look: mine\n{hero}", hero))
    assert "Puff" in own.text
    tray = (0, 240, 105, 280)
    own_grey, usual_grey = (ImageStat.Stat(page.in_grey(1).crop(tray)).mean[0] for page in (own, usual))
    assert own_grey < usual_grey - 10


def test_fields_survive_binding_and_lie_inside_the_page(build):
    kit = build(party(""), blank=True, fillable=True)
    fields = kit["kit"].reader.get_fields()
    assert len(fields) == len(kit["sheets"].reader.get_fields()) > 100
    for page in kit["sheets"].reader.pages:
        boxes = [note.get_object()["/Rect"] for note in page.annotations]
        assert all(20 < left < right < 575 and 35 < foot < top < 820 for left, foot, right, top in boxes)


def test_the_hero_fills_their_frame(build):
    hero = f"{{system: sips, name: Ida, {GAMES['sips']}, appearance: {{hair: short, wears: []}}}}"
    frame = build(hero, only="sheets")["sheets"].pages[0].in_grey(1).crop((11, 48, 80, 146))
    _, top, _, foot = frame.point(lambda grey: 255 * (grey < 110)).getbbox()
    assert foot - top > 0.85 * frame.height


def test_made_up_things_each_get_a_picture_of_their_own():
    named = [("Cuddles", None), ("Unicorns", None), ("Turns things into cake", None), ("Unicorns", "🐴")]
    assert pictures_for(named, "⭐") == ["🤗", "🦄", "🍰", "🐴"]
    assert len(set(pictures_for([("Zorp", None), ("Blick", None), ("Stars", "⭐")], "⭐"))) == 3
    assert len(set(pictures_for([("Karate", None), ("Judo", None)], "⭐"))) == 2


def silhouette(artist: Artist, faces, path):
    page = Drawing(20, 20)
    page.put(artist.die(faces, "grey-deep", ""))
    path.write_bytes(draw_pages([Page(page)], artist.palette).pdf)
    return ImageOps.invert(Pdf(path).pages[0].in_grey()).point(lambda grey: 255 * (grey > 20))


def test_the_d8_and_the_d10_differ_without_their_colours_and_numbers(write, tmp_path):
    artist = printer_for(load([write(party())])).artist
    d8, d10 = (silhouette(artist, faces, tmp_path / "die.pdf") for faces in (8, 10))
    differing, either = (ImageStat.Stat(join(d8, d10)).sum[0] for join in (ImageChops.difference, ImageChops.lighter))
    assert differing > 0.5 * either


def test_a_picture_sheet_is_one_page_with_few_words_and_no_code(build):
    sheets = build(party("sheet: pictures, appearance: random"), only="sheets", paper="letter")["sheets"]
    assert len(sheets.pages) == 3 and sheets.faults() == []
    for page in sheets.pages:
        assert page.codes() == []
        assert len(re.findall("[a-z]{2,}", page.text)) <= 45


def test_each_page_of_a_long_sheet_has_the_heros_name_and_no_heading_is_stranded(build):
    things = [f"Pocket torch {number}" for number in range(50)]
    heroes = [{"system": "chop-chop", "name": name, "possessions": things} for name in ("Peg", "Ole")]
    pages = build(json.dumps({"characters": heroes}), only="sheets")["sheets"].pages
    assert [("Peg" in page.text, "Ole" in page.text) for page in pages] == [(True, False)] * 2 + [(False, True)] * 2
    assert "My things Pocket torch 7" in pages[1].text and "Pocket torch 49" in pages[1].text


def test_a_small_card_never_grows_and_goes_on_to_another(build):
    things = [f"Torch{number}x" for number in range(50)]
    hero = {"system": "chop-chop", "name": "Peg", "sheet": "card", "possessions": things}
    (page,) = build(json.dumps(hero), only="sheets", paper="letter")["sheets"].pages
    assert all(thing in page.text for thing in things)
    assert page.text.count("Peg") > 1


def test_a_word_too_wide_for_its_place_is_whole_or_hyphenated(build):
    dice = "{smile: d6, body: d8, heart: d8, hands: d10, feet: d12, thoughts: d8}"
    skill = "Misunderstandingsincomprehensibility"
    hero = f"{{system: sips, name: Ada, stage: youth, attributes: {dice}, skills: {{{skill}: 1}}}}"
    text = build(f"large_print: true\nmargins: 15\ncharacters: [{hero}]", only="sheets")["sheets"].text
    assert "Thoughts" in text
    assert skill in re.sub("- ?", "", text)


@pytest.mark.parametrize("knock_out", [False, True])
def test_a_rocket_house_sheet_shows_only_the_rules_in_use(build, knock_out):
    text = f"rocket_house: {{knock_out: {knock_out}}}\ncharacters: [{{system: rocket-house, name: Peg}}]"
    printed = build(text, only="sheets")["sheets"].text
    assert ("Knocked Out" in printed) == knock_out
    assert "something BIG" not in printed


def test_blank_sheets_give_no_warning_about_heroes_whom_they_do_not_show(check):
    assert check(bundled("templates", "starters", "blank.yaml").read_text("utf-8")) == []


def test_a_looks_own_sheet_may_have_fields_too(build, write):
    write('<p><input name="pet"> <input name="fed" type="checkbox"></p>', "mine/pages/sheets/sips.html")
    fields = build(f"look: mine\n{party()}", only="sheets", fillable=True)["sheets"].reader.get_fields()
    assert {"pet", "fed", "blank1"} <= set(fields)
