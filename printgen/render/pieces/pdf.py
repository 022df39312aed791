"""Draws pages into a PDF with ReportLab.

Two things here rely on its internals: it takes a JPEG without decoding it only from something that
has `jpeg_fh`, and kerned text needs its fonts' own codes.
"""

import hashlib
import io
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from threading import Lock
from typing import Any, Final, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printgen.graphics.drawing import Drawing, Field, Letters, Link, Picture, Placed, Shape
from printgen.graphics.fonts import Font, bundled_font
from printgen.graphics.geometry import MM_PER_POINT
from printgen.graphics.operators import outlined, painted, rgb
from printgen.graphics.qr import TABLE_LINK
from printgen.graphics.theme import Palette
from printgen.render.pieces.fields import add_field
from printgen.render.pieces.page import Page, Printed, Titles
from printgen.render.pieces.unseen_font import font_of_blanks

_INVISIBLE: Final = 3
_WHOLE = "whole"  # where the bookmark of the whole part leads
_OVERHANG = 0.5  # the share of its size by which a drawing may spill out of its box
_TEXT_SCALE = f"{MM_PER_POINT:.6f} 0 0 {-MM_PER_POINT:.6f}"  # so that a font's size is in points
_FONTS_IN_USE = Lock()  # every canvas shares the registered fonts, and reads them as files

rl_config.useA85 = 0


def draw_pages(
    pages: Sequence[Page], palette: Palette, titles: Titles | None = None, has_tables: bool = True
) -> Printed:
    """A PDF of each page's front, followed by its back if it has one.

    With `titles` it is finished, unless it has backs or links to tables, which need binding.
    `has_tables` says whether the kit has any table for such a link to lead to.
    """
    if any(page.back for page in pages):
        titles = None
    with _FONTS_IN_USE:
        return _drawn(pages, palette, titles, has_tables)


def _drawn(
    pages: Sequence[Page],
    palette: Palette,
    titles: Titles | None,
    has_tables: bool,
) -> Printed:
    output = io.BytesIO()
    first_font = _registered(bundled_font("Andika-Regular"))  # or each page refers to Helvetica
    language = titles.language if titles else None
    canvas = Canvas(output, invariant=1, initialFontName=first_font.fontName, lang=language)
    canvas.bookmarkPage(_WHOLE)
    painter = _Painter(canvas, palette, has_tables)
    drawings = [side for page in pages for side in (page.front, page.back) if side]
    for number, side in enumerate(drawings):
        canvas.setPageSize((side.width / MM_PER_POINT, side.height / MM_PER_POINT))
        canvas.bookmarkPage(str(number))
        canvas.transform(1 / MM_PER_POINT, 0, 0, -1 / MM_PER_POINT, 0, side.height / MM_PER_POINT)
        painter.draw(side)
        canvas.showPage()
    painter.define_forms()
    bookmarks = [(page.bookmark, sheet) for sheet, page in enumerate(pages) if page.bookmark]
    if titles:
        _finish(canvas, titles, bookmarks)
    canvas.save()
    sides = [2 if page.back else 1 for page in pages]
    is_finished = bool(titles) and not painter.links_to_tables
    return Printed(output.getvalue(), sides, bookmarks, is_finished=is_finished)


def _finish(canvas: Canvas, titles: Titles, bookmarks: Sequence[tuple[str, int]]) -> None:
    """Adds the title and bookmarks, as `kit.binding` would.

    Loading pypdf for that would make a deck a fifth slower.
    """
    canvas.setTitle(titles.title)
    canvas.setProducer("printgen")
    for unset in (canvas.setAuthor, canvas.setCreator, canvas.setSubject):
        unset("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "Simplex")
    canvas.addOutlineEntry(titles.chapter, _WHOLE)
    for label, sheet in bookmarks:
        if label != titles.chapter:
            canvas.addOutlineEntry(label, str(sheet), level=1)


class _Jpeg(NamedTuple):
    """A photo that goes into the PDF as it is.

    ReportLab's own reader would decode it at every use, only to name it.
    """

    data: bytes

    def jpeg_fh(self) -> io.BytesIO:
        return io.BytesIO(self.data)

    def __str__(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


class _Painter:
    def __init__(self, canvas: Canvas, palette: Palette, has_tables: bool) -> None:
        self.canvas, self.palette, self.has_tables = canvas, palette, has_tables
        self.fields = 0
        self.forms: dict[Drawing, str] = {}
        self.lines: dict[Letters, str] = {}
        self.links_to_tables = False

    def draw(self, drawing: Drawing) -> None:
        for item in drawing.items:
            match item:
                case Shape():
                    self.canvas.addLiteral(painted(item, self.palette))
                case Letters():
                    self.letters(item)
                case Placed():
                    self.placed(item)
                case Picture():
                    self.picture(item)
                case Link():
                    self.link(item)
                case Field():
                    self.fields += 1
                    add_field(self.canvas, item, f"blank{self.fields}", self.palette["ink"])

    def link(self, item: Link) -> None:
        address, box = item
        is_to_a_table = address.startswith(TABLE_LINK)
        if self.has_tables or not is_to_a_table:
            self.links_to_tables |= is_to_a_table
            self.canvas.linkURL(address, (box.x, box.y, box.right, box.bottom), relative=1)

    def placed(self, item: Placed) -> None:
        self.canvas.saveState()
        self.canvas.transform(*item.matrix)
        if item.drawing.repeated:
            self.canvas.doForm(self.forms.setdefault(item.drawing, f"art{len(self.forms)}"))
        else:
            self.draw(item.drawing)
        self.canvas.restoreState()

    def define_forms(self) -> None:
        """Writes each repeated drawing once.

        One may place more, so the list can grow on the way.
        """
        defined = 0
        while waiting := list(self.forms.items())[defined:]:
            for drawing, name in waiting:
                room = drawing.box.inset(-_OVERHANG * max(drawing.width, drawing.height))
                self.canvas.beginForm(name, int(room.x), int(room.y), room.right, room.bottom)
                self.draw(drawing)
                self.canvas.endForm()
            defined += len(waiting)

    def letters(self, item: Letters) -> None:
        """Draws a run of text. Its operators are kept, since a deck's cards share most words."""
        if not (line := self.lines.get(item)):
            is_plain = item.run.glyphs is None
            text = self.set_letters(item) if is_plain else self.outlined_letters(item)
            line = self.lines[item] = f"q {rgb(self.palette[item.colour])} rg\n{text}\nQ"
        self.canvas.addLiteral(line)

    def set_letters(self, item: Letters) -> str:
        """The operators that set plain letters.

        The kerns go in one TJ operator, which ReportLab can't write, because a viewer can't search
        a line that is in pieces.
        """
        run, (x, y), size, _ = item
        font, document = _registered(run.font), self.canvas._doc  # type: ignore[attr-defined]
        shown: list[tuple[int, str]] = []
        start = 0
        for end, kern in (*run.kerns, (len(run.text), 0)):
            for subset, codes in font.splitString(run.text[start:end], document):
                shown.append((subset, f"<{codes.hex()}>"))
            if kern:
                shown.append((shown[-1][0], f"{-1000 * kern:.1f}"))
            start = end
        operators = [f"BT {_TEXT_SCALE} {x:.4f} {y:.4f} Tm"]
        for subset, parts in groupby(shown, key=lambda part: part[0]):
            name = font.getSubsetInternalName(subset, document)
            array = " ".join(part for _, part in parts)
            operators.append(f"{name} {size / MM_PER_POINT:.4f} Tf [{array}] TJ")
        return " ".join([*operators, "ET"])

    def outlined_letters(self, item: Letters) -> str:
        """Shaped glyphs are drawn as outlines, and unseen letters make them searchable."""
        run, (x, y), size, _ = item
        unseen = run.text[::-1] if run.backwards else run.text
        font = font_of_blanks(unseen)
        text = self.canvas.beginText()
        text.setTextTransform(MM_PER_POINT, 0, 0, -MM_PER_POINT, x, y)
        text.setTextRenderMode(_INVISIBLE)
        text.setFont(font, size / MM_PER_POINT)
        text.setHorizScale(100 * run.width / pdfmetrics.stringWidth(unseen, font, 1))
        text.textLine(unseen)
        return f"{outlined(item, self.palette)}\n{text.getCode()}"

    def picture(self, item: Picture) -> None:
        self.canvas.saveState()
        self.canvas.transform(1, 0, 0, -1, item.box.x, item.box.bottom)
        self.canvas.drawImage(_Jpeg(item.jpeg), 0, 0, item.box.width, item.box.height)
        self.canvas.restoreState()


@cache
def _registered(font: Font) -> Any:
    pdfmetrics.registerFont(registered := TTFont(font.name, font.path))
    return registered
