"""The picture language that the cards, the tokens and the guide share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Final

from printgen.decks.frame import CORNER
from printgen.decks.sheets import INSIDE_THE_CUT
from printgen.games.space_pirates.rules.roster import Astronaut
from printgen.games.space_pirates.rules.ship import Room, Side
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import MM_PER_POINT, Box, around
from printgen.graphics.tallies import tally_shape
from printgen.graphics.text import SMALLEST_PT, Style
from printgen.inputs.content import Words

TURNS: Final[dict[Side, int]] = {"right": 0, "bottom": 90, "left": 180, "top": 270}
"""For an arrow to point at each side."""

_WORD = 10  # the side of one picture in a row
_ARROW = 4.5
_ROOM = Box(0, 0, 16, 13)
_TALLIES = {"heart": "red", "shield": "blue"}
_HOLDING = "+"


def wording(artist: Artist) -> Words:
    """The wording of the cards, tokens and guide."""
    return artist.words("pirate-pages")


def picture(artist: Artist, name: str, colour: str = "yellow") -> Drawing:
    """A tally, a drawing of ours or an emoji. "pirate+cell" is the one holding the other."""
    say = wording(artist)
    if _HOLDING in name:
        return _holding(*(picture(artist, part, colour) for part in name.split(_HOLDING, 1)))
    if name in _TALLIES:
        return _tally(name)
    return artist.art(say.drawn[name], colour) if name in say.drawn else artist.icon(name, colour)


def room_picture(artist: Artist, room: Room, colour: str) -> Drawing:
    """A room's picture. An airlock has the cards' door, and a store has crates."""
    if room.kind == "storage" and room.icon in wording(artist).drawn:
        return artist.art("store")
    if room.kind == "airlock":
        return picture(artist, room.icon, colour)
    return artist.icon(room.icon, colour)


@cache
def _tally(name: str) -> Drawing:
    """Coloured in, without the dot that marks a spent one."""
    outline = tally_shape(name, _TALLIES[name])
    return replace(outline, items=outline.items[:1])


def _holding(figure: Drawing, thing: Drawing) -> Drawing:
    held = around((0.9 * figure.width, 0.5 * figure.height), 0.62 * figure.height)
    both = Drawing(held.right, figure.height)
    both.put(figure)
    both.fit(thing, held, turn=12)
    return both


def row(artist: Artist, pictures: Sequence[Drawing], arrow: bool = False) -> Drawing:
    """Pictures side by side. With `arrow`, they lead to the last."""
    strip = Drawing(_WORD * len(pictures) + _ARROW * arrow, _WORD)
    rest = strip.box
    for place, drawing in enumerate(pictures, 1):
        if arrow and place == len(pictures):
            gap, rest = rest.cut_left(_ARROW)
            strip.fit(artist.art("arrow", "paper"), gap.inset(0.2))
        slot, rest = rest.cut_left(_WORD)
        strip.fit(drawing, slot.inset(0.3))
    return strip


def scene(artist: Artist, rooms: Sequence[Sequence[str]]) -> Drawing:
    """Neighbouring rooms, with who and what is in each."""
    plan = Drawing(_ROOM.width * max(2, len(rooms)), _ROOM.height)
    for box, names in zip(plan.box.inset(0.3).grid(len(rooms)), rooms, strict=True):
        plan.rect(box, 1.6, fill="paper", line=0.35)
        for slot, name in zip(box.inset(1).grid(len(names) or 1), names, strict=False):
            plan.fit(picture(artist, name, "blue"), slot)
    return plan


def number_disc(artist: Artist, on: Drawing, number: object, box: Box, colour: str) -> None:
    """Draws a number in a coloured circle."""
    size = min(box.width, box.height)
    on.circle(box.centre, size / 2, fill=colour, line=min(0.45, size / 14))
    style = Style(max(SMALLEST_PT, 0.72 * size / MM_PER_POINT), "heading", floor=SMALLEST_PT)
    artist.write(on, str(number), around(box.centre, size), style)


def on_plan(part: Box, whole: Box, plan: Box, scale: float) -> Box:
    """Where a part is, when the whole is drawn to this scale in the middle of `plan`."""
    x, y = (plan.centre[axis] + scale * (part.centre[axis] - whole.centre[axis]) for axis in (0, 1))
    return around((x, y), scale * part.width, scale * part.height)


def likeness(artist: Artist, astronaut: Astronaut, box: Box) -> Drawing:
    """An astronaut's photo, their hero in a spacesuit, or else a plain astronaut."""
    if astronaut.portrait:
        return artist.photo(astronaut.portrait, box.width, box.height)
    if astronaut.appearance:
        return artist.figure(astronaut.appearance, "astronaut", colour=astronaut.colour)
    return artist.art("astronaut", astronaut.colour)


def framed(card: Drawing, fill: str = "paper") -> Box:
    """Draws a card's border, and gives the room inside it."""
    frame = card.box.inset(INSIDE_THE_CUT)
    card.rect(frame, CORNER, fill=fill, line=BOLD_LINE)
    return frame.inset(min(2.5, frame.width / 32))
