"""Draws the ship's walls, floors, doorways and stud marks."""

from functools import cache

from printgen.games.space_pirates.board.grid import Grid, outlines, stud_box
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.graphics.drawing import BOLD_LINE, HAIRLINE, Drawing
from printgen.graphics.geometry import Box, Outline, around, polygon, union
from printgen.render.pieces.studs import STUD, STUD_WIDTH

_FLOOR_CORNER = 3.5
_DOOR_LIP = 0.9


@cache
def stud_marks(across: int, down: int) -> Drawing:
    marks = Drawing(across * STUD, down * STUD, repeated=True)
    rings = (around(box.centre, STUD_WIDTH) for box in marks.box.grid(across, down))
    outline = tuple(segment for ring in rings for segment in polygon(ring.corners, STUD_WIDTH / 2))
    marks.shape(outline, stroke="faint", line=1.5 * HAIRLINE)
    return marks


def draw_deck(on: Drawing, grid: Grid, content: PiratesContent, studded: bool = True) -> None:
    body = _joined([polygon(corners) for corners in outlines(grid.ship.room_at, grid.side)])
    on.shape(body, fill=content.colours.ship, line=BOLD_LINE)
    for room in grid.ship.rooms:
        floor = _joined([polygon(corners, _FLOOR_CORNER) for corners in outlines(grid.floor_studs(room), STUD)])
        on.shape(floor, fill=f"{content.rooms[room.kind].colour}-pale")
    for cell in grid.ship.room_at if studded else ():
        on.fit(stud_marks(grid.studs, grid.studs), grid.square(cell))
    for index, studs in enumerate(grid.doors):
        place = union(map(stud_box, studs))
        doorway = _doorway(content.colours.doors, is_outer=index >= len(grid.ship.doors))
        on.centre(doorway, place.centre, turn=90 * (place.height > place.width))


def _joined(parts: list[Outline]) -> Outline:
    return tuple(segment for part in parts for segment in part)


@cache
def _doorway(colour: str, is_outer: bool) -> Drawing:
    """Two sliding leaves, the size of a 1x2 brick. An outer door has warning stripes."""
    door = Drawing(2 * STUD, STUD, repeated=True)
    door.rect(door.box, fill="yellow" if is_outer else colour)
    for page in door.box.inset(_DOOR_LIP).grid(2):
        door.rect(page, 1, fill=None if is_outer else colour, stroke="grey-deep", line=0.25)
        if is_outer:
            _stripes(door, page.inset(0.9))
    if not is_outer:
        door.put(stud_marks(2, 1))
    return door


def _stripes(on: Drawing, box: Box) -> None:
    for stripe in box.grid(2):
        on.line((stripe.x, stripe.bottom), (stripe.right, stripe.y), line=0.6)
