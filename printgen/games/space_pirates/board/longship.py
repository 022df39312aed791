"""The starter game's loose piece: a long pirate ship that keeps the whole score, with no words."""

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


def draw_longship(artist: Artist, setup: Setup) -> Drawing:
    """The bow points at the airlock where the pirates dock."""
    plan = Drawing(*_SIZE)
    plan.fit(artist.art("pirate-longship"), _SHIP)
    targets = setup.numbers.ship_hull
    hull, deck = _DECK.cut_left(ceil(targets / 2) * _PLACE + 2 * _PAD)
    _targets(artist, plan, hull, targets)
    _waiting_pirates(artist, plan, deck.cut_left(2 * _PAD)[1], setup.numbers.pirates)
    for place in _in_pairs(_HOLD, setup.cells_to_lose):
        plan.fit(empty_place(_PLACE, _PLACE, artist.art("cell")), place)
    plan.fit(empty_place(_BRIDGE.width, _BRIDGE.height, artist.art("bridge")), _BRIDGE)
    piece = Drawing(*_SIZE)
    piece.centre(plan, piece.box.centre, mirror=setup.ship.airlocks[0].side == "right")
    return piece


def _in_pairs(box: Box, count: int) -> list[Box]:
    """Columns of two places. An odd one stands alone at the end."""
    columns = box.inset(_PAD).grid(ceil(count / 2))
    return [place for index, column in enumerate(columns) for place in column.grid(1, min(2, count - 2 * index))]


def _targets(artist: Artist, on: Drawing, box: Box, count: int) -> None:
    target = artist.icon(artist.words("board").dock.target_icon, "red")
    on.rect(box, 4, fill="paper")
    for place in _in_pairs(box, count):
        on.fit(target, around(place.centre, _PLACE - 2))


def _waiting_pirates(artist: Artist, on: Drawing, box: Box, count: int) -> None:
    on.rect(box, 4, fill="grey-pale")
    places = box.inset(_PAD).grid(count) if count * _PLACE <= box.width else _in_pairs(box, count)
    for place in places:
        on.fit(ghost(artist.art("pirate")), place.inset(_PAD))
