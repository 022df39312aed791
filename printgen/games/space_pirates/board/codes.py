"""The board's tables, each printed in full beside its QR code."""

from collections.abc import Iterable, Iterator
from functools import partial

from printgen.core.tables import Row, Table
from printgen.games.space_pirates.board.packing import Panel
from printgen.games.space_pirates.board.tracks import titled
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.render.printer import Printer

_TABLE_WIDTH = 46
_TITLE = 5
_HOW = 7.5
_ROW = 5
_FACES = 10
_CAPTION = 3
_PAD = 1.5
_WHERE = "the board's table"


def table_panels(printer: Printer, tables: Iterable[Table]) -> Iterator[Panel]:
    artist = printer.artist
    caption = artist.words("kit").tables["scan_link" if printer.settings.base_url else "scan_text"]
    for table in tables:
        code = printer.code(table)
        width = artist.enlarged(_TABLE_WIDTH) + (code.width if code else 0)
        height = artist.enlarged(_TITLE + _HOW + _ROW * len(table.in_order))
        height = max(height, code.height + _CAPTION if code else 0)
        yield Panel(width + 2 * _PAD, height + 2 * _PAD, partial(_draw, artist, table, code, caption), grows=False)


def _draw(artist: Artist, table: Table, code: Drawing | None, caption: str, width: float, height: float) -> Drawing:
    panel = Drawing(width, height)
    panel.rect(panel.box.inset(0.3), 4, fill="paper")
    inside = panel.box.inset(_PAD)
    if code:
        spare = inside.width - code.width - artist.enlarged(_TABLE_WIDTH)
        beside, inside = inside.cut_left(code.width + spare / 8)
        place, words = around(beside.centre, code.width, code.height + _CAPTION).cut_top(code.height)
        panel.centre(code, place.centre)
        artist.write(
            panel, caption, words.inset(_PAD, 0), Style(9, "bold", "blue-deep", floor=SMALLEST_PT, leading=1), _WHERE
        )
    stretch = min(1.5, inside.height / (_TITLE + _HOW + _ROW * len(table.in_order)))
    how, rows = titled(artist, panel, table.name, inside, _TITLE * stretch).cut_top(_HOW * stretch)
    style = Style(artist.enlarged(CHILD_PT), align="left", floor=SMALLEST_PT, leading=1)
    artist.write(panel, artist.words("board")("code", faces=table.die), how, style, _WHERE)
    for row, line in zip(table.in_order, rows.grid(1, len(table.in_order)), strict=True):
        _row(artist, panel, row, line, artist.palette.theme.dice.get(table.die, "blue"), style)
    return panel


def _row(artist: Artist, on: Drawing, row: Row, box: Box, colour: str, style: Style) -> None:
    faces, result = box.cut_left(_FACES)
    badge = around(faces.centre, _FACES, min(box.height - 0.8, _ROW + 2))
    on.rect(badge, badge.height / 2, fill=f"{colour}-pale", line=0.25)
    artist.write(on, row.label, badge, Style(10, "heading", floor=SMALLEST_PT), _WHERE)
    artist.write(on, " ".join(row.text.split()), result.cut_left(_PAD)[1], style, _WHERE)
