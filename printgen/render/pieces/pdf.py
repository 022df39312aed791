"""Draws pages into a PDF with ReportLab."""

import io
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Final

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printgen.graphics.drawing import Drawing, Letters, Link, Picture, Placed, Shape
from printgen.graphics.fonts import Font, bundled_font
from printgen.graphics.geometry import MM_PER_POINT
from printgen.graphics.operators import outlined, painted, rgb
from printgen.graphics.theme import Palette
from printgen.render.pieces.page import Page, Printed

_INVISIBLE: Final = 3
_GHOST = "Ghost"
_OVERHANG = 0.5  # the share of its size by which a drawing may spill out of its box

rl_config.useA85 = 0


def draw_pages(pages: Sequence[Page], palette: Palette) -> Printed:
    """Each front, followed by its back if it has one."""
    output = io.BytesIO()
    first_font: Any = _registered(bundled_font("Andika-Regular"))  # or every page would refer to Helvetica
    canvas = Canvas(output, invariant=1, initialFontName=first_font)
    painter = _Painter(canvas, palette)
    for side in (side for page in pages for side in (page.front, page.back) if side):
        canvas.setPageSize((side.width / MM_PER_POINT, side.height / MM_PER_POINT))
        canvas.transform(1 / MM_PER_POINT, 0, 0, -1 / MM_PER_POINT, 0, side.height / MM_PER_POINT)
        painter.draw(side)
        canvas.showPage()
    painter.define_forms()
    canvas.save()
    bookmarks = [(page.bookmark, sheet) for sheet, page in enumerate(pages) if page.bookmark]
    return Printed(output.getvalue(), [2 if page.back else 1 for page in pages], bookmarks)


class _Painter:
    def __init__(self, canvas: Canvas, palette: Palette) -> None:
        self.canvas, self.palette = canvas, palette
        self.forms: dict[Drawing, str] = {}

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
                case Link(address, box):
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
        """A form may place more forms, so the list can grow on the way."""
        defined = 0
        while waiting := list(self.forms.items())[defined:]:
            for drawing, name in waiting:
                room = drawing.box.inset(-_OVERHANG * max(drawing.width, drawing.height))
                self.canvas.beginForm(name, int(room.x), int(room.y), room.right, room.bottom)
                self.draw(drawing)
                self.canvas.endForm()
            defined += len(waiting)

    def letters(self, item: Letters) -> None:
        run, (x, y), size, colour = item
        self.canvas.addLiteral(f"q {rgb(self.palette[colour])} rg")
        text = self.canvas.beginText()
        text.setTextTransform(MM_PER_POINT, 0, 0, -MM_PER_POINT, x, y)
        if run.glyphs is None:
            text.setFont(_registered(run.font), size / MM_PER_POINT)
            text.textLine(run.text)
        else:
            self.canvas.addLiteral(outlined(item, self.palette))
            # ReportLab can't shape, so the glyphs are outlines, and unseen letters make them searchable.
            unseen = run.text[::-1] if run.backwards else run.text
            _ghost_font().learn(map(ord, unseen))
            text.setTextRenderMode(_INVISIBLE)
            text.setFont(_GHOST, size / MM_PER_POINT)
            text.setHorizScale(100 * run.width / pdfmetrics.stringWidth(unseen, _GHOST, 1))
            text.textLine(unseen)
        self.canvas.drawText(text)
        self.canvas.addLiteral("Q")

    def picture(self, item: Picture) -> None:
        self.canvas.saveState()
        self.canvas.transform(1, 0, 0, -1, item.box.x, item.box.bottom)
        self.canvas.drawImage(ImageReader(io.BytesIO(item.jpeg)), 0, 0, item.box.width, item.box.height)
        self.canvas.restoreState()


@cache
def _registered(font: Font) -> str:
    pdfmetrics.registerFont(TTFont(font.name, font.path))
    return font.name


class _GhostFont(TTFont):
    """A spare font that learns any letter, as a blank."""

    def learn(self, codes: Iterable[int]) -> None:
        face, blank = self.face, ord(" ")
        for code in codes:
            face.charToGlyph[code], face.charWidths[code] = face.charToGlyph[blank], face.charWidths[blank]

    def addObjects(self, doc: Any) -> None:  # noqa: N802
        """ReportLab writes a letter's number where a PDF wants its UTF-16, and for emoji the two differ."""
        for subset in self.state[doc].subsets:
            subset[:] = [int.from_bytes(chr(code).encode("utf-16-be")) for code in subset]
            self.learn(subset)
        super().addObjects(doc)


@cache
def _ghost_font() -> _GhostFont:
    font = _GhostFont(_GHOST, bundled_font("NotoSansHebrew-Medium").path)
    pdfmetrics.registerFont(font)
    return font
