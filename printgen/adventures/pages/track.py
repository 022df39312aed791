"""The row of tokens at the foot of a map, with a flag where each ending is earned."""

import math
from collections.abc import Sequence

from printgen.adventures.fitted import FittedEnding, Track
from printgen.adventures.pages.pictures import to_colour_in
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, Style
from printgen.render.pieces.labels import write_label

ENDING_HUES = ("yellow", "blue", "green", "purple", "red", "orange")
"""The hue of each ending, the best first, here and in the storybook."""
_GAP = 4  # above the panel
_NAMES = 9
_RIM = 2
_LARGEST_TOKEN, _SMALLEST_TOKEN = 21, 12
_NUMBER = 5.4


def _grid(track: Track, width: float) -> tuple[int, int, float]:
    """How many tokens there are across and down, and their size."""
    down = math.ceil(track.length * _SMALLEST_TOKEN / width)
    across = math.ceil(track.length / down)
    return across, down, min(_LARGEST_TOKEN, width / across)


def track_height(track: Track, width: float) -> float:
    """The height that a track takes on a map."""
    _, down, size = _grid(track, width)
    return _GAP + _NAMES + down * size + 2 * _RIM


def draw_track(
    artist: Artist,
    on: Drawing,
    box: Box,
    track: Track,
    endings: Sequence[FittedEnding],
) -> None:
    """Draws the tokens to colour in, each ringed in the hue of the ending that it earns."""
    panel = box.cut_top(_GAP)[1]
    on.rect(panel, 5, fill="paper", line=BOLD_LINE)
    names, room = panel.inset(_RIM).cut_top(_NAMES)
    earned = [ending for ending in endings if ending.at_least is not None]
    steps = list(zip(earned, ENDING_HUES, strict=False))
    title, *flags = names.cut_top(_NAMES - 1)[0].grid(len(steps) + 1, gap=1.5)
    write_label(artist, on, track.name, title, Style(15, "heading", leading=1))
    for (ending, hue), flag in zip(reversed(steps), flags, strict=True):
        _flag(artist, on, flag, ending, hue)
    across, down, size = _grid(track, room.width)
    token = to_colour_in(artist.icon(track.icon))
    for count, cell in enumerate(room.grid(across, down)[: track.length], start=1):
        hue = next(hue for ending, hue in steps if count >= (ending.at_least or 0))
        ring = around(cell.centre, size - 1.4)
        on.rect(ring, size, fill=hue)
        on.rect(ring.inset(0.08 * size), size, fill="paper", stroke=None)
        on.fit(token, ring.inset(0.19 * size))
        if any(ending.at_least == count for ending, _ in steps):
            _number(artist, on, Box(ring.x - 0.5, ring.y - 0.3, _NUMBER, _NUMBER), count, hue)


def _flag(artist: Artist, on: Drawing, box: Box, ending: FittedEnding, hue: str) -> None:
    on.rect(box, box.height, fill=f"{hue}-pale")
    number, name = box.cut_left(box.height)
    _number(artist, on, number, ending.at_least or 0, hue)
    style = Style(CHILD_PT, "heading", leading=0.95)
    write_label(artist, on, ending.name, name.inset(1.2, 0.4), style)


def _number(artist: Artist, on: Drawing, box: Box, number: int, hue: str) -> None:
    on.rect(box, box.height, fill=hue)
    write_label(artist, on, str(number), box.inset(0.3), Style(CHILD_PT + 1, "heading", leading=1))
