"""The lengths of Space Pirates' pages in the guide. Pictures and type grow until a page is full."""

from collections.abc import Collection, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from printgen.core.sequences import batched
from printgen.games.space_pirates.board import ship_picture
from printgen.games.space_pirates.guide_words import set_up_steps, story, variants_in_force
from printgen.games.space_pirates.pieces.pictures import wording
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.games.space_pirates.rules.roster import Astronaut
from printgen.graphics.drawing import Drawing
from printgen.render.flow.layout import GAP, PANEL_RIM, SLACK, Layout, within
from printgen.render.flow.shared_lengths import spun_dice
from printgen.render.printer import Printer

_PANEL_SIDES = 7.1
_MASTHEAD, _HEADING, _STEP_GAP = 21, 7.5, 1.4
_WIDE_FORECAST, _NARROW_FORECAST = 32, 41
_VARIANTS_RIM, _VARIANT_PICTURE = 8.2, 9.5
_SPINNER_RIM, _SPINNERS_HEADING, _SPINNER_LABEL, _SPINNERS_ACROSS = 1.5, 12, 7.5, 3
_SPINNERS_PANEL, _BESIDE_A_SPINNER = 112, 56
_LEAST_FORECAST_WIDTH = 79
_SHIP_MARGIN, _STEP_MARGIN = 3, 2.5
_MOST_SHIP_SHARE = 0.56  # of the page's width
_STARTER_PANELS = 117  # what the starter game's first page needs besides its ship and its story's words
_STARTER_STORY_PT = 12
_SHORT_PAGE, _SHORT_TO_A4 = 240, 32
_CREW_WORDS, _CREW_PICTURES = 142, 6.2  # the crew's page needs this height, and this many times a picture's
_TILE_RIM = 6
_CONSOLE_ROW = 3.45  # times the height of its pictures
_DICE_ROW = 4.8  # times the width of one die


class ReadySizes(NamedTuple):
    ship_zoom: float
    step_picture: float
    spinner: float
    text_pt: float
    story_pt: float


_LARGE_PRINT = ReadySizes(1.35, 10, 42, 10.5, 11.5)
_ROOMIEST_FIRST = (
    ReadySizes(1.55, 14, 56, 12.5, 13.5),
    ReadySizes(1.45, 13, 56, 12, 13),
    ReadySizes(1.4, 13, 52, 12, 12.5),
    ReadySizes(1.35, 12, 50, 11.5, 12.5),
    ReadySizes(1.3, 12, 46, 11.5, 12),
    ReadySizes(1.25, 11, 44, 11, 12),
    ReadySizes(1.15, 10, 42, 11, 11.5),
    ReadySizes(1, 10, 38, 11, 11.5),
    ReadySizes(1, 10, 32, 10.5, 11.5),
    ReadySizes(1, 9, 32, 10, 10.5),
)


class ShipWidths(NamedTuple):
    picture: float
    column: float


class StarterHeights(NamedTuple):
    """Of the pictures in each kind of row."""

    walk: float
    deed: float
    card: float
    block: float


class ReadyLayout(Layout):
    """The first page of either game."""

    shared_spinner = 30
    """The size of each, where there are several."""

    def __init__(self, printer: Printer, game: SpacePirates, crew: Sequence[Astronaut], dice: Collection[int]) -> None:
        super().__init__(printer)
        assert game.setup
        self._setup, self._dice = game.setup, dice

    @cached_property
    def sizes(self) -> ReadySizes:
        if self._large:
            return _LARGE_PRINT
        fitting = (sizes for sizes in _ROOMIEST_FIRST if self._needs(sizes) <= self._page.height - SLACK)
        return next(fitting, _ROOMIEST_FIRST[-1])

    @property
    def spinner(self) -> float:
        return self._spinner(self.sizes)

    def _spinner(self, sizes: ReadySizes) -> float:
        return min(sizes.spinner, self.spinners_width - _BESIDE_A_SPINNER)

    @property
    def spinners_width(self) -> float:
        """Of their panel. On a narrow page one spinner gives way to the forecast, which would otherwise grow tall."""
        if len(spun_dice(self._dice)) > 1:
            return _SPINNERS_PANEL
        return min(_SPINNERS_PANEL, self._page.width - GAP - _LEAST_FORECAST_WIDTH)

    @property
    def step_column(self) -> float:
        return self.sizes.step_picture + _STEP_MARGIN

    @property
    def ship(self) -> ShipWidths:
        zoom = self._starter_zoom if self._setup.is_starter else self.sizes.ship_zoom
        width = zoom * self._ship.width if self._large else self._ship_width(zoom)
        return ShipWidths(width, width + _SHIP_MARGIN)

    @cached_property
    def _ship(self) -> Drawing:
        return ship_picture(self._artist, self._setup)

    @property
    def _starter_zoom(self) -> float:
        if self._large:
            return 1.2
        free = self._page.height - _STARTER_PANELS - self._story_height(_STARTER_STORY_PT)
        return within(1, free / self._ship.height, _ROOMIEST_FIRST[0].ship_zoom)

    def _ship_width(self, zoom: float) -> float:
        """A wide ship leaves room for the steps beside it."""
        return within(self._ship.width, zoom * self._ship.width, _MOST_SHIP_SHARE * self._page.width)

    @property
    def _inside(self) -> float:
        return self._page.width - _PANEL_SIDES

    def _needs(self, sizes: ReadySizes) -> float:
        opening = _HEADING + self._story_height(sizes.story_pt)
        panels = opening, self._set_up_height(sizes), self._foot_height(sizes)
        return _MASTHEAD + sum(GAP + PANEL_RIM + panel for panel in panels) + self._variants_height

    def _story_height(self, size: float) -> float:
        return self._height(story(self._artist, self._setup), self._inside, size)

    def _set_up_height(self, sizes: ReadySizes) -> float:
        say, ship_width = wording(self._artist).guide, self._ship_width(sizes.ship_zoom)
        column = self._inside - ship_width - _SHIP_MARGIN
        height = self._height(say.steps("title", ship=self._setup.ship.name), column, 14, "heading")
        for _, text in set_up_steps(say, self._setup):
            words = self._height(text, column - sizes.step_picture - _STEP_MARGIN, sizes.text_pt, leading=1.13)
            height += _STEP_GAP + max(sizes.step_picture, words)
        return max(height, self._ship.height * ship_width / self._ship.width)

    def _foot_height(self, sizes: ReadySizes) -> float:
        """Of the forecast, and any spinners beside it."""
        count = len(spun_dice(self._dice))
        if not count:
            return _WIDE_FORECAST
        if count == 1:
            return max(_NARROW_FORECAST, _SPINNER_RIM + self._spinner(sizes))
        return _SPINNERS_HEADING + ceil(count / _SPINNERS_ACROSS) * (self.shared_spinner + _SPINNER_LABEL)

    @property
    def _variants_height(self) -> float:
        rows = list(batched([f"{one.name}: {one.text}" for one in variants_in_force(self._setup)], 3))
        words = (self._tallest(row, self._inside / len(row) - _VARIANT_PICTURE, 9.5) for row in rows)
        return GAP + _VARIANTS_RIM + sum(max(_VARIANT_PICTURE, height) for height in words) if rows else 0


class _RulesPage(Layout):
    def _between(self, least: float, most: float) -> float:
        """`least` on a page that wide margins have made short, and `most` on A4."""
        return within(least, least + (most - least) * (self._page.height - _SHORT_PAGE) / _SHORT_TO_A4, most)


class RulesLayout(_RulesPage):
    @property
    def picture(self) -> float:
        """On the pirates' page, which has more words than the crew's."""
        return 19 if self._large else self._between(12, 15)

    @property
    def crew_picture(self) -> float:
        return 19 if self._large else within(12, (self._page.height - _CREW_WORDS) / _CREW_PICTURES, 18.5)

    @property
    def console_height(self) -> float:
        return 0.75 * self.crew_picture

    @property
    def console_width(self) -> float:
        return 40 if self._large else _CONSOLE_ROW * self.console_height

    @property
    def die(self) -> float:
        return self.picture - 2

    def tile_width(self, across: int) -> float:
        return self._page.width / across - _TILE_RIM


class StarterRulesLayout(_RulesPage):
    @property
    def heights(self) -> StarterHeights:
        between = self._between
        return StarterHeights(walk=between(21, 26), deed=between(26, 33), card=between(33, 39), block=between(23, 29))

    def dice_width(self, die: float) -> float:
        return _DICE_ROW * die
