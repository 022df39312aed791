"""Draws pages into a PDF with ReportLab."""

import io
from collections.abc import Sequence
from functools import cache
from typing import Any, Final

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printgen.look.drawing import Drawing, Letters, Link, Picture, Placed, Shape
from printgen.look.fonts import Font, bundled_font, glyph_outline
from printgen.look.geometry import MM_PER_POINT, Outline
from printgen.look.theme import Palette
from printgen.pieces.page import Page, Printed

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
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
                    self.shape(item)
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

    def shape(self, shape: Shape) -> None:
        paint = []
        if shape.fill:
            paint.append(f"{_rgb(self.palette[shape.fill])} rg")
        if shape.stroke:
            dash = " ".join(map(str, shape.dash or ()))
            paint.append(f"{_rgb(self.palette[shape.stroke])} RG {shape.line:.3f} w [{dash}] 0 d 1 J 1 j")
        if paint and shape.outline:
            finish = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
            self.canvas.addLiteral(f"{' '.join(paint)} {_path(shape.outline)} {finish}")

    def letters(self, item: Letters) -> None:
        run, (x, y), size, colour = item
        self.canvas.addLiteral(f"q {_rgb(self.palette[colour])} rg")
        text = self.canvas.beginText()
        text.setTextTransform(MM_PER_POINT, 0, 0, -MM_PER_POINT, x, y)
        if run.glyphs is None:
            text.setFont(_registered(run.font), size / MM_PER_POINT)
            text.textLine(run.text)
        else:
            for number, right, down in run.glyphs:
                if outline := glyph_outline(run.font, number):
                    place = f"{size:.4f} 0 0 {size:.4f} {x + right * size:.4f} {y + down * size:.4f}"
                    self.canvas.addLiteral(f"q {place} cm {_path(outline)} f Q")
            # ReportLab can't shape, so the glyphs are outlines, and unseen letters make them searchable.
            unseen = _ghost(run.text[::-1] if run.backwards else run.text)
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


def _path(outline: Outline) -> str:
    return " ".join(f"{'%.3f ' * len(numbers) % numbers}{_OPERATORS[command]}" for command, numbers in outline)


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


@cache
def _registered(font: Font) -> str:
    pdfmetrics.registerFont(TTFont(font.name, font.path))
    return font.name


@cache
def _ghost_font() -> TTFont:
    font = TTFont(_GHOST, bundled_font("NotoSansHebrew-Medium").path)
    pdfmetrics.registerFont(font)
    return font


def _ghost(text: str) -> str:
    """Teaches a spare font these letters, as blanks. ReportLab maps only 16 bits, so emoji go as surrogate pairs."""
    encoded = text.encode("utf-16-be")
    units = [int.from_bytes(encoded[index : index + 2]) for index in range(0, len(encoded), 2)]
    face = _ghost_font().face
    for unit in units:
        face.charToGlyph[unit], face.charWidths[unit] = face.charToGlyph[ord(" ")], face.charWidths[ord(" ")]
    return "".join(map(chr, units))
