"""What laying out a page needs: the paper, the family's print settings and the footer."""

from dataclasses import dataclass
from functools import cached_property

from printgen.core.print_settings import PrintSettings
from printgen.core.tables import Table
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.paper import Paper, portrait
from printgen.graphics.qr import table_code

CARD_SIZES = {"poker": (63.5, 88.9), "bridge": (57.2, 88.9), "mini": (44.5, 63.5), "tarot": (69.9, 120.7)}


@dataclass(frozen=True, eq=False)
class Printer:
    artist: Artist
    settings: PrintSettings
    title: str
    seed: int

    @cached_property
    def paper(self) -> Paper:
        return portrait(self.settings)

    @cached_property
    def footer(self) -> str:
        return self.artist.words("kit")("footer", title=self.title, seed=self.seed)

    @property
    def card_size(self) -> tuple[float, float]:
        """Large print takes the largest cards, unless the family chose a size."""
        settings = self.settings
        is_chosen = "card_size" in settings.model_fields_set or not settings.large_print
        return CARD_SIZES[settings.card_size if is_chosen else "tarot"]

    def code(self, table: Table) -> Drawing | None:
        """A table's QR code with its quiet zone: place it unscaled. None if the table is too long for one."""
        letter = self.artist.words("kit")("die", faces="")
        is_a_letter = len(letter.encode()) == 1  # any more might not fit in the code
        return table_code(table, self.settings.base_url, letter if is_a_letter else "d")
