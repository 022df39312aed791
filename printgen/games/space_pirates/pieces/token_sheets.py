"""Lays the tokens out in labelled blocks, on as few sheets as they need."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.games.space_pirates.pieces import counters
from printgen.games.space_pirates.pieces.pictures import picture, wording
from printgen.games.space_pirates.pieces.stand_ups import stand_ups
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.geometry import Box
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.inputs.content import Words
from printgen.render.pieces.cutting import Cutting, straight_cuts
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_CAPTION_WIDTH, _CAPTION_HEIGHT = 64, 15
_HEADING = 24
_GAP = 5
_WHERE = "the sheet of tokens"


class _Block(NamedTuple):
    """A way to set out tokens of one size. The caption goes in the room to their left, or above."""

    left: float
    above: float
    caption: float
    """The caption's height."""
    across: int
    width: float
    height: float
    turn: int

    def depth(self, count: int) -> float:
        return max(self.caption, self.above + self.height * math.ceil(count / self.across))

    def holds(self, depth: float) -> int:
        return self.across * int((depth - self.above) / self.height) if depth >= self.caption else 0


def token_pages(printer: Printer, setup: Setup) -> list[Page]:
    artist = printer.artist
    say = wording(artist).tokens
    pages, room = [new_page(printer)], printer.paper.room.inset(HAIRLINE)
    heading, free = room.cut_top(artist.enlarged(_HEADING))
    _heading(artist, pages[0].front, heading)
    figures = stand_ups(artist, setup)
    for words, tokens in (
        (say.stand_ups, figures),
        (say.cells, counters.cells(artist, setup)),
        (say.doors, counters.doors(artist, setup)),
        (say.markers, counters.markers(artist, setup)),
        (say.hits, counters.hits(artist, setup)),
        (say.bridge, counters.bridge_pieces(artist, setup)),
    ):
        while tokens:
            block = _shallowest(artist, tokens, room.width)
            if (fitting := block.holds(free.height)) <= 0:
                pages.append(new_page(printer))
                free, fitting = room, max(1, block.holds(room.height))
            here, tokens = tokens[:fitting], tokens[fitting:]
            band, free = free.cut_top(block.depth(len(here)))
            cuts = straight_cuts(_draw_block(artist, pages[-1].front, block, here, words, band))
            stands = here[0] in figures
            pages[-1].cutting.append(Cutting("stand_ups" if stands else "tokens", len(here), cuts, stands * len(here)))
            free = free.cut_top(_GAP)[1]
    return pages


def _heading(artist: Artist, on: Drawing, box: Box) -> None:
    """Says that none of this need be cut out."""
    say, panel = wording(artist).tokens.own_pieces, box.cut_top(box.height - _GAP)[0].inset(0.3)
    on.rect(panel, 4, fill="green-pale")
    icon, words = panel.inset(2, 1.5).cut_left(20)
    on.fit(picture(artist, "toy-brick", "yellow"), icon.inset(2))
    title, text = words.cut_top(0.45 * words.height)
    artist.write(on, say.name, title, Style(artist.enlarged(16), "heading", "green-deep", "left"), _WHERE)
    artist.write(on, say.text, text, Style(artist.enlarged(CHILD_PT), align="left", leading=1), _WHERE)


def _shallowest(artist: Artist, tokens: Sequence[Drawing], room: float) -> _Block:
    """Only the tall stand-ups are ever laid on their sides."""
    width, height = tokens[0].width, tokens[0].height
    left, caption = artist.enlarged(_CAPTION_WIDTH), artist.enlarged(_CAPTION_HEIGHT)
    blocks = [_Block(left, 0, caption, int((room - left) / width), width, height, 0)]
    if height > width:
        blocks.append(_Block(0, caption, caption, int(room / width), width, height, 0))
        blocks.append(_Block(0, caption, caption, int(room / height), height, width, -90))
    return min((block for block in blocks if block.across), key=lambda block: block.depth(len(tokens)))


def _draw_block(
    artist: Artist, on: Drawing, block: _Block, tokens: Sequence[Drawing], words: Words, band: Box
) -> list[Box]:
    caption = band.cut_left(block.left - 2)[0] if block.left else band.cut_top(block.above - 1)[0]
    _caption(artist, on, words, len(tokens), caption)
    boxes = []
    for index, token in enumerate(tokens):
        down, across = divmod(index, block.across)
        x, y = band.x + block.left + across * block.width, band.y + block.above + down * block.height
        boxes.append(Box(x, y, block.width, block.height))
        on.centre(token, boxes[-1].centre, turn=block.turn)
    for box in boxes:
        on.rect(box, line=HAIRLINE)
    return boxes


def _caption(artist: Artist, on: Drawing, words: Words, count: int, box: Box) -> None:
    if box.height > box.width:
        icon, rest = box.cut_top(0.55 * box.height)
        title, text = rest.cut_top(artist.enlarged(10))
    else:
        icon, rest = box.cut_top(artist.enlarged(_CAPTION_HEIGHT) - 1)[0].cut_left(artist.enlarged(13))
        title, text = rest.cut_top(artist.enlarged(5.5))
    on.fit(picture(artist, words.icon, "orange"), icon.inset(1.2))
    artist.write(on, words("name", n=count), title, Style(artist.enlarged(14), "heading", "blue-deep", "left"), _WHERE)
    artist.write(
        on, words.text, text, Style(artist.enlarged(CHILD_PT), align="left", floor=SMALLEST_PT, leading=1.1), _WHERE
    )
