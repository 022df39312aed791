"""A font of blanks, for the searchable letters that lie over shaped outlines.

ReportLab has no public way to make one, so this is the one place that reaches into its glyph maps.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printgen.graphics.fonts import bundled_font

_NAME = "Ghost"


def font_of_blanks(letters: str) -> str:
    """The name of a registered font that has all these letters."""
    _font().learn(map(ord, letters))
    return _NAME


class _Blanks(TTFont):
    def learn(self, codes: Iterable[int]) -> None:
        face, blank = self.face, ord(" ")
        for code in codes:
            face.charToGlyph[code] = face.charToGlyph[blank]
            face.charWidths[code] = face.charWidths[blank]

    def addObjects(self, doc: Any) -> None:  # noqa: N802
        """Writes each letter as UTF-16. ReportLab writes its number, which differs for emoji."""
        for subset in self.state[doc].subsets:
            subset[:] = [int.from_bytes(chr(code).encode("utf-16-be")) for code in subset]
            self.learn(subset)
        super().addObjects(doc)


@cache
def _font() -> _Blanks:
    font = _Blanks(_NAME, bundled_font("NotoSansHebrew-Medium").path)
    pdfmetrics.registerFont(font)
    return font
