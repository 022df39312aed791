"""Keeps a game's guide to one page, whatever the paper, the margins and the length of a translation."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from functools import cached_property

from printgen.inputs.content import Words
from printgen.render.flow.layout import Layout, within
from printgen.render.flow.shared_lengths import spun_dice
from printgen.render.printer import Printer

_SMALLEST_PT, _LARGEST_PT = 8, 11.5
_LETTER_AREA = 0.118
"""The square millimetres that a letter of 1 pt type takes, with its share of ragged line ends."""
_SPINNER_PANEL = 19
_SHORT_PAGE = 254


class GuidePage(Layout, ABC):
    def __init__(self, printer: Printer, dice: Collection[int | str]) -> None:
        super().__init__(printer)
        self._dice = dice

    @property
    @abstractmethod
    def _pictures(self) -> float:
        """The height that the page would have with no paragraphs or spinners on it."""

    @abstractmethod
    def _wording(self) -> Iterable[object]:
        """The paragraphs, as text or as sections of wording."""

    @property
    def has_spinners(self) -> bool:
        return bool(spun_dice(self._dice))

    @property
    def spinner(self) -> float:
        return self._grown(30)

    def _grown(self, size: float) -> float:
        """A picture is a little larger on a tall page."""
        return size + within(0, (self._page.height - _SHORT_PAGE) / 9, 2)

    @cached_property
    def type_size(self) -> float:
        if self._large:
            return self._pt(10.5)
        spinners = self.spinner + _SPINNER_PANEL if self.has_spinners else 0
        area = max(self._page.height - self._pictures - spinners, 0) * (self._page.width - 16)
        size = math.sqrt(area / (_LETTER_AREA * _letters(list(self._wording()))))
        return within(_SMALLEST_PT, math.floor(4 * size) / 4, _LARGEST_PT)


def _letters(wording: object) -> int:
    if isinstance(wording, Words):
        return sum(_letters(wording[key]) for key in wording)
    return sum(map(_letters, wording)) if isinstance(wording, list) else len(str(wording))
