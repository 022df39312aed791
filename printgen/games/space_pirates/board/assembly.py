"""The panel that shows how the tiles go together: a small map, and the steps."""

from functools import partial

from printgen.games.space_pirates.board.labels import Labeller
from printgen.games.space_pirates.board.packing import Panel
from printgen.games.space_pirates.board.tiling import TAB, letter
from printgen.games.space_pirates.board.tracks import titled
from printgen.games.space_pirates.pieces.pictures import number_disc, on_plan
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around, union
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style

_MAP = 46
_MAP_SQUARE = 4
_STEPS_WIDTH = 52
_WHERE = "the board's labels"


def assembly_panel(labeller: Labeller, outline: Drawing) -> Panel:
    """The panel that shows how the tiles join. `outline` is the ship with no lettering."""
    artist, whole = labeller.artist, union(tile.box for tile in labeller.tiles)
    scale = max(_MAP / max(whole.width, whole.height), _MAP_SQUARE / labeller.grid.side)
    width = whole.width * scale + artist.enlarged(_STEPS_WIDTH) + 10
    height = max(artist.enlarged(_MAP), whole.height * scale) + 4
    return Panel(width, height, partial(_draw, labeller, outline, whole))


def _draw(labeller: Labeller, outline: Drawing, whole: Box, width: float, height: float) -> Drawing:
    artist, panel = labeller.artist, Drawing(width, height)
    panel.rect(panel.box.inset(0.3), 4, fill="paper")
    inside = panel.box.inset(2)
    scale = min(
        (inside.width - artist.enlarged(_STEPS_WIDTH) - 6) / whole.width,
        inside.height / whole.height,
    )
    plan, words = inside.cut_left(whole.width * scale + 4)
    panel.fit(outline, on_plan(outline.box, whole, plan, scale))
    tiles = [on_plan(tile.box, whole, plan, scale) for tile in labeller.tiles]
    for box in tiles:
        panel.rect(box, line=0.3)
    for index, box in enumerate(tiles):
        size = max(_MAP_SQUARE, min(7, box.width, box.height))
        number_disc(artist, panel, letter(index), around(box.centre, size), "yellow")
    _steps(labeller, panel, around(words.centre, words.width - 2, min(words.height, 1.3 * _MAP)))
    return panel


def _steps(labeller: Labeller, on: Drawing, box: Box) -> None:
    artist, say = labeller.artist, labeller.say
    steps = list(say.steps)
    if _has_thin_tab(labeller):
        steps.insert(-1, say.margin_step)
    rest = titled(artist, on, say.title, box, artist.enlarged(7))
    is_wide = rest.width > 2 * _STEPS_WIDTH
    places = rest.grid(len(steps), 1, 3) if is_wide else rest.grid(1, len(steps))
    style = Style(
        artist.enlarged(CHILD_PT),
        align="centre" if is_wide else "left",
        floor=SMALLEST_PT,
        leading=1.05,
    )
    for step, place in zip(steps, places, strict=True):
        icon, words = place.cut_top(place.height * 0.55) if is_wide else place.cut_left(9)
        is_ours = step.icon in say.drawn
        picture = artist.art(say.drawn[step.icon]) if is_ours else artist.icon(step.icon)
        on.fit(picture, icon.inset(min(icon.width, icon.height) / 8))
        artist.write(on, step.text, words, style, _WHERE)


def _has_thin_tab(labeller: Labeller) -> bool:
    """Whether most of any tab is in the margin, where it can't be printed."""
    windows = ((labeller.window(seam.under), seam.tab) for seam in labeller.seams)
    unseen = (max(tab.right - seen.right, tab.bottom - seen.bottom) for seen, tab in windows)
    return any(depth > TAB / 2 for depth in unseen)
