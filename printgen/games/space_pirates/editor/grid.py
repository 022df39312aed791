"""A ship's map as a grid to paint on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from printgen.core.findings import InvalidError
from printgen.core.model import find
from printgen.games.space_pirates.rules.content import PiratesContent, Presets
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.games.space_pirates.rules.map_words import read_map, stem, vocabulary
from printgen.games.space_pirates.rules.settings import MOST_SQUARES, Settings, ShipPlan
from printgen.games.space_pirates.rules.setup import Setup, set_up
from printgen.games.space_pirates.rules.ship import Cell, Ship
from printgen.scenario.game_night import GameNight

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

    content: PiratesContent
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
        return [self.brush(word) for word in (*self.content.rooms, *self.content.room_icons)]

    def brush(self, word: str) -> Brush:
        if kind := vocabulary(self.content).get(stem(word)):
            room = self.content.rooms[kind]
            return Brush(word, room.name, room.icon, room.colour, room.text)
        hall, icons = self.content.rooms["hall"], self.content.room_icons
        name = word.replace("_", " ").capitalize()
        return Brush(word, name, icons.get(find(stem(word), icons) or "", hall.icon), hall.colour)


def _with_border(used: list[int]) -> range:
    first, last = min(used, default=0), max(used, default=2)
    return range(first - 1, last + 2) if last - first + 1 < MOST_SQUARES else range(first, last + 1)


def typed_plan(night: GameNight) -> ShipPlan:
    game = night.game(SpacePirates)
    return game.options.space_pirates.ship if game and game.options.space_pirates else ShipPlan()


def setup_of(night: GameNight) -> Setup | None:
    game = night.game(SpacePirates)
    return game.setup if game else None


def grid(night: GameNight) -> Grid:
    content = night.content_files.model("space-pirates", PiratesContent)
    typed = typed_plan(night).map
    if "\n" not in typed.strip():
        presets = night.content_files.model("space-pirates-presets", Presets)
        if setup := set_up(Settings(ship=ShipPlan(map=typed)), content, presets, [], night.seed)[0]:
            return _traced(setup.ship, content)
    with suppress(InvalidError):
        return Grid(content, {Cell.at(square.label): square.word for square in read_map(typed, vocabulary(content))})
    return Grid(content, {})


def _traced(ship: Ship, content: PiratesContent) -> Grid:
    """A bundled or random ship, as if the family had drawn it."""
    words = {
        cell: room.kind if room.name == content.rooms[room.kind].name else room.name.lower()
        for cell, room in ship.room_at.items()
    }
    joins = [[cell.label for cell in room.cells] for room in ship.rooms if len(room.cells) > 1]
    walled = {edge.rooms: edge for edge in ship.walls if edge.rooms[1] not in ship.neighbours[edge.rooms[0]]}
    return Grid(content, words, joins, [[cell.label for cell in edge.cells] for edge in walled.values()], ship.name)
