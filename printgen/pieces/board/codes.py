"""The QR codes of the board's tables, each with its caption."""

from collections.abc import Iterator
from functools import partial

from printgen.look.drawing import Drawing
from printgen.look.geometry import around
from printgen.look.look import Look
from printgen.look.text import SMALLEST_PT, Style
from printgen.pieces.board.packing import Panel
from printgen.pieces.board.tracks import titled
from printgen.rules.space_pirates import Setup
from printgen.rules.tables import Table

_CAPTION = 44, 38
_WHERE = "the caption of the board's code"


def code_panels(look: Look, setup: Setup) -> Iterator[Panel]:
    for table in map(look.night.table, setup.tables):
        if code := look.code(table):
            size = code.width + _CAPTION[0], max(code.height, _CAPTION[1]) + 2
            yield Panel(*size, partial(_draw, look, table, code), grows=False)


def _draw(look: Look, table: Table, code: Drawing, width: float, height: float) -> Drawing:
    """The table's picture fills what a tall panel has to spare."""
    panel = Drawing(width, height)
    panel.rect(panel.box.inset(0.3), 4, fill="paper")
    inside = panel.box.inset(1)
    if (spare := inside.height - max(code.height, _CAPTION[1])) > code.height / 2:
        picture, inside = inside.cut_top(spare - 3)
        panel.fit(look.icon(table.icon, "green"), picture.inset(3))
    place, words = inside.cut_left(code.width + (width - code.width - _CAPTION[0]) / 3)
    panel.centre(code, place.centre)
    rest = titled(look, panel, table.name, around(words.centre, words.width - 3, _CAPTION[1]), 9)
    how, scan = rest.cut_top(rest.height * 0.64)
    look.write(panel, look.words("board")("code", faces=table.die), how, Style(align="left", floor=SMALLEST_PT), _WHERE)
    caption = look.words("kit").tables["scan_link" if look.night.scenario.base_url else "scan_text"]
    look.write(panel, caption, scan, Style(role="bold", colour="blue-deep", align="left"), _WHERE)
    return panel
