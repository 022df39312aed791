"""A two-sided test sheet that shows a printer's scale, its margins, its flip edge and how far its backs drift.

The lines on the front are the same when mirrored either way, so one sheet serves both flip edges.
"""

from printgen.files.settings import MOST_DRIFT, WIDEST_MARGIN, Margins
from printgen.look.drawing import BOLD_LINE, Drawing
from printgen.look.geometry import Box, Point, around, star
from printgen.look.look import Look
from printgen.look.paper import Paper
from printgen.look.text import Style
from printgen.pieces.gauges import CRAYON_END, brick, crayons, dashes, ruler
from printgen.pieces.page import Page
from printgen.pieces.slots import behind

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


def calibration_page(look: Look) -> Page:
    return Page(_front(look), _back(look))


def _zones(paper: Paper) -> tuple[Box, Box]:
    """Above and below the band, and clear of the crayons."""
    inner = Box(0, 0, paper.width, paper.height).inset(WIDEST_MARGIN + 1, CRAYON_END + 2)
    height = inner.height / 2 - _BAND - 3
    return inner.cut_top(height)[0], inner.cut_top(inner.height - height)[1]


def _star_centre(paper: Paper) -> Point:
    return paper.width / 2 + _STAR[0], paper.height / 2 + _STAR[1]


def _front(look: Look) -> Drawing:
    paper, words = look.paper, look.words("printer").test_page
    side, (above, below) = Drawing(paper.width, paper.height), _zones(paper)
    x, y = side.box.centre
    _edges(look, side)
    for across in (-_UPRIGHT_LINE, _UPRIGHT_LINE):
        side.line((x + across, y - _BAND), (x + across, y + _BAND), line=BOLD_LINE)
    side.line((x - _LEVEL_LINE, y), (x + _LEVEL_LINE, y), line=BOLD_LINE)
    look.write(side, words.lines, around((x, y + _BAND - 4), 2 * _UPRIGHT_LINE - 6, 8), Style(colour="grey-deep"))
    side.polygon(star(_star_centre(paper), 0.6 * _RING), 0.6, fill="ink")

    title, rest = above.cut_top(13)
    look.write(side, words.title, title, _TITLE)
    advice, rest = rest.cut_top(12)
    look.write(side, words.print, advice, Style())
    text, blanks = _panel(look, side, rest.inset(0, 1), words.margins.title, "green").cut_left(0.58 * rest.width)
    look.write(side, words.margins.text, text, _TEXT)
    for edge, cell in zip(Margins.model_fields, blanks.grid(3), strict=True):
        _blank(look, side, edge, cell)

    text, gauges = _panel(look, side, below.inset(0, 1), words.size.title, "blue").cut_top(13)
    look.write(side, words.size.text, text, _TEXT)
    left, right = gauges.cut_left(0.72 * gauges.width)
    side.centre(ruler(look, words.size.unit), left.centre)
    side.centre(brick(), right.centre)
    return side


def _edges(look: Look, side: Drawing) -> None:
    margins, (x, y) = look.night.scenario.margins, side.box.centre
    inset = CRAYON_END / 2
    for nearest, centre, turn in (
        (margins.top, (x, inset), 0),
        (margins.sides, (side.width - inset, y), 90),
        (margins.foot, (x, side.height - inset), 180),
        (margins.sides, (inset, y), 270),
    ):
        side.centre(crayons(look, nearest, turn), centre, turn=turn)


def _back(look: Look) -> Drawing:
    paper, words = look.paper, look.words("printer").test_page.drift
    side, (above, below) = Drawing(paper.width, paper.height), _zones(paper)
    x, y = side.box.centre
    side.centre(dashes(look, 2 * _BAND - 8, "red", turn=-90), (x - _UPRIGHT_LINE, y), turn=-90)
    side.centre(dashes(look, 2 * _BAND, "blue", turn=0), (x + MOST_DRIFT, y))
    side.fit(look.art("astronaut"), around((x + _LEVEL_LINE, y - _BAND / 2), 28, 40))
    for flip in FLIPS:
        centre = behind(_star_centre(paper), paper, flip)
        side.circle(centre, _RING, stroke="purple-deep", line=BOLD_LINE, dash=(0.1, 1.6))
        look.write(side, flip, around((centre[0], centre[1] + _RING + 4), 30, 6), Style(14, "heading", "purple-deep"))

    title, rest = above.cut_top(13)
    look.write(side, words.title, title, _TITLE)
    advice, rest = rest.cut_top(12)
    look.write(side, words.text, advice, Style())
    flags = {"right": "red", "down": "blue", "flip": "purple"}
    for (flag, colour), cell in zip(flags.items(), rest.inset(0, 2).grid(3, gap=3), strict=True):
        look.write(side, words[flag], _panel(look, side, cell, flag, colour), _TEXT)

    line, after = _panel(look, side, below.inset(0, 3), words.remember, "yellow").cut_top(22)
    command, blanks = line.cut_left(0.36 * line.width)
    look.write(side, "printgen calibrate", command, Style(16, "bold", align="left"))
    for flag, cell in zip(flags, blanks.grid(3), strict=True):
        _blank(look, side, f"--{flag}", cell)
    look.write(side, words.after, after, _TEXT)
    return side


def _panel(look: Look, on: Drawing, box: Box, title: str, colour: str) -> Box:
    """Returns the room under its title."""
    on.rect(box, 4, fill=f"{colour}-pale", stroke=f"{colour}-deep")
    heading, rest = box.inset(4, 2).cut_top(7)
    look.write(on, title, heading, _HEADING)
    return rest


def _blank(look: Look, on: Drawing, name: str, cell: Box) -> None:
    label, space = around(cell.centre, cell.width - 3, _BLANK + 3).cut_top(6)
    look.write(on, name, label, Style(12, "bold"))
    on.rect(space, 2, fill="paper")
