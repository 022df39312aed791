"""The loose piece: the pirate ship and its bridge, which docks at any airlock."""

from printgen.look.drawing import Drawing
from printgen.look.geometry import Box, around
from printgen.look.look import Look
from printgen.look.text import SMALLEST_PT, Style
from printgen.pieces.board.deck_plan import stud_marks
from printgen.pieces.board.grid import STUD, Grid
from printgen.pieces.board.labels import cut_line
from printgen.pieces.pirates.pictures import number_disc
from printgen.rules.space_pirates import Setup

_GALLEON_STUDS = {"minifigure": 13, "microfigure": 6}
# On the picture of the galleon, which is 104 wide.
_DECK = Box(24, 32, 56, 24)
_HOLD = Box(82, 32, 20, 20)
_RAIL = 2.2
_WHERE = "the pirate ship"


def draw_dock(look: Look, setup: Setup, grid: Grid, longest: float) -> Drawing:
    """The bridge's sections are three studs long if the paper allows, and otherwise two."""
    count, ship_length = setup.numbers.bridge_sections, _GALLEON_STUDS[setup.scale] * STUD
    studs = 2 if grid.is_micro or ship_length + 3 * STUD * count > longest else 3
    piece = Drawing(ship_length + studs * STUD * count, grid.side)
    ship, beside = piece.box.cut_left(ship_length)
    above, below = beside.cut_top(STUD if grid.is_micro else 3 * STUD)
    bridge = below.cut_top(grid.side / 2)[0]
    _galleon(look, piece, ship, grid.is_micro)
    _bridge(look, piece, bridge, count)
    say = look.words("board").dock
    foot = below.cut_top(bridge.height)[1].cut_top(_RAIL / 2)[1].inset(1, 0.3)
    if count > 1 or not grid.is_micro:
        look.write(piece, say.start, foot, Style(8 if grid.is_micro else 11, "bold", floor=SMALLEST_PT), _WHERE)
    title, how = above.cut_top(above.height - _RAIL / 2)[0].inset(0.6, 0.4).cut_top(6 if grid.is_micro else 8)
    look.write(piece, say.bridge, title, Style(2 * title.height, "heading", floor=SMALLEST_PT, leading=1), _WHERE)
    if not grid.is_micro and count > 1:
        look.write(piece, say.how, how, Style(10, floor=SMALLEST_PT, leading=1.05), _WHERE)
    cut_line(piece, *piece.box.corners, piece.box.corners[0])
    return piece


def _galleon(look: Look, on: Drawing, box: Box, is_micro: bool) -> None:
    on.fit(look.art("pirate-galleon"), box)
    if is_micro:
        return
    say, style = look.words("board").dock, Style(11, "bold", floor=SMALLEST_PT, leading=1)
    on.rect(_DECK, 5, fill="red-pale")
    on.fit(stud_marks(int(_DECK.width // STUD), int(_DECK.height // STUD)), _DECK)
    pirate, words = _DECK.inset(3, 2).cut_left(18)
    on.fit(look.art("pirate"), pirate)
    look.write(on, say.home, words, style.at(14), _WHERE)
    on.rect(_HOLD, 4, fill="yellow-pale")
    cell, words = _HOLD.inset(1).cut_top(10)
    on.fit(look.art("cell"), cell)
    look.write(on, say.loot, words, style, _WHERE)


def _bridge(look: Look, on: Drawing, box: Box, count: int) -> None:
    """Its sections are numbered in the order in which they are built, from the pirate ship outwards."""
    for number, section in enumerate(box.grid(count), 1):
        on.rect(section, fill="orange-pale")
        on.fit(stud_marks(int(section.width // STUD), int(section.height // STUD)), section)
        on.fit(look.art("arrow", "orange"), around(section.centre, section.height * 0.4))
        for y in (section.y, section.bottom):
            on.rect(around((section.centre[0], y), section.width, _RAIL), _RAIL / 2, fill="orange")
        disc = section.height / 8 + 2
        number_disc(look, on, number, Box(section.x + 1, section.y + _RAIL - 0.4, disc, disc), "paper")
