"""The starter game's cards and rules as pictures, for children who can't read. All lengths are a picture's own."""

from collections.abc import Iterable
from typing import NamedTuple

from printgen.core.sequences import batched
from printgen.games.space_pirates.pieces.pictures import number_disc, picture, room_picture
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Room
from printgen.graphics.artist import Artist
from printgen.graphics.counting import PIPS
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, Point, around

CARD = 54, 42
STRIP = 44, 27
_THIEF = "pirate+cell"


class Prop(NamedTuple):
    """Something in a picture: a drawing, or a name that `pictures.picture` knows."""

    what: str | Drawing
    middle: Point
    size: float
    turn: float = 0
    colour: str = "yellow"
    mirror: bool = False


def collage(artist: Artist, size: tuple[float, float], props: Iterable[Prop]) -> Drawing:
    """Later props are in front."""
    scene = Drawing(*size)
    for prop in props:
        drawing = picture(artist, prop.what, prop.colour) if isinstance(prop.what, str) else prop.what
        scene.fit(drawing, around(prop.middle, prop.size), prop.turn, prop.mirror)
    return scene


def spotted_die(artist: Artist, spots: int) -> Drawing:
    """With the spots of an ordinary die, which a child can match before knowing any numbers."""
    die = Drawing(20, 20)
    die.fit(artist.die(6, label=""), die.box)
    places = batched(die.box.inset(4.3).grid(3, 3), 3)
    for right, down in PIPS[spots]:
        die.circle(places[1 + down][1 + right].centre, 1.45, fill="ink", stroke=None)
    return die


def room_sign(artist: Artist, setup: Setup, room: Room) -> Drawing:
    """A room as the board shows it: its colour, picture and number."""
    sign, colour = Drawing(26, 26), setup.content.rooms[room.kind].colour
    sign.rect(Box(1.5, 1.5, 24, 24), 3.5, fill="paper", stroke=f"{colour}-deep", line=0.6)
    sign.fit(room_picture(artist, room, colour), Box(5, 5.5, 18, 18))
    number_disc(artist, sign, room.number, Box(0.3, 0.3, 8, 8), colour)
    return sign


def _whoosh() -> Drawing:
    lines = Drawing(10, 14)
    for start, y in ((3, 1), (0, 5), (4, 9), (1, 13)):
        lines.line((start, y), (start + 6, y), line=0.5)
    return lines


def _step(artist: Artist, number: int) -> Drawing:
    """One of the board's red arrows, with a number to count it by."""
    step = Drawing(14, 14)
    step.fit(picture(artist, "arrow", "red"), step.box)
    number_disc(artist, step, number, around((5.6, 7), 6), "paper")
    return step


def raid(artist: Artist, setup: Setup, room: Room) -> Drawing:
    return collage(artist, CARD, [
        Prop(room_sign(artist, setup, room), (14, 15), 29, -4),
        Prop("hatch", (41, 38), 25),
        Prop("pirate", (41, 22), 33),
        Prop("cell", (27, 33.5), 16, -14),
    ])  # fmt: skip


def run(artist: Artist, steps: int) -> Drawing:
    arrows = Box(0, 30, CARD[0], 12).inset(7.5 * (3.5 - steps), 0).grid(steps)
    return collage(artist, CARD, [
        Prop(_whoosh(), (5, 15), 12),
        Prop(_THIEF, (23, 16), 27, 12),
        Prop("pirate-ship", (46.5, 15), 15),
        *(Prop(_step(artist, number), box.centre, 14) for number, box in enumerate(arrows, 1)),
    ])  # fmt: skip


def freeze(artist: Artist, setup: Setup) -> Drawing:
    ice = Drawing(20, 24)
    ice.rect(ice.box.inset(0.4), 3, fill="blue", stroke="blue-deep", line=0.5)
    ice.fit(picture(artist, "astronaut", "white"), ice.box.inset(1.6))
    return collage(artist, CARD, [
        Prop("pirate", (10, 14), 26, -6),
        Prop("❄️", (24, 8), 8, colour="blue"),
        Prop("❄️", (26, 17), 6, 20, "blue"),
        Prop(ice, (41, 13), 24, 8),
        Prop("arrow", (39, 33), 11, 150, "blue"),
        Prop(room_sign(artist, setup, setup.ship.room(setup.start_room)), (23, 33), 18),
    ])  # fmt: skip


def nap(artist: Artist) -> Drawing:
    bed = Drawing(50, 20)
    bed.rect(Box(0.4, 13, 49.2, 6), 3, fill="orange")
    bed.rect(Box(1.5, 6, 17, 8), 4, fill="paper")
    blanket = Drawing(29, 18)
    blanket.rect(blanket.box.inset(0.4), 6, fill="purple")
    blanket.fit(picture(artist, "⭐"), blanket.box.inset(4.5))
    return collage(artist, CARD, [
        Prop(bed, (27, 32), 50),
        Prop("pirate-asleep", (15, 23), 29, -28),
        Prop(blanket, (37, 29), 29),
        Prop("💤", (32, 10), 14, colour="blue"),
        Prop("🌛", (47, 7), 11),
    ])  # fmt: skip


def jig(artist: Artist) -> Drawing:
    return collage(artist, CARD, [
        Prop("pirate", (14, 25), 31, -16),
        Prop("pirate", (40, 25), 31, 16, mirror=True),
        Prop("🎶", (27, 7), 12, colour="green"),
    ])  # fmt: skip


def parrot(artist: Artist) -> Drawing:
    return collage(artist, CARD, [
        Prop("pirate", (14, 26), 30, 12),
        Prop("🦜", (39, 15), 27, -12, "green"),
        Prop("🪶", (35, 35), 9, 30, "green"),
        Prop("🪶", (47, 36), 7, -50, "red"),
    ])  # fmt: skip


def walk(artist: Artist, colour: str, rooms: int) -> Drawing:
    """An astronaut, and the rooms ahead to count."""
    strip = Drawing(24 * (rooms + 1), 22)
    for number, box in enumerate(strip.box.inset(0.4).grid(rooms + 1, gap=1)):
        strip.rect(box, 3, fill="paper")
        if number:
            strip.fit(picture(artist, "👣", colour), around(box.centre, 13), turn=90)
            number_disc(artist, strip, number, Box(box.x + 1, box.y + 1, 6.5, 6.5), colour)
        else:
            strip.fit(picture(artist, "astronaut", colour), box.inset(1))
    return strip


def _leads_to(artist: Artist, before: str | Drawing, *after: Prop) -> Drawing:
    return collage(artist, STRIP, [Prop(before, (9.5, 14), 19), Prop("arrow", (22.5, 14), 6, colour="paper"), *after])


def catch(artist: Artist) -> Drawing:
    return _leads_to(artist, _THIEF, Prop("pirate-ship", (35, 18), 17), Prop("pirate", (33, 6), 11, 140))


def fire(artist: Artist, sign: Drawing) -> Drawing:
    target = Prop("🎯", (35, 17), 16, colour="red")
    return _leads_to(artist, sign, target, Prop("toy-brick", (35, 7), 11, -12, "blue"))


def shake(artist: Artist, sign: Drawing) -> Drawing:
    return _leads_to(artist, sign, Prop("bridge-broken", (35, 15), 18))


def shut(artist: Artist, colour: str) -> Drawing:
    brick = Prop("toy-brick", (38, 21), 10, colour="blue")
    return _leads_to(artist, picture(artist, "astronaut", colour), Prop("door", (34, 13), 17), brick)


def smash(artist: Artist) -> Drawing:
    return collage(artist, STRIP, [Prop(_THIEF, (11, 14), 22, 12), Prop("door-smashed", (33, 14), 22)])


def mend(artist: Artist) -> Drawing:
    hammer = Prop("🔨", (22, 8), 12, colour="orange", mirror=True)
    return collage(artist, STRIP, [Prop("bridge-broken", (32, 18), 23), Prop("pirate", (10, 14), 24), hammer])


def tally(artist: Artist, name: str, count: int, colour: str) -> Drawing:
    """So many of a thing, in a row."""
    strip = Drawing(10 * count, 10)
    for box in strip.box.grid(count):
        strip.fit(picture(artist, name, colour), box.inset(0.3))
    return strip
