"""What laying out a page needs: the paper, the family's print settings and the footer."""

from dataclasses import dataclass
from functools import cached_property

from printgen.core.print_settings import PrintSettings
from printgen.core.tables import Table
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.paper import Paper, portrait
from printgen.graphics.qr import table_code

CARD_SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.2, 88.9),
    "mini": (44.5, 63.5),
    "tarot": (69.9, 120.7),
}


@dataclass(frozen=True, eq=False)
class Printer:
    """An artist, with the print settings and what goes in each page's footer."""

    artist: Artist
    settings: PrintSettings
    title: str
    seed: int
    group: str = ""
    """The name of the table whose pages these are, at a party."""

    @cached_property
    def paper(self) -> Paper:
        """The sheet that pages are laid out on."""
        return portrait(self.settings)

    @cached_property
    def footer(self) -> str:
        """The line at the foot of every page."""
        footer = self.artist.words("kit")("footer", title=self.title, seed=self.seed)
        return self._with_group(footer)

    @property
    def short_footer(self) -> str:
        """The same without the title, for where that is too long."""
        return self._with_group(self.artist.words("kit")("short_footer", seed=self.seed))

    def _with_group(self, footer: str) -> str:
        return f"{self.group} · {footer}" if self.group else footer

    @property
    def card_size(self) -> tuple[float, float]:
        """A card's width and height. Large print takes the largest, unless a size was chosen."""
        settings = self.settings
        is_chosen = "card_size" in settings.model_fields_set or not settings.large_print
        return CARD_SIZES[settings.card_size if is_chosen else "tarot"]

    def code(self, table: Table) -> Drawing | None:
        """A table's QR code, to place unscaled, or None if the table is too long for one."""
        say = self.artist.words("kit")
        letter = say("die", faces="")
        is_a_letter = len(letter.encode()) == 1  # any more might not fit in the code
        return table_code(table, self.settings, say.language, letter if is_a_letter else "d")
