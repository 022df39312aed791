"""A page of pieces, with its footer and size check."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.geometry import Box
from printgen.graphics.text import SMALLEST_PT, Style, wrap
from printgen.render.pieces.cutting import Cutting
from printgen.render.printer import Printer

RULER = 50
_RULER_STEP = 10
_RULER_CAPTION = 42
_SMALL_PRINT = Style(SMALLEST_PT, colour="grey-deep", align="left")


class Footer(Drawing):
    """A page's title and seed, which are no part of its contents."""


@dataclass
class Page:
    """One sheet of drawn pieces, with its back if it has one."""

    front: Drawing
    back: Drawing | None = None
    """What is printed on the other side of the sheet."""
    bookmark: str | None = None
    cutting: list[Cutting] = field(default_factory=list)
    """What there is to cut out of it, for the kit's first page to add up."""
    lowered: Callable[[float], Drawing] | None = None
    """Draws the front again from further down, if it can make room for the contents."""
    group: int = 0
    """The number of the table that it is for, at a party."""


@dataclass(frozen=True)
class Printed:
    """A run of pages as a PDF, from either engine. Bookmarks and anchors count sheets from 0."""

    pdf: bytes
    sides: Sequence[int]
    """For each sheet, 1 or 2."""
    bookmarks: Sequence[tuple[str, int]]
    anchors: Mapping[str, int] = field(default_factory=dict)
    is_finished: bool = False
    """Whether it is a file to print as it stands, with no need of binding."""
    group: int = 0
    """The number of the table that it is for, at a party."""


class Titles(NamedTuple):
    """What a PDF says about itself."""

    title: str
    chapter: str
    language: str


def new_page(printer: Printer, bookmark: str | None = None, has_ruler: bool = True) -> Page:
    """A sheet with its footer. Draw on `front`, inside `paper.room`."""
    paper = printer.paper
    page = Drawing(paper.width, paper.height)
    _, strip = paper.footer.cut_top(0.8)
    if not has_ruler:
        _footer(printer, page, strip)
        return Page(page, bookmark=bookmark)
    label, rest = strip.cut_left(strip.width - RULER - _RULER_CAPTION - 1.5)
    caption, rest = rest.cut_left(_RULER_CAPTION)
    _footer(printer, page, label)
    style = Style(SMALLEST_PT, colour="grey-deep", align="right")
    printer.artist.write(page, printer.artist.words("kit")("ruler", length=RULER), caption, style)
    _ruler(page, Box(rest.right - RULER - 0.2, rest.y + 0.6, RULER, 2))
    return Page(page, bookmark=bookmark)


def _footer(printer: Printer, page: Drawing, box: Box) -> None:
    """A title too long for one line is in full elsewhere, so here it gives way to the seed."""
    artist = printer.artist
    block = wrap(printer.footer, box.width, _SMALL_PRINT, artist.fonts)
    if len(block.lines) > 1:
        block = wrap(printer.short_footer, box.width, _SMALL_PRINT, artist.fonts)
    footer = Footer(page.width, page.height)
    block.draw(footer, box)
    page.put(footer)


def _ruler(page: Drawing, box: Box) -> None:
    for index, part in enumerate(box.grid(RULER // _RULER_STEP)):
        page.rect(part, fill="paper" if index % 2 else "grey", line=HAIRLINE)
