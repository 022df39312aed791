"""Names and titles on pieces, which are printed in full elsewhere and so may be cut short here."""

from printgen.graphics import text
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.fonts import clusters
from printgen.graphics.geometry import Box

_KEPT = 0.85  # of the letters, at each try


def write_label(artist: Artist, on: Drawing, words: str, box: Box, style: text.Style) -> None:
    """What won't fit in the smallest type ends in an ellipsis."""
    letters = clusters(words.replace("\n", " "))
    block, fits = text.fit("".join(letters), box.width, box.height, style, artist.fonts)
    while letters and not fits:
        letters = letters[: int(len(letters) * _KEPT)]
        shorter = "".join(letters).rstrip() + "…"
        block, fits = text.fit(shorter, box.width, box.height, style.at(style.floor), artist.fonts)
    block.draw(on, box)
