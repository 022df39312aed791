"""Draws the outside of the ship: its nose, wings, fins, engines and portholes.

The hull leaves clear wherever a bridge docks. Wings and radar dishes are added only when they cost
no extra sheet or seam, and an unglued board keeps just the nose and engines if that saves one.
"""

from collections.abc import Iterator
from itertools import cycle, product
from math import ceil, floor

from printgen.games.space_pirates.board.cropping import SLACK, Cropper, area_within, contours
from printgen.games.space_pirates.board.fittings import Fitting, Hull, Nose, Wing
from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.tiling import Ink
from printgen.games.space_pirates.rules.ship import Cell
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing, Shape
from printgen.graphics.geometry import Box, Outline, Point, around, bounds, overlap, star, union
from printgen.graphics.text import SMALLEST_PT, Style

# Shares of a square.
_PORTHOLE = 0.4
_PORTHOLES = {"shoulder": (0.62, 0.62), "haunch": (0.62, 0.38), "fin": (0.6, 0.37)}
_CHEEK = 0.42, 0.6
_STARS = (0.36, 0.64, 0.05), (0.9, 0.16, 0.04)
_WIDEST_PLATE = 3
_SMALLEST_PLATE = 30, 6.4


def draw_hull(artist: Artist, grid: Grid, hull: Hull, colour: str) -> Drawing:
    """The outside of the ship, with no rooms."""
    drawing = Drawing(grid.ship.columns * grid.side, grid.ship.rows * grid.side)
    portholes: list[Point] = []
    for wing in hull.wings:
        _wing(drawing, wing, grid.side)
    for nose in hull.noses:
        _nose(artist, drawing, nose, grid.side, colour)
        portholes += _cheeks(nose)
    for nose in hull.noses[:1]:
        _sky(artist, drawing, nose, grid.side)
    for fitting in hull.fittings:
        _fitting(artist, drawing, fitting, grid, colour)
        if place := _PORTHOLES.get(fitting.part):
            across = 1 - place[0] if fitting.mirrored else place[0]
            portholes.append((fitting.square.column + across, fitting.square.row + place[1]))
    for (x, y), view in zip(portholes, cycle(artist.words("board").portholes), strict=False):
        frame = around((x * grid.side, y * grid.side), _PORTHOLE * grid.side)
        drawing.fit(artist.art("porthole"), frame)
        drawing.fit(artist.icon(view.icon, view.colour), frame.inset(0.25 * frame.width))
    return drawing


def ink_of(hull: Drawing, grid: Grid) -> Ink:
    """The part of each square that the ship is drawn on."""
    ink = {cell: grid.square(cell) for cell in grid.ship.room_at}
    for item, box in Cropper(hull).items:
        corners = contours(item.outline)[0] if isinstance(item, Shape) else box.corners
        rows = range(floor(box.y / grid.side), ceil(box.bottom / grid.side))
        columns = range(floor(box.x / grid.side), ceil(box.right / grid.side))
        for cell in map(Cell._make, product(rows, columns)):
            if area := area_within(corners, grid.square(cell)):
                part = overlap(bounds(area), grid.square(cell))
                if min(part.width, part.height) > SLACK:
                    ink[cell] = union([part, ink.get(cell, part)])
    return ink


def name_plate(artist: Artist, on: Drawing, grid: Grid, hull: Hull) -> None:
    """Draws the ship's name across its nose, or on the stern wall if it has no nose."""
    nose = hull.noses[0] if hull.noses else None
    if nose:
        box = _plate(nose, grid.side)
    else:
        stern = grid.square(grid.ship.rooms[-1].cells[-1])
        box = stern.cut_top(grid.side - _SMALLEST_PLATE[1])[1].inset(1, 0.4)
    on.rect(box, box.height / 3, fill="yellow")
    style = Style(2 * box.height, "heading", floor=SMALLEST_PT, leading=1)
    artist.write(
        on,
        grid.ship.name,
        box.inset(box.height / 6, box.height / 16),
        style,
        "the ship's name plate",
    )


def _middle(nose: Nose) -> float:
    return (nose.columns.start + nose.columns.stop) / 2


def _breadth(nose: Nose) -> float:
    """How much of the nose, just ahead of the rooms, is clear on both sides of the middle."""
    return len(nose.columns) + 0.9 * (nose.left_shoulder and nose.right_shoulder)


def _plate(nose: Nose, side: float) -> Box:
    width = max(_SMALLEST_PLATE[0], side * min(0.74 * _breadth(nose), _WIDEST_PLATE))
    height = max(_SMALLEST_PLATE[1], 0.25 * nose.height * side)
    return around((_middle(nose) * side, -0.05 * nose.height * side - height / 2), width, height)


def _cone(nose: Nose, side: float) -> Outline:
    tip = _middle(nose) * side, -nose.height * side

    def flank(x: float, y: float) -> tuple[Point, Point, Point]:
        """Its foot, and the two handles of the curve from there to the tip."""
        across, down = x - tip[0], y - tip[1]
        return (x, y), (x, y - 0.5 * down), (tip[0] + 0.5 * across, tip[1] + 0.15 * down)

    left = flank((nose.columns.start - nose.left_shoulder) * side, nose.left_shoulder * side)
    right = flank((nose.columns.stop + nose.right_shoulder) * side, nose.right_shoulder * side)
    return (
        ("M", left[0]),
        ("C", (*left[1], *left[2], *tip)),
        ("C", (*right[2], *right[1], *right[0])),
        ("L", (nose.columns.stop * side, right[0][1])),
        ("L", (nose.columns.stop * side, 0)),
        ("L", (nose.columns.start * side, 0)),
        ("L", (nose.columns.start * side, left[0][1])),
        ("Z", ()),
    )


def _nose(artist: Artist, on: Drawing, nose: Nose, side: float, colour: str) -> None:
    cone, height = _cone(nose, side), nose.height * side
    rim = contours(cone)[0]
    on.shape(cone, fill=f"{colour}-pale", stroke=None)
    for top, depth, fill in ((0, 0.26, "red"), (0.26, 0.06, "paper")):
        on.polygon(
            area_within(rim, bounds(rim)._replace(y=(top - 1) * height, height=depth * height)),
            fill=fill,
        )
    on.shape(cone, line=BOLD_LINE)
    band = Box(0, -0.65 * height, 0, _plate(nose, side).y + 0.62 * height)
    on.fit(
        artist.art("cockpit"),
        around((_middle(nose) * side, band.centre[1]), 0.5 * _breadth(nose) * side, band.height),
    )


def _sky(artist: Artist, on: Drawing, nose: Nose, side: float) -> None:
    """Something to fly past, in the corners that the nose's shoulders leave on the page."""
    corners = (
        (nose.left_shoulder, nose.columns.start, -1),
        (nose.right_shoulder, nose.columns.stop, 1),
    )
    for (is_there, edge, way), sight in zip(corners, artist.words("board").sky, strict=False):
        if is_there:
            on.fit(
                artist.icon(sight.icon, sight.colour),
                around(((edge + 0.74 * way) * side, -0.5 * side), 0.32 * side),
            )
            for out, up, size in _STARS:
                on.polygon(
                    star(((edge + out * way) * side, -up * side), size * side),
                    0.2,
                    fill="yellow",
                    line=0.3,
                )


def _cheeks(nose: Nose) -> Iterator[Point]:
    """The places for portholes beside the first row, and along a very wide nose."""
    middles = (column + 0.5 for column in nose.columns[1:-1])
    clear = (x for x in middles if abs(x - _middle(nose)) > _WIDEST_PLATE / 2)
    yield from ((x, -_PORTHOLE) for x in clear)
    if nose.left_shoulder:
        yield nose.columns.start - _CHEEK[0], _CHEEK[1]
    if nose.right_shoulder:
        yield nose.columns.stop + _CHEEK[0], _CHEEK[1]


def _fitting(artist: Artist, on: Drawing, fitting: Fitting, grid: Grid, colour: str) -> None:
    """Draws a fitting. A beam is a tank on its side, and a haunch a shoulder upside down."""
    art = artist.art(
        "hull-" + {"beam": "tank", "haunch": "shoulder"}.get(fitting.part, fitting.part),
        colour,
    )
    square = grid.square(fitting.square)
    box = square._replace(height=art.height * grid.side / art.width)
    if fitting.part == "dish":
        box = box._replace(y=square.bottom - box.height)
    turn = {"beam": 90, "haunch": 180}.get(fitting.part, 0)
    on.fit(art, box, turn, fitting.mirrored != (fitting.part == "haunch"))


def _wing(on: Drawing, wing: Wing, side: float) -> None:
    def at(out: float, back: float) -> Point:
        column, row = wing.root + out * wing.reach, wing.rows.start + back * len(wing.rows)
        return column * side, row * side

    leading = (*at(0.45, 0.2), *at(1, 0.5), *at(1, 1))
    trailing = (*at(0.7, 0.86), *at(0.35, 0.84), *at(0, 0.88))
    on.shape(
        (("M", at(0, 0.04)), ("C", leading), ("C", trailing), ("Z", ())),
        fill="red",
        line=BOLD_LINE,
    )
    on.polygon(star(at(0.38, 0.58), 0.24 * abs(wing.reach) * side), 0.6, fill="paper")
