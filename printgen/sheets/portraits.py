"""A hero's picture on their sheet: their photo, or else their figure, or else room to draw."""

import math
from collections.abc import Iterator, Sequence

from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing, Placed, Shape
from printgen.graphics.geometry import Box, Point, bounds, star
from printgen.graphics.text import Style
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.likeness import Likeness

_CORNER = 4.5
_RIM = 2
_PROMPT_HEIGHT = 8
_LEAST_FOR_EXTRAS = 40
"""A lower frame has neither stars nor words."""
_CLEARANCE = 4
_STARS = ((0.08, 0.06, 3, "yellow"), (0.92, 0.08, 2.2, "blue"), (0.91, 0.72, 1.8, "red"))
"""Across and down as shares of the frame, the radius, and the hue."""


def draw_framed(artist: Artist, hero: Likeness, pose: str, on: Drawing, box: Box) -> None:
    """The hero in a frame."""
    on.rect(box.inset(0.25), _CORNER, fill="paper", line=0.5)
    inside = box.inset(_RIM)
    if hero.portrait:
        on.put(artist.photo(hero.portrait, inside.width, inside.height), inside.x, inside.y)
    elif hero.appearance:
        _draw_figure(on, artist.figure(hero.appearance, pose), inside)
    else:
        _draw_prompt(artist, on, inside)


def draw_standing_free(artist: Artist, hero: Likeness, on: Drawing, box: Box) -> None:
    """The hero cheering, with no frame unless there is a photo or nothing to show."""
    if hero.appearance and not hero.portrait:
        _draw_figure(on, artist.figure(hero.appearance, "cheering"), box)
    else:
        draw_framed(artist, hero, "cheering", on, box)


def _draw_figure(on: Drawing, figure: Drawing, box: Box) -> None:
    """A figure's drawing has room for any hat and wings, so only its ink is fitted."""
    points = list(_points(figure))
    ink = bounds(points).inset(-0.8)
    scale = min(box.width / ink.width, box.height / ink.height)
    right, down = box.centre[0] - scale * ink.centre[0], box.centre[1] - scale * ink.centre[1]
    on.circle(box.centre, min(box.width, box.height) / 2, fill="yellow-pale", stroke=None)
    if box.height >= _LEAST_FOR_EXTRAS:
        _draw_stars(on, box, [(right + scale * x, down + scale * y) for x, y in points[::2]])
    on.items.append(Placed(figure, (scale, 0, 0, scale, right, down)))


def _draw_stars(on: Drawing, box: Box, figure: Sequence[Point]) -> None:
    """Those that keep clear of the figure's points."""
    for across, down, radius, hue in _STARS:
        centre = box.x + across * box.width, box.y + down * box.height
        if all(math.dist(centre, point) > radius + _CLEARANCE for point in figure):
            on.polygon(star(centre, radius), 0.4, fill=hue, line=0.3)


def _points(drawing: Drawing) -> Iterator[Point]:
    """Points on or close to every line of a drawing."""
    for item in drawing.items:
        if isinstance(item, Shape):
            for _, numbers in item.outline:
                yield from zip(numbers[::2], numbers[1::2], strict=True)
        elif isinstance(item, Placed):
            a, b, c, d, right, down = item.matrix
            for x, y in _points(item.drawing):
                yield a * x + c * y + right, b * x + d * y + down


def _draw_prompt(artist: Artist, on: Drawing, box: Box) -> None:
    say = artist.words("kit")
    crayon = artist.icon(say.card.blank_icon, "red")
    if box.height < _LEAST_FOR_EXTRAS:
        on.fit(crayon, Box(box.x, box.y, 6, 6))
        return
    on.fit(artist.icon("✨"), Box(box.x + 1, box.y + 1, 8, 8))
    foot = box.cut_top(box.height - _PROMPT_HEIGHT)[1]
    picture, words = foot.cut_left(_PROMPT_HEIGHT + 1)
    on.fit(crayon, picture.inset(0.5))
    style = Style(artist.enlarged(11), colour="grey-deep", align="left", leading=1)
    write_label(artist, on, say.sheet.draw, words, style)
