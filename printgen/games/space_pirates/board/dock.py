"""The loose piece: the pirate ship and its bridge, which docks at any airlock.

The classic one is lettered like a playing card, to be the right way up on either side.
"""

from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.labels import cut_line
from printgen.games.space_pirates.board.longship import draw_longship
from printgen.games.space_pirates.board.places import empty_place, ghost
from printgen.games.space_pirates.board.scales import SCALES
from printgen.games.space_pirates.pieces.pictures import number_disc
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.render.pieces.studs import STUD

_GALLEON, _MICRO_GALLEON = (104, 64), (48, 32)
# On the picture of the galleon, which is 104 wide.
_DECK = Box(24, 16, 48, 32)
_HOLD = Box(74, 18, 20, 28)
_PAD = 1.1
_WHERE = "the pirate ship"


def loose_piece(artist: Artist, setup: Setup, grid: Grid, room: Box) -> Drawing:
    """The pirate ship to cut out. It lies on its side where that fits the page better."""
    plan = _plan(artist, setup, grid, room)
    zoom = min(SCALES[setup.scale].zoom, room.height / plan.width)
    length, breadth = zoom * plan.width, zoom * plan.height
    is_turned = length > room.width or (grid.is_micro and not setup.is_classic)
    piece = Drawing(breadth, length) if is_turned else Drawing(length, breadth)
    piece.centre(plan, piece.box.centre, zoom, turn=90 * is_turned)
    cut_line(piece, *piece.box.corners, piece.box.corners[0])
    return piece


def _plan(artist: Artist, setup: Setup, grid: Grid, room: Box) -> Drawing:
    if setup.is_classic:
        return _galleon(artist, setup, grid.is_micro, room.width)
    return draw_longship(artist, setup)


def _galleon(artist: Artist, setup: Setup, is_micro: bool, longest: float) -> Drawing:
    """The bridge's sections are three studs long if the paper allows, and otherwise two."""
    count = setup.numbers.bridge_sections
    ship_length, breadth = _MICRO_GALLEON if is_micro else _GALLEON
    studs = 2 if is_micro or ship_length + 3 * STUD * count > longest else 3
    piece = Drawing(ship_length + studs * STUD * count, breadth)
    ship, beside = piece.box.cut_left(ship_length)
    piece.fit(artist.art("pirate-galleon"), ship)
    if not is_micro:
        _deck(artist, piece)
        _hold(artist, piece)
    bridge = beside.inset(0, breadth / 4)
    for number, section in enumerate(bridge.grid(count), 1):
        _section(artist, piece, section, number)
    _both_ways(
        piece,
        _caption(artist, beside.width, breadth / 4 - _PAD, count > 1 and not is_micro),
        beside,
    )
    return piece


def _both_ways(on: Drawing, label: Drawing, box: Box) -> None:
    """Upright in the bottom left corner of the box, and turned round in the opposite one."""
    on.put(label, box.x, box.bottom - label.height)
    on.centre(label, (box.right - label.width / 2, box.y + label.height / 2), turn=180)


def _deck(artist: Artist, on: Drawing) -> None:
    on.rect(_DECK, 5, fill="red-pale")
    label = Drawing(_DECK.width, _DECK.height / 2)
    pirate, words = label.box.inset(3, 0.8).cut_left(13)
    label.fit(ghost(artist.art("pirate")), pirate)
    style = Style(artist.enlarged(12), "bold", floor=SMALLEST_PT, leading=1)
    artist.write(label, artist.words("board").dock.home, words, style, _WHERE)
    _both_ways(on, label, _DECK)


def _hold(artist: Artist, on: Drawing) -> None:
    on.rect(_HOLD, 4, fill="yellow-pale")
    on.fit(ghost(artist.art("cell")), around(_HOLD.centre, 10), turn=90)
    label = Drawing(_HOLD.width, 10)
    style = Style(artist.enlarged(CHILD_PT), "bold", floor=SMALLEST_PT, leading=0.95)
    artist.write(label, artist.words("board").dock.loot, label.box.inset(1, 0.4), style, _WHERE)
    _both_ways(on, label, _HOLD)


def _section(artist: Artist, on: Drawing, box: Box, number: int) -> None:
    """Sections are numbered in the order in which they are built, from the pirate ship outwards."""
    on.fit(empty_place(box.width, box.height), box)
    on.fit(ghost(artist.art("arrow")), around(box.centre, box.height * 0.36))
    across = box.height / 8 + 2
    disc = Drawing(across, across)
    number_disc(artist, disc, number, disc.box, "paper")
    _both_ways(on, disc, box.inset(_PAD))


def _caption(artist: Artist, width: float, height: float, is_roomy: bool) -> Drawing:
    caption, say = Drawing(width, height), artist.words("board").dock
    title, how = caption.box.inset(0.6, 0.4).cut_top(7 if is_roomy else height - 0.8)
    artist.write(
        caption,
        say.bridge,
        title,
        Style(16, "heading", floor=SMALLEST_PT, leading=0.95),
        _WHERE,
    )
    if is_roomy:
        artist.write(
            caption,
            say.how,
            how,
            Style(artist.enlarged(CHILD_PT), floor=SMALLEST_PT, leading=1),
            _WHERE,
        )
    return caption
