"""A ship's map as a grid to paint on."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from printgen.core.findings import InvalidError
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.games.space_pirates.rules.map_words import read_map, vocabulary
from printgen.games.space_pirates.rules.settings import MOST_SQUARES, ShipPlan
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Cell, Room, Ship, Side
from printgen.games.space_pirates.rules.ship_choice import choose_ship
from printgen.games.space_pirates.rules.shipyard import sketch_ship
from printgen.scenario.game_night import GameNight

GAP = "."
EDGES = ("door", "wall", "join")
_FIRST = Cell(0, 0)


class Brush(NamedTuple):
    """A kind of room to paint with."""

    word: str
    name: str
    icon: str
    colour: str
    text: str = ""


Pair = tuple[Cell, Cell]
"""Two squares side by side, in reading order."""


@dataclass(frozen=True)
class Grid:
    """A map to paint on. Cells count from the ship's top left corner, as it is now."""

    content: PiratesContent
    words: Mapping[Cell, str]
    ship: Ship | None = None
    """Whether or not it can be played on."""
    typed_corner: Cell = _FIRST
    """Where that corner is in the typed map, which may have gaps above it and to its left."""

    @property
    def rows(self) -> list[list[Cell]]:
        """The squares to show, with a border of empty ones to grow into."""
        down, across = (_with_border([cell[axis] for cell in self.words]) for axis in (0, 1))
        return [[Cell(row, column) for column in across] for row in down]

    @cached_property
    def joined(self) -> set[Pair]:
        """The pairs of squares that are in one room."""
        rooms = self.ship.rooms if self.ship else ()
        return {pair for room in rooms for pair in pairs_among(room.cells)}

    @cached_property
    def walled(self) -> set[Pair]:
        """The pairs of squares whose rooms have no door to each other."""
        if not (ship := self.ship):
            return set()
        doors_of = ship.neighbours
        return {edge.cells for edge in ship.walls if edge.rooms[1] not in doors_of[edge.rooms[0]]}

    def edge(self, cell: Cell, side: Side) -> str:
        """What is between a square and the next, as the board has it."""
        first, second = sorted((cell, cell.beside(side)))
        if (first, second) in self.joined:
            return "join"
        if not self.ship or first not in self.words or second not in self.words:
            return ""
        return "door" if any(door.cells == (first, second) for door in self.ship.doors) else "wall"

    def room(self, cell: Cell) -> Brush | None:
        """The room on a square, if any."""
        if not self.ship or not (room := self.ship.room_at.get(cell)):
            return None
        return Brush(self.words[cell], room.name, room.icon, self.content.rooms[room.kind].colour)

    @property
    def brushes(self) -> list[Brush]:
        """Every kind of room. Those with a rule have its text."""
        rooms, hall = self.content.rooms, self.content.rooms["hall"]
        brushes = []
        for kind, room in rooms.items():
            brushes.append(Brush(kind, room.name, room.icon, room.colour, room.text))
        for name, icon in self.content.room_icons.items():
            word = self.content.plain_rooms.english(name)
            brushes.append(Brush(word, name.replace("_", " ").capitalize(), icon, hall.colour))
        return brushes


def _with_border(used: list[int]) -> range:
    first, last = min(used, default=0), max(used, default=2)
    return range(first - 1, last + 2) if last - first + 1 < MOST_SQUARES else range(first, last + 1)


def typed_plan(night: GameNight) -> ShipPlan:
    """The ship as the scenario gives it."""
    game = night.game(SpacePirates)
    return game.options.space_pirates.ship if game and game.options.space_pirates else ShipPlan()


def setup_of(night: GameNight) -> Setup | None:
    """The night's game, unless it is switched off or has an error."""
    game = night.game(SpacePirates)
    return game.unfitted if game else None


def pairs_among(cells: Collection[Cell]) -> Iterator[Pair]:
    """Every two of these squares that are side by side."""
    return ((cell, other) for cell in cells for other in _after(cell) if other in cells)


def _after(cell: Cell) -> Pair:
    return cell.beside("right"), cell.beside("bottom")


def grid(night: GameNight) -> Grid:
    """The night's ship, to paint on."""
    content = night.content_files.model("space-pirates", PiratesContent)
    plan = typed_plan(night)
    if is_ready_made(plan):
        for tried in (plan, ShipPlan(map=plan.map)):
            if ship := choose_ship(tried, content, night.seed)[0]:
                return _traced(ship, content)
    with suppress(InvalidError):
        if squares := read_map(plan.map, vocabulary(content)):
            first, typed = squares[0].cell, Cell.at(squares[0].label)
            corner = Cell(typed.row - first.row, typed.column - first.column)
            return Grid(
                content,
                {one.cell: one.word for one in squares},
                sketch_ship(plan, content),
                corner,
            )
    return Grid(content, {})


def is_ready_made(plan: ShipPlan) -> bool:
    """Whether a plan names a bundled or random ship, and draws none."""
    return "\n" not in plan.map.strip()


def _traced(ship: Ship, content: PiratesContent) -> Grid:
    """A bundled or random ship, as if the family had drawn it."""

    def word(room: Room) -> str:
        is_plain = room.kind == "hall" and room.name != content.rooms["hall"].name
        return content.plain_rooms.english(room.name).lower() if is_plain else room.kind

    return Grid(content, {cell: word(room) for cell, room in ship.room_at.items()}, ship)
