"""Figures that stand like tents. A whole strip is folded at once, and then snipped apart."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.adventures.pages.pictures import oval
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, Style
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.likeness import Likeness, likeness_picture, stand
from printgen.render.pieces.pencil_lines import fold_line, writing_line

NARROWEST, WIDEST = 27, 40
_FACE = 48
_FOOT = 11
HEIGHT = 2 * (_FACE + _FOOT)
_NAME = 9
_RIM = 1.6
_STEP_PICTURE = 15


class StandUp(NamedTuple):
    """One figure on a strip."""

    who: Likeness
    picture: Drawing | None = None
    """For one of the adventure's cast."""


def strip_of(artist: Artist, figures: Sequence[StandUp], width: float) -> Drawing:
    """A strip of figures, each drawn twice, head to head, with a foot at either end."""
    strip = Drawing(width, HEIGHT)
    for index, (figure, slot) in enumerate(zip(figures, strip.box.grid(len(figures)), strict=True)):
        hue = artist.palette.in_turn(index + 1)
        back, front = slot.inset(0, _FOOT).grid(1, 2)
        face = _face(artist, figure, slot.width, hue)
        strip.centre(face, front.centre)
        strip.centre(face, back.centre, turn=180)
        strip.rect(slot, stroke="pencil", line=HAIRLINE)
    for y in (_FOOT, HEIGHT / 2, HEIGHT - _FOOT):
        fold_line(strip, (0, y), (width, y))
    return strip


def _face(artist: Artist, figure: StandUp, width: float, hue: str) -> Drawing:
    face, who = Drawing(width, _FACE, repeated=True), figure.who
    frame, name = face.box.inset(_RIM).cut_top(_FACE - 2 * _RIM - _NAME)
    if figure.picture or (who.appearance and not who.portrait):
        face.rect(face.box.inset(_RIM), width / 2.6, fill=f"{hue}-pale", stroke=None)
        ground = around((width / 2, frame.bottom - 1.5), frame.width - 2, 4.5)
        face.shape(oval(ground), fill=hue, stroke=None)
    frame = frame.cut_top(frame.height - 1)[0]
    picture = figure.picture or likeness_picture(artist, who, frame.width, frame.height, "heroic")
    stand(face, picture, frame)
    plate = name.cut_top(1)[1]
    if who.name:
        face.rect(plate, 3, fill="paper", line=0.35)
        style = Style(CHILD_PT + 1, "heading", floor=7, leading=0.95)
        write_label(artist, face, who.name, plate.inset(1, 0.4), style)
    else:
        writing_line(face, plate.inset(1, 1))
    return face


def steps(artist: Artist, width: float, height: float) -> Drawing:
    """How to make them, in three pictures."""
    say, drawing = artist.words("adventure-pages").stand_ups, Drawing(width, height)
    scissors = artist.icon(artist.words("contents").cut_icon, "red")
    pictures = (
        (_flat(scissors), say.cut, "red"),
        (_tent(1), say.fold, "blue"),
        (_tents(), say.snip, "green"),
    )
    panels = drawing.box.grid(len(pictures), gap=2)
    style = Style(CHILD_PT, "bold", align="left", leading=1.1)
    for (picture, words, hue), panel in zip(pictures, panels, strict=True):
        drawing.rect(panel, 3, fill=f"{hue}-pale", stroke=f"{hue}-deep", line=0.3)
        left, right = panel.inset(2, 1).cut_left(_STEP_PICTURE + 2)
        drawing.fit(picture, left.cut_left(_STEP_PICTURE)[0])
        write_label(artist, drawing, words, right, style)
    return drawing


def _flat(scissors: Drawing) -> Drawing:
    picture = Drawing(15, 13)
    picture.rect(Box(0.3, 0.5, 14.4, 8.5), fill="paper")
    picture.line((0.3, 4.7), (14.7, 4.7), line=0.25, dash=(1, 1))
    picture.fit(scissors, Box(4, 5.5, 7.5, 7.5), turn=90)
    return picture


def _tent(depth: float) -> Drawing:
    """A stand-up seen from one end, with its feet tucked in."""
    picture, reach = Drawing(7 + 8 * depth, 13), 8 * depth
    picture.polygon([(3.5, 2), (0.3, 12), (6.7, 12)], fill="paper", stroke=None)
    picture.line((2.6, 12), (0.3, 12), (3.5, 2))
    picture.line((4.4, 12), (6.7, 12))
    far_end = [(6.7 + reach, 12 - reach / 6), (3.5 + reach, 2 - reach / 6)]
    picture.polygon([(3.5, 2), (6.7, 12), *far_end], fill="blue")
    return picture


def _tents() -> Drawing:
    picture = Drawing(19, 14)
    picture.put(_tent(0.4), 8.5, 0)
    picture.put(_tent(0.4), 0, 1)
    return picture
