"""The flat tokens. All are oblongs, so that neighbours share a straight cut."""

from itertools import product

from printgen.games.space_pirates.pieces.pictures import picture, wording
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box
from printgen.graphics.tallies import tally_shape
from printgen.graphics.text import SMALLEST_PT, Style
from printgen.render.pieces.studs import STUD, STUD_WIDTH

CELLS = {"minifigure": 16, "microfigure": 8, "duplo": 32}
DOORS = {"minifigure": (24, 16), "microfigure": (16, 12), "duplo": (32, 24)}
MARKER = 12
BRIDGE_PIECES = {"minifigure": (32, 16), "microfigure": (16, 16), "duplo": (32, 16)}
_EDGE = 0.8


def _counter(width: float, height: float, colour: str, drawing: Drawing | None = None) -> Drawing:
    counter = Drawing(width, height, repeated=True)
    counter.rect(counter.box, fill=colour, stroke=None)
    if drawing:
        counter.fit(drawing, counter.box.inset(_EDGE))
    return counter


def brick(studs: int, width: int, colour: str) -> Drawing:
    """A brick seen from above."""
    plan = Drawing(studs * STUD, width * STUD)
    plan.rect(plan.box.inset(0.3), 0.6, fill=colour, line=0.5)
    for square in plan.box.grid(studs, width):
        plan.circle(square.centre, STUD_WIDTH / 2, line=0.4)
    return plan


def cells(artist: Artist, setup: Setup) -> list[Drawing]:
    """A token for each power cell."""
    side = CELLS[setup.scale]
    cell = _counter(side, side, f"{setup.content.colours.cells}-pale", artist.art("cell"))
    return [cell] * setup.tokens.cells


def doors(artist: Artist, setup: Setup) -> list[Drawing]:
    """A token for each door."""
    door = _counter(*DOORS[setup.scale], setup.content.colours.doors)
    door.fit(artist.art("door"), door.box.inset(1.5))
    return [door] * setup.tokens.doors


def bridge_pieces(artist: Artist, setup: Setup) -> list[Drawing]:
    """A token to lie across each section of the bridge."""
    piece = _counter(*BRIDGE_PIECES[setup.scale], "orange")
    for plank in piece.box.inset(2.6, _EDGE).grid(1, 3, 0.5):
        piece.rect(plank, 1, fill="orange-pale", line=0.3)
        for x in (plank.x + 1.6, plank.right - 1.6):
            piece.circle((x, plank.centre[1]), 0.4, fill="ink", stroke=None)
    return [piece] * setup.tokens.bridge_sections


def hits(artist: Artist, setup: Setup) -> list[Drawing]:
    """The tokens that mark a pirate who is hurt."""
    hit = picture(artist, wording(artist).tokens.hits.icon, "orange")
    return [_counter(MARKER, MARKER, "paper", hit)] * setup.tokens.pirate_hits


def markers(artist: Artist, setup: Setup) -> list[Drawing]:
    """A marker for each track, with its astronaut's number or the pirates' flag."""
    numbers, red = setup.numbers, setup.content.colours.pirate_ship
    shapes = ["heart", "shield"][: 1 + bool(numbers.shields)]
    tracks = product(setup.crew, shapes)
    crew = [_marker(artist, shape, one.colour, one.number) for one, shape in tracks]
    ship_shapes = ["heart", "shield"][: 1 + bool(numbers.ship_shields)]
    ship = [_marker(artist, shape, red) for shape in ship_shapes]
    ships_left = []
    if numbers.ships > 1:
        galleon = picture(artist, "pirate-ship", red)
        ships_left.append(_counter(MARKER, MARKER, f"{red}-pale", galleon))
    return [*crew, *ship, *ships_left]


def _marker(artist: Artist, shape: str, colour: str, number: int | None = None) -> Drawing:
    marker = _counter(MARKER, MARKER, colour, tally_shape(shape, None))
    middle = Box(3.6, 4, 4.8, 4.8)
    if number:
        artist.write(marker, str(number), middle, Style(13, "heading", floor=SMALLEST_PT))
    else:
        marker.fit(picture(artist, wording(artist).tokens.flag_icon, "paper"), middle)
    return marker
