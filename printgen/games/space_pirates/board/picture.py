"""A small picture of the ship, set up and ready to play."""

from printgen.games.space_pirates.board.deck_plan import draw_deck
from printgen.games.space_pirates.board.fittings import plan_hull
from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.hull import draw_hull, ink_of
from printgen.games.space_pirates.board.rooms import main_square, picture_of
from printgen.games.space_pirates.board.trail import draw_trail, shut_doors
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import STEPS, Room
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import MM_PER_POINT, Box, Point, around, union
from printgen.graphics.text import SMALLEST_PT, Style

LONG_SIDE = 90
"""The picture's own size. It must not be shrunk, or its room numbers can't be read."""
_NUMBER_PT = SMALLEST_PT + 1
_LARGEST_NUMBER = 0.4  # of a square
_DOOR_LINE = 1.2
_BRIDGE = 64
_PIRATE_SHIP = 92


def ship_picture(artist: Artist, setup: Setup) -> Drawing:
    """The ship from above, with every piece where it starts."""
    grid = Grid(setup.ship)
    ship = draw_hull(artist, grid, plan_hull(setup.ship), setup.content.colours.ship)
    ink = list(ink_of(ship, grid).values())
    draw_deck(ship, grid, setup)
    if not setup.is_classic:
        draw_trail(ship, grid, setup)
    whole = union([*ink, _raiders(artist, setup, grid, ship)]).inset(-1)
    scale = LONG_SIDE / max(whole.width, whole.height)
    for door in shut_doors(grid, setup):
        ship.rect(grid.box(door), 1, fill=setup.content.colours.doors, line=_DOOR_LINE)
    for room in setup.ship.rooms:
        _room(
            artist,
            setup,
            ship,
            room,
            grid.floor(main_square(setup.ship, room)),
            _NUMBER_PT / scale,
        )
    picture = Drawing(whole.width * scale, whole.height * scale)
    x, y = ship.box.centre
    picture.centre(ship, ((x - whole.x) * scale, (y - whole.y) * scale), scale)
    return picture


def _raiders(artist: Artist, setup: Setup, grid: Grid, on: Drawing) -> Box:
    """The bridge, the first pirate and the pirate ship. Gives the room that they take."""
    airlock = setup.ship.airlocks[0]
    (down, across), (x, y) = STEPS[airlock.side], grid.square(airlock.cell).centre

    def out(distance: float) -> Point:
        return x + across * (grid.side / 2 + distance), y + down * (grid.side / 2 + distance)

    turn = {"left": 0, "top": 90, "right": 180, "bottom": 270}[airlock.side]
    on.fit(artist.art("bridge"), around(out(_BRIDGE / 2), _BRIDGE), turn)
    pirate_ship = around(out(_BRIDGE + _PIRATE_SHIP / 2 - 2), _PIRATE_SHIP)
    pirate_ship = pirate_ship._replace(y=pirate_ship.y - 12 * abs(across))
    on.fit(artist.art("pirate-ship"), pirate_ship, mirror=airlock.side == "right")
    middle = out(_BRIDGE / 2)
    if setup.is_classic:
        on.fit(artist.art("pirate"), around((middle[0], middle[1] - 12 * abs(across)), 48))
    return pirate_ship


def _room(
    artist: Artist,
    setup: Setup,
    on: Drawing,
    room: Room,
    floor: Box,
    number_pt: float,
) -> None:
    """A big ship's rooms are too small to number."""
    things = [artist.art("cell")] * setup.power_cells.count(room.number)
    if room.number == setup.start_room:
        things = [*(artist.art("astronaut", one.colour) for one in setup.crew), *things]
    top, bottom = floor.inset(2).cut_top(floor.height * (0.42 if things else 0.9))
    digits = number_pt * MM_PER_POINT
    if digits <= _LARGEST_NUMBER * Grid(setup.ship).side:
        corner, top = top.cut_left(digits * (0.2 + 0.6 * len(str(room.number))))
        artist.write(
            on,
            str(room.number),
            corner._replace(height=digits),
            Style(number_pt, "heading", floor=number_pt),
        )
    on.fit(
        picture_of(artist, setup, room.cells[0]),
        around(top.centre, min(top.width, top.height, 30)),
    )
    if things:
        size = min(bottom.height, 2.4 * bottom.width / (len(things) + 1))
        step = min(size, (bottom.width - 0.7 * size) / max(1, len(things) - 1))
        for place, thing in enumerate(things):
            x = bottom.centre[0] + step * (place - (len(things) - 1) / 2)
            on.fit(thing, around((x, bottom.centre[1]), size))
