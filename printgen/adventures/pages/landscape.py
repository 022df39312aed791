"""The ground of a map: its shore, its path and its scenery, in the colours of the adventure's world."""

import math
from collections.abc import Sequence
from random import Random

from printgen.adventures.pages.route import PATH_WIDTH, Route, free_spots
from printgen.graphics.art import svg_outline
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, LINE, Drawing
from printgen.graphics.geometry import Box, Point, around, polar, sides, spaced_along, star, towards
from printgen.inputs.content import Words

SHORE = 7
"""How far in from the map's edge the land is sure to be dry."""
_VERGE = 1.8
_COAST_PITCH = 17
_SCENERY_SIZES = (17, 12)
_MARK_SIZE = 5
_CANDIDATES = 900
_MARKS = {
    "grass": "M1.2 4 .6 2.4M2.5 4V1.4M3.8 4 4.4 2.4",
    "waves": "M0 2.5Q.8 3.8 1.7 2.5 2.5 3.8 3.3 2.5 4.2 3.8 5 2.5",
    "sparkles": "M2.5 1V4M1 2.5H4",
}


def draw_land(on: Drawing, box: Box, world: Words, dice: Random) -> None:
    """An island with a wandering coast, which fills the frame."""
    on.rect(box, 6, fill=world.colours.sea, line=BOLD_LINE)
    corners = box.inset(SHORE / 2 + 0.5).corners
    coast = []
    for side in sides(corners):
        for step, spot in enumerate(spaced_along(*side, _COAST_PITCH)):
            inward = (1 if step % 2 == 0 else -1) * dice.uniform(1.5, 3.8) + (0 if step else 2)
            coast.append(towards(spot, box.centre, inward / math.dist(spot, box.centre)))
    on.polygon(coast, _COAST_PITCH, fill="paper", stroke="paper", line=2.2)
    on.polygon(coast, _COAST_PITCH, fill=f"{world.colours.land}-pale", line=LINE)


def draw_path(on: Drawing, route: Route, world: Words) -> None:
    on.line(*route.path, line=PATH_WIDTH + 2 * LINE)
    on.line(*route.path, stroke=world.colours.path, line=PATH_WIDTH)
    on.line(*route.path, stroke=f"{world.colours.path}-pale", line=PATH_WIDTH - 2 * _VERGE)
    on.line(*route.path, stroke="red-deep", line=1, dash=(2.2, 3))


def draw_scenery(artist: Artist, on: Drawing, route: Route, land: Box, world: Words, dice: Random) -> None:
    """Large things first, and smaller ones in the gaps."""
    things = [artist.art(f"scenery/{world.art}-{number}") for number in (1, 2, 3)]
    mark = Drawing(_MARK_SIZE, _MARK_SIZE, repeated=True)
    mark.shape(svg_outline(_MARKS[world.drawn]), stroke=f"{world.colours.land}-deep", line=0.3)
    placed: list[Box] = []
    for size, drawings in [*((size, things) for size in _SCENERY_SIZES), (_MARK_SIZE, [mark])]:
        anywhere = [(dice.uniform(land.x, land.right), dice.uniform(land.y, land.bottom)) for _ in range(_CANDIDATES)]
        candidates = [spot for spot in anywhere if _is_clear(spot, size, placed)]
        spots = free_spots(route, land, size, candidates)
        for spot in sorted(spots, key=lambda spot: spot.y)[:: 1 if size > _MARK_SIZE else 2]:
            on.fit(drawings[len(placed) % len(drawings)], spot, mirror=dice.random() < 0.5)
            placed.append(spot)


def _is_clear(centre: Point, size: float, placed: Sequence[Box]) -> bool:
    return all(math.dist(centre, box.centre) > 0.75 * (size + box.width) for box in placed)


def compass(size: float) -> Drawing:
    rose = Drawing(size, size)
    middle, radius = rose.box.centre, size / 2
    rose.circle(middle, 0.72 * radius, fill="paper")
    rose.polygon([polar(middle, radius * (0.22 if tip % 2 else 0.66), 45 + 45 * tip) for tip in range(8)], fill="blue")
    tips = star(middle, radius, points=4, dent=0.28)
    rose.polygon(tips, fill="yellow")
    for tip in range(0, len(tips), 2):
        rose.polygon([middle, tips[tip], tips[tip + 1]], fill="orange" if tip else "red", line=0.3)
    rose.rect(around(middle, 0.24 * radius), radius, fill="paper", line=0.3)
    return rose
