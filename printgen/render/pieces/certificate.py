"""A certificate for the heroes of any game."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.core.sequences import batched
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, around, sides, spaced_along, star
from printgen.graphics.text import Style
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.likeness import Likeness, likeness_picture, stand
from printgen.render.pieces.page import Page, new_page
from printgen.render.pieces.pencil_lines import writing_line
from printgen.render.printer import Printer

MOST_HEROES = 6  # on one certificate
_BORDER = 11
_STAR_PITCH = 15
_EMBLEMS = 46
_TITLE = 27
_CHEER = 11
_DEED = 27
_SIGNATURES = 22
_NAME = 12
_WIDEST_HERO = 66


class Honoured(NamedTuple):
    """A hero on a certificate."""

    hero: Likeness
    picture: Drawing | None = None
    """In place of their own likeness, such as in a space suit."""


class Award(NamedTuple):
    """What a certificate says and shows."""

    title: str
    cheer: str
    """The line above the heroes."""
    heroes: Sequence[Honoured]
    deed: str
    """What they did."""
    emblems: Sequence[Drawing]
    """Pictures for the top, from left to right."""
    date: str
    signed: str


def certificate_pages(printer: Printer, award: Award) -> list[Page]:
    """The certificates for an award.

    A large party shares several. With no heroes there is one, to fill in.
    """
    heroes = award.heroes or [Honoured(Likeness())]
    each = math.ceil(len(heroes) / math.ceil(len(heroes) / MOST_HEROES))
    pages = []
    for first in range(0, len(heroes), each):
        pages.append(page := new_page(printer, None if first else award.title, has_ruler=False))
        inside = _border(printer.artist, page.front, printer.paper.room.inset(0.5, 1))
        share = award._replace(heroes=heroes[first : first + each])
        _fill(printer.artist, page.front, inside, share)
    return pages


def _border(artist: Artist, on: Drawing, box: Box) -> Box:
    """A band of stars. Returns the room inside it."""
    on.rect(box, 9, fill="yellow-pale", line=BOLD_LINE)
    on.rect(box.inset(_BORDER), 4, fill="paper")
    corners = box.inset(_BORDER / 2 + 0.3).corners
    spots = [spot for side in sides(corners) for spot in spaced_along(*side, _STAR_PITCH)]
    for index, spot in enumerate(spots):
        corners = star(spot, 2.6 if index % 2 else 4)
        on.polygon(corners, 0.5, fill=artist.palette.in_turn(index), line=0.35)
    return box.inset(_BORDER + 5)


def _fill(artist: Artist, on: Drawing, box: Box, award: Award) -> None:
    emblems, rest = box.cut_top(_EMBLEMS)
    title, rest = rest.cut_top(_TITLE)
    cheer, rest = rest.cut_top(_CHEER)
    heroes, rest = rest.cut_top(rest.height - _DEED - _SIGNATURES)
    deed, signatures = rest.cut_top(_DEED)
    row = around(emblems.centre, min(emblems.width, len(award.emblems) * (_EMBLEMS + 6)), _EMBLEMS)
    for emblem, place in zip(award.emblems, row.grid(len(award.emblems)), strict=True):
        stand(on, emblem, place.inset(3, 1))
    title_style = Style(44, "heading", "blue-deep", floor=16, leading=1)
    write_label(artist, on, award.title, title, title_style)
    write_label(artist, on, award.cheer, cheer, Style(16))
    _heroes(artist, on, heroes.inset(0, 2), award.heroes)
    write_label(artist, on, award.deed, deed.inset(4, 1), Style(16, floor=11))
    for caption, place in zip((award.date, award.signed), signatures.grid(2, gap=12), strict=True):
        line, below = place.inset(4, 0).cut_top(_SIGNATURES - 7)
        writing_line(on, line)
        write_label(artist, on, caption, below, Style(12, colour="grey-deep"))


def _heroes(artist: Artist, on: Drawing, box: Box, heroes: Sequence[Honoured]) -> None:
    across = len(heroes) if len(heroes) <= 3 else math.ceil(len(heroes) / 2)
    rows = batched(heroes, across)
    width = min(_WIDEST_HERO, box.width / across)
    for row, strip in zip(rows, box.grid(1, len(rows)), strict=True):
        height = min(strip.height, 1.25 * width + _NAME)
        places = around(strip.centre, width * len(row), height).grid(len(row))
        for one, place in zip(row, places, strict=True):
            _hero(artist, on, place.inset(2, 0), one)


def _hero(artist: Artist, on: Drawing, box: Box, one: Honoured) -> None:
    frame, name = box.cut_top(box.height - _NAME)
    width, height = frame.width, frame.height
    stand(on, one.picture or likeness_picture(artist, one.hero, width, height, "cheering"), frame)
    if one.hero.name:
        write_label(artist, on, one.hero.name, name.inset(0, 0.5), Style(24, "heading", leading=1))
    else:
        writing_line(on, name.inset(3, 1))
