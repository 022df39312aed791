"""The page of roll tables. Short results are tiles, several across; long ones are a list."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from printgen.core.tables import Row, Table
from printgen.render.flow.layout import CODE_WIDTH, Layout, in_rows, within
from printgen.render.printer import Printer

_BANNER = 21
_TABLE_HEAD = 22
_TILE_WORDS = 13
_PANEL_SIDES = 6
_MOST_ACROSS = 6
_SHORT, _MIDDLING, _LONG = 16, 45, 60
"""Letters in a result."""
_LETTERS_KEPT_TOGETHER = 900
_MOST_DRAWN_FACES = 20


class Tile(NamedTuple):
    row: Row
    faces: Sequence[int]
    """To draw as dice. With none, the row's label is written instead."""
    is_run: bool
    """Whether the faces are only the first and the last."""
    die: float
    icon: float
    """0 where there is no room for it."""


class TablePanel(NamedTuple):
    table: Table
    colour: str
    columns: int
    width: float
    flows: bool
    """Whether it may run on to the next page."""
    lines: list[list[Tile | None]]
    tile_height: float | None


class TablesPage(Layout):
    def __init__(self, printer: Printer, tables: Sequence[Table]) -> None:
        super().__init__(printer)
        self._tables = tables

    @cached_property
    def _is_poster(self) -> bool:
        """A short table with the page to itself is drawn large."""
        first, *others = self._tables
        return not others and 4 <= len(first.in_order) <= 6 and _longest(first) <= _MIDDLING

    def _across(self, table: Table) -> int:
        longest, count = _longest(table), len(table.in_order)
        if longest > _LONG:
            return 1
        if self._is_poster or longest > _MIDDLING or (count in (2, 4) and longest > _SHORT):
            return 2
        if longest <= _SHORT and count <= 4:
            return count
        return _MOST_ACROSS if longest <= _SHORT and count > 12 and not self._large else 3

    @cached_property
    def _picture(self) -> float:
        """The pictures grow to fill the page."""
        lines = sum(max(math.ceil(len(one.in_order) / self._across(one)), 1.5) for one in self._tables)
        room = self._page.height - _BANNER - _TABLE_HEAD * len(self._tables)
        return within(10.5, room / lines - _TILE_WORDS, 28)

    def type_size(self, columns: int) -> float:
        is_roomy = self._picture > 20 and columns < _MOST_ACROSS
        return 18 if self._is_poster else round(self._pt(13 if is_roomy else 11), 1)

    @property
    def panels(self) -> list[TablePanel]:
        return [self._panel(table, turn) for turn, table in enumerate(self._tables, 1)]

    def _panel(self, table: Table, turn: int) -> TablePanel:
        rows, columns = table.in_order, self._across(table)
        width = self._page.width - _PANEL_SIDES - (CODE_WIDTH if self._printer.code(table) else 0)
        tiles: list[Tile | None] = [self._tile(table, row, columns, width / columns) for row in rows]
        lines = in_rows(tiles + [None] * (-len(tiles) % columns), columns)
        flows = len(lines) > 6 or sum(len(row.text) for row in rows) > _LETTERS_KEPT_TOGETHER
        height = (self._page.height - 55) / len(lines) if self._is_poster else None
        return TablePanel(table, self._artist.palette.in_turn(turn), columns, width, flows, lines, height)

    def _tile(self, table: Table, row: Row, columns: int, width: float) -> Tile:
        is_narrow, is_run = columns == _MOST_ACROSS, row.last - row.first > 1
        faces = [] if is_narrow or table.die > _MOST_DRAWN_FACES else sorted({row.first, row.last})
        die = min(self._picture, (12 if row.icon else 18) * (1.4 if self._is_poster else 1), width / 2 - 4)
        icon = min(self._picture, width - (14 if is_narrow else 38 if self._is_poster else 16))
        has_icon = row.icon and not (is_narrow and len(row.label) > 2)
        return Tile(row, faces, is_run, die, icon if has_icon else 0)


def _longest(table: Table) -> int:
    return max(len(row.text) for row in table.in_order)
