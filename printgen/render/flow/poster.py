"""A drawing with words laid over it. The words stay text, so they can be searched and read aloud."""

from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.graphics import text
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box
from printgen.graphics.text import Style


class Label(NamedTuple):
    lines: list[str]
    box: Box
    style: Style


@dataclass
class Poster:
    _artist: Artist
    drawing: Drawing
    labels: list[Label] = field(default_factory=list)
    blanks: list[Box] = field(default_factory=list)
    """Lines to write on."""
    photo: Box | None = None
    notes: list[str] = field(default_factory=list)
    """Words that have no place in the picture. They are printed beneath it, for the grown-up."""

    def label(self, words: str, box: Box, style: Style) -> None:
        """Words that are too long for the box become a note."""
        style = style.at(self._artist.enlarged(style.size))
        block, fits = text.fit(words, box.width, box.height, style, self._artist.fonts)
        if fits and block.whole_words:
            place = box.inset(0, (box.height - block.height) / 2)
            self.labels.append(Label(block.lines, place, block.style))
        else:
            self.notes.append(words)

    def number(self, number: str, box: Box, size: float, colour: str = "ink") -> None:
        block, _ = text.fit(number, box.width, box.height, Style(size, "heading", colour), self._artist.fonts)
        block.draw(self.drawing, box)
