"""What the face of every card shares: its frame, and how large things are inside it."""

from printgen.decks.sheets import INSIDE_THE_CUT
from printgen.graphics.geometry import Box
from printgen.render.printer import CARD_SIZES

CORNER = 4
PADDING = 2
SMALLEST_PICTURE = 18
_TAROT_SCALE = 1.25


class CardFrame:
    """The frame of a card of one size, and the scale of what is inside it."""

    def __init__(self, size: tuple[float, float]) -> None:
        self.size = size
        self.frame = Box(0, 0, *size).inset(INSIDE_THE_CUT)
        self.width = self.frame.width - 2 * PADDING
        """Of a line of words."""
        self.is_mini = size == CARD_SIZES["mini"]
        self.scale = _TAROT_SCALE if size == CARD_SIZES["tarot"] else 1
