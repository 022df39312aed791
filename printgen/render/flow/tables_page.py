"""The page of roll tables. Short results are tiles, several across; long ones are a list."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.core.sequences import batched
from printgen.core.tables import Row, Table
from printgen.graphics.drawing import Drawing
from printgen.render.flow.page import FlowPage
from printgen.render.printer import Printer
from printgen.render.table_words import chance_of, how_to_roll

_PICTURE_SIZES = {28: 5, 23: 6, 19: 7, 16: 8, 13: 9}
"""Sizes of picture in millimetres, each with the most lines of tiles for which it is tried."""
_SMALLEST_PICTURE = 10.5
_MOST_ACROSS = 6
_SHORT, _MIDDLING, _LONG = 16, 45, 60
"""Letters in a result."""
_MOST_LARGE_SCENES = 18
_LINES_KEPT_TOGETHER, _LETTERS_KEPT_TOGETHER = 6, 900
_MOST_DRAWN_FACES = 20


class Tile(NamedTuple):
    """One row of a table, as it is shown."""

    row: Row
    faces: Sequence[int]
    """To draw as dice. With none, the row's label is written instead."""
    has_icon: bool
    scene: Drawing | None
    """Shown in place of the icon."""
    chance: str


class TablePanel(NamedTuple):
    """One table, as it is shown."""

    table: Table
    colour: str
    columns: int
    lines: list[list[Tile]]
    is_long: bool
    """Whether it may run on to the next page."""
    how: str


def tables_page(printer: Printer, tables: Sequence[Table]) -> FlowPage:
    """The tables, with the largest pictures that keep them to one page."""
    is_poster = len(tables) == 1 and _suits_a_poster(tables[0])
    panels = []
    for turn, table in enumerate(tables, 1):
        columns = _columns(table, len(tables) == 1, printer.settings.large_print)
        panels.append(_panel(printer, table, turn, columns))
    # A table's heading counts as a line, and its code needs the height of two.
    lines = sum(1 + max(len(panel.lines), 2) for panel in panels) - 1
    sizes = [size for size, most_lines in _PICTURE_SIZES.items() if lines <= most_lines]
    values = {"tables": tables, "panels": panels, "is_poster": is_poster}
    weight = math.ceil(lines / 10)
    return FlowPage("tables.html", values, weight, sizes=[*sizes, _SMALLEST_PICTURE])


def _suits_a_poster(table: Table) -> bool:
    return 4 <= len(table.in_order) <= 6 and _longest(table) <= _MIDDLING


def _columns(table: Table, is_alone: bool, is_large_print: bool) -> int:
    """How many tiles stand side by side. Longer results get wider tiles."""
    longest, count = _longest(table), len(table.in_order)
    if longest > _LONG:
        return 1
    if longest > _MIDDLING or (is_alone and _suits_a_poster(table)):
        return 2
    if count > _MOST_ACROSS and _has_scenes(table) and not is_large_print:
        return 3 if is_alone and count <= _MOST_LARGE_SCENES else 4
    if longest > _SHORT:
        return 2 if count in (2, 4) else 3
    if count <= 4:
        return count
    return _MOST_ACROSS if count > 2 * _MOST_ACROSS and not is_large_print else 3


def _panel(printer: Printer, table: Table, turn: int, columns: int) -> TablePanel:
    artist, rows = printer.artist, table.in_order
    is_narrow = columns == _MOST_ACROSS
    is_written = is_narrow or _has_scenes(table) or table.dice or table.die > _MOST_DRAWN_FACES
    tiles = []
    for row in rows:
        faces = [] if is_written else sorted({row.first, row.last})
        has_icon = bool(row.icon) and not (is_narrow and len(row.label) > 2)
        scene = artist.figures.scene(name) if (name := table.scene(row)) else None
        tiles.append(Tile(row, faces, has_icon, scene, chance_of(artist, table, row)))
    lines = batched(tiles, columns)
    letters = sum(len(row.text) for row in rows)
    is_long = len(lines) > _LINES_KEPT_TOGETHER or letters > _LETTERS_KEPT_TOGETHER
    colour = artist.palette.in_turn(turn)
    return TablePanel(table, colour, columns, lines, is_long, how_to_roll(artist, table))


def _has_scenes(table: Table) -> bool:
    return any(map(table.scene, table.in_order))


def _longest(table: Table) -> int:
    return max(len(row.text) for row in table.in_order)
