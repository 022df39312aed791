from itertools import combinations, product

import pytest

from printgen.games.space_pirates.pieces.token_layout import Batch, lay_out
from printgen.games.space_pirates.pieces.token_sheets import token_blocks, token_drawings
from printgen.games.space_pirates.rules.choosing import set_up
from printgen.games.space_pirates.rules.settings import Settings
from printgen.graphics.geometry import Box, overlap, union
from printgen.inputs.content import ContentFiles
from printgen.kit.tools import printer_for
from printgen.scenario.load import load

FILES = ContentFiles()
ROOM, CAPTION = Box(0, 0, 194, 270), (64, 15)


def overlapping(boxes):
    return [pair for pair in combinations(boxes, 2) if min(overlap(*pair)[2:]) > 0.01]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_presets_tokens_lie_apart_on_one_sheet(write, paper):
    printer = printer_for(load([write(f"{{paper: {paper}, space_pirates: yes}}")], {"seed": 1}))
    for crew, difficulty, d6_only in product(range(1, 7), ("easy", "classic"), (False, True)):
        settings = Settings.model_validate({"crew": crew, "difficulty": difficulty, "d6_only": d6_only})
        tokens = token_drawings(printer.artist, set_up(settings, FILES, [], 1)[0])
        [blocks] = token_blocks(printer, tokens)
        assert {block.kind: len(block.places) for block in blocks} == {
            kind: len(tokens[kind]) for kind in tokens if tokens[kind]
        }
        boxes = [block.box for block in blocks]
        assert overlapping(boxes) == []
        assert union([*boxes, printer.paper.room]) == pytest.approx(printer.paper.room)


def test_rows_are_even_so_that_no_token_has_one_to_itself():
    [[block]] = lay_out([Batch("doors", (24, 16), 17)], ROOM, ROOM, CAPTION)
    assert [place.x for place in block.places].count(0) == 3
    assert len({place.x for place in block.places}) == 6


def test_stand_ups_lie_on_their_sides_only_to_save_a_sheet():
    def is_turned(free):
        [[block]] = lay_out([Batch("stand_ups", (22, 64), 9)], ROOM._replace(height=free), ROOM, CAPTION)
        return block.is_turned

    assert (is_turned(150), is_turned(100)) == (False, True)
