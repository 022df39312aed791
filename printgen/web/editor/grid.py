"""A ship's map as a grid to paint on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from printgen.night.game_night import GameNight
from printgen.rules.findings import InvalidError
from printgen.rules.model import find
from printgen.rules.space_pirates import Book, Cell, Presets, Settings, Ship, set_up
from printgen.rules.space_pirates.map_words import read_map, stem, vocabulary
from printgen.rules.space_pirates.settings import MOST_SQUARES, ShipPlan

GAP = "."


class Brush(NamedTuple):
    word: str
    name: str
    icon: str
    colour: str
    text: str = ""


@dataclass(frozen=True)
class Grid:
    """Cells count as the map's labels do, so that B2 is row 1 and column 1."""

    book: Book
    words: Mapping[Cell, str]
    joins: Sequence[Sequence[str]] = ()
    walls: Sequence[Sequence[str]] = ()
    name: str | None = None
    """These three are what a bundled ship has of its own, and must be written down once it is painted on."""

    @property
    def rows(self) -> list[list[Cell]]:
        """With a border of empty squares to grow into."""
        down, across = (_with_border([cell[axis] for cell in self.words]) for axis in (0, 1))
        return [[Cell(row, column) for column in across] for row in down]

    @property
    def brushes(self) -> list[Brush]:
        return [self.brush(word) for word in (*self.book.rooms, *self.book.room_icons)]

    def brush(self, word: str) -> Brush:
        if kind := vocabulary(self.book).get(stem(word)):
            room = self.book.rooms[kind]
            return Brush(word, room.name, room.icon, room.colour, room.text)
        hall, icons = self.book.rooms["hall"], self.book.room_icons
        name = word.replace("_", " ").capitalize()
        return Brush(word, name, icons.get(find(stem(word), icons) or "", hall.icon), hall.colour)


def _with_border(used: list[int]) -> range:
    first, last = min(used, default=0), max(used, default=2)
    return range(first - 1, last + 2) if last - first + 1 < MOST_SQUARES else range(first, last + 1)


def grid(night: GameNight) -> Grid:
    book = night.content.model("space-pirates", Book)
    typed = (night.scenario.space_pirates or Settings()).ship.map
    if "\n" not in typed.strip():
        presets = night.content.model("space-pirates-presets", Presets)
        if setup := set_up(Settings(ship=ShipPlan(map=typed)), book, presets, [], night.seed)[0]:
            return _traced(setup.ship, book)
    with suppress(InvalidError):
        return Grid(book, {Cell.at(square.label): square.word for square in read_map(typed, vocabulary(book))})
    return Grid(book, {})


def _traced(ship: Ship, book: Book) -> Grid:
    """A bundled or random ship, as if the family had drawn it."""
    words = {
        cell: room.kind if room.name == book.rooms[room.kind].name else room.name.lower()
        for cell, room in ship.room_at.items()
    }
    joins = [[cell.label for cell in room.cells] for room in ship.rooms if len(room.cells) > 1]
    walled = {edge.rooms: edge for edge in ship.walls if edge.rooms[1] not in ship.neighbours[edge.rooms[0]]}
    return Grid(book, words, joins, [[cell.label for cell in edge.cells] for edge in walled.values()], ship.name)
