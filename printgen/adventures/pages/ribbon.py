"""The heading of a map or a poster: its title on a ribbon, between two pictures."""

from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box
from printgen.graphics.text import CHILD_PT, Style
from printgen.render.pieces.labels import write_label

_CORNER = 22
_TAIL = 13


def draw_heading(
    artist: Artist,
    on: Drawing,
    box: Box,
    title: str,
    icon: str,
    right: Drawing,
) -> None:
    """Draws the ribbon, with an icon on a badge to its left and a picture to its right."""
    _ribbon(artist, on, box.inset(_CORNER + 1, 0.5), title)
    on.fit(right, Box(box.right - _CORNER - 0.5, box.y + 0.5, _CORNER, _CORNER))
    badge = Box(box.x + 0.5, box.y + 0.5, _CORNER, _CORNER).inset(1.5)
    on.rect(badge, _CORNER, fill="paper", line=BOLD_LINE)
    on.fit(artist.icon(icon, "orange"), badge.inset(3.2))


def _ribbon(artist: Artist, on: Drawing, box: Box, title: str) -> None:
    face = box.inset(_TAIL - 4, 0).cut_top(box.height - 3.5)[0]
    top, bottom = box.y + 4, box.bottom
    for edge, inward in ((box.x, 1), (box.right, -1)):
        inner = edge + inward * (_TAIL + 2)
        notch = edge + inward * 4, (top + bottom) / 2
        tail = [(edge, top), (inner, top), (inner, bottom), (edge, bottom), notch]
        on.polygon(tail, 0.6, fill="red", line=BOLD_LINE)
    on.rect(face, 2, fill="paper", line=BOLD_LINE)
    style = Style(26, "heading", floor=CHILD_PT, leading=1)
    write_label(artist, on, title, face.inset(3, 1), style)
