"""A sheet of paper, and the part of it that a home printer reaches."""

from dataclasses import dataclass

from printgen.core.print_settings import PrintSettings
from printgen.graphics.geometry import Box

SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
FOOTER = 4
DUPLEX_TOP = 13  # to turn a sheet over, many inkjets grip its top as they do its foot


@dataclass(frozen=True)
class Paper:
    """A sheet's size, and the `safe` area that a printer reaches."""

    width: float
    height: float
    safe: Box

    @property
    def room(self) -> Box:
        """The safe area above the footer."""
        return self.safe.cut_top(self.safe.height - FOOTER)[0]

    @property
    def footer(self) -> Box:
        """The strip at the foot of the safe area."""
        return self.safe.cut_top(self.safe.height - FOOTER)[1]


def portrait(settings: PrintSettings) -> Paper:
    """The upright paper that the print settings ask for."""
    (width, height), margins = SIZES[settings.paper], settings.margins
    is_two_sided = settings.backs == "duplex" and "top" not in margins.model_fields_set
    top = DUPLEX_TOP if is_two_sided else margins.top
    safe = Box(margins.sides, top, width - 2 * margins.sides, height - top - margins.foot)
    return Paper(width, height, safe)
