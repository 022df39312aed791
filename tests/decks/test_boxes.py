import math
from itertools import combinations, product

import pytest
from pytest import approx

from printgen.core.print_settings import WIDEST_MARGIN
from printgen.decks.boxes import TuckBox, boxes_for
from printgen.kit.tools import printer_for
from printgen.render.pieces.folding import work_room
from printgen.render.printer import CARD_SIZES
from printgen.scenario.load import load
from tests.render.pieces.shapes import edges, overlap


def deck(cards):
    return f"extras: [boxes]\nconsequences: {{standard: false, cards: [{{name: Soggy, copies: {cards}}}]}}"


def test_a_box_is_one_piece_whose_parts_do_not_overlap():
    net = TuckBox(65, 91, 14).net
    shapes = [*net.faces, *net.tabs]
    assert len(net.lines()[1]) == len(shapes) - 1
    convex = [shape if len(shape) == 4 else [shape[0], *shape[-3:]] for shape in shapes]
    assert not any(overlap(one, other) for one, other in combinations(convex, 2))


def test_a_box_has_three_pairs_of_matching_walls_and_is_glued_at_its_side_and_floor():
    box = TuckBox(65, 91, 14)
    assert sorted(wall[2:] for wall in (*box.walls, *box.ends)) == sorted([(65, 91), (14, 91), (65, 14)] * 2)
    assert sorted(math.dist(*edges(tab)[0]) for tab in box.net.tabs) == approx([14, 14, 65, 91])


@pytest.mark.parametrize(("paper", "margins"), list(product(("a4", "letter"), (8, WIDEST_MARGIN))))
def test_any_deck_gets_boxes_that_hold_it_and_fit_the_page(write, paper, margins):
    room = work_room(printer_for(load([write("seed: 1")], {"paper": paper, "margins": margins})))
    for size, cards in product(CARD_SIZES.values(), (1, 30, 500)):
        box, *others = boxes_for(cards, 0.6, size, room)
        assert box.width > size[0] and box.height > size[1]
        assert box.depth > 0.6 * math.ceil(cards / (1 + len(others)))
        assert all(side <= most for side, most in zip(sorted(box.net.box[2:]), sorted(room[2:]), strict=True))


@pytest.mark.parametrize(("backs", "thickness"), [("none", 0.3), ("fold", 0.6)])
def test_the_printed_box_is_as_deep_as_the_printed_deck(build, backs, thickness):
    *sheets, box = build(deck(40), only="consequences", backs=backs, card_size="bridge")["consequences"].pages
    cards = sum(len(page.cuts(57.2 * thickness / 0.3, 88.9)) for page in sheets)
    assert "A box for Consequences" in box.text
    assert len(box.cuts(88.9 + 2, cards * thickness + 2)) == len(box.cuts(57.2 + 2, cards * thickness + 2)) == 2
    assert list(box.faults()) == []


def test_a_mat_for_two_piles_fills_the_paper_that_a_box_leaves(build):
    page = build(deck(9), only="consequences")["consequences"].pages[-1]
    assert "A mat for Consequences" in page.text
    assert (len(page.cuts(63.5, 88.9)), list(page.faults())) == (2, [])


def test_a_deck_too_thick_for_one_box_is_shared_between_two(build):
    *_, first, second = build(deck(100), only="consequences", card_size="tarot")["consequences"].pages
    assert "Box 1 of 2" in first.text and "Box 2 of 2" in second.text
    assert list(second.faults()) == []


def test_boxes_are_printed_only_on_request(build):
    assert "box" not in build(deck(1), only="consequences", extras=[])["consequences"].text
