"""The measuring marks of the printer's test sheet."""

import math

from printgen.core.print_settings import MOST_DRIFT, WIDEST_MARGIN
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, Point, around
from printgen.graphics.text import Style
from printgen.render.pieces.studs import STUD, STUD_WIDTH

CRAYON_END = WIDEST_MARGIN + 11
"""How far every crayon's blunt end is from the edge of the paper."""
_CRAYON = 5.4
_POINT = 3.5
_FINE = 0.25
_RULER_CM = 10


def crayons(artist: Artist, nearest: float, turn: int) -> Drawing:
    """A row of crayons, each numbered by how far its point is from the top.

    The numbers are upright after `turn`.
    """
    margins = range(math.ceil(nearest), WIDEST_MARGIN + 1)
    row = Drawing(len(margins) * _CRAYON, CRAYON_END)
    for margin, cell in zip(margins, row.box.grid(len(margins)), strict=True):
        colour = artist.palette.in_turn(margin)
        body = cell.inset(0.35, 0).cut_top(margin + _POINT)[1]
        tip = (body.centre[0], margin + _FINE / 2)
        point = [tip, (body.right - 0.6, body.y), (body.x + 0.6, body.y)]
        row.polygon(point, fill=f"{colour}-deep", line=_FINE)
        row.rect(body, 0.6, fill=colour, line=_FINE)
        _number(artist, row, margin, (body.centre[0], CRAYON_END - 3.5), -turn)
    return row


def dashes(artist: Artist, length: float, colour: str, turn: int) -> Drawing:
    """A staircase of dashes, each as far below the middle as its number says.

    Numbers are upright after `turn`.
    """
    drifts = range(-MOST_DRIFT, MOST_DRIFT + 1)
    stairs = Drawing(length, 0)
    for drift, cell in zip(drifts, stairs.box.grid(len(drifts)), strict=True):
        start, end = (cell.x + 0.5, drift), (cell.right - 0.5, drift)
        stairs.line(start, end, stroke=f"{colour}-deep", line=BOLD_LINE)
        _number(artist, stairs, drift, (cell.centre[0], drift + (4 if turn else 3)), -turn)
    return stairs


def ruler(artist: Artist, unit: str) -> Drawing:
    """A centimetre ruler, to check against a real one."""
    rule = Drawing(10 * _RULER_CM, 2 * STUD)
    rule.rect(rule.box.inset(-4, 0), 2, fill="yellow")
    for mark in range(10 * _RULER_CM + 1):
        if mark % 10 == 0:
            rule.line((mark, 0), (mark, 6), line=0.35)
        else:
            rule.line((mark, 0), (mark, 2.5 if mark % 5 else 4), line=0.2)
    for centimetre in range(_RULER_CM + 1):
        _number(artist, rule, centimetre, (10 * centimetre, 8.5), 0)
    artist.write(rule, unit, Box(0, 11, rule.width, 4), Style(9, "bold"))
    return rule


def brick() -> Drawing:
    """The top of a two-by-four brick, to lay a real one on."""
    top = Drawing(4 * STUD, 2 * STUD)
    top.rect(top.box, fill="red", line=_FINE)
    for cell in top.box.grid(4, 2):
        top.circle(cell.centre, STUD_WIDTH / 2, fill="red-pale", line=_FINE)
    return top


def _number(artist: Artist, on: Drawing, number: int, centre: Point, turn: int) -> None:
    label = Drawing(0, 0)
    artist.write(label, str(number), around((0, 0), 10), Style(8.5, "heading"))
    on.centre(label, centre, turn=turn)
