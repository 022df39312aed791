import pytest

from printgen.graphics.paper import portrait
from printgen.scenario.load import load

HERO = "characters: [{system: sips, name: Ada, attributes: random, skills: random, power: random}]\n"
CARD = "consequences: {standard: false, cards: [{name: Muddy}]}\n"


def test_every_pdf_carries_the_language_of_its_wording(write, build):
    write("kit: {language: cy}", "mine/words.yaml")
    built = build(CARD + "look: mine")
    assert [built[name].reader.root_object["/Lang"] for name in ("kit", "consequences")] == ["cy", "cy"]


def test_fields_have_room_for_tails_and_a_look_for_each_state(build):
    page = build(HERO + "fillable: true", only="sheets")["sheets"].reader.pages[0]
    fields = [annotation.get_object() for annotation in page.annotations]
    lines, boxes = ([one for one in fields if one.get("/FT") == kind] for kind in ("/Tx", "/Btn"))
    assert lines
    assert all(one["/Rect"][3] - one["/Rect"][1] > 1.6 * float(one["/DA"].split()[1]) for one in lines)
    assert not any("/V" in one for one in lines)
    assert {tuple(sorted(one["/AP"]["/N"])) for one in boxes} == {("/Off", "/on")}


@pytest.mark.parametrize("edge", ["long", "short"])
def test_a_duplex_build_says_how_to_print_it(write, run, edge):
    write(f"{CARD}backs: duplex\nflip: {edge}")
    assert f"both sides, flipping on the {edge} edge" in run("build night.yaml --only consequences")


@pytest.mark.parametrize(("margins", "top"), [("", 13), ("margins: {top: 6}", 6)])
def test_a_duplex_kit_keeps_clear_of_the_top_unless_told(write, margins, top):
    assert portrait(load([write(f"{CARD}backs: duplex\n{margins}")]).scenario).safe.y == top
