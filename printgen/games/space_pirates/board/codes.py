"""The QR codes of the board's tables, each with its caption."""

from collections.abc import Iterable, Iterator
from functools import partial

from printgen.core.tables import Table
from printgen.games.space_pirates.board.packing import Panel
from printgen.games.space_pirates.board.tracks import titled
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import around
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.render.printer import Printer

_CAPTION = 44, 38
_WHERE = "the caption of the board's code"


def code_panels(printer: Printer, tables: Iterable[Table]) -> Iterator[Panel]:
    artist = printer.artist
    caption = artist.words("kit").tables["scan_link" if printer.settings.base_url else "scan_text"]
    for table in tables:
        if code := printer.code(table):
            across, down = map(artist.enlarged, _CAPTION)
            size = code.width + across, max(code.height, down) + 2
            yield Panel(*size, partial(_draw, artist, table, code, caption), grows=False)


def _draw(artist: Artist, table: Table, code: Drawing, caption: str, width: float, height: float) -> Drawing:
    """The table's picture fills what a tall panel has to spare."""
    panel = Drawing(width, height)
    panel.rect(panel.box.inset(0.3), 4, fill="paper")
    inside, (across, down) = panel.box.inset(1), map(artist.enlarged, _CAPTION)
    if (spare := inside.height - max(code.height, down)) > code.height / 2:
        picture, inside = inside.cut_top(spare - 3)
        panel.fit(artist.icon(table.icon, "green"), picture.inset(3))
    place, words = inside.cut_left(code.width + (width - code.width - across) / 3)
    panel.centre(code, place.centre)
    rest = titled(artist, panel, table.name, around(words.centre, words.width - 3, down), artist.enlarged(9))
    how, scan = rest.cut_top(rest.height * 0.64)
    style = Style(artist.enlarged(CHILD_PT), align="left", floor=SMALLEST_PT)
    artist.write(panel, artist.words("board")("code", faces=table.die), how, style, _WHERE)
    artist.write(panel, caption, scan, Style(style.size, "bold", "blue-deep", "left"), _WHERE)
    return panel
