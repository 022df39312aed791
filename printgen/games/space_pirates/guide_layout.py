"""The lengths of Space Pirates' pages in the guide. They go by the whole page, whatever stands at its top."""

from collections.abc import Collection
from typing import NamedTuple

from printgen.graphics.drawing import Drawing
from printgen.render.flow.layout import Layout
from printgen.render.flow.shared_lengths import spun_dice
from printgen.render.printer import Printer

_SHORT_PAGE, _TALL_PAGE = 245, 265
_SHIP_MARGIN, _STARTER_SHIP_MARGIN = 3, 4
_TILE_RIM = 6
_DICE_ROW = 4.8  # times the width of one die


class ShipWidths(NamedTuple):
    picture: float
    column: float


class StarterHeights(NamedTuple):
    """Of the pictures in each kind of row."""

    walk: float
    deed: float
    card: float
    block: float


class _PiratePage(Layout):
    @property
    def _is_tall(self) -> bool:
        return self._page.height > _TALL_PAGE


class ReadyLayout(_PiratePage):
    def __init__(self, printer: Printer, ship: Drawing, dice: Collection[int], has_variants: bool) -> None:
        super().__init__(printer)
        self._ship, self._dice = ship, dice
        self._is_tight = has_variants or self._page.height < _SHORT_PAGE

    @property
    def spinner(self) -> float:
        if self._is_tight:
            return 32
        return 42 if self._page.height < _TALL_PAGE else 52

    @property
    def ship(self) -> ShipWidths:
        width = self._growth * self._ship.width
        return ShipWidths(width, width + _SHIP_MARGIN)

    @property
    def _growth(self) -> float:
        """The ship grows into the room that spinners and special rules would take."""
        if self._large:
            return 1.35
        if self._is_tight or spun_dice(self._dice):
            return 1
        return 1.25 if self._is_tall else 1.15


class RulesLayout(_PiratePage):
    @property
    def picture(self) -> float:
        if self._large:
            return 19
        return 15 if self._is_tall else 12

    @property
    def console_height(self) -> float:
        return 0.75 * self.picture

    @property
    def die(self) -> float:
        return self.picture - 2

    def tile_width(self, across: int) -> float:
        return self._page.width / across - _TILE_RIM


class StarterReadyLayout(_PiratePage):
    def __init__(self, printer: Printer, ship: Drawing) -> None:
        super().__init__(printer)
        self._ship = ship

    @property
    def ship(self) -> ShipWidths:
        width = self._ship.width * (1.2 if self._is_tall else 1.05)
        return ShipWidths(width, width + _STARTER_SHIP_MARGIN)


class StarterRulesLayout(_PiratePage):
    @property
    def heights(self) -> StarterHeights:
        if self._is_tall:
            return StarterHeights(walk=25, deed=31, card=37, block=27)
        return StarterHeights(walk=21, deed=26, card=33, block=23)

    def dice_width(self, die: float) -> float:
        return _DICE_ROW * die
