"""A spinner that stands in for a die: a paper clip turns about a pencil point in the middle."""

import math
from collections.abc import Iterable

from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import MM_PER_POINT, around, polar
from printgen.graphics.text import Style

MOST_FACES = 20
_ARC_STEP = 3  # degrees


def spinner(artist: Artist, faces: int, size: float) -> Drawing:
    """A wheel of that width, with a numbered wedge for each face."""
    wheel = Drawing(size, size)
    middle, radius, wedge = wheel.box.centre, size / 2 - BOLD_LINE, 360 / faces
    colour = artist.palette.of_die(faces)
    steps = math.ceil(wedge / _ARC_STEP)
    letter = min(0.3 * radius, 0.66 * math.tau * 0.8 * radius / faces)
    for face in range(faces):
        angles = [wedge * (face - 0.5 + step / steps) for step in range(steps + 1)]
        rim = [polar(middle, radius, angle) for angle in angles]
        wheel.polygon([middle, *rim], fill=colour if face % 2 else "paper", line=0.2)
        label = around(polar(middle, radius - 0.85 * letter, wedge * face), 2 * letter)
        artist.write(wheel, str(face + 1), label, Style(letter / MM_PER_POINT, "heading"))
    wheel.circle(middle, radius, line=BOLD_LINE)
    wheel.circle(middle, 0.12 * radius, fill="paper", line=0.2)
    wheel.circle(middle, 0.6, fill="ink", stroke=None)
    return wheel


def spun_dice(dice: Iterable[int | str]) -> list[int]:
    """The dice that get a spinner, since a family may lack them. A d100 is two spins of a d10."""
    numbered = {10 if faces == 100 else faces for faces in dice if isinstance(faces, int)}
    return sorted(faces for faces in numbered - {2, 6} if faces <= MOST_FACES)
