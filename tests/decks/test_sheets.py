from itertools import combinations, product

import pytest
from pytest import approx

from printgen.core.print_settings import MOST_DRIFT, WIDEST_MARGIN, Offset
from printgen.decks.sheets import Face, card_back, deck_slots, lay_out
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import around
from printgen.inputs.printer_offsets import save_offset
from printgen.kit.binding import bind
from printgen.kit.tools import printer_for
from printgen.render.pieces.pdf import draw_pages
from printgen.scenario.load import load
from tests.pdfs import PAPERS, Pdf
from tests.render.pieces.printer import drifted, ink, inked_box, margins_of, seen_through

SIZES = {"poker": (63.5, 88.9), "bridge": (57.2, 88.9), "mini": (44.5, 63.5), "tarot": (69.9, 120.7)}
FLIPS = ("long", "short")
ONE_CARD = "consequences: {standard: false, cards: [{name: Soggy Socks, icon: 🧦}]}\n"
MARK = 14  # from a card's corner


@pytest.fixture
def printer(write):
    return lambda **settings: printer_for(load([write("seed: 1")], settings))


@pytest.fixture
def printed(tmp_path):
    def print_deck(printer, count, back=None):
        """Each front has a mark at its top left, and each back one that should lie right behind it."""
        front, marked = Drawing(*printer.card_size), Drawing(*printer.card_size)
        front.rect(around((MARK, MARK), 6), fill="ink", stroke=None)
        marked.rect(around((marked.width - MARK, MARK), 6), fill="ink", stroke=None)
        pages = lay_out(printer, [Face(front, "blue")] * count, back or marked, "Deck")
        (tmp_path / "deck.pdf").write_bytes(bind({"Deck": [draw_pages(pages, printer.artist.palette)]}, "Deck", None))
        return Pdf(tmp_path / "deck.pdf")

    return print_deck


def assert_backs_meet_fronts(pdf, size, flip, drift=(0, 0)):
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        fronts, backs = ink(front, 100), seen_through(drifted(ink(back, 100), *drift), flip)
        cuts = front.cuts(*size)
        assert len(back.cuts(6, 6)) == len(cuts) > 0
        for cut in cuts:
            assert inked_box(backs, cut) == approx(inked_box(fronts, cut), abs=0.51)


@pytest.mark.parametrize(("paper", "size", "flip"), list(product(PAPERS, SIZES, FLIPS)))
def test_each_back_lies_behind_its_front_the_same_way_up_on_full_and_part_filled_sheets(
    printer, printed, paper, size, flip
):
    settings = printer(paper=paper, card_size=size, backs="duplex", flip=flip)
    pdf = printed(settings, len(deck_slots(settings).boxes) + 1)
    assert len(pdf.pages) == 4
    assert pdf.pages[2].cuts(*SIZES[size]) == pdf.pages[0].cuts(*SIZES[size])[:1]
    assert not pdf.pages[1].cuts(*SIZES[size]), "guides belong on fronts only"
    assert_backs_meet_fronts(pdf, SIZES[size], flip)


def test_cards_lie_on_their_side_where_more_fit(printer, printed):
    cuts = printed(printer(paper="letter"), 8).pages[0].cuts(*SIZES["poker"])
    assert [cut[2:] for cut in cuts] == [approx((88.9, 63.5), abs=0.01)] * 8


@pytest.mark.parametrize(("paper", "flip"), list(product(PAPERS, FLIPS)))
def test_an_offset_undoes_the_printers_drift(printer, printed, paper, flip):
    settings = printer(paper=paper, backs="duplex", flip=flip, bleed=2, offset={"right": "3 mm", "down": "−2,5"})
    assert_backs_meet_fronts(printed(settings, 3), SIZES["poker"], flip, drift=(-3, 2.5))


def test_the_saved_offset_is_for_its_own_flip_edge_and_gives_way_to_the_scenarios(printer, printed):
    save_offset("short", Offset(right=4, down=-2))
    assert_backs_meet_fronts(printed(printer(backs="duplex", flip="short"), 2), SIZES["poker"], "short", drift=(-4, 2))
    assert_backs_meet_fronts(printed(printer(backs="duplex"), 2), SIZES["poker"], "long")
    own = printer(backs="duplex", flip="short", offset={"right": 0})
    assert_backs_meet_fronts(printed(own, 2), SIZES["poker"], "short")


@pytest.mark.parametrize(("flip", "way"), list(product(FLIPS, (-1, 1))))
def test_no_offset_pushes_backs_out_of_the_safe_area(printer, printed, flip, way):
    save_offset(flip, Offset(right=way * MOST_DRIFT, down=way * MOST_DRIFT))
    settings = printer(card_size="mini", backs="duplex", flip=flip, margins={"top": 3, "sides": 9, "foot": 20})
    back = card_back(settings, "A name that fills its whole line", settings.artist.icon("🧦"), "red")
    top, sides, foot = margins_of(printed(settings, len(deck_slots(settings).boxes), back).pages[1])
    assert top >= 3 and sides >= 9 and foot >= 19.7


@pytest.mark.parametrize("paper", PAPERS)
def test_a_folded_back_is_upright_behind_its_front(printer, printed, paper):
    page = printed(printer(paper=paper, backs="fold"), 1).pages[0]
    ((left, top, width, height),) = page.cuts(2 * 63.5, 88.9)
    one, other = ((x + 3, y + 3) for x, y, *_ in page.cuts(6, 6))
    along = int(height > width)
    assert one[along] + other[along] == approx(2 * (left, top)[along] + 2 * 63.5, abs=0.01)
    assert one[1 - along] == approx(other[1 - along], abs=0.01)


def test_bleed_runs_past_every_cut(printer, printed):
    page = printed(printer(bleed=3), 4).pages[0]
    colour = page.cuts(63.5 + 6, 88.9 + 6)
    assert [(x + 3, y + 3) for x, y, *_ in colour] == [approx(cut[:2], abs=0.01) for cut in page.cuts(63.5, 88.9)]
    assert len(colour) == 4


@pytest.mark.parametrize(("paper", "size"), list(product(PAPERS, SIZES)))
def test_every_setting_leaves_room_for_cards_that_keep_apart_inside_the_margins(printer, paper, size):
    for backs, margins, bleed in product(("none", "fold", "duplex"), (3, WIDEST_MARGIN), (0, 5)):
        drift = {"right": MOST_DRIFT, "down": -MOST_DRIFT}
        settings = printer(paper=paper, card_size=size, backs=backs, margins=margins, bleed=bleed, offset=drift)
        boxes, room = [box.inset(0.001 - bleed) for box in deck_slots(settings).boxes], settings.paper.room
        assert boxes
        for box in boxes:
            assert room.x <= box.x < box.right <= room.right and room.y <= box.y < box.bottom <= room.bottom
        for one, later in combinations(boxes, 2):
            assert one.right <= later.x or one.bottom <= later.y


@pytest.mark.parametrize(("paper", "size", "backs"), list(product(PAPERS, SIZES, ("none", "fold", "duplex"))))
def test_real_cards_are_true_to_size_and_fit_to_print(build, paper, size, backs):
    flip, bleed = ("short", 0) if size in ("poker", "mini") else ("long", 3)
    settings = {"paper": paper, "card_size": size, "backs": backs, "flip": flip, "bleed": bleed}
    pdf = build(ONE_CARD, only="consequences", **settings)["consequences"]
    width, height = SIZES[size]
    assert pdf.pages[0].size == PAPERS[paper]
    assert pdf.pages[0].cuts(width * (2 if backs == "fold" else 1), height)
    assert pdf.faults() == []


def test_large_print_takes_tarot_cards_unless_a_size_is_chosen(printer):
    assert Drawing(*printer(large_print=True).card_size).box[2:] == SIZES["tarot"]
    assert Drawing(*printer(large_print=True, card_size="poker").card_size).box[2:] == SIZES["poker"]


def test_the_size_check_is_fifty_millimetres_long(printer, printed):
    parts = printed(printer(), 1).pages[0].cuts(10, 2)
    assert parts[-1][0] + parts[-1][2] - parts[0][0] == approx(50, abs=0.01)


@pytest.mark.parametrize("line", ["margins: 40", "margins: {foot: 90}", "bleed: 12", "offset: {right: 11}"])
def test_settings_that_could_leave_no_room_are_refused_at_their_line(check, line):
    problems = check(f"{ONE_CARD}card_size: tarot\nbacks: fold\n{line}")
    assert [(problem.severity, problem.line) for problem in problems] == [("error", 4)]
    assert "limit" in problems[0].message


@pytest.mark.parametrize("flip", FLIPS)
def test_a_duplex_kit_gives_single_sided_pages_blank_backs(build, flip):
    kit = build(
        f"{ONE_CARD}extras: [boxes, dice]\ntables: [{{name: Snacks, rows: [a, b, c, d]}}]", backs="duplex", flip=flip
    )
    pages, reader = kit["kit"].pages, kit["kit"].reader
    assert len(pages) == 2 * sum(kit.kit.sheets.values())
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert front.size == back.size
        assert inked_box(ink(front))
        assert bool(inked_box(ink(back))) == ("Soggy Socks" in front.text)
    chapters = [reader.get_destination_page_number(mark) for mark in reader.outline if not isinstance(mark, list)]
    assert len(chapters) == 4 and all(page % 2 == 0 for page in chapters)
    assert reader.viewer_preferences.duplex == f"/DuplexFlip{flip.title()}Edge"
    assert len(kit["dice"].pages) == kit.kit.sheets["dice"]
