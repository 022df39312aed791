"""The lengths in the macros and styles that pages share. Templates know them as `lengths`."""

from collections.abc import Iterable
from typing import NamedTuple

from printgen.render.flow.layout import RUNNING_HEAD, Layout
from printgen.render.flow.small_cards import CardGrid
from printgen.render.pieces.spinner import MOST_FACES

_USUAL_WIDTH = 194


def spun_dice(dice: Iterable[int | str]) -> list[int]:
    """Those that a family may lack. A d100 is two spins of a d10."""
    needed = {10 if faces == 100 else faces for faces in dice if isinstance(faces, int)} - {2, 6}
    return sorted(faces for faces in needed if faces <= MOST_FACES)


class Portrait(NamedTuple):
    inside: float
    picture_width: float
    picture_height: float
    above_prompt: float


class SharedLengths(Layout):
    banner_picture = 20
    running_head = RUNNING_HEAD

    @property
    def foot_margin(self) -> float:
        return self._printer.paper.height - self._page.bottom

    @property
    def headed_margin(self) -> float:
        """The top margin of a page that has a name at its head."""
        return self._page.y + RUNNING_HEAD

    @property
    def banner_title(self) -> float:
        return self._page.width - self.banner_picture

    @property
    def squeeze(self) -> float:
        """On a page narrowed by wide margins, words wrap and take about this much more of its height."""
        return max(_USUAL_WIDTH - self._page.width, 0) * 0.65

    @property
    def cards(self) -> CardGrid:
        return CardGrid(self._printer)

    def tick(self, size: float) -> float:
        return size - 1

    def spare_die(self, kept: float) -> float:
        return 0.55 * kept

    def portrait(self, width: float, height: float) -> Portrait:
        return Portrait(height - 2, width - 5, height - 6, height - 23)

    def name_line(self, width: float) -> float:
        return width - self._width(self._artist.words("kit").sheet.name, 16, "heading") - 4

    def spinners(self, width: float, largest: float) -> tuple[float, float]:
        """The width of their row, and the size of each at most. In large print they take two rows."""
        return (2 * width, 1.5 * largest) if self._large else (width - 8, largest)
