"""A sheet of paper, and the part of it that a home printer reaches."""

from dataclasses import dataclass

from printgen.core.print_settings import PrintSettings
from printgen.graphics.geometry import Box

SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
FOOTER = 4


@dataclass(frozen=True)
class Paper:
    width: float
    height: float
    safe: Box

    @property
    def room(self) -> Box:
        """The safe area above the footer."""
        return self.safe.cut_top(self.safe.height - FOOTER)[0]

    @property
    def footer(self) -> Box:
        return self.safe.cut_top(self.safe.height - FOOTER)[1]


def portrait(settings: PrintSettings) -> Paper:
    (width, height), margins = SIZES[settings.paper], settings.margins
    safe = Box(margins.sides, margins.top, width - 2 * margins.sides, height - margins.top - margins.foot)
    return Paper(width, height, safe)
