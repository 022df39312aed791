"""The page of roll tables. Short results are tiles, several across; long ones are a list."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from printgen.core.sequences import batched
from printgen.core.tables import Row, Table
from printgen.graphics.drawing import Drawing
from printgen.render.flow.layout import CODE_WIDTH, Layout, within
from printgen.render.printer import Printer
from printgen.render.table_words import chance_of, how_to_roll

_BANNER = 21
_TABLE_HEAD = 22
_AROUND_POSTER = 62
_TILE_WORDS = 13
_PANEL_SIDES = 6
_MOST_ACROSS, _SCENES_ACROSS = 6, 4
_SCENES_ALONE, _MOST_SCENES_ALONE = 3, 18
"""With the page to themselves, up to so many pictures are drawn larger and fewer across."""
_SHORT, _MIDDLING, _LONG = 16, 45, 60
"""Letters in a result."""
_LETTERS_KEPT_TOGETHER = 900
_MOST_DRAWN_FACES = 20
_HEAD_DIE, _HEAD_DICE = 12, 36
_SMALLEST_SCENE = 17
_SCENE_WIDTH = 1.35
"""As a multiple of an icon's."""


class Tile(NamedTuple):
    row: Row
    faces: Sequence[int]
    """To draw as dice. With none, the row's label is written instead."""
    is_run: bool
    """Whether the faces are only the first and the last."""
    die: float
    icon: float
    """0 where there is no room for it."""
    scene: Drawing | None
    """Shown in place of the icon."""
    chance: str


class TablePanel(NamedTuple):
    table: Table
    colour: str
    columns: int
    width: float
    flows: bool
    """Whether it may run on to the next page."""
    lines: list[list[Tile | None]]
    tile_height: float | None
    how: str
    dice: Sequence[int]
    """To draw beside its name."""

    @property
    def die_size(self) -> float:
        return min(_HEAD_DIE, _HEAD_DICE / len(self.dice))

    @property
    def dice_width(self) -> float:
        return self.die_size * len(self.dice) + 2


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
        if count > _MOST_ACROSS and longest <= _MIDDLING and _has_scenes(table) and not self._large:
            return _SCENES_ALONE if len(self._tables) == 1 and count <= _MOST_SCENES_ALONE else _SCENES_ACROSS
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
    def has_text_codes(self) -> bool:
        return not self._printer.settings.base_url and any(map(self._printer.code, self._tables))

    @property
    def panels(self) -> list[TablePanel]:
        return [self._panel(table, turn) for turn, table in enumerate(self._tables, 1)]

    def _panel(self, table: Table, turn: int) -> TablePanel:
        rows, columns = table.in_order, self._across(table)
        width = self._page.width - _PANEL_SIDES - (CODE_WIDTH if self._printer.code(table) else 0)
        tiles: list[Tile | None] = [self._tile(table, row, columns, width / columns) for row in rows]
        lines = batched(tiles + [None] * (-len(tiles) % columns), columns)
        flows = len(lines) > 6 or sum(len(row.text) for row in rows) > _LETTERS_KEPT_TOGETHER
        height = (self._page.height - _AROUND_POSTER) / len(lines) if self._is_poster else None
        colour, how = self._artist.palette.in_turn(turn), how_to_roll(self._artist, table)
        dice = [faces for faces, _ in table.throw.each_die]
        return TablePanel(table, colour, columns, width, flows, lines, height, how, dice)

    def _tile(self, table: Table, row: Row, columns: int, width: float) -> Tile:
        is_narrow, is_run = columns == _MOST_ACROSS, row.last - row.first > 1
        is_written = is_narrow or _has_scenes(table) or table.dice or table.die > _MOST_DRAWN_FACES
        faces = [] if is_written else sorted({row.first, row.last})
        die = min(self._picture, (12 if row.icon else 18) * (1.4 if self._is_poster else 1), width / 2 - 4)
        icon = min(self._picture, width - (14 if is_narrow else 38 if self._is_poster else 16))
        has_icon = row.icon and not (is_narrow and len(row.label) > 2)
        scene = self._artist.figures.scene(name) if (name := table.scene(row)) else None
        if scene:
            icon = min(max(_SCENE_WIDTH * self._picture, _SMALLEST_SCENE), width - 14)
        return Tile(row, faces, is_run, die, icon if has_icon else 0, scene, chance_of(self._artist, table, row))


def _has_scenes(table: Table) -> bool:
    return any(map(table.scene, table.in_order))


def _longest(table: Table) -> int:
    return max(len(row.text) for row in table.in_order)
