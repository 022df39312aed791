"""A two-sided test sheet for a printer's scale, margins, flip edge and drift.

The lines on the front are the same when mirrored either way, so one sheet serves both flip edges.
"""

from printgen.core.print_settings import MOST_DRIFT, WIDEST_MARGIN, Margins
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, Point, around, star
from printgen.graphics.paper import Paper
from printgen.graphics.text import Style
from printgen.render.pieces.gauges import CRAYON_END, brick, crayons, dashes, ruler
from printgen.render.pieces.page import Page
from printgen.render.pieces.slots import behind
from printgen.render.printer import Printer

FLIPS = ("long", "short")
_UPRIGHT_LINE = 53  # from the middle of the sheet
_LEVEL_LINE = 68  # each way from the middle
_BAND = 48  # half the height of the band that is read against the light
_STAR = (22, -28)  # from the middle of the sheet
_RING = 11
_HEADING = Style(15, "heading", align="left")
_TEXT = Style(align="left")
_TITLE = Style(28, "heading")
_BLANK = 14


def calibration_page(printer: Printer) -> Page:
    """Both sides of the test sheet."""
    return Page(_front(printer), _back(printer))


def _zones(paper: Paper) -> tuple[Box, Box]:
    """The areas for words above and below the band, clear of the crayons."""
    inner = Box(0, 0, paper.width, paper.height).inset(WIDEST_MARGIN + 1, CRAYON_END + 2)
    height = inner.height / 2 - _BAND - 3
    return inner.cut_top(height)[0], inner.cut_top(inner.height - height)[1]


def _star_centre(paper: Paper) -> Point:
    return paper.width / 2 + _STAR[0], paper.height / 2 + _STAR[1]


def _front(printer: Printer) -> Drawing:
    artist = printer.artist
    paper, words = printer.paper, artist.words("printer").test_page
    side, (above, below) = Drawing(paper.width, paper.height), _zones(paper)
    x, y = side.box.centre
    _edges(printer, side)
    for across in (-_UPRIGHT_LINE, _UPRIGHT_LINE):
        side.line((x + across, y - _BAND), (x + across, y + _BAND), line=BOLD_LINE)
    side.line((x - _LEVEL_LINE, y), (x + _LEVEL_LINE, y), line=BOLD_LINE)
    caption = around((x, y + _BAND - 4), 2 * _UPRIGHT_LINE - 6, 8)
    artist.write(side, words.lines, caption, Style(colour="grey-deep"))
    side.polygon(star(_star_centre(paper), 0.6 * _RING), 0.6, fill="ink")

    title, rest = above.cut_top(13)
    artist.write(side, words.title, title, _TITLE)
    advice, rest = rest.cut_top(12)
    artist.write(side, words.print, advice, Style())
    panel = _panel(artist, side, rest.inset(0, 1), words.margins.title, "green")
    text, blanks = panel.cut_left(0.58 * rest.width)
    artist.write(side, words.margins.text, text, _TEXT)
    for edge, cell in zip(Margins.model_fields, blanks.grid(3), strict=True):
        _blank(artist, side, edge, cell)

    text, gauges = _panel(artist, side, below.inset(0, 1), words.size.title, "blue").cut_top(13)
    artist.write(side, words.size.text, text, _TEXT)
    left, right = gauges.cut_left(0.72 * gauges.width)
    side.centre(ruler(artist, words.size.unit), left.centre)
    side.centre(brick(), right.centre)
    return side


def _edges(printer: Printer, side: Drawing) -> None:
    margins, (x, y) = printer.settings.margins, side.box.centre
    inset = CRAYON_END / 2
    for nearest, centre, turn in (
        (margins.top, (x, inset), 0),
        (margins.sides, (side.width - inset, y), 90),
        (margins.foot, (x, side.height - inset), 180),
        (margins.sides, (inset, y), 270),
    ):
        side.centre(crayons(printer.artist, nearest, turn), centre, turn=turn)


def _back(printer: Printer) -> Drawing:
    artist = printer.artist
    paper, words = printer.paper, artist.words("printer").test_page.drift
    side, (above, below) = Drawing(paper.width, paper.height), _zones(paper)
    x, y = side.box.centre
    side.centre(dashes(artist, 2 * _BAND - 8, "red", turn=-90), (x - _UPRIGHT_LINE, y), turn=-90)
    side.centre(dashes(artist, 2 * _BAND, "blue", turn=0), (x + MOST_DRIFT, y))
    side.fit(artist.art("astronaut"), around((x + _LEVEL_LINE, y - _BAND / 2), 28, 40))
    for flip in FLIPS:
        centre = behind(_star_centre(paper), paper, flip)
        side.circle(centre, _RING, stroke="purple-deep", line=BOLD_LINE, dash=(0.1, 1.6))
        label = around((centre[0], centre[1] + _RING + 4), 30, 6)
        artist.write(side, flip, label, Style(14, "heading", "purple-deep"))

    title, rest = above.cut_top(13)
    artist.write(side, words.title, title, _TITLE)
    advice, rest = rest.cut_top(12)
    artist.write(side, words.text, advice, Style())
    flags = {"right": "red", "down": "blue", "flip": "purple"}
    for (flag, colour), cell in zip(flags.items(), rest.inset(0, 2).grid(3, gap=3), strict=True):
        artist.write(side, words[flag], _panel(artist, side, cell, flag, colour), _TEXT)

    line, after = _panel(artist, side, below.inset(0, 3), words.remember, "yellow").cut_top(22)
    command, blanks = line.cut_left(0.36 * line.width)
    artist.write(side, "printgen calibrate", command, Style(16, "bold", align="left"))
    for flag, cell in zip(flags, blanks.grid(3), strict=True):
        _blank(artist, side, f"--{flag}", cell)
    artist.write(side, words.after, after, _TEXT)
    return side


def _panel(artist: Artist, on: Drawing, box: Box, title: str, colour: str) -> Box:
    """Draws a panel with a title, and returns the room under the title."""
    on.rect(box, 4, fill=f"{colour}-pale", stroke=f"{colour}-deep")
    heading, rest = box.inset(4, 2).cut_top(7)
    artist.write(on, title, heading, _HEADING)
    return rest


def _blank(artist: Artist, on: Drawing, name: str, cell: Box) -> None:
    label, space = around(cell.centre, cell.width - 3, _BLANK + 3).cut_top(6)
    artist.write(on, name, label, Style(12, "bold"))
    on.rect(space, 2, fill="paper")
