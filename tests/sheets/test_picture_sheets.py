"""A child who can't read finds their die, counts their bonus and tells whether it worked."""

from itertools import product

import pytest

from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.ladders import LEVELS
from printgen.graphics.counting import cube, dot
from printgen.graphics.drawing import Placed
from printgen.graphics.icons import icon
from printgen.graphics.tallies import tally_shape
from printgen.kit.plan import plan_kit

MIA = """
system: sips
name: Mia
sheet: pictures
appearance: random
attributes: {smile: d12, body: d4, heart: d10, hands: d6, feet: d8}
skills: {Dancing: 3, Cuddles: 1, Unicorns: 2}
power: {name: Turns things into cake, die: d10}
"""


@pytest.fixture
def places(write):
    """Where a picture's top left corner is on the first sheet of some YAML, each time it is there."""

    def find(text, picture):
        front = plan_kit([write(text)], {"seed": 1}, only=["sheets"]).parts["sheets"].pieces[0].front
        return [item.matrix[4:] for item in front.items if isinstance(item, Placed) and item.drawing is picture]

    return find


@pytest.mark.parametrize(("emoji", "rank"), [("💃", 3), ("🤗", 1), ("🦄", 2)])
def test_a_skill_has_its_own_picture_and_just_its_rank_to_count(places, emoji, rank):
    x, y = places(MIA, icon(emoji, "green"))[0]

    def beside(picture):
        return [(left, top) for left, top in places(MIA, picture) if 0 < left - x < 44 and -6 < top - y < 24]

    assert (len(beside(dot("green"))), beside(tally_shape("star", None))) == (rank, [])


@pytest.mark.parametrize(("success", "hops"), [("meet", 3 + 4), ("beat", 4 + 5)])
def test_the_two_examples_stop_either_side_of_success(places, success, hops):
    younger = "{system: sips, name: Bo, sheet: pictures, stage: younger, attributes: random}"
    assert len(places(f"{{success: {success}, characters: [{younger}]}}", dot("green"))) == hops


def test_a_trait_has_as_many_dice_to_pick_up_as_its_rating(places):
    hero = "{system: rocket-house, name: Ole, sheet: pictures, traits: {Aim: 5, Charm: 1}}"
    assert len(places(hero, cube("blue"))) == 5 + 1 + 6 * 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("least", [0, 1])
def test_filling_the_boxes_is_the_same_as_keeping_a_die(level, least):
    needed = karma.dice_needed(level, least)
    for faces in product((-1, 0, 1), repeat=3):
        is_full = needed is not None and sum(face >= least for face in faces) >= needed
        assert is_full == (karma.result(level, faces) >= least)


def test_the_chop_chop_sheet_draws_those_boxes(build):
    hero = "{system: chop-chop, name: Mei, sheet: pictures, profession: doctor, related: [Biology]}"
    rows = {}
    for _, top, _, _ in build(hero, only="sheets")["sheets"].pages[0].cuts(14, 14):
        rows[round(top)] = rows.get(round(top), 0) + 1
    assert list(rows.values()) == [1, 2, 3]


def test_a_dilettante_is_an_all_rounder_to_a_child(build):
    text = build("{system: chop-chop, name: Mei, profession: dilettante}", only="sheets")["sheets"].text
    assert "All-rounder" in text and "Dilettante" not in text
