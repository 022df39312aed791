"""Draws the ship's walls, floors, doorways and stud marks."""

from collections.abc import Sequence
from functools import lru_cache

from printgen.games.space_pirates.board.courses import lay_courses
from printgen.games.space_pirates.board.grid import Block, Grid, outlines
from printgen.games.space_pirates.board.places import empty_place
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import STEPS, Cell
from printgen.graphics.drawing import BOLD_LINE, HAIRLINE, Drawing
from printgen.graphics.geometry import Box, Outline, around, overlap, polygon, polyline, towards
from printgen.graphics.theme import Palette

_MORTAR = 0.08  # of a wall's thickness, on each side of a brick
_STRIPES = 3
_HATCHING = 0.25


def draw_deck(on: Drawing, grid: Grid, setup: Setup, brickwork: Palette | None = None) -> None:
    """Draws the floors and walls. Given the palette for `brickwork`, the walls show each brick."""
    colour = setup.content.colours.ship
    for cell, room in grid.ship.room_at.items():
        on.rect(
            grid.square(cell),
            fill=f"{setup.content.rooms[room.kind].colour}-pale",
            stroke=None,
        )
    for door in map(grid.box, grid.doors):
        on.rect(door, fill="paper", stroke=None)
        on.fit(empty_place(door.width, door.height), door)
    walls = _joined([polygon(corners) for corners in outlines(grid.solid, grid.thickness)])
    on.shape(walls, fill=colour, stroke=None)
    if brickwork:
        _bricks(on, grid, colour, is_hatched=brickwork.outline)
    for airlock in grid.ship.airlocks[: _docks(setup)]:
        edge = grid.edge(airlock.cell, airlock.side)
        for jamb in (edge[grid.blocks // 2 - 2], edge[grid.blocks // 2 + 1]):
            _stripes(on, grid, jamb)
    on.shape(walls, line=BOLD_LINE)


def _bricks(on: Drawing, grid: Grid, colour: str, is_hatched: bool) -> None:
    """The lower course. In line art, where walls would be as white as floors, it is hatched."""
    for brick in lay_courses(grid)[0]:
        face = grid.box(brick).inset(_MORTAR * grid.thickness)
        on.rect(face, grid.thickness / 8, fill=f"{colour}-pale", stroke="faint", line=HAIRLINE)
    if not is_hatched:
        return
    strokes = []
    for block in sorted(grid.solid):
        top_left, top_right, bottom_right, bottom_left = grid.box([block]).corners
        for corner in (top_left, bottom_right):
            strokes.append([towards(corner, end, 0.5) for end in (top_right, bottom_left)])
        strokes.append([top_right, bottom_left])
    on.shape(_joined([polyline(stroke) for stroke in strokes]), line=_HATCHING)


def _docks(setup: Setup) -> int:
    """How many airlocks are marked. A mission's board keeps the second one a surprise."""
    if setup.is_classic:
        return len(setup.ship.airlocks)
    return 1 if setup.mission else len(setup.arrows)


def _joined(parts: list[Outline]) -> Outline:
    return tuple(segment for part in parts for segment in part)


def _stripes(on: Drawing, grid: Grid, jamb: Block) -> None:
    """Warning stripes, beside a doorway at which the pirates dock."""
    box = grid.box([jamb])
    on.rect(box, fill="yellow")
    for stripe in box.inset(box.width / 7).grid(_STRIPES):
        on.line((stripe.x, stripe.bottom), (stripe.right, stripe.y), line=box.width / 12)


def draw_studs(on: Drawing, grid: Grid, cell: Cell, taken: Sequence[Box]) -> None:
    """Marks each stud of a square that is clear of doorways, and of the boxes in `taken`."""
    square, width = grid.square(cell), grid.bricks.stud_width
    rim = (block for side in STEPS for block in grid.edge(cell, side))
    gaps = [block for block in rim if block in grid.walls and block not in grid.solid]
    covered = [*taken, *(grid.box([block]) for block in gaps)]
    rings = (around(stud.centre, width) for stud in square.grid(grid.studs, grid.studs))
    clear = (ring for ring in rings if all(min(overlap(ring, box)[2:]) <= 0 for box in covered))
    on.fit(
        _stud_marks(
            grid.side,
            tuple(r._replace(x=r.x - square.x, y=r.y - square.y) for r in clear),
        ),
        square,
    )


@lru_cache(maxsize=256)
def _stud_marks(side: float, rings: tuple[Box, ...]) -> Drawing:
    marks = Drawing(side, side, repeated=True)
    marks.shape(
        _joined([polygon(ring.corners, ring.width / 2) for ring in rings]),
        stroke="faint",
        line=1.5 * HAIRLINE,
    )
    return marks
