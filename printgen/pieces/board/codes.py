"""The QR codes of the board's tables, each with its caption."""

from collections.abc import Iterator
from functools import partial

from printgen.look.drawing import Drawing
from printgen.look.geometry import around
from printgen.look.look import Look
from printgen.look.text import CHILD_PT, SMALLEST_PT, Style
from printgen.pieces.board.packing import Panel
from printgen.pieces.board.tracks import titled
from printgen.rules.space_pirates import Setup
from printgen.rules.tables import Table

_CAPTION = 44, 38
_WHERE = "the caption of the board's code"


def code_panels(look: Look, setup: Setup) -> Iterator[Panel]:
    for table in map(look.night.table, setup.tables):
        if code := look.code(table):
            across, down = map(look.enlarged, _CAPTION)
            size = code.width + across, max(code.height, down) + 2
            yield Panel(*size, partial(_draw, look, table, code), grows=False)


def _draw(look: Look, table: Table, code: Drawing, width: float, height: float) -> Drawing:
    """The table's picture fills what a tall panel has to spare."""
    panel = Drawing(width, height)
    panel.rect(panel.box.inset(0.3), 4, fill="paper")
    inside, (across, down) = panel.box.inset(1), map(look.enlarged, _CAPTION)
    if (spare := inside.height - max(code.height, down)) > code.height / 2:
        picture, inside = inside.cut_top(spare - 3)
        panel.fit(look.icon(table.icon, "green"), picture.inset(3))
    place, words = inside.cut_left(code.width + (width - code.width - across) / 3)
    panel.centre(code, place.centre)
    rest = titled(look, panel, table.name, around(words.centre, words.width - 3, down), look.enlarged(9))
    how, scan = rest.cut_top(rest.height * 0.64)
    style = Style(look.enlarged(CHILD_PT), align="left", floor=SMALLEST_PT)
    look.write(panel, look.words("board")("code", faces=table.die), how, style, _WHERE)
    caption = look.words("kit").tables["scan_link" if look.night.scenario.base_url else "scan_text"]
    look.write(panel, caption, scan, Style(style.size, "bold", "blue-deep", "left"), _WHERE)
    return panel
