"""The ground of a map: its shore, its path and its scenery, in its world's colours."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from printgen.adventures.pages.trail import PATH_WIDTH, Trail, free_spots
from printgen.graphics.art import svg_outline
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, LINE, Drawing
from printgen.graphics.geometry import Box, Point, around, polar, sides, spaced_along, star, towards

SHORE = 7
"""How far in from the map's edge the land is sure to be dry."""
_VERGE = 1.1
_COAST_PITCH = 17
_SCENERY_SIZES = (17, 12)
_MOST_OF_A_SIZE = 4  # to spare ink
_MARK_SIZE = 5
_CANDIDATES = 400
_MARKS = {
    "grass": "M1.2 4 .6 2.4M2.5 4V1.4M3.8 4 4.4 2.4",
    "waves": "M0 2.5Q.8 3.8 1.7 2.5 2.5 3.8 3.3 2.5 4.2 3.8 5 2.5",
    "sparkles": "M2.5 1V4M1 2.5H4",
}


class Ground(NamedTuple):
    """How a map's ground looks."""

    land: str
    sea: str
    path: str
    art: str
    """The start of the names of its three pictures in `art/scenery`."""
    marks: str


def draw_land(on: Drawing, box: Box, ground: Ground, dice: Random) -> None:
    """An island with a wandering coast, which fills the frame."""
    on.rect(box, 6, fill=ground.sea, line=BOLD_LINE)
    corners = box.inset(SHORE / 2 + 0.5).corners
    coast = []
    for side in sides(corners):
        for step, spot in enumerate(spaced_along(*side, _COAST_PITCH)):
            inward = (1 if step % 2 == 0 else -1) * dice.uniform(1.5, 3.8) + (0 if step else 2)
            coast.append(towards(spot, box.centre, inward / math.dist(spot, box.centre)))
    on.polygon(coast, _COAST_PITCH, fill="paper", stroke="paper", line=2.2)
    on.polygon(coast, _COAST_PITCH, fill=f"{ground.land}-pale", line=LINE)


def draw_paths(on: Drawing, trail: Trail, ground: Ground) -> None:
    """Draws the paths a layer at a time, so that they join where they meet."""
    layers = [("ink", PATH_WIDTH + 2 * LINE), (ground.path, PATH_WIDTH)]
    layers.append((f"{ground.path}-pale", PATH_WIDTH - 2 * _VERGE))
    for colour, width in layers:
        for path in trail.paths:
            on.line(*path, stroke=colour, line=width)
    for (x, y), heading in trail.arrows:
        tips = [(x - 1.4 * heading, y - 2.2), (x + 1.4 * heading, y), (x - 1.4 * heading, y + 2.2)]
        on.line(*tips, stroke="red-deep", line=1.1)


def draw_scenery(
    artist: Artist,
    on: Drawing,
    trail: Trail,
    land: Box,
    ground: Ground,
    dice: Random,
) -> None:
    """Fills the ground that the trail leaves free: large things first, and smaller ones between."""
    things = [artist.art(f"scenery/{ground.art}-{number}") for number in (1, 2, 3)]
    mark = Drawing(_MARK_SIZE, _MARK_SIZE, repeated=True)
    mark.shape(svg_outline(_MARKS[ground.marks]), stroke=f"{ground.land}-deep", line=0.3)
    placed: list[Box] = []
    for size in (*_SCENERY_SIZES, _MARK_SIZE):
        anywhere = [_somewhere_in(land, dice) for _ in range(_CANDIDATES)]
        candidates = [spot for spot in anywhere if _is_clear(spot, size, placed)]
        free = free_spots(trail, land, size, candidates)
        drawings, spots = things, free[:_MOST_OF_A_SIZE]
        if size == _MARK_SIZE:
            drawings, spots = [mark], free[::2]
        for spot in spots:
            on.fit(drawings[len(placed) % len(drawings)], spot, mirror=dice.random() < 0.5)
            placed.append(spot)


def _somewhere_in(box: Box, dice: Random) -> Point:
    return dice.uniform(box.x, box.right), dice.uniform(box.y, box.bottom)


def _is_clear(centre: Point, size: float, placed: Sequence[Box]) -> bool:
    return all(math.dist(centre, box.centre) > 0.75 * (size + box.width) for box in placed)


def compass(size: float) -> Drawing:
    """A compass rose."""
    rose = Drawing(size, size)
    middle, radius = rose.box.centre, size / 2
    rose.circle(middle, 0.72 * radius, fill="paper")
    back = [polar(middle, radius * (0.22 if tip % 2 else 0.66), 45 + 45 * tip) for tip in range(8)]
    rose.polygon(back, fill="blue")
    tips = star(middle, radius, points=4, dent=0.28)
    rose.polygon(tips, fill="yellow")
    for tip in range(0, len(tips), 2):
        rose.polygon([middle, tips[tip], tips[tip + 1]], fill="orange" if tip else "red", line=0.3)
    rose.rect(around(middle, 0.24 * radius), radius, fill="paper", line=0.3)
    return rose
