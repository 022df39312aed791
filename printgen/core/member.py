"""One of a game night's characters."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from printgen.core.findings import Keys
from printgen.core.game import AnyRolePlayingGame, Character, SheetStyle
from printgen.core.print_settings import PrintSettings


@dataclass(frozen=True)
class Member:
    """A character, with everything random rolled, in its game."""

    game: AnyRolePlayingGame
    character: Any
    at: Keys
    """The way to the character in the scenario."""
    was_random: bool = False
    """Whether some of it was left to chance where it is typed."""
    id: str | None = None
    """Its identity in the journal, if it has been recorded."""
    replaces: str | None = None
    """The identity of an earlier roll, which a new seed has thrown back."""

    @cached_property
    def printed(self) -> Any:
        """The character as pages are given it."""
        return self.game.printed(self.character)

    def sheet_style(self, settings: PrintSettings) -> SheetStyle:
        """The kind of sheet that they get. A blank one is never a small card."""
        style: SheetStyle = self.character.sheet or settings.sheet
        return "words" if style == "card" and settings.blank else style

    @property
    def plays(self) -> bool:
        """Whether somebody plays them. A character on a small card is only met."""
        character: Character = self.character
        return character.sheet != "card"


def likeliest(chances: Sequence[tuple[Member, Fraction]]) -> list[Member]:
    """Those who share the best chance, unless nobody has any."""
    highest = max((chance for _, chance in chances), default=0)
    return [member for member, chance in chances if chance == highest > 0]
