"""Dice to cut out, fold and glue, for a family that has none."""

import math
from collections.abc import Collection

from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import MM_PER_POINT, Box, Point, around, sides, towards
from printgen.graphics.text import Style
from printgen.render.pieces.cutting import net_cutting
from printgen.render.pieces.folding import folding_page, framed, work_room
from printgen.render.pieces.nets import Net, Polygon, unfold
from printgen.render.pieces.page import Page
from printgen.render.pieces.rows import pack_in_rows
from printgen.render.pieces.solids import SOLIDS, solid
from printgen.render.printer import Printer

_LONGEST_EDGES = {4: 35, 6: 21.5, 8: 30, 10: 31, 12: 18, 20: 28}
_UPRIGHT = (4, 6, 8)  # short enough to stand side by side
_FUDGE, _COIN, _PYRAMID, _CUBE, _PERCENTILE = "F", 2, 4, 6, 10
_FUDGE_COLOURS = ("red", "green", "purple")
_MINUS = [(1.1, 0.26)]  # bars, in radii of the face
_PLUS = [*_MINUS, (0.26, 1.1)]
_FUDGE_FACES = [_MINUS, _MINUS, [], [], _PLUS, _PLUS]
_NOTES = {_COIN: "coin", _PYRAMID: "pyramid", 100: "hundred"}
_TOPSY_TURVY = (6, 9)
_CAPTION = 13
_NOTE_WIDTH = 80
_PANEL = 0.8  # of a face: the rest is its coloured rim


def die_net(faces: int) -> Net:
    """The net of a die, at the size at which it is printed."""
    return unfold(solid(faces), _LONGEST_EDGES[faces], upright=faces in _UPRIGHT)


def dice_pages(printer: Printer, needed: Collection[int | str]) -> list[Page]:
    """A net for each die that is needed, and a note for each that has none or is hard to read."""
    artist = printer.artist
    words = artist.words("paper-dice")
    numbered = {faces for faces in needed if isinstance(faces, int)}
    folded = {_rolled_with(faces) for faces in numbered - {_COIN}}
    pieces = [_numbered_die(artist, faces) for faces in sorted(folded)]
    pieces += [_fudge_die(artist, colour) for colour in _FUDGE_COLOURS if _FUDGE in needed]
    pieces += [_note(artist, faces) for faces in sorted(numbered - folded | folded & {_PYRAMID})]
    pages, room = [], work_room(printer)
    for sheet in pack_in_rows(pieces, room):
        pages.append(page := folding_page(printer, words.title, words.last_step, bookmark=None))
        page.front.fit(sheet, room)
    shapes = [*folded, *(_CUBE for _ in _FUDGE_COLOURS if _FUDGE in needed)]
    for page in pages[:1]:
        page.cutting += [net_cutting("dice", die_net(faces)) for faces in shapes]
    return pages


def _rolled_with(faces: int) -> int:
    """A die that nobody makes is rolled with the next one up or, past the d20, as a percentage."""
    return next((real for real in SOLIDS if real >= faces), _PERCENTILE)


def _numbered_die(artist: Artist, faces: int) -> Drawing:
    net, art, colour = die_net(faces), Drawing(0, 0), artist.palette.of_die(faces)
    for shape, number in zip(net.faces, solid(faces).numbers(), strict=True):
        middle, radius, turn = _face(art, shape, colour)
        ink = f"{colour}-deep" if number == faces else "ink"
        art.centre(_number(artist, number, radius, ink), middle, turn=turn)
    name = artist.words("kit")("die", faces=faces)
    return _captioned(artist, framed(net, art), artist.die(faces), name)


def _fudge_die(artist: Artist, colour: str) -> Drawing:
    net, art = die_net(_CUBE), Drawing(0, 0)
    for shape, number in zip(net.faces, solid(_CUBE).numbers(), strict=True):
        middle, radius, _ = _face(art, shape, colour)
        for width, height in _FUDGE_FACES[number - 1]:
            bar = around(middle, width * radius, height * radius)
            art.rect(bar, radius, fill="ink", stroke=None)
    name = artist.words("paper-dice").fudge
    return _captioned(artist, framed(net, art), artist.die(_FUDGE, colour, "+"), name)


def _face(art: Drawing, shape: Polygon, colour: str) -> tuple[Point, float, float]:
    """Paints a face.

    Returns the middle and radius of the circle that fits it, and the turn of its number.
    """
    middle = _incentre(shape)
    art.polygon(shape, fill=colour, stroke=None)
    start, end = shape[:2]
    along_x, along_y = end[0] - start[0], end[1] - start[1]
    rise = along_x * (middle[1] - start[1]) - along_y * (middle[0] - start[0])
    radius = rise / math.dist(start, end)
    panel = [towards(middle, corner, _PANEL) for corner in shape]
    art.polygon(panel, radius / 3, fill="paper", stroke=None)
    is_square = len(shape) == 4 and math.isclose(math.dist(*shape[:2]), math.dist(*shape[1:3]))
    top = start
    if is_square:
        middles = [towards(*side, 0.5) for side in sides(shape)]
        top = min(middles, key=lambda point: point[1])
    return middle, radius, math.degrees(math.atan2(top[0] - middle[0], middle[1] - top[1]))


def _incentre(shape: Polygon) -> Point:
    """The middle of the circle that fits a face.

    Every face is symmetrical about its first corner, so this is where the next corner's bisector
    meets that line.
    """
    first, second, third = shape[:3]
    foot = towards(shape[len(shape) // 2], shape[(len(shape) + 1) // 2], 0.5)
    onward = towards(second, third, math.dist(first, second) / math.dist(second, third))
    (ax, ay), (bx, by) = second, towards(first, onward, 0.5)
    before, after = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in (first, foot))
    return towards(first, foot, before / (before - after))


def _number(artist: Artist, number: int, radius: float, colour: str) -> Drawing:
    size = radius * (1.4 if number < 10 else 1.12)
    label = Drawing(4 * radius, 4 * radius)
    x, y = label.box.centre
    if number in _TOPSY_TURVY:
        y -= 0.1 * size
        half, below = 0.2 * size, y + 0.48 * size
        label.line((x - half, below), (x + half, below), stroke=colour, line=0.08 * size)
    style = Style(size / MM_PER_POINT, "heading", colour)
    artist.write(label, str(number), around((x, y), label.width), style)
    return label


def _note(artist: Artist, faces: int) -> Drawing:
    """How to roll a die that has no net, or to read one that lands with a point on top."""
    real = _rolled_with(faces)
    kind = _NOTES.get(faces, "again" if real > faces else "hundred_again")
    note = Drawing(_NOTE_WIDTH, 22)
    note.rect(note.box, 3, fill="yellow-pale", stroke="yellow-deep", line=0.3)
    left, right = note.box.inset(2.5, 1).cut_left(17)
    note.fit(artist.die(faces), left.cut_left(14)[0])
    text = artist.words("paper-dice").notes(kind, faces=faces, real=real)
    artist.write(note, text, right, Style(align="left"), "a note on the paper dice")
    return note


def _captioned(artist: Artist, net: Drawing, picture: Drawing, name: str) -> Drawing:
    piece = Drawing(net.width, net.height + _CAPTION)
    left, rest = Box(0, 0, net.width, _CAPTION - 2).cut_left(_CAPTION)
    piece.fit(picture, left.cut_left(left.height)[0])
    artist.write(piece, name, rest, Style(17, "heading", align="left"), "the name of a paper die")
    piece.put(net, 0, _CAPTION)
    return piece
