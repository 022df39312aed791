"""Draws what is in each room: its number, name and picture, its cells, and who starts there."""

from math import ceil
from typing import NamedTuple

from printgen.games.space_pirates.board.consoles import console_rule, has_rule
from printgen.games.space_pirates.board.cropping import Cropper
from printgen.games.space_pirates.board.places import empty_place
from printgen.games.space_pirates.board.scales import SCALES
from printgen.games.space_pirates.pieces.counters import CELLS
from printgen.games.space_pirates.pieces.pictures import number_disc, room_picture
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import CONSOLES, Cell, Room, Ship
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.render.pieces.studs import STUD

_HEADING = 8
_DIGIT = 2.8
_MICRO_LINE = 4
_LARGEST_PICTURE = 30
_LARGEST_SCENE = 44
_PAD = 1.5


class Furniture(NamedTuple):
    """What is drawn on one square's floor."""

    drawing: Drawing
    """To be fitted to the floor."""
    taken: list[Box]
    """The parts of the floor that it covers, from the floor's top left corner."""


def furnish(artist: Artist, setup: Setup, cell: Cell, width: float, height: float) -> Furniture:
    """What stands on one square of the map, whose floor has this size."""
    zoom = SCALES[setup.scale].zoom
    drawing = Drawing(width / zoom, height / zoom)
    _Furnisher(artist, setup, drawing).furnish(cell)
    return Furniture(
        drawing,
        [Box(*(zoom * length for length in box)) for _, box in Cropper(drawing).items],
    )


def main_square(ship: Ship, room: Room) -> Cell:
    """The square on which a room is labelled: by its outer door, or else nearest its middle."""
    row, column = (sum(axis) / len(room.cells) for axis in zip(*room.cells, strict=True))
    nearest = min(room.cells, key=lambda cell: abs(cell.row - row) + abs(cell.column - column))
    return next((lock.cell for lock in ship.airlocks if lock.room == room.number), nearest)


def picture_of(artist: Artist, setup: Setup, cell: Cell) -> Drawing:
    """A square's picture. Plain halls take turns at the furniture, and other rooms at colours."""
    room = setup.ship.room_at[cell]
    if _is_plain_hall(artist, room):
        squares = setup.ship.room_at.items()
        halls = sorted(one for one, other in squares if _is_plain_hall(artist, other))
        drawings = artist.words("board").halls.drawings
        return artist.art(f"halls/{drawings[halls.index(cell) % len(drawings)]}")
    return room_picture(artist, room, _colour(artist, setup, room))


def _is_plain_hall(artist: Artist, room: Room) -> bool:
    return room.kind == "hall" and room.icon == artist.words("board").halls.icon


def _colour(artist: Artist, setup: Setup, room: Room) -> str:
    colour = setup.content.rooms[room.kind].colour
    return artist.palette.in_turn(room.number) if colour == "white" else colour


class _Furnisher:
    def __init__(self, artist: Artist, setup: Setup, on: Drawing) -> None:
        self.artist, self.setup, self.on = artist, setup, on
        self.say = artist.words("board").rooms
        self.is_micro = setup.scale == "microfigure"
        self.socket = CELLS[setup.scale] / SCALES[setup.scale].zoom

    def furnish(self, cell: Cell) -> None:
        room, floor = self.setup.ship.room_at[cell], self.on.box
        self.picture = picture_of(self.artist, self.setup, cell)
        self.largest = _LARGEST_SCENE if _is_plain_hall(self.artist, room) else _LARGEST_PICTURE
        if cell != main_square(self.setup.ship, room):
            self._picture(floor.inset(floor.width / 7))
        elif room.kind in CONSOLES:
            self._console(room, floor)
        elif room.kind == "storage":
            self._store(room, floor)
        else:
            self._plain_room(room, floor)

    def _heading(self, room: Room, box: Box) -> None:
        if self.is_micro:
            style = Style(self.artist.enlarged(9), "heading", floor=SMALLEST_PT, leading=0.95)
            label = self.say("label", number=room.number, name=room.name)
            self.artist.write(
                self.on,
                label,
                box.inset(0.8, 0.1),
                style,
                "a room at microfigure scale",
            )
            return
        line = Box(box.x + _PAD, box.y + _PAD, box.width - 2 * _PAD, _HEADING)
        digits = str(room.number)
        badge, name = line.cut_left(_HEADING + _DIGIT * (len(digits) - 1))
        self.on.rect(badge, _HEADING / 2, fill=_colour(self.artist, self.setup, room))
        self.artist.write(self.on, digits, badge, Style(17, "heading"))
        style = Style(
            self.artist.enlarged(17),
            "heading",
            align="left",
            floor=SMALLEST_PT,
            leading=1,
        )
        self.artist.write(self.on, room.name, name.cut_left(_PAD)[1], style, "a room")

    def _picture(self, box: Box) -> None:
        self.on.fit(
            self.picture,
            around(box.centre, min(box.width, self.largest), min(box.height, self.largest)),
        )

    def _plain_room(self, room: Room, floor: Box) -> None:
        heading, rest = floor.cut_top(STUD)
        self._heading(room, heading)
        is_first = room.number == self.setup.ship.airlocks[0].room
        if self.is_micro:
            picture, *beside = rest.inset(0.8).grid(1 + is_first)
            self._picture(picture)
            for place in beside:
                self.on.fit(self.artist.art("pirate"), place)
        elif room.kind == "airlock" and self.setup.is_classic:
            picture, note = rest.cut_top(rest.height - 1.5 * STUD)
            self._picture(picture.inset(2 * _PAD))
            self._note(
                note,
                self.artist.art("pirate"),
                self.say.first_dock if is_first else self.say.dock,
            )
        else:
            self._picture(rest.inset(2 * _PAD))

    def _console(self, room: Room, floor: Box) -> None:
        """The place for its cell sits on the studs, in the last row that the rule leaves free."""
        heading, stage, rule = self._console_rows(floor, has_rule(self.setup, room))
        self._heading(room, heading)
        if rule:
            self.on.put(
                console_rule(self.artist, self.setup, room, rule.width, rule.height),
                rule.x,
                rule.y,
            )
        picture, cells = stage, self.setup.power_cells.count(room.number)
        if room.number in self.setup.cell_places:
            gap = 0 if self.is_micro else STUD * (floor.width - self.socket > 4 * STUD)
            socket = Box(
                stage.right - gap - self.socket,
                stage.bottom - self.socket,
                self.socket,
                self.socket,
            )
            picture = stage._replace(width=socket.x - stage.x)
            self._socket(socket, cells)
        if room.number == self.setup.start_room:
            picture = self._wake_up(stage, picture)
        self._picture(picture.inset(0.6) if self.is_micro else picture.inset(_PAD, 2))

    def _console_rows(self, floor: Box, is_ruled: bool) -> tuple[Box, Box, Box | None]:
        """Places for the heading, for the picture and cell, and for the rule."""
        if self.is_micro:
            heading, stage = floor.cut_top(floor.height - STUD)
            heading, rule = heading.cut_top(heading.height - _MICRO_LINE * is_ruled)
            return heading, stage, rule if is_ruled else None
        heading, rest = floor.cut_top(STUD)
        stage, rule = rest.cut_top(rest.height - (2 * STUD if is_ruled else STUD / 2))
        rule = rule.inset(_PAD, 0).cut_top(rule.height - _PAD)[0].cut_top(0.6)[1]
        return heading, stage, rule if is_ruled else None

    def _wake_up(self, stage: Box, picture: Box) -> Box:
        """Marks where the crew starts, and gives what is left for the room's picture."""
        astronaut = self.artist.art("astronaut", "blue")
        spare = min(stage.height - self.socket, 2 * STUD)
        if spare < STUD - _PAD:
            picture, crew = picture.grid(2)
            self.on.fit(astronaut, crew)
            return picture.inset(-0.4)
        note, rest = stage.cut_top(spare)
        self._note(note.cut_top(_PAD)[1], astronaut, self.say.start)
        return rest._replace(width=picture.width).inset(0, -1)

    def _store(self, room: Room, floor: Box) -> None:
        """Draws a place for each cell. Cells that outnumber the places are piled up."""
        heading, rest = floor.cut_top(STUD)
        self._heading(room, heading)
        cells = self.setup.power_cells.count(room.number)
        headroom = 0 if self.is_micro else _PAD
        across = int(rest.width // self.socket)
        down = max(1, int((rest.height - headroom) // self.socket))
        count = min(cells, across * down)
        spare = rest.height - self.socket * ceil(count / across)
        bottom = rest.bottom - STUD / 2 * (not self.is_micro and spare > STUD)
        for first in range(0, count, across):
            in_row, bottom = min(across, count - first), bottom - self.socket
            row = around(
                (rest.centre[0], bottom + self.socket / 2),
                in_row * self.socket,
                self.socket,
            )
            for place, box in enumerate(row.grid(in_row), first):
                self._socket(box, len(range(place, cells, count)))
        if bottom - rest.y >= min(self.socket, 1.5 * STUD):
            self._picture(rest._replace(height=bottom - rest.y).inset(self.socket / 8))

    def _socket(self, box: Box, cells: int) -> None:
        self.on.fit(empty_place(self.socket, self.socket, self.artist.art("cell")), box)
        if cells > 1:
            number_disc(
                self.artist,
                self.on,
                cells,
                Box(box.right - 4.4, box.bottom - 4.4, 4, 4),
                "paper",
            )

    def _note(self, box: Box, figure: Drawing, text: str) -> None:
        place, words = box.inset(_PAD, 0).cut_top(box.height - 0.6)[0].cut_left(box.height)
        self.on.fit(figure, place)
        style = Style(self.artist.enlarged(CHILD_PT), "bold", align="left", leading=1)
        self.artist.write(self.on, text, words, style, "a room")
