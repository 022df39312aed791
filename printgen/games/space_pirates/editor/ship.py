"""Painting a ship, or choosing a ready one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from pydantic import TypeAdapter, ValidationError

from printgen.core.model import RANDOM, plain
from printgen.core.problems import PrintgenError
from printgen.games.space_pirates.editor.grid import GAP, Grid, grid, typed_plan
from printgen.games.space_pirates.rules.map_words import stem
from printgen.games.space_pirates.rules.random_ship import random_ship
from printgen.games.space_pirates.rules.settings import MOST_SQUARES
from printgen.games.space_pirates.rules.ship import Cell
from printgen.web.editor.changes import Change, Edit, Outcome, Renamed, changes_under
from printgen.web.editor.form import Form

_SHIP = ("space_pirates", "ship")
_LABEL = re.compile(r"\b([A-Za-z])([0-9]{1,2})\b")
_CELLS = TypeAdapter(list[Cell])


def choose(form: Form, edit: Edit) -> Outcome:
    """A surprise is drawn out in full, so that it stays the same ship. A name of the family's own is kept."""
    assert form.night
    content, name = grid(form.night).content, form.top.down(_SHIP)["name"].text
    plan = random_ship(Random(), content) if edit.value == RANDOM else None
    drawn = _map_text([line.split() for line in plan.map.splitlines()]) if plan else edit.value
    changes = {"map": drawn, "joins": None, "walls": None, "rooms": None}
    if not name or name in (*content.ship_names, *(ship.name for ship in content.ships.values())):
        changes["name"] = plan.name if plan else None
    return Outcome(changes_under(_SHIP, changes))


def paint(form: Form, edit: Edit) -> Outcome:
    assert form.night
    old = grid(form.night)
    try:
        stroke = dict.fromkeys(_CELLS.validate_python(edit.value), edit.text or GAP)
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
    plan = typed_plan(form.night)
    gone = {stem(word) for word in old.words.values()} - {stem(word) for word in words.values()}

    def is_there(place: str) -> bool:
        labels = (Cell.at(label[0]) for label in _LABEL.finditer(place))
        return plain(place) not in gone and all(cell in words for cell in labels)

    def moved(place: str) -> str:
        def label(match: re.Match[str]) -> str:
            cell = Cell.at(match[0])
            return Cell(cell.row - corner.row, cell.column - corner.column).label

        return _LABEL.sub(label, place)

    if old.name and not plan.name:
        yield Change((*_SHIP, "name"), old.name)
    for key, typed, bundled in (("joins", plan.joins, old.joins), ("walls", plan.walls, old.walls)):
        kept = [[moved(place) for place in group] for group in (*typed, *bundled) if all(map(is_there, group))]
        if kept != [list(group) for group in typed]:
            yield Change((*_SHIP, key), kept or None)
    yield from (Change((*_SHIP, "rooms", place), None) for place in plan.rooms if not is_there(place))
    if names := {place: moved(place) for place in plan.rooms if is_there(place)}:
        yield Change((*_SHIP, "rooms"), Renamed(names))
