"""The sheets of tokens."""

from collections.abc import Mapping, Sequence

from printgen.games.space_pirates.pieces import counters
from printgen.games.space_pirates.pieces.pictures import picture, wording
from printgen.games.space_pirates.pieces.stand_ups import stand_ups
from printgen.games.space_pirates.pieces.token_layout import Batch, Block, lay_out
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.voyage.deck_sheets import with_other_pieces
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
_SHARE_BESIDE_PIECES = 0.49
_WHERE = "the sheet of tokens"


def token_pages(printer: Printer, setup: Setup) -> list[Page]:
    """The full game's stand-ups and counters, in captioned blocks."""
    artist = printer.artist
    tokens = token_drawings(artist, setup)
    waiting = {kind: iter(drawings) for kind, drawings in tokens.items()}
    pages = []
    sheets = token_blocks(printer, tokens, 1 if setup.is_classic else _SHARE_BESIDE_PIECES)
    for blocks in sheets:
        page = new_page(printer)
        for block in blocks:
            _caption(
                artist,
                page.front,
                wording(artist).tokens[block.kind],
                len(block.places),
                block.caption,
            )
            for place in block.places:
                page.front.centre(
                    next(waiting[block.kind]),
                    place.centre,
                    turn=-90 if block.is_turned else 0,
                )
            for place in block.places:
                page.front.rect(place, line=HAIRLINE)
            page.cutting.append(_cutting(block))
        pages.append(page)
    _heading(artist, pages[0].front, _room(printer)._replace(height=artist.enlarged(_HEADING)))
    if setup.is_classic:
        return pages
    room, used = _room(printer), max(block.box.bottom for block in sheets[-1])
    return with_other_pieces(printer, setup, pages, room.cut_top(used - room.y)[1])


def token_drawings(artist: Artist, setup: Setup) -> dict[str, list[Drawing]]:
    """Every token, by the key of its kind's caption."""
    shared = {"stand_ups": stand_ups(artist, setup), "cells": counters.cells(artist, setup)}
    if not setup.is_classic:
        return shared | {"hits": counters.hits(artist, setup)}
    return shared | {
        "doors": counters.doors(artist, setup),
        "markers": counters.markers(artist, setup),
        "hits": counters.hits(artist, setup),
        "bridge": counters.bridge_pieces(artist, setup),
    }


def token_blocks(
    printer: Printer,
    tokens: Mapping[str, Sequence[Drawing]],
    share: float = 1,
) -> list[list[Block]]:
    """Where each kind goes. They may take this share of the first sheet's height."""
    enlarged, room = printer.artist.enlarged, _room(printer)
    batches = []
    for kind, alike in tokens.items():
        if alike:
            batches.append(Batch(kind, (alike[0].width, alike[0].height), len(alike)))
    first = room._replace(height=share * room.height)
    caption = enlarged(_CAPTION_WIDTH), enlarged(_CAPTION_HEIGHT)
    return lay_out(batches, first.cut_top(enlarged(_HEADING))[1], room, caption)


def _room(printer: Printer) -> Box:
    return printer.paper.room.inset(HAIRLINE / 2)  # a cutting line may run along its edge


def _cutting(block: Block) -> Cutting:
    count, cuts = len(block.places), straight_cuts(block.places)
    if block.kind == "stand_ups":
        return Cutting("stand_ups", count, cuts, folds=count)
    return Cutting("tokens", count, cuts)


def _heading(artist: Artist, on: Drawing, box: Box) -> None:
    """Says that none of this need be cut out."""
    say, panel = wording(artist).tokens.own_pieces, box.cut_top(box.height - _GAP)[0].inset(0.3)
    on.rect(panel, 4, fill="green-pale")
    icon, words = panel.inset(2, 1.5).cut_left(20)
    on.fit(picture(artist, "toy-brick", "yellow"), icon.inset(2))
    title, text = words.cut_top(0.45 * words.height)
    artist.write(
        on,
        say.name,
        title,
        Style(artist.enlarged(16), "heading", "green-deep", "left"),
        _WHERE,
    )
    artist.write(
        on,
        say.text,
        text,
        Style(artist.enlarged(CHILD_PT), align="left", leading=1),
        _WHERE,
    )


def _caption(artist: Artist, on: Drawing, words: Words, count: int, box: Box) -> None:
    icon, rest = box.cut_left(artist.enlarged(13))
    title, text = rest.cut_top(artist.enlarged(5.5))
    on.fit(picture(artist, words.icon, "orange"), icon.inset(1.2))
    artist.write(
        on,
        words("name", n=count),
        title,
        Style(artist.enlarged(14), "heading", "blue-deep", "left"),
        _WHERE,
    )
    style = Style(artist.enlarged(CHILD_PT), align="left", floor=SMALLEST_PT, leading=1.1)
    artist.write(on, words.text, text, style, _WHERE)
