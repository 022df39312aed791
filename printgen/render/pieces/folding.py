"""What paper dice and boxes share: cut and fold lines, glue tabs and the steps in pictures."""

import math

from printgen.graphics.artist import Artist
from printgen.graphics.drawing import LINE, Drawing
from printgen.graphics.geometry import Box, Point, around, towards
from printgen.graphics.text import CHILD_PT, Style
from printgen.inputs.content import Words
from printgen.render.pieces.nets import Net, Polygon
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_TITLE = 11
_STEPS = 15
_GAP = 3
_KEY = 11
_GLUE_DOT_PITCH = 3
_FOLD_LINE = 0.25
_FOLD_DASH = (1.4, 1.2)


def work_room(printer: Printer) -> Box:
    """What is left of a folding page below its heading."""
    return printer.paper.room.cut_top(_TITLE + _STEPS + _GAP)[1].inset(LINE, 1)


def folding_page(printer: Printer, title: str, last_step: Words, bookmark: str | None) -> Page:
    """A page headed by a title and four steps: cut, fold, glue and `last_step`."""
    artist = printer.artist
    page, words = new_page(printer, bookmark=bookmark), artist.words("printer").folding
    heading, rest = printer.paper.room.cut_top(_TITLE)
    heading = heading.cut_top(_TITLE - 1)[0]
    artist.write(page.front, title, heading, Style(22, "heading", align="left"), "a page's title")
    steps = [
        (_cut_key(artist), words.cut, "red"),
        (_fold_key(), words.fold, "blue"),
        (_glue_key(), words.glue, "green"),
        (artist.icon(last_step.icon), last_step.text, "yellow"),
    ]
    style = Style(artist.enlarged(CHILD_PT), "bold", align="left", leading=1.1)
    panels = rest.cut_top(_STEPS)[0].grid(len(steps), gap=2)
    for (picture, text, colour), panel in zip(steps, panels, strict=True):
        page.front.rect(panel, 3, fill=f"{colour}-pale", stroke=f"{colour}-deep", line=0.3)
        left, right = panel.inset(1.5, 0.5).cut_left(_KEY + 1.5)
        page.front.fit(picture, left.cut_left(_KEY)[0])
        artist.write(page.front, text, right, style, "a step of folding")
    return page


def framed(net: Net, art: Drawing) -> Drawing:
    """A drawing of a net, with its lines and tabs over `art`.

    The art has the net's own coordinates.
    """
    lines, box = Drawing(0, 0), net.box
    for tab in net.tabs:
        _glue_tab(lines, tab)
    cuts, folds = net.lines()
    for fold in folds:
        lines.line(*fold, line=_FOLD_LINE, dash=_FOLD_DASH)
    for cut in cuts:
        lines.line(*cut)
    whole = Drawing(box.width, box.height)
    whole.put(art, -box.x, -box.y)
    whole.put(lines, -box.x, -box.y)
    return whole


def _glue_tab(on: Drawing, tab: Polygon) -> None:
    on.polygon(tab, fill="grey-pale", stroke=None)
    start, end = towards(tab[0], tab[3], 0.5), towards(tab[1], tab[2], 0.5)
    gaps = max(2, round(math.dist(start, end) / _GLUE_DOT_PITCH))
    for dot in range(1, gaps):
        on.circle(towards(start, end, dot / gaps), 0.55, fill="pencil", stroke=None)


def _key() -> tuple[Drawing, Point, Point]:
    """An empty picture for a step, and the ends of the line along its foot."""
    return Drawing(_KEY, _KEY), (0, _KEY - 1), (_KEY, _KEY - 1)


def _cut_key(artist: Artist) -> Drawing:
    key, start, end = _key()
    key.fit(artist.icon(artist.words("printer").folding.cut_icon, "red"), around((_KEY / 2, 4), 9))
    key.line(start, end)
    return key


def _fold_key() -> Drawing:
    """A sheet folded like a roof."""
    key = Drawing(_KEY, _KEY)
    near, far = (3.4, 3), (8, 1.5)
    key.polygon([near, (0.2, 9), (5, 7.5), far], fill="paper", stroke=None)
    key.line(near, (0.2, 9), (5, 7.5))
    roof = [near, (6.2, 10), (10.8, 8.5), far]
    key.polygon(roof, fill="blue", stroke=None)
    key.line(*roof)
    key.line(near, far, line=_FOLD_LINE, dash=_FOLD_DASH)
    return key


def _glue_key() -> Drawing:
    """A glue stick over a tab."""
    key, start, end = _key()
    key.rect(Box(4.2, -0.6, 2.6, 6.2), 0.8, fill="paper", line=0.35)
    key.rect(Box(3.6, -0.8, 3.8, 4.6), 0.6, fill="green")
    tab = [end, start, (2, 6.6), (_KEY - 2, 6.6)]
    _glue_tab(key, tab)
    key.line(*tab[1:], end)
    key.line(start, end, line=_FOLD_LINE, dash=_FOLD_DASH)
    return key
