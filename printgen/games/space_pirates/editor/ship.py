"""Painting a ship, or choosing a ready one.

A page names squares by rows and columns that stay the same while the map grows up or to the left.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random

from pydantic import BaseModel, ValidationError

from printgen.core.model import RANDOM, plain
from printgen.core.problems import PrintgenError
from printgen.games.space_pirates.editor.grid import (
    EDGES,
    GAP,
    Grid,
    Pair,
    grid,
    is_ready_made,
    pairs_among,
    typed_plan,
)
from printgen.games.space_pirates.rules.map_words import stem
from printgen.games.space_pirates.rules.random_ship import random_ship
from printgen.games.space_pirates.rules.settings import MOST_SQUARES, ShipPlan
from printgen.games.space_pirates.rules.ship import Cell
from printgen.web.editor.changes import Change, Edit, Outcome, Renamed, changes_under
from printgen.web.editor.form import Form
from printgen.web.editor.wording import words

EMPTY = "empty"
_SHIP = ("space_pirates", "ship")
_LABEL = re.compile(r"\b([A-Za-z])([0-9]{1,2})\b")


class _Stroke(BaseModel):
    cells: list[Cell]
    corner: Cell | None = None
    """The map's corner as the page had it, for an editor that has restarted and forgotten it."""


def corner(form: Form) -> tuple[int, int]:
    """The lasting row and column of the map's first square."""
    return form.version.corners.get("ship", (0, 0))


def choose(form: Form, edit: Edit) -> Outcome:
    """Starts from another ship, under any name of the family's own. A surprise is written out."""
    assert form.night
    content, name = grid(form.night).content, form.top.down(_SHIP)["name"].text
    plan = random_ship(Random(), content) if edit.value == RANDOM else None
    rows = [line.split() for line in plan.map.splitlines()] if plan else [[GAP], [GAP]]
    changes = {"map": _map_text(rows) if plan or edit.value == EMPTY else edit.value}
    changes |= dict.fromkeys(("joins", "walls", "rooms"))
    if not name or name in (*content.ship_names, *(ship.name for ship in content.ships.values())):
        changes["name"] = plan.name if plan else None
    said = "" if is_ready_made(typed_plan(form.night)) else words().ship.replaced
    return Outcome(changes_under(_SHIP, changes), said=said)


def paint(form: Form, edit: Edit) -> Outcome:
    """Paints a stroke of rooms, doors, walls or joins."""
    assert form.night
    try:
        stroke = _Stroke.model_validate(edit.value)
    except ValidationError:
        raise PrintgenError(words().refused.not_here) from None
    start = Cell(*form.version.corners.get("ship", stroke.corner or (0, 0)))
    cells = [_from(start, cell) for cell in stroke.cells]
    old = grid(form.night)
    brush = edit.text or GAP
    with_stroke = _with_edge if brush in EDGES else _with_rooms
    rooms, joined, walled = with_stroke(old, cells, brush)
    if (rooms, joined, walled) == (old.words, old.joined, old.walled):
        return Outcome()
    first = Cell(*(min((cell[axis] for cell in rooms), default=0) for axis in (0, 1)))
    plan, drawn = typed_plan(form.night), {_from(first, cell): word for cell, word in rooms.items()}
    joins = _joined_groups(joined)
    for group in joins:  # one room has no walls inside it
        walled -= set(pairs_among(group))
    groups = {"joins": joins, "walls": list(map(list, sorted(walled)))}
    changes: dict[str, object] = {"map": _drawn(drawn)}
    for key, own in groups.items():
        changes[key] = [[_from(first, cell).label for cell in one] for one in own] or None
    if old.ship and is_ready_made(plan) and not plan.name:
        changes["name"] = old.ship.name
    corners = {"ship": (start.row + first.row, start.column + first.column)}
    return Outcome(
        [*changes_under(_SHIP, changes), *_moved_names(plan, old, rooms, first)],
        corners=corners,
    )


def _from(first: Cell, cell: Cell) -> Cell:
    return Cell(cell.row - first.row, cell.column - first.column)


def _with_rooms(
    old: Grid,
    cells: list[Cell],
    brush: str,
) -> tuple[Mapping[Cell, str], set[Pair], set[Pair]]:
    """A square that is painted over leaves the room that it was joined to."""
    changed = {cell for cell in cells if stem(old.words.get(cell, GAP)) != stem(brush)}
    painted = {**old.words, **dict.fromkeys(changed, brush)}
    rooms = {cell: word for cell, word in painted.items() if word != GAP}
    return rooms, set(filter(changed.isdisjoint, old.joined)), old.walled & set(pairs_among(rooms))


def _with_edge(
    old: Grid,
    cells: list[Cell],
    edge: str,
) -> tuple[Mapping[Cell, str], set[Pair], set[Pair]]:
    crossed = {(min(pair), max(pair)) for pair in pairwise(cells)} & set(pairs_among(old.words))
    if not crossed or not old.ship:
        raise PrintgenError(words().ship.not_neighbours)
    rooms = old.ship.room_at
    parted = {frozenset(rooms[cell] for cell in pair) for pair in crossed}
    walled = {pair for pair in old.walled if frozenset(rooms[cell] for cell in pair) not in parted}
    if edge == "join":
        if any(len({room.kind for room in pair} - {"hall"}) > 1 for pair in parted):
            raise PrintgenError(words().ship.cannot_join)
        return old.words, old.joined | crossed, walled
    return old.words, old.joined - crossed, walled | crossed if edge == "wall" else walled


def _joined_groups(joined: set[Pair]) -> list[list[Cell]]:
    groups: list[set[Cell]] = []
    for pair in joined:
        touching = [group for group in groups if not group.isdisjoint(pair)]
        groups = [*(group for group in groups if group not in touching), set(pair).union(*touching)]
    return sorted(map(sorted, groups))


def _drawn(rooms: Mapping[Cell, str]) -> str:
    rows, columns = (max((cell[axis] + 1 for cell in rooms), default=1) for axis in (0, 1))
    if max(rows, columns) > MOST_SQUARES:
        raise PrintgenError(words().ship("too_big", most=MOST_SQUARES))
    rows = max(rows, 2)  # a map of one line would be read as a bundled ship's name
    return _map_text(
        [[rooms.get(Cell(row, column), GAP) for column in range(columns)] for row in range(rows)],
    )


def _map_text(rows: Sequence[Sequence[str]]) -> str:
    width = 2 + max(len(word) for row in rows for word in row)
    lines = ("".join(word.replace(" ", "_").ljust(width) for word in row) for row in rows)
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _moved_names(
    plan: ShipPlan,
    old: Grid,
    rooms: Mapping[Cell, str],
    first: Cell,
) -> Iterator[Change]:
    """The changes that keep a family's names for rooms with their squares, or drop them."""
    gone = {stem(word) for word in old.words.values()} - {stem(word) for word in rooms.values()}
    moved = {}
    for place in plan.rooms:
        cell = _from(old.typed_corner, Cell.at(place)) if _LABEL.fullmatch(place) else None
        if plain(place) in gone or (cell and cell not in rooms):
            yield Change((*_SHIP, "rooms", place), None)
        elif cell:
            moved[place] = _from(first, cell).label
    if moved:
        yield Change((*_SHIP, "rooms"), Renamed(moved))
