"""A ship's map as a grid to paint on."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from printgen.night.game_night import GameNight
from printgen.problems import PrintgenError
from printgen.rules.findings import InvalidError
from printgen.rules.model import RANDOM, find, plain
from printgen.rules.space_pirates import Book, Cell, Presets, Settings, Ship, set_up
from printgen.rules.space_pirates.map_words import read_map, stem, vocabulary
from printgen.rules.space_pirates.random_ship import random_ship
from printgen.rules.space_pirates.settings import MOST_SQUARES, ShipPlan
from printgen.web.editor.changes import Change, Outcome, Renamed, Wish, changes_under
from printgen.web.editor.form import Form

GAP = "."
_SHIP = ("space_pirates", "ship")
_LABEL = re.compile(r"\b([A-Za-z])([0-9]{1,2})\b")
_CELLS = TypeAdapter(list[Cell])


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
    """These two are what a bundled ship has of its own, and must be written down once it is painted on."""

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
        return Grid(book, {_cell(square.label): square.word for square in read_map(typed, vocabulary(book))})
    return Grid(book, {})


def _traced(ship: Ship, book: Book) -> Grid:
    """A bundled or random ship, as if the family had drawn it."""
    words = {
        cell: room.kind if room.name == book.rooms[room.kind].name else room.name.lower()
        for cell, room in ship.room_at.items()
    }
    joins = [[_label(cell) for cell in room.cells] for room in ship.rooms if len(room.cells) > 1]
    walled = {edge.rooms: edge for edge in ship.walls if edge.rooms[1] not in ship.neighbours[edge.rooms[0]]}
    return Grid(book, words, joins, [[_label(cell) for cell in edge.cells] for edge in walled.values()])


def _label(cell: Cell) -> str:
    return f"{ascii_uppercase[cell.column]}{cell.row + 1}"


def _cell(label: str) -> Cell:
    return Cell(int(label[1:]) - 1, ascii_uppercase.index(label[0].upper()))


def choose(form: Form, wish: Wish) -> Outcome:
    """A surprise is drawn out in full, so that it stays the same ship."""
    assert form.night
    plan = random_ship(Random(), grid(form.night).book) if wish.value == RANDOM else None
    drawn = _map_text([line.split() for line in plan.map.splitlines()]) if plan else wish.value
    return Outcome(changes_under(_SHIP, {"map": drawn, "joins": None, "walls": None, "rooms": None}))


def paint(form: Form, wish: Wish) -> Outcome:
    assert form.night
    old = grid(form.night)
    try:
        stroke = dict.fromkeys(_CELLS.validate_python(wish.value), wish.text or GAP)
    except ValidationError:
        raise PrintgenError("Those are not squares of the map.") from None
    words = {cell: word for cell, word in {**old.words, **stroke}.items() if word != GAP}
    top, left = (min((cell[axis] for cell in words), default=0) for axis in (0, 1))
    rows, columns = (max((cell[axis] - edge + 1 for cell in words), default=1) for axis, edge in ((0, top), (1, left)))
    if max(rows, columns) > MOST_SQUARES:
        raise PrintgenError(f"A ship is at most {MOST_SQUARES} squares each way.")
    # A map of one line would be read as a bundled ship's name.
    lines = [[words.get(Cell(top + r, left + c), GAP) for c in range(columns)] for r in range(max(rows, 2))]
    return Outcome([Change((*_SHIP, "map"), _map_text(lines)), *_moved(form, old, words, Cell(top, left))])


def _map_text(rows: Sequence[Sequence[str]]) -> str:
    width = 2 + max(len(word) for row in rows for word in row)
    return "".join("".join(word.replace(" ", "_").ljust(width) for word in row).rstrip() + "\n" for row in rows)


def _moved(form: Form, old: Grid, words: Mapping[Cell, str], corner: Cell) -> Iterator[Change]:
    """Keeps joins, walls and names with their squares as the map's corner moves, and drops those rubbed out."""
    assert form.night
    plan = (form.night.scenario.space_pirates or Settings()).ship
    gone = {stem(word) for word in old.words.values()} - {stem(word) for word in words.values()}

    def is_there(place: str) -> bool:
        labels = (_cell(label[0]) for label in _LABEL.finditer(place))
        return plain(place) not in gone and all(cell in words for cell in labels)

    def moved(place: str) -> str:
        def label(match: re.Match[str]) -> str:
            cell = _cell(match[0])
            return _label(Cell(cell.row - corner.row, cell.column - corner.column))

        return _LABEL.sub(label, place)

    for key, typed, bundled in (("joins", plan.joins, old.joins), ("walls", plan.walls, old.walls)):
        kept = [[moved(place) for place in group] for group in (*typed, *bundled) if all(map(is_there, group))]
        if kept != [list(group) for group in typed]:
            yield Change((*_SHIP, key), kept or None)
    yield from (Change((*_SHIP, "rooms", place), None) for place in plan.rooms if not is_there(place))
    if names := {place: moved(place) for place in plan.rooms if is_there(place)}:
        yield Change((*_SHIP, "rooms"), Renamed(names))
