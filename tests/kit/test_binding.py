import io

import pytest
from pypdf import PdfReader

from printgen.graphics.paper import portrait
from printgen.kit.binding import bind
from printgen.kit.plan import plan_kit
from printgen.kit.rendering import render_parts
from printgen.scenario.load import load

HERO = "characters: [{system: sips, name: Ada, attributes: random, skills: random, power: random}]\n"
CARD = "consequences: {standard: false, cards: [{name: Muddy}]}\n"


def test_every_pdf_carries_the_language_of_its_wording(write, build):
    write("kit: {language: cy}", "mine/words.yaml")
    built = build(CARD + "look: mine")
    assert [built[name].reader.root_object["/Lang"] for name in ("kit", "consequences")] == ["cy", "cy"]


def described(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    (chapter, marks), root = reader.outline, reader.root_object
    outline = [(mark.title, reader.get_destination_page_number(mark), mark.typ) for mark in (chapter, *marks)]
    return outline, reader.metadata.title, reader.metadata.producer, root["/Lang"], dict(root["/ViewerPreferences"])


def test_pieces_that_skip_binding_say_what_binding_would(write):
    scenario = write("title: Zoë's (best) νύχτα\ndecks: [{name: Gems, cards: [Ruby]}, {name: Pets, cards: [Cat]}]")
    plan = plan_kit([scenario], only=["decks"])
    (run,) = render_parts(plan)["decks"].runs
    chapter = plan.printer.artist.words("kit").parts["decks"]
    assert run.is_finished
    assert described(run.pdf) == described(bind({chapter: [run]}, plan.night.title, None))


def test_fields_have_room_for_tails_and_a_look_for_each_state(build):
    page = build(HERO + "fillable: true", only="sheets")["sheets"].reader.pages[0]
    fields = [annotation.get_object() for annotation in page.annotations]
    lines, boxes = ([one for one in fields if one.get("/FT") == kind] for kind in ("/Tx", "/Btn"))
    assert lines
    assert all(one["/Rect"][3] - one["/Rect"][1] > 1.6 * float(one["/DA"].split()[1]) for one in lines)
    assert not any(one["/V"] for one in lines)
    assert {tuple(sorted(one["/AP"]["/N"])) for one in boxes} == {("/Off", "/Yes")}


@pytest.mark.parametrize("edge", ["long", "short"])
def test_a_duplex_build_says_how_to_print_it(write, run, edge):
    write(f"{CARD}backs: duplex\nflip: {edge}")
    assert f"both sides, flipping on the {edge} edge" in run("build night.yaml --only consequences")


@pytest.mark.parametrize(("margins", "top"), [("", 13), ("margins: {top: 6}", 6)])
def test_a_duplex_kit_keeps_clear_of_the_top_unless_told(write, margins, top):
    assert portrait(load([write(f"{CARD}backs: duplex\n{margins}")]).scenario).safe.y == top
