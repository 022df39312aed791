"""The top of a card: its picture, with the badge, the number box and the tag beside it."""

from typing import NamedTuple

from printgen.core.cards import Card
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, rosette
from printgen.graphics.text import Style

_EDGE = 1.2
_MARK = 10
"""The side of the badge, and of the number box."""
_CAPTION = 5.4
_CAPTION_OVERHANG = 1
_TAG = 3.6
_PENCIL = 5.5
_SCENE_SHAPE = 84 / 64
_WEIGHT_RING = 1.7


class Panel(NamedTuple):
    """The place of each thing at the top of a card."""

    stage: Box
    """Where the picture goes."""
    badge: Box
    box: Box
    caption: Box
    tag: Box


def arrange(panel: Box, has_badge: bool, has_box: bool, has_tag: bool) -> Panel:
    """Places the picture and its marks.

    The marks stand in a column at the right or in a row at the top, whichever leaves the larger
    picture.
    """
    room = panel.inset(_EDGE)
    badge = Box(room.right - _MARK - _CAPTION_OVERHANG / 2, room.y + _EDGE / 2, _MARK, _MARK)
    beside = room.cut_left(badge.x - _CAPTION_OVERHANG - room.x)[0]
    below = room.cut_top(badge.bottom + _EDGE / 2 - room.y)[1]
    if not (has_badge or has_box) or _picture_width(beside) >= _picture_width(below):
        box = badge._replace(y=room.bottom - _MARK - _EDGE / 2)
        above = box._replace(y=box.y - _CAPTION - _EDGE / 2, height=_CAPTION)
        caption = above.inset(-_CAPTION_OVERHANG, 0)
        tag, stage = (beside if has_badge or has_box else room).cut_top(_TAG if has_tag else 0)
    else:
        box = badge._replace(x=room.x + _EDGE / 2)
        caption_width = _MARK + 2 * _CAPTION_OVERHANG
        caption = Box(box.right + _EDGE / 2, box.bottom - _CAPTION, caption_width, _CAPTION)
        left = caption.x if has_box else room.x
        tag, stage = Box(left, room.y, badge.x - left, _TAG), below
    return Panel(stage, badge, box, caption, tag.inset(_EDGE / 2, 0))


def _picture_width(stage: Box) -> float:
    return min(stage.width, stage.height * _SCENE_SHAPE)


def draw_marks(artist: Artist, on: Drawing, card: Card, colour: str, panel: Panel) -> None:
    """Draws whichever of the number box, the badge and the tag a card has."""
    if card.box:
        on.rect(panel.box, 1.5, fill="paper", line=0.35)
        style = Style(7, colour="grey-deep", leading=1)
        artist.write(on, card.box, panel.caption, style, "the box on a card")
    if card.badge:
        draw_badge = _weight if card.burden else _rosette
        face = draw_badge(on, panel.badge, colour)
        artist.write(on, card.badge, face, Style(14, "heading", leading=1), "a card's badge")
    if card.tag:
        style = Style(8, "bold", f"{colour}-deep", align="left", floor=7)
        artist.write(on, card.tag, panel.tag, style, "a card's tag")


def _rosette(on: Drawing, box: Box, colour: str) -> Box:
    """Draws a rosette, and gives the room for its label."""
    on.polygon(rosette(box.inset(-0.4)), 0.4, fill=colour, line=0.35)
    return box.inset(1.2)


def _weight(on: Drawing, box: Box, colour: str) -> Box:
    """Draws a weight, so that "+2" doesn't look like a prize, and gives the room for its label."""
    ring, body = box.cut_top(1.6 * _WEIGHT_RING)
    centre = ring.centre[0], ring.y + _WEIGHT_RING
    on.circle(centre, _WEIGHT_RING, fill=colour, line=0.35)
    on.circle(centre, _WEIGHT_RING / 2.4, fill="paper", line=0.35)
    top_left, top_right, *_ = body.inset(1.7, 0).corners
    on.polygon([top_left, top_right, *body.corners[2:]], 1, fill=colour, line=0.4)
    return body.inset(0.9, 0.4)


def draw_picture(artist: Artist, on: Drawing, card: Card, colour: str, stage: Box) -> None:
    """Draws a card's photo, or else the scene that was drawn for its emoji, or else the emoji."""
    if card.picture:
        on.put(artist.photo(card.picture, stage.width, stage.height), stage.x, stage.y)
    elif not card.name:
        pencil = artist.icon(artist.words("kit").card.blank_icon, colour)
        on.fit(pencil, Box(stage.x + _EDGE, stage.y + _EDGE, _PENCIL, _PENCIL))
    elif card.scene and artist.figures.icon_of(card.scene) == card.icon:
        hero = artist.figures.hero_for(card.scene, card.heroes)
        on.fit(artist.figures.scene(card.scene, hero), stage)
    elif card.icon:
        on.fit(artist.icon(card.icon, colour), stage.inset(2 * _EDGE))
