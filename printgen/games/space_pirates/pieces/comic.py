"""The scenes on the pirates' cards, for children who can't read. Lengths are a picture's own."""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from printgen.core.sequences import batched
from printgen.games.space_pirates.pieces.pictures import number_disc, picture, room_picture
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Room
from printgen.games.space_pirates.rules.voyage import Deed
from printgen.graphics.artist import Artist
from printgen.graphics.counting import PIPS
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, Point, around
from printgen.graphics.text import Style

CARD = 54, 42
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
    """Props arranged into one picture. Later ones are in front."""
    scene = Drawing(*size)
    for prop in props:
        drawing = prop.what
        if isinstance(drawing, str):
            drawing = picture(artist, drawing, prop.colour)
        scene.fit(drawing, around(prop.middle, prop.size), prop.turn, prop.mirror)
    return scene


def spotted_die(artist: Artist, spots: int) -> Drawing:
    """An ordinary die, whose spots a child can match before knowing any numbers."""
    die = Drawing(20, 20)
    die.fit(artist.die(6, label=""), die.box)
    places = batched(die.box.inset(4.3).grid(3, 3), 3)
    for right, down in PIPS[spots]:
        die.circle(places[1 + down][1 + right].centre, 1.45, fill="ink", stroke=None)
    return die


def room_sign(artist: Artist, setup: Setup, room: Room, numbered: bool = True) -> Drawing:
    """A room as the board shows it. A sign that is printed small goes without its number."""
    sign, colour = Drawing(26, 26), setup.content.rooms[room.kind].colour
    sign.rect(Box(1.5, 1.5, 24, 24), 3.5, fill="paper", stroke=f"{colour}-deep", line=0.6)
    sign.fit(room_picture(artist, room, colour), Box(5, 5.5, 18, 18))
    if numbered:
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


def _steps(artist: Artist, count: int) -> Iterator[Prop]:
    """A row of numbered arrows along the foot of a card's picture."""
    row = around((CARD[0] / 2, 36), min(15 * count, CARD[0]), 12)
    for number, box in enumerate(row.grid(count), 1):
        yield Prop(_step(artist, number), box.centre, min(14, box.width))


def raid(artist: Artist, setup: Setup, room: Room) -> Drawing:
    """A pirate who pops up in a room, and grabs its cell."""
    return collage(artist, CARD, [
        Prop(room_sign(artist, setup, room), (14, 15), 29, -4),
        Prop("hatch", (41, 38), 25),
        Prop("pirate", (41, 22), 33),
        Prop("cell", (27, 33.5), 16, -14),
    ])  # fmt: skip


def run(artist: Artist, steps: int) -> Drawing:
    """A thief, and an arrow for each room to run."""
    return collage(artist, CARD, [
        Prop(_whoosh(), (5, 15), 12),
        Prop(_THIEF, (23, 16), 27, 12),
        Prop("pirate-ship", (46.5, 15), 15),
        *_steps(artist, steps),
    ])  # fmt: skip


def freeze(artist: Artist, setup: Setup) -> Drawing:
    """An astronaut in a block of ice, sliding back to the start."""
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
    """A pirate tucked up in bed."""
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


def tiptoe(artist: Artist, steps: int) -> Drawing:
    """A thief who slips past a shut door."""
    return collage(artist, CARD, [
        Prop("door", (14, 15), 26),
        Prop(_THIEF, (35, 16), 27, 8),
        Prop("🤫", (49, 6), 10),
        *_steps(artist, steps),
    ])  # fmt: skip


def _high_or_low(artist: Artist, halves: tuple[str, str], low: Prop, high: Prop) -> Drawing:
    """A puzzled pirate between what each half of the die decides."""
    scene = collage(artist, (CARD[0], 26), [
        Prop("pirate", (27, 16), 20),
        Prop("❓", (27, 3), 6, colour="red"),
        low._replace(middle=(8.5, 8)),
        high._replace(middle=(45.5, 8)),
    ])  # fmt: skip
    for faces, x in zip(halves, (8.5, 45.5), strict=True):
        label = around((x, 21), 16.4, 9)
        scene.rect(label, 2, fill="paper")
        artist.write(scene, faces, label.inset(0.5), Style(20, "heading"))
    return scene


def ask(artist: Artist, halves: tuple[str, str]) -> Drawing:
    """Which of two cells would a pirate grab?"""
    return _high_or_low(artist, halves, Prop("cell", (0, 0), 14, -10), Prop("cell", (0, 0), 14, 10))


def dare(artist: Artist, halves: tuple[str, str]) -> Drawing:
    """Would the pirates hide, or run?"""
    run_away = Prop("arrow", (0, 0), 14, colour="red")
    return _high_or_low(artist, halves, Prop("📦", (0, 0), 14), run_away)


def card_pile(artist: Artist) -> Drawing:
    """The pirates' cards, in a heap."""
    card = Drawing(14, 17)
    card.rect(card.box.inset(0.4), 2, fill="red-pale", line=0.6)
    card.fit(artist.art("pirate"), card.box.inset(2))
    return collage(artist, (20, 20), [Prop(card, (8, 10), 16, -12), Prop(card, (12, 10), 16, 8)])


SCENES: Final[dict[Deed, list[Prop]]] = {
    "jig": [
        Prop("pirate", (14, 25), 31, -16),
        Prop("pirate", (40, 25), 31, 16, mirror=True),
        Prop("🎶", (27, 7), 12, colour="green"),
    ],
    "parrot": [
        Prop("pirate", (14, 26), 30, 12),
        Prop("🦜", (39, 15), 27, -12, "green"),
        Prop("🪶", (35, 35), 9, 30, "green"),
        Prop("🪶", (47, 36), 7, -50, "red"),
    ],
    "beam": [
        Prop("pirate-ship", (12, 21), 24),
        Prop("🧲", (28, 22), 13, colour="red"),
        Prop("crew-ship", (44, 19), 26, -24, "blue"),
    ],
    "pie": [
        Prop("pirate", (11, 25), 29, 10),
        Prop("🥧", (28, 11), 15, 35),
        Prop("astronaut", (44, 26), 27, 12, "blue"),
        Prop("💔", (48, 6), 11, colour="red"),
    ],
    "ambush": [
        Prop("hatch", (17, 38), 25),
        Prop(_THIEF, (19, 21), 32),
        Prop("astronaut", (45, 27), 25, 16, "blue"),
        Prop("❗", (47, 7), 11, 12, "red"),
    ],
    "patch": [
        Prop("pirate", (12, 23), 30),
        Prop("🎯", (39, 25), 26, colour="red"),
        Prop("🩹", (39, 25), 17, colour="orange"),
        Prop("toy-brick", (30, 6), 11, -30, "blue"),
    ],
    "power_cut": [
        Prop("pirate", (12, 23), 30, -8),
        Prop("🔌", (29, 27), 14, colour="grey"),
        Prop("⚡", (44, 23), 22, colour="white"),
        Prop("💤", (46, 7), 10, colour="blue"),
    ],
    "switch": [
        Prop("pirate-ship", (9, 27), 18),
        Prop("crew-ship", (27, 26), 24, colour="blue"),
        Prop("pirate-ship", (45, 27), 18, mirror=True),
        Prop("arrow", (20, 7), 12, 180, "red"),
        Prop("arrow", (34, 7), 12, colour="purple"),
    ],
    "captain": [
        Prop("pirate-captain", (9, 21), 30),
        Prop("pirate-ship", (28, 10), 16),
        Prop("arrow", (39, 11), 5, colour="paper"),
        Prop("cell", (48, 10), 14, 10),
        Prop("crew-ship", (28, 31), 17, colour="blue"),
        Prop("arrow", (40, 31), 9, colour="red"),
        Prop("arrow", (49, 31), 9, colour="red"),
    ],
}
"""The cards whose pictures are the same in every game."""


def walk(artist: Artist, colour: str, rooms: int) -> Drawing:
    """An astronaut, and the rooms ahead to count. It is drawn at the size that it is printed."""
    strip = Drawing(15 * (rooms + 1), 12)
    for number, box in enumerate(strip.box.inset(0.3).grid(rooms + 1, gap=0.8)):
        strip.rect(box, 2, fill="paper", line=0.35)
        if number:
            strip.fit(picture(artist, "👣", colour), box.cut_left(5)[1].inset(1), turn=90)
            number_disc(artist, strip, number, Box(box.x + 0.6, box.y + 0.6, 5, 5), colour)
        else:
            strip.fit(picture(artist, "astronaut", colour), box.inset(0.6))
    return strip
