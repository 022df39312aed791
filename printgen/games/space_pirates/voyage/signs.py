"""Rules as rows of pictures. The wording names each picture, and this draws it for the game."""

from collections.abc import Iterable, Iterator

from printgen.games.space_pirates.board.places import empty_place
from printgen.games.space_pirates.pieces import comic
from printgen.games.space_pirates.pieces.pictures import picture
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.text import SMALLEST_PT, Style

_HEIGHT = 14
_LEADS_TO = 5.5
_WIDEST = 1.5  # times the height


def strip(artist: Artist, setup: Setup, names: Iterable[str]) -> Drawing:
    """Pictures side by side. "then" is a small arrow between them."""
    signs = []
    for name in _spelled_out(setup, names):
        drawing = sign(artist, setup, name)
        width = _HEIGHT * min(drawing.width / drawing.height, _WIDEST)
        signs.append((drawing, _LEADS_TO if name == "then" else width))
    row = Drawing(sum(width for _, width in signs), _HEIGHT)
    rest = row.box
    for drawing, width in signs:
        place, rest = rest.cut_left(width)
        row.fit(drawing, place.inset(0.3))
    return row


def _spelled_out(setup: Setup, names: Iterable[str]) -> Iterator[str]:
    """The names, with "high" as a range of faces on any die but the d6, whose text lists them."""
    high = setup.high_rolls
    for name in names:
        if name == "high" and setup.numbers.crew_die != 6:
            yield from (f"face {high[0]}", "=–", f"face {high[-1]}")
        else:
            yield name


def sign(artist: Artist, setup: Setup, name: str) -> Drawing:
    """One picture: a kind of room, "die 5", "face 9", "high", "=×2" or "name colour"."""
    match name.split():
        case ["then"]:
            return artist.art("arrow", "paper")
        case ["high"]:
            return die_face(artist, setup, setup.numbers.crew_die - 1)
        case ["face", face]:
            return die_face(artist, setup, int(face))
        case ["die", spots]:
            return comic.spotted_die(artist, int(spots))
        case ["no-cell"]:
            return empty_place(14, 14, artist.art("cell"))
        case [kind] if kind in setup.room_of:
            room = next(room for room in setup.ship.rooms if room.kind == kind)
            return comic.room_sign(artist, setup, room, numbered=False)
        case [kind] if kind in setup.content.rooms:  # a room that this ship lacks
            usual = next(room for key, room in setup.content.rooms.items() if key == kind)
            return picture(artist, usual.icon, usual.colour)
        case [what, colour]:
            return picture(artist, what, colour)
    if name.startswith("="):
        return _letters(artist, name.removeprefix("="))
    return picture(artist, name, "blue")


def die_face(artist: Artist, setup: Setup, face: int) -> Drawing:
    """The crew's die showing a number: in spots, if it is an ordinary one."""
    if setup.numbers.crew_die == 6:
        return comic.spotted_die(artist, face)
    return artist.die(setup.numbers.crew_die, label=face)


def _letters(artist: Artist, text: str) -> Drawing:
    """A sum such as "+1". It is drawn large, so that it is still readable in a small row."""
    drawing = Drawing(5.5 * len(text), _HEIGHT)
    artist.write(drawing, text, drawing.box, Style(26, "heading", floor=SMALLEST_PT))
    return drawing
