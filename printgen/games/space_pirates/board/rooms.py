"""Draws what is in each room: its number, name and picture, sockets for cells, and where things start."""

from functools import cache
from math import ceil

from printgen.games.space_pirates.board.consoles import console_rule
from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.pieces.counters import CELLS
from printgen.games.space_pirates.pieces.pictures import number_disc, room_picture
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import CONSOLES, Cell, Room
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.render.pieces.studs import STUD

_HEADING = 8
_DIGIT = 2.8
_MICRO_LINE = 4
_LARGEST_PICTURE = 30
_PAD = 1.5


def main_square(grid: Grid, room: Room) -> Cell:
    """Where a room of several squares is labelled: by its outer door, or else nearest to its middle."""
    row, column = (sum(axis) / len(room.cells) for axis in zip(*room.cells, strict=True))
    nearest = min(room.cells, key=lambda cell: abs(cell.row - row) + abs(cell.column - column))
    return next((lock.cell for lock in grid.ship.airlocks if lock.room == room.number), nearest)


class Furnisher:
    def __init__(self, artist: Artist, setup: Setup, grid: Grid, on: Drawing) -> None:
        self.artist, self.setup, self.grid, self.on = artist, setup, grid, on
        self.say = artist.words("board").rooms
        self.socket = CELLS[setup.scale]

    def furnish(self, room: Room) -> None:
        main = main_square(self.grid, room)
        floor = self.grid.floor(main)
        if room.kind in CONSOLES:
            self._console(room, floor)
        elif room.kind == "storage":
            self._store(room, floor)
        else:
            self._plain_room(room, floor)
        for cell in room.cells:
            if cell != main:
                self._picture(room, around(self.grid.floor(cell).centre, self.grid.side / 4))

    def _colour(self, room: Room) -> str:
        """A white room takes a turn of the rainbow for its picture and number."""
        colour = self.setup.content.rooms[room.kind].colour
        return self.artist.palette.in_turn(room.number) if colour == "white" else colour

    def _heading(self, room: Room, box: Box) -> None:
        if self.grid.is_micro:
            style = Style(self.artist.enlarged(9), "heading", floor=SMALLEST_PT, leading=0.95)
            label = self.say("label", number=room.number, name=room.name)
            self.artist.write(self.on, label, box.inset(0.8, 0.1), style, "a room at microfigure scale")
            return
        line, digits = Box(box.x + _PAD, box.y + _PAD, box.width - 2 * _PAD, _HEADING), str(room.number)
        badge, name = line.cut_left(_HEADING + _DIGIT * (len(digits) - 1))
        self.on.rect(badge, _HEADING / 2, fill=self._colour(room))
        self.artist.write(self.on, digits, badge, Style(17, "heading"))
        style = Style(self.artist.enlarged(17), "heading", align="left", floor=SMALLEST_PT, leading=1)
        self.artist.write(self.on, room.name, name.cut_left(_PAD)[1], style, "a room")

    def _picture(self, room: Room, box: Box) -> None:
        size = min(box.width, box.height, _LARGEST_PICTURE)
        self.on.fit(room_picture(self.artist, room, self._colour(room)), around(box.centre, size))

    def _plain_room(self, room: Room, floor: Box) -> None:
        heading, rest = floor.cut_top(STUD)
        self._heading(room, heading)
        is_first = room.number == self.setup.ship.airlocks[0].room
        if self.grid.is_micro:
            picture, *beside = rest.inset(0.8).grid(1 + is_first)
            self._picture(room, picture)
            for place in beside:
                self.on.fit(self.artist.art("pirate"), place)
        elif room.kind == "airlock":
            picture, note = rest.cut_top(rest.height - 1.5 * STUD)
            self._picture(room, picture.inset(2 * _PAD))
            self._note(note, self.artist.art("pirate"), self.say.first_dock if is_first else self.say.dock)
        else:
            self._picture(room, rest.inset(2 * _PAD))

    def _console(self, room: Room, floor: Box) -> None:
        """The socket sits on the studs, in the last row that the rule leaves free."""
        if self.grid.is_micro:
            heading, stage = floor.cut_top(floor.height - STUD)
            heading, rule = heading.cut_top(heading.height - _MICRO_LINE)
        else:
            heading, rest = floor.cut_top(STUD)
            stage, rule = rest.cut_top(rest.height - 2 * STUD)
            rule = rule.inset(_PAD, 0).cut_top(rule.height - _PAD)[0].cut_top(0.6)[1]
        self._heading(room, heading)
        self.on.put(console_rule(self.artist, self.setup, room, rule.width, rule.height), rule.x, rule.y)
        gap = 0 if self.grid.is_micro else STUD * (floor.width > 6 * STUD)
        socket = Box(stage.right - gap - self.socket, stage.bottom - self.socket, self.socket, self.socket)
        picture = stage._replace(width=socket.x - stage.x)
        if room.number == self.setup.start_room:
            picture = self._wake_up(stage, picture)
        self._picture(room, picture.inset(0.6) if self.grid.is_micro else picture.inset(_PAD, 2))
        self._socket(socket, self.setup.power_cells.count(room.number))

    def _wake_up(self, stage: Box, picture: Box) -> Box:
        """Marks where the crew starts, and gives what is left for the room's picture."""
        if self.grid.is_micro:
            picture, crew = picture.grid(2)
            self.on.fit(self.artist.art("astronaut", "blue"), crew)
            return picture.inset(-0.4)
        note, rest = stage.cut_top(stage.height - self.socket)
        self._note(note.cut_top(_PAD)[1], self.artist.art("astronaut", "blue"), self.say.start)
        return rest._replace(width=picture.width).inset(0, -1)

    def _store(self, room: Room, floor: Box) -> None:
        """Cells that outnumber the sockets are piled up."""
        heading, rest = floor.cut_top(STUD)
        self._heading(room, heading)
        cells = self.setup.power_cells.count(room.number)
        headroom = 0 if self.grid.is_micro else _PAD
        across, down = int(rest.width // self.socket), int((rest.height - headroom) // self.socket)
        count = min(cells, across * down)
        spare = rest.height - self.socket * ceil(count / across)
        bottom = rest.bottom - STUD * (not self.grid.is_micro and spare > STUD)
        for first in range(0, count, across):
            in_row, bottom = min(across, count - first), bottom - self.socket
            left = rest.x + (rest.width - in_row * self.socket) // (2 * STUD) * STUD
            for place, box in enumerate(Box(left, bottom, in_row * self.socket, self.socket).grid(in_row), first):
                self._socket(box, len(range(place, cells, count)))
        if bottom - rest.y >= self.socket:
            self._picture(room, rest._replace(height=bottom - rest.y).inset(self.socket / 6))

    def _socket(self, box: Box, cells: int) -> None:
        self.on.fit(cell_socket(self.socket), box)
        if cells:
            self.on.fit(self.artist.art("cell"), box.inset(box.width / 7))
        if cells > 1:
            number_disc(self.artist, self.on, cells, Box(box.right - 4.4, box.bottom - 4.4, 4, 4), "paper")

    def _note(self, box: Box, figure: Drawing, text: str) -> None:
        place, words = box.inset(_PAD, 0).cut_top(box.height - 0.6)[0].cut_left(box.height)
        self.on.fit(figure, place)
        style = Style(self.artist.enlarged(CHILD_PT), "bold", align="left", leading=1)
        self.artist.write(self.on, text, words, style, "a room")


@cache
def cell_socket(side: float) -> Drawing:
    socket = Drawing(side, side, repeated=True)
    socket.rect(socket.box.inset(0.3), side / 8, fill="paper", stroke="yellow-deep", dash=(side / 12, side / 16))
    return socket
