"""Chooses what goes round the rooms, so that a map of any shape looks like a spaceship.

Everything here is counted in squares of the map.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printgen.games.space_pirates.board.grid import runs
from printgen.games.space_pirates.rules.ship import STEPS, Cell, Ship, Side

_WIDEST_WITH_SHOULDERS = 4  # a wider nose is too flat to clear the corners of its rooms
_NOSE_HEIGHTS = 0.73, 1.75
_NOSE_SLOPE = 0.22
_WING_REACH = 0.75
_FINNED_STERN = 3

Part = Literal["shoulder", "haunch", "fin", "tail", "engine", "dish", "tank", "beam"]


class Fitting(NamedTuple):
    """A part of the hull, in an empty square beside the rooms."""

    part: Part
    square: Cell
    mirrored: bool = False
    """Each is drawn for the ship's left side."""


class Nose(NamedTuple):
    """A cone ahead of some of the first row."""

    columns: range
    left_shoulder: bool
    right_shoulder: bool
    """Whether it sweeps on down past the first row, to meet a wider second one."""
    height: float


class Wing(NamedTuple):
    """A wing along one side."""

    root: int
    """The line between columns on which it meets the hull."""
    rows: range
    reach: float
    """Negative on the left."""


@dataclass(frozen=True)
class Hull:
    """Everything round the rooms."""

    noses: list[Nose]
    """The one that carries the ship's name comes first."""
    fittings: list[Fitting]
    wings: list[Wing]


def plan_hull(ship: Ship, wings: bool = True, dishes: bool = True) -> Hull:
    """The hull that suits a map. Nothing is put in the way of a docking bridge."""
    far = max(ship.rows, ship.columns) + 2
    taken = {lock.cell.beside(lock.side, step) for lock in ship.airlocks for step in range(1, far)}
    noses = _noses(ship, taken)
    for nose in noses:
        span = range(
            nose.columns.start - nose.left_shoulder,
            nose.columns.stop + nose.right_shoulder,
        )
        taken |= {Cell(row, column) for row in (-1, 0) for column in span}
    fittings = []
    around = {cell.beside(side) for cell in ship.room_at for side in STEPS} - ship.room_at.keys()
    for square in sorted(around):
        fitting = None if square in taken else _fitting(ship, square, taken)
        if fitting and (dishes or fitting.part != "dish"):
            fittings.append(fitting)
            taken |= {square, square.beside("bottom")} if fitting.part == "fin" else {square}
    return Hull(noses, fittings, list(_wings(ship, around - taken)) if wings else [])


def lean_hull(ship: Ship) -> Hull:
    """A hull with only a nose and engines, which takes the least paper."""
    hull = plan_hull(ship, wings=False, dishes=False)
    noses = [nose._replace(left_shoulder=False, right_shoulder=False) for nose in hull.noses]
    return Hull(noses, [fitting for fitting in hull.fittings if fitting.part == "engine"], [])


def _noses(ship: Ship, docks: set[Cell]) -> list[Nose]:
    """One over each stretch of the first row. The pilot's is the main one, or else the widest."""
    front = {column for row, column in ship.room_at if row == 0 and (-1, column) not in docks}
    pilots = {cell.column for room in ship.of_kind("pilot") for cell in room.cells if cell.row == 0}

    def has_shoulder(columns: range, column: int, beyond: int) -> bool:
        is_clear = all((0, one) not in ship.room_at for one in (column, beyond))
        is_clear &= docks.isdisjoint([(0, column), (-1, column)])
        return is_clear and (1, column) in ship.room_at and len(columns) <= _WIDEST_WITH_SHOULDERS

    return [
        Nose(
            columns,
            has_shoulder(columns, columns.start - 1, columns.start - 2),
            has_shoulder(columns, columns.stop, columns.stop + 1),
            min(max(_NOSE_HEIGHTS[0], _NOSE_SLOPE * len(columns)), _NOSE_HEIGHTS[1]),
        )
        for columns in sorted(
            runs(front),
            key=lambda columns: (pilots.isdisjoint(columns), -len(columns)),
        )
    ]


def _fitting(ship: Ship, square: Cell, taken: set[Cell]) -> Fitting | None:
    sides: tuple[Side, ...] = ("left", "right", "top", "bottom")
    left, right, above, below = (square.beside(side) in ship.room_at for side in sides)
    if above and below:
        return Fitting("tank", square)
    if left and right:
        return Fitting("beam", square)
    if below:
        return Fitting("shoulder" if left or right else "dish", square, left)
    if above and (left or right):
        is_clear = square.beside("bottom") not in taken
        is_clear &= square.beside("bottom", 2) not in ship.room_at
        return Fitting("fin" if is_clear else "haunch", square, left)
    return _stern(ship, square) if above else None


def _stern(ship: Ship, square: Cell) -> Fitting:
    """A broad stern gets a tail fin at each end, unless the hull already has a fin there."""
    over = square.beside("top")
    columns = {cell.column for cell in ship.room_at if cell.row == over.row}
    row = next(run for run in runs(columns) if over.column in run)
    for end, beyond in ((row[0], row[0] - 1), (row[-1], row[-1] + 1)):
        has_fin = (over.row - 1, beyond) in ship.room_at
        if over.column == end and len(row) >= _FINNED_STERN and not has_fin:
            return Fitting("tail", square, mirrored=beyond > end)
    return Fitting("engine", square)


def _wings(ship: Ship, free: set[Cell]) -> Iterator[Wing]:
    """Along the outermost sides only, where there is nothing for them to run into."""
    for column, root, way in ((-1, 0, -1), (ship.columns, ship.columns, 1)):
        for rows in runs({square.row for square in free if square.column == column}):
            is_aft = rows.stop > ship.rows / 2
            yield Wing(root, rows, way * _WING_REACH * (1 if is_aft else 0.6))
