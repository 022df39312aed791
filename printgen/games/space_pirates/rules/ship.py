"""The crew's ship as plain data. Rooms count from 1, and squares from 0 at the nose's left."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import Final, Literal, NamedTuple

Kind = Literal["pilot", "weapons", "shields", "medical", "power", "storage", "airlock", "hall"]
Side = Literal["left", "right", "top", "bottom"]

CONSOLES: Final[tuple[Kind, ...]] = ("pilot", "weapons", "shields", "medical", "power")
STEPS: Final[Mapping[Side, tuple[int, int]]] = {
    "left": (0, -1),
    "right": (0, 1),
    "top": (-1, 0),
    "bottom": (1, 0),
}


class Cell(NamedTuple):
    """A square of the map, not a power cell."""

    row: int
    column: int

    @classmethod
    def at(cls, label: str) -> "Cell":
        """The square with a label such as B3."""
        return cls(int(label[1:]) - 1, ascii_uppercase.index(label[0].upper()))

    @property
    def label(self) -> str:
        """As in a spreadsheet: B3 is the second square of the third row."""
        return f"{ascii_uppercase[self.column]}{self.row + 1}"

    def beside(self, side: Side, steps: int = 1) -> "Cell":
        """The square so many steps away on one side."""
        down, across = STEPS[side]
        return Cell(self.row + down * steps, self.column + across * steps)


@dataclass(frozen=True)
class Room:
    """One room, which may cover several squares."""

    number: int
    kind: Kind
    """Any room with no rule of its own is a hall, whatever it is called."""
    name: str
    icon: str
    cells: tuple[Cell, ...]
    """In reading order."""


@dataclass(frozen=True)
class Edge:
    """Where two rooms touch. The first cell is above the second, or to its left."""

    cells: tuple[Cell, Cell]
    rooms: tuple[int, int]


@dataclass(frozen=True)
class Airlock:
    """Where pirates may dock: an outer door on `side` of `cell`, with only space beyond."""

    room: int
    cell: Cell
    side: Side


@dataclass(frozen=True)
class Ship:
    """The rooms, and the doors and walls between them."""

    name: str
    rows: int
    columns: int
    rooms: tuple[Room, ...]
    doors: tuple[Edge, ...]
    """One for each two neighbouring rooms with no wall. Outer doors belong to `airlocks`."""
    walls: tuple[Edge, ...]
    """Every other edge between two rooms."""
    airlocks: tuple[Airlock, ...]

    def room(self, number: int) -> Room:
        """The room with this number."""
        return self.rooms[number - 1]

    def of_kind(self, kind: Kind) -> list[Room]:
        """The rooms of one kind, in order."""
        return [room for room in self.rooms if room.kind == kind]

    @cached_property
    def kinds(self) -> dict[int, Kind]:
        """Each room's kind, by its number."""
        return {room.number: room.kind for room in self.rooms}

    @cached_property
    def consoles(self) -> list[int]:
        """The numbers of the rooms that have a console."""
        return [room.number for room in self.rooms if room.kind in CONSOLES]

    @cached_property
    def room_at(self) -> Mapping[Cell, Room]:
        """The room on each square."""
        return {cell: room for room in self.rooms for cell in room.cells}

    @cached_property
    def neighbours(self) -> Mapping[int, list[int]]:
        """The rooms that each room has a door to, in order."""
        found: dict[int, list[int]] = {room.number: [] for room in self.rooms}
        for low, high in sorted(sorted(door.rooms) for door in self.doors):
            found[low].append(high)
            found[high].append(low)
        return found

    def distances(self, *starts: int) -> dict[int, int]:
        """The steps from the nearest of `starts` to every room that can be reached."""
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        for room in queue:
            for neighbour in self.neighbours[room]:
                if neighbour not in steps:
                    steps[neighbour] = steps[room] + 1
                    queue.append(neighbour)
        return steps
