"""The rosette on a reward card and a certificate."""

from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import around, star

_MIDDLE = (22, 21)
_RIBBON = [(1, 28), (12, 24), (20, 45), (13.5, 43.5), (9, 49.5)]
"""The corners of the right ribbon, measured from the middle line."""


def medal(picture: Drawing, hue: str) -> Drawing:
    """A yellow rosette around a picture, with two ribbons in a hue."""
    drawing = Drawing(44, 50, repeated=True)
    for side in (-1, 1):
        ribbon = [(_MIDDLE[0] + side * x, y) for x, y in _RIBBON]
        drawing.polygon(ribbon, 0.6, fill=hue, line=BOLD_LINE)
    drawing.polygon(star(_MIDDLE, 21, points=14, dent=0.84), 1.6, fill="yellow", line=BOLD_LINE)
    drawing.circle(_MIDDLE, 14.5, fill="paper", line=BOLD_LINE)
    drawing.fit(picture, around(_MIDDLE, 20))
    return drawing
