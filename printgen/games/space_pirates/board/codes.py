"""The board's tables, each printed in full beside its QR code."""

from collections.abc import Iterable, Iterator
from functools import partial

from printgen.core.tables import Row, Table
from printgen.games.space_pirates.board.packing import Panel
from printgen.games.space_pirates.board.tracks import titled
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style, wrap
from printgen.render.printer import Printer
from printgen.render.table_words import how_to_roll

_TABLE_WIDTH = 46
_TITLE = 5
_ROW = 4.6
_FACES = 10
_LEEWAY = 0.5
_PAD = 1.5
_TEXT = Style(CHILD_PT, align="left", floor=SMALLEST_PT, leading=1)
_SCAN = Style(9, "bold", "blue-deep", floor=SMALLEST_PT, leading=1)
_WHERE = "the board's table"


def table_panels(printer: Printer, tables: Iterable[Table]) -> Iterator[Panel]:
    """A panel for each table, as tall as its words need in the family's language."""
    artist = printer.artist
    caption = artist.words("kit").tables["scan_link" if printer.settings.has_links else "scan_text"]
    for table in tables:
        code = printer.code(table)
        width, height = artist.enlarged(_TABLE_WIDTH), artist.enlarged(sum(_heights(artist, table)))
        if code:
            width += code.width
            height = max(height, code.height + _needs(artist, caption, code.width, _SCAN))
        yield Panel(
            width + 2 * _PAD,
            height + 2 * _PAD,
            partial(_draw, artist, table, code, caption),
            grows=False,
        )


def _needs(artist: Artist, words: str, width: float, style: Style) -> float:
    return wrap(words, width - _PAD, style.at(SMALLEST_PT), artist.fonts).height + _LEEWAY


def _heights(artist: Artist, table: Table) -> list[float]:
    """The least for the title, for what the table is for, and for each row."""
    width = _TABLE_WIDTH - _FACES
    rows = (max(_ROW, _needs(artist, _result(row), width, _TEXT)) for row in table.in_order)
    return [_TITLE, _needs(artist, _how(artist, table), _TABLE_WIDTH, _TEXT), *rows]


def _how(artist: Artist, table: Table) -> str:
    if table.dice:
        return how_to_roll(artist, table)
    return artist.words("board")("tie", faces=table.die)


def _result(row: Row) -> str:
    return " ".join(row.text.split())


def _draw(
    artist: Artist,
    table: Table,
    code: Drawing | None,
    caption: str,
    width: float,
    height: float,
) -> Drawing:
    panel = Drawing(width, height)
    panel.rect(panel.box.inset(0.3), 4, fill="paper")
    inside = panel.box.inset(_PAD)
    if code:
        spare = inside.width - code.width - artist.enlarged(_TABLE_WIDTH)
        beside, inside = inside.cut_left(code.width + spare / 8)
        tall = code.height + _needs(artist, caption, code.width, _SCAN)
        place, words = around(beside.centre, code.width, tall).cut_top(code.height)
        panel.centre(code, place.centre)
        artist.write(panel, caption, words.inset(_PAD / 2, 0), _SCAN, _WHERE)
    least = _heights(artist, table)
    title, how, *rows = (one * inside.height / sum(least) for one in least)
    words, rest = titled(artist, panel, table.name, inside, min(title, 2 * _TITLE)).cut_top(how)
    style = _TEXT.at(artist.enlarged(CHILD_PT))
    artist.write(panel, _how(artist, table), words, style, _WHERE)
    for row, depth in zip(table.in_order, rows, strict=True):
        line, rest = rest.cut_top(depth)
        _row(artist, panel, row, line, artist.palette.of_die(table.die), style)
    return panel


def _row(artist: Artist, on: Drawing, row: Row, box: Box, colour: str, style: Style) -> None:
    faces, result = box.cut_left(_FACES)
    badge = around(faces.centre, _FACES, min(box.height - 0.8, _ROW + 2))
    on.rect(badge, badge.height / 2, fill=f"{colour}-pale", line=0.25)
    artist.write(on, row.label, badge, Style(10, "heading", floor=SMALLEST_PT), _WHERE)
    artist.write(on, _result(row), result.cut_left(_PAD)[1], style, _WHERE)
