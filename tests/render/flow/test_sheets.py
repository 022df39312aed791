"""What holds for the sheets, small cards and guides of every role-playing game."""

import re

import pytest
import yaml
from jinja2 import Environment, nodes

from printgen.inputs.bundled import bundled
from printgen.inputs.content import bundled_tree

TEMPLATES = bundled("templates")
GAMES = {
    "sips": "attributes: random, skills: random, power: random",
    "rocket-house": "traits: random, powers: random",
    "chop-chop": "profession: doctor, hero_points: 1",
}
ARITHMETIC = (nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod)


def party(keys=""):
    return "characters:\n" + "".join(f"- {{system: {game}, name: Ida, {own}, {keys}}}\n" for game, own in GAMES.items())


def templates():
    for game in GAMES:
        yield from (TEMPLATES / "games" / game.replace("-", "_") / "pages").rglob("*.*")
    for pattern in ("base.css", "*parts.*", "tables.*", "cards/*"):
        yield from (TEMPLATES / "pages").glob(pattern)


def test_no_template_works_out_a_length():
    parsed = {path: Environment().parse(path.read_text("utf-8")) for path in templates()}
    assert len(parsed) > 20
    assert [(path.name, node.lineno) for path, tree in parsed.items() for node in tree.find_all(ARITHMETIC)] == []


def test_a_picture_sheet_is_one_page_with_few_words_and_no_code(build):
    sheets = build(party("sheet: pictures, appearance: random"), only="sheets", paper="letter")["sheets"]
    assert len(sheets.pages) == 3 and sheets.faults() == []
    for page in sheets.pages:
        assert page.codes() == []
        assert len(page.text.split()) <= 25


def longer(wording):
    """Each sentence with 30% more letters, in more words."""
    if isinstance(wording, dict):
        return {key: longer(value) for key, value in wording.items()}
    if isinstance(wording, list):
        return [longer(item) for item in wording]
    plain = re.sub(r"\{\w+\}", "", wording)
    return f"{wording} {plain[: int(0.3 * len(wording)) - 1]}".strip() if " " in wording else str(wording)


def test_each_sheet_and_guide_keeps_to_one_page_in_a_longer_language(build, write):
    words = {f"{game}-pages": longer(bundled_tree(f"{game}-pages")) for game in GAMES}
    write(yaml.safe_dump(words).encode(), "long/words.yaml")
    kit = build("look: long\n" + party(), only=["sheets", "guide"], paper="letter")
    assert (len(kit["sheets"].pages), len(kit["guide"].pages)) == (3, 3)


def test_each_page_of_a_long_sheet_has_the_heros_name_and_no_heading_is_stranded(build):
    things = [f"Pocket torch {number}" for number in range(30)]
    heroes = [{"system": "chop-chop", "name": name, "possessions": things} for name in ("Peg", "Ole")]
    pages = build(yaml.safe_dump({"characters": heroes}), only="sheets")["sheets"].pages
    assert [("Peg" in page.text, "Ole" in page.text) for page in pages] == [(True, False)] * 2 + [(False, True)] * 2
    assert "My things Pocket torch 0" in pages[1].text and "Pocket torch 29" in pages[1].text


def test_a_small_card_never_grows_and_goes_on_to_another(build):
    things = [f"Torch{number}x" for number in range(50)]
    hero = {"system": "chop-chop", "name": "Peg", "sheet": "card", "possessions": things}
    (page,) = build(yaml.safe_dump(hero), only="sheets", paper="letter")["sheets"].pages
    assert all(thing in page.text for thing in things)
    assert page.text.count("Peg") > 1


def test_a_word_too_wide_for_its_place_is_whole_or_hyphenated(build):
    dice = "{smile: d6, body: d8, heart: d8, hands: d10, feet: d12, thoughts: d8}"
    skill = "Misunderstandingsincomprehensibility"
    hero = f"{{system: sips, name: Ada, stage: youth, attributes: {dice}, skills: {{{skill}: 1}}}}"
    text = build(f"large_print: true\nmargins: 15\ncharacters: [{hero}]", only="sheets")["sheets"].text
    assert "Thoughts" in text
    assert skill in re.sub("- ?", "", text)


def test_the_guides_explain_what_they_name_and_suit_a_club_of_small_children(build):
    club = "characters:\n" + "".join(f"- {{system: {game}, {own}}}\n" for game, own in GAMES.items()) * 10
    sips, rocket, chop = pages = build(club, only="guide")["guide"].pages
    for words in ("run and jump", "happens to the hero, not to the child", "Every failure leads on"):
        assert words in sips.text
    assert "point short" not in sips.text
    for name in ("Very easy", "Easy", "Average", "Hard", "Very hard"):
        assert re.search(f"{name} [a-z]", rocket.text)
    assert "therapy" not in chop.text and "hospital" not in chop.text
    for page in pages:
        sizes = sorted(page.type_sizes())
        assert sizes[len(sizes) // 2] >= 10


@pytest.mark.parametrize("knock_out", [False, True])
def test_a_rocket_house_sheet_shows_only_the_rules_in_use(build, knock_out):
    text = f"rocket_house: {{knock_out: {knock_out}}}\ncharacters: [{{system: rocket-house, name: Peg}}]"
    printed = build(text, only="sheets")["sheets"].text
    assert ("Knocked Out" in printed) == knock_out
    assert "something BIG" not in printed


def test_blank_sheets_give_no_warning_about_heroes_whom_they_do_not_show(check):
    assert check(bundled("templates", "starters", "blank.yaml").read_text("utf-8")) == []
