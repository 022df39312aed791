import re
import string
from itertools import cycle
from pathlib import Path

import pytest
import yaml

import printgen
from printgen.inputs.content import NAMED_BY_KEY
from printgen.inputs.disk import Disk
from printgen.kit.plan import plan_kit
from printgen.scenario.starter_look import starter_look
from tests.inputs.helpers import ZOE, only

NIGHT = "look: mine\ncharacters: [zoe.yaml]\n"
SHEET = "pages/sheets/sips.html"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n<rect width="10" height="10" %s/>\n</svg>'
TO_CYRILLIC = str.maketrans(dict(zip(string.ascii_letters, cycle("ігтјѕсзьг"))) | {"g": None, "p": None})
EVERYTHING = """
look: mine
extras: [dice, boxes, certificate]
backs: fold
adult_consequences: true
growing_up: true
characters:
  - {system: sips, attributes: random, skills: random, power: random}
  - {system: sips, attributes: random, skills: random, power: random, sheet: card}
  - {system: rocket-house, traits: random}
  - {system: chop-chop, profession: random, skills: random}
scenes: [{name: Ж, tasks: [{name: Ж, attribute: feet, difficulty: 3, system: sips}]}]
space_pirates: {}
"""


@pytest.fixture
def own(write):
    write(ZOE, "zoe.yaml")
    return lambda name, content: write(content, f"mine/{name}")


def translated(words, at=()):
    if isinstance(words, dict):
        rename = translated if at and at[-1] in NAMED_BY_KEY.get(at[0], ()) else str
        return {rename(name): translated(value, (*at, name)) for name, value in words.items()}
    if isinstance(words, list):
        return [translated(item, at) for item in words]
    return re.sub(r"\{\w+\}|[^{]+", lambda part: part[0] if "{" in part[0] else part[0].translate(TO_CYRILLIC), words)


def test_the_starter_changes_nothing(own, build):
    for path, data in starter_look().items():
        own(path, data)
    kits = [build(text, only="consequences") for text in (NIGHT, "characters: [zoe.yaml]")]
    assert kits[0].kit.warnings == ()
    assert kits[0]["consequences"].path.read_bytes() == kits[1]["consequences"].path.read_bytes()


def test_a_translation_is_only_a_file(own, build):
    words = yaml.load(starter_look()[Path("words.yaml")], yaml.BaseLoader)
    del words["theme"]
    own("words.yaml", yaml.safe_dump(translated(words), allow_unicode=True))
    printed = build(EVERYTHING.replace("feet", translated("Feet")))["kit"].text
    assert set(re.findall("[A-Za-z]{2,}", printed)) == set()


def test_wording_and_colours_change_in_both_engines(own, build):
    own("words.yaml", 'kit: {footer: "Notre soirée {title} {seed}"}\ntheme: {colours: {ink: "#aa0000"}}')
    built = build(NIGHT, only=["sheets", "consequences"])
    for part in ("sheets", "consequences"):
        assert "Notre soirée" in built[part].text
        assert (170, 0, 0) in {colour for _, colour in built[part].pages[0].picture().getcolors(10**6)}


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("kitt: {untitled: x}", 'Did you mean "kit"'),
        ("kit: {untitld: x}", 'Did you mean "untitled"'),
        ("kit: {untitled: }", "is empty"),
        ('kit: {untitled: ""}', "is empty"),
        ("kit: {sheet: x}", "is a section"),
        ("kit: {untitled: [x]}", "piece of text"),
        ('kit: {die: "d{face}"}', 'Did you mean "{faces}"'),
        ("kit: {card: {text_icon: nonsense}}", "no picture"),
        ("kit: {untitled: \ue001}", "No font"),
        ("sips: {names: Pip}", "should be a list"),
        ("sips: {title: " + "x" * 3000 + "}", "past the limit"),
        ("sips: {names: [" + "x" * 200 + "]}", "past the limit"),
        ("sips: {difficulties: {simple: {lowest: 9}}}", "part of the rules"),
        ("sips: {attributes: {smile: {colour: yelow}}}", 'Did you mean "yellow"'),
        ("rocket-house: {rating_words: [Nul]}", "has 1 items"),
        ("theme: {colours: {ink: reddish}}", "not a colour"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_in_the_wording_is_located_and_hides_no_other(own, check, words, says):
    own("words.yaml", f"# Ours\n{words}")
    mistake, other = check(NIGHT + "paper: a5")
    assert (Path(mistake.file).name, mistake.line, other.line) == ("words.yaml", 2, 3)
    assert says in str(mistake)


def test_a_family_may_replace_a_template_and_add_a_picture(own, build):
    own(SHEET, '<div class="page"><h1>All hail {{ character.name }}</h1>{{ art("flag", 50) }}</div>'.encode("utf-16"))
    own("art/flag.svg", SQUARE % 'fill="red"')
    built = build(NIGHT, only="sheets")
    assert built.kit.warnings == ()
    assert "All hail Zoë" in built["sheets"].text
    assert (0xFF, 0x9D, 0x94) in {colour for _, colour in built["sheets"].pages[0].picture().getcolors(10**6)}


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ charcter.name }}", "'charcter' is undefined"),
        ("{{ title | shout }}", "shout"),
        ("{{ title.__class__.__mro__ }}", "unsafe"),
        ("{{ character.parse_file('zoe.yaml') }}", "unsafe"),
        ("{% include '../../zoe.yaml' %}", "no template called"),
        ("{% include 'sheets/sips.html' %}", "without end"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "100,000 steps"),
        ("{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(40) }}", "100,000 steps"),
        ("{{ 'x' * 10000000000 }}", "too large"),
        ("{{ 9 ** (9 ** 9) }}", "too large"),
        ("{{ art('flag', 5) }}", 'no picture called "flag"'),
        ("{{ icon('nonsense', 5) }}", 'no picture for "nonsense"'),
        ('<img src="logo.png">', 'so not "logo.png"'),
        ('<link rel="stylesheet" href="https://example.org/a.css">', "network"),
        ("<p style=\"background: url('file:///photo.png')\">", "file:///photo.png"),
        ("<p>\ue001</p>", "No font"),
    ],
)
def test_a_broken_or_prying_template_is_located(own, check, line, says):
    path = own(SHEET, f"<p>Hello</p>\n{line}\n")
    problem = only(check(NIGHT))
    assert (problem.severity, problem.file, problem.excerpt) == ("error", str(path), line)
    assert says in problem.message


def test_a_stylesheet_may_not_import(own, check):
    own(SHEET, "<p>Hello</p>")
    own("pages/sheets/sips.css", '@import "https://example.org/a.css";')
    assert "network" in only(check(NIGHT)).message


def test_a_template_has_its_style_sheet_and_the_familys_own_macros(own, build):
    own(SHEET, '{% import "parts.html" as ours %}{% set layout = "Hail" %}{{ ours.shout(layout) }}')
    own("pages/parts.html", "{% macro shout(words) %}<p>{{ words }}</p>{% endmacro %}")
    own("pages/sheets/sips.css", "p { text-transform: uppercase; font-size: {{ pt(30) }}pt }")
    built = build(NIGHT, only=["sheets", "guide"])
    assert built.kit.warnings == ()
    assert "HAIL" in built["sheets"].text
    assert "You tell a story" in built["guide"].text


@pytest.mark.parametrize("line", ["{{ layout.type_size }}", "{{ lengths.tick(3) }}", '{% import "parts.html" as p %}'])
def test_a_template_that_uses_something_private_gives_way_to_the_bundled_page(own, build, line):
    path = own("pages/guides/sips.html", f"<p>Hello</p>\n{line}")
    built = build(NIGHT, only="guide")
    (warning,) = built.kit.warnings
    assert (warning.file, warning.excerpt) == (str(path), line)
    assert "How to play SIPS" in built["guide"].text


@pytest.mark.parametrize("name", ["base.css", "tables.css", "sheets/sips.css", "parts.html"])
def test_a_file_that_no_longer_does_anything_is_named(own, check, name):
    own(f"pages/{name}", "p { color: red }")
    assert only(check(NIGHT)).message == f'Nothing uses "pages/{name}", so it changes nothing.'


def test_the_templates_to_start_from_print_once_they_are_moved(own, build):
    for path, data in starter_look().items():
        own(path.as_posix().replace("starter-pages", "pages"), data)
    night = EVERYTHING.replace("space_pirates: {}", "tables: [{name: Snacks, rows: [Jam, Toast]}]")
    built = build(night, only=["guide", "sheets", "tables"])
    assert [one for one in built.kit.warnings if "mine" in one.file] == []
    assert all(word in built["sheets"].text for word in ("Smile", "Willpower", "Courage Stable"))
    assert "2 Toast" in built["tables"].text
    assert "Ж feet 3" in built["guide"].text


@pytest.mark.parametrize(
    ("svg", "line", "says"),
    [
        (SQUARE % "fill=red", 2, "can't be read as SVG"),
        (SQUARE % 'fill="#123456"', 2, "kit's colours"),
        (SQUARE % 'transform="scale(2)"', 2, '"transform" is not read'),
        (SQUARE.replace("rect", "image") % "", 2, "<image>"),
        (SQUARE.replace("0 0 10 10", "0 0 0 0") % "", 1, "viewBox"),
        (SQUARE % 'x="left"', 1, "no shapes"),
    ],
)
def test_a_picture_that_would_come_out_wrong_is_located(own, check, svg, line, says):
    path = own("art/arrow.svg", svg)
    problem = only(check(NIGHT))
    assert (problem.file, problem.line, says in problem.message) == (str(path), line, True)


def test_a_file_that_replaces_nothing_gets_did_you_mean(own, check):
    own("pages/sheets/sisp.html", "<p>Hello</p>")
    assert only(check(NIGHT)).fix == 'Did you mean "pages/sheets/sips.html"?'


@pytest.mark.parametrize("name", ["words.yaml", SHEET, "art/arrow.svg", "pages"])
def test_the_editor_does_not_follow_a_link_out_of_its_folder(write, name):
    scenario = write("look: mine", "home/night.yaml")
    link = scenario.parent / "mine" / name
    link.parent.mkdir(parents=True)
    try:
        link.symlink_to(write("secret", "elsewhere.txt"))
    except OSError:
        pytest.skip("This account may not make links.")
    with pytest.raises(printgen.InputError, match="outside the folder"):
        plan_kit([scenario], disk=Disk(within=scenario.parent))
