"""What the layout of every game's character sheet starts from."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from printgen.core.game import Character
from printgen.render.flow.layout import GAP, RUNNING_HEAD, Layout
from printgen.render.printer import Printer

_NAME_PLATE = 21


class HeroSheet(Layout):
    portrait_width: float = 64

    def __init__(self, printer: Printer, character: Character) -> None:
        super().__init__(printer)
        self._character: Any = character
        self._blank = printer.settings.blank

    @property
    def portrait_column(self) -> float:
        return self.portrait_width + GAP

    @property
    def beside(self) -> float:
        """The width that the portrait leaves."""
        return self._page.width - self.portrait_column

    @property
    def facts(self) -> Sequence[tuple[str, str | None]]:
        """Labels and values to follow the player's name."""
        return ()

    @cached_property
    def name_height(self) -> float:
        """A long name shrinks to one line, and a longer one goes on to more."""
        if self._blank:
            return self._pt(_NAME_PLATE)
        facts = [(self._artist.words("kit").sheet.player, self._character.player), *self.facts]
        beneath = "   ".join(f"{label} {value or 'm' * 6}" for label, value in facts)
        name = self._height(self._character.name, self.beside - 2, 16, "heading")
        return max(name, self._pt(14)) + self._height(beneath, self.beside, role="bold") + 2.3

    @property
    def _later_page(self) -> float:
        """The height of a page that has the hero's name at its head."""
        return self._page.height - RUNNING_HEAD
