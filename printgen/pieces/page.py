"""A page of pieces, with its footer and size check."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from printgen.look.drawing import HAIRLINE, Drawing
from printgen.look.geometry import Box
from printgen.look.look import Look
from printgen.look.text import SMALLEST_PT, Style, wrap

RULER = 50
_RULER_STEP = 10
_RULER_CAPTION = 42
_SMALL_PRINT = Style(SMALLEST_PT, colour="grey-deep", align="left")


@dataclass
class Page:
    front: Drawing
    back: Drawing | None = None
    """What is printed on the other side of the sheet."""
    bookmark: str | None = None


@dataclass(frozen=True)
class Printed:
    """A run of pages as a PDF, from either engine. Bookmarks and anchors count sheets from 0."""

    pdf: bytes
    sides: Sequence[int]
    """For each sheet, 1 or 2."""
    bookmarks: Sequence[tuple[str, int]]
    anchors: Mapping[str, int] = field(default_factory=dict)


def new_page(look: Look, bookmark: str | None = None) -> Page:
    """A sheet with its footer. Draw on `front`, inside `paper.room`."""
    paper = look.paper
    page = Drawing(paper.width, paper.height)
    _, strip = paper.footer.cut_top(0.8)
    label, rest = strip.cut_left(strip.width - RULER - _RULER_CAPTION - 1.5)
    caption, rest = rest.cut_left(_RULER_CAPTION)
    _footer(look, page, label)
    style = Style(SMALLEST_PT, colour="grey-deep", align="right")
    look.write(page, look.words("kit")("ruler", length=RULER), caption, style)
    _ruler(page, Box(rest.right - RULER - 0.2, rest.y + 0.6, RULER, 2))
    return Page(page, bookmark=bookmark)


def _footer(look: Look, page: Drawing, box: Box) -> None:
    """A title too long for one line is in full elsewhere, so here it gives way to the seed."""
    block = wrap(look.footer, box.width, _SMALL_PRINT, look.fonts)
    if len(block.lines) > 1:
        block = wrap(look.words("kit")("short_footer", seed=look.night.seed), box.width, _SMALL_PRINT, look.fonts)
    block.draw(page, box)


def _ruler(page: Drawing, box: Box) -> None:
    for index, part in enumerate(box.grid(RULER // _RULER_STEP)):
        page.rect(part, fill="paper" if index % 2 else "grey", line=HAIRLINE)
