"""The loose piece of the games with picture cards: a long pirate ship that keeps the score."""

from math import ceil

from printgen.games.space_pirates.board.places import empty_place, ghost
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around

_SIZE = 192, 64
_PLACE = 16.6  # a 2 x 2 brick, and a hair to spare
# On the picture of the longship, which is 172 wide.
_SHIP = Box(0, 0, 172, 64)
_DECK = Box(23, 14.8, 105, 34.4)
_HOLD = Box(129.4, 15, 34, 34)
_BRIDGE = Box(172, 16, 20, 32)
_PAD = 0.6
_MOST_COLUMNS = 5


def draw_longship(artist: Artist, setup: Setup) -> Drawing:
    """The pirate ship with its targets, hold and bridge. The bow points at the first airlock."""
    plan = Drawing(*_SIZE)
    plan.fit(artist.art("pirate-longship"), _SHIP)
    hull, deck = _DECK.cut_left(
        min(ceil(setup.ship_targets / 2), _MOST_COLUMNS) * _PLACE + 2 * _PAD,
    )
    _targets(artist, plan, hull, setup.ship_targets)
    _waiting_pirates(artist, plan, deck.cut_left(2 * _PAD)[1], setup.numbers.pirates)
    for place in _in_columns(_HOLD, setup.cells_to_lose):
        plan.fit(empty_place(_PLACE, _PLACE, artist.art("cell")), place)
    _bridge(artist, plan)
    piece = Drawing(*_SIZE)
    piece.centre(plan, piece.box.centre, mirror=setup.ship.airlocks[0].side == "right")
    return piece


def _in_columns(box: Box, count: int, rows: int = 2) -> list[Box]:
    """So many places, in columns. Those of a short last column share its height."""
    places = []
    for index, column in enumerate(box.inset(_PAD).grid(ceil(count / rows))):
        places += column.grid(1, min(rows, count - rows * index))
    return places


def _targets(artist: Artist, on: Drawing, box: Box, count: int) -> None:
    """Two rows that bricks cover, or for a great many, three that buttons do."""
    target = artist.icon(artist.words("board").dock.target_icon, "red")
    on.rect(box, 4, fill="paper")
    for place in _in_columns(box, count, 2 if count <= 2 * _MOST_COLUMNS else 3):
        on.fit(target, around(place.centre, min(place.width, place.height, _PLACE) - 2))


def _waiting_pirates(artist: Artist, on: Drawing, box: Box, count: int) -> None:
    on.rect(box, 4, fill="grey-pale")
    for place in _in_columns(box, count, 1 if count * _PLACE <= box.width else 2):
        on.fit(ghost(artist.art("pirate")), place.inset(_PAD))


def _bridge(artist: Artist, on: Drawing) -> None:
    """One section of the bridge that the rules picture, with a place for its brick."""
    on.rect(_BRIDGE.inset(0, 3), fill="orange", line=0.6)
    for x in (_BRIDGE.x + 0.2, _BRIDGE.right - 1.6):
        on.rect(Box(x - 1, _BRIDGE.y, 2.4, _BRIDGE.height), 1.2, fill="grey", line=0.6)
    x, y = _BRIDGE.centre
    on.centre(empty_place(_PLACE - 1, _PLACE - 1, artist.art("toy-brick")), (x - 0.5, y))
