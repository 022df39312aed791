"""A tuck box for a deck of cards, in one piece.

A box is 2 mm larger than its deck each way, and at least 10 mm deep. A deck whose box would outgrow
the page is shared between equal boxes.
"""

import math
from dataclasses import dataclass

from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, around, polar, sides, star
from printgen.graphics.text import Style
from printgen.render.pieces.cutting import net_cutting
from printgen.render.pieces.folding import folding_page, framed, work_room
from printgen.render.pieces.nets import TAB, Net, Polygon, flap
from printgen.render.pieces.page import Page
from printgen.render.printer import Printer

CARD_THICKNESS = 0.3
"""Of the heaviest card that a home printer takes. A folded card is twice as thick."""
SLACK = 2
"""Each way, for cards that were cut with scissors."""
_SHALLOWEST = 10
_TONGUE = 15
_THUMB = 8
_FLAP_SLOPES = (78, 78)  # degrees
_STAR = 3
_GAP = 2
_MAT_TITLE, _MAT_RIM = 10, 3


@dataclass(frozen=True)
class TuckBox:
    """A box with a lid that tucks in, by its inside measures."""

    width: float
    height: float
    depth: float

    @property
    def walls(self) -> list[Box]:
        """The back, a side, the front and the other side, in a row."""
        lefts = (0, self.width, self.width + self.depth, 2 * self.width + self.depth)
        widths = (self.width, self.depth) * 2
        return [Box(x, 0, width, self.height) for x, width in zip(lefts, widths, strict=True)]

    @property
    def ends(self) -> list[Box]:
        """The lid and the floor, which both hang from the back."""
        return [Box(0, y, self.width, self.depth) for y in (-self.depth, self.height)]

    @property
    def net(self) -> Net:
        """The box unfolded, with its flaps and glue tabs."""
        (back, side, front, other_side), (lid, floor) = self.walls, self.ends

        def on(wall: Box, edge: int, depth: float) -> Polygon:
            return flap(*sides(wall.corners)[edge], depth, _FLAP_SLOPES)

        top, right, foot = 0, 1, 2
        reach = min(self.depth, _TONGUE)
        notch = [polar((front.centre[0], 0), _THUMB, degrees) for degrees in range(270, 89, -10)]
        faces = [wall.corners for wall in (back, side, other_side, lid, floor)]
        faces.append([front.corners[0], *notch, *front.corners[1:]])
        loose = [on(lid, top, _TONGUE), on(side, top, reach), on(other_side, top, reach)]
        glued = [on(wall, foot, reach) for wall in (side, other_side)]
        return Net([*faces, *loose], [*glued, on(floor, foot, TAB), on(other_side, right, TAB)])


def boxes_for(cards: int, thickness: float, size: tuple[float, float], room: Box) -> list[TuckBox]:
    """The fewest equal boxes that hold a deck, each with a net that fits the page."""

    def one_of(count: int) -> TuckBox:
        depth = max(_SHALLOWEST, math.ceil(cards / count) * thickness + SLACK)
        return TuckBox(size[0] + SLACK, size[1] + SLACK, depth)

    for count in range(1, cards):
        if _turn_to_fit(one_of(count).net.box, room) is not None:
            return [one_of(count)] * count
    return [one_of(cards) for _ in range(cards)]


def box_pages(printer: Printer, cards: int, back: Drawing, name: str) -> list[Page]:
    """A page for each of a deck's boxes.

    The box wears the cards' back, and shares its sheet with a mat if there is room.
    """
    artist = printer.artist
    words, room = artist.words("printer").box, work_room(printer)
    thickness = CARD_THICKNESS * (2 if printer.settings.backs == "fold" else 1)
    boxes = boxes_for(cards, thickness, (back.width, back.height), room)
    pages = []
    for number, box in enumerate(boxes, 1):
        title = words("title", n=len(boxes), number=number, deck=name)
        pages.append(page := folding_page(printer, title, words.last_step, bookmark=title))
        place, below = room.cut_top(room.height - back.height - _MAT_RIM - _MAT_TITLE - _GAP)
        if _turn_to_fit(box.net.box, place) is None or below.width < 2 * back.width + 3 * _MAT_RIM:
            place = room
        else:
            _mat(artist, page.front, below.cut_top(_GAP)[1], back, name)
        turn = _turn_to_fit(box.net.box, place) or 0
        net = framed(box.net, _wrapper(artist, box, back, name))
        page.front.centre(net, place.centre, turn=turn)
        page.cutting.append(net_cutting("boxes", box.net))
    return pages


def _mat(artist: Artist, on: Drawing, box: Box, card: Drawing, name: str) -> None:
    """A place on the table for each of the deck's two piles, from the paper that the box leaves."""
    say, where = artist.words("printer").box, "the mat for a deck"
    on.rect(box, 4, fill="yellow-pale")
    title, places = box.cut_top(_MAT_TITLE)
    artist.write(on, say("mat", deck=name), title.inset(_MAT_RIM, 0), Style(17, "heading"), where)
    halves = places.cut_top(card.height)[0].inset(_MAT_RIM / 2, 0).grid(2)
    for pile, half in zip(say.piles, halves, strict=True):
        place = around(half.centre, card.width, card.height)
        deep = f"{pile.colour}-deep"
        on.rect(place, 4, fill="paper", stroke=deep, dash=(0.1, 1.6), line=BOLD_LINE)
        picture, caption = place.inset(place.width / 8).cut_top(0.5 * place.height)
        on.fit(artist.icon(pile.icon, pile.colour), picture)
        artist.write(on, pile.name, caption, Style(19, "heading", deep), where)
    if (between := halves[0].width - card.width) > 2 * _MAT_RIM:
        middle = box.centre[0], halves[0].centre[1]
        on.fit(artist.art("arrow", "yellow"), around(middle, min(18, 0.7 * between)))


def _turn_to_fit(net: Box, room: Box) -> int | None:
    if net.width <= room.width and net.height <= room.height:
        return 0
    if net.height <= room.width and net.width <= room.height:
        return 90
    return None


def _wrapper(artist: Artist, box: TuckBox, back: Drawing, name: str) -> Drawing:
    art = Drawing(0, 0)
    for wall in box.walls[::2]:
        art.centre(back, wall.centre)
        _stars(artist, art, wall)
    for wall in box.walls[1::2]:
        art.centre(_spine(artist, name, wall.height, wall.width, "blue"), wall.centre, turn=90)
    for end, turn in zip(box.ends, (180, 0), strict=True):
        art.centre(_spine(artist, name, end.width, end.height, "yellow"), end.centre, turn=turn)
    return art


def _stars(artist: Artist, art: Drawing, wall: Box) -> None:
    """A row of stars along the foot of a wall."""
    for index, cell in enumerate(wall.cut_top(wall.height - 10)[1].inset(5, 0).grid(5)):
        art.polygon(star(cell.centre, _STAR), 0.4, fill=artist.palette.in_turn(index), line=0.3)


def _spine(artist: Artist, name: str, length: float, depth: float, colour: str) -> Drawing:
    spine = Drawing(length, depth)
    spine.rect(spine.box, fill=colour, stroke=None)
    label = around(spine.box.centre, length - 4, depth - 1.5)
    artist.write(spine, name, label, Style(16, "heading", leading=1.05), "the side of a box")
    return spine
