"""One of a game night's characters."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from printgen.core.findings import Keys
from printgen.core.game import AnyRolePlayingGame, Character


@dataclass(frozen=True)
class Member:
    """A character, with everything random rolled, in its game."""

    game: AnyRolePlayingGame
    character: Any
    at: Keys
    """The way to the character in the scenario."""
    was_random: bool = False

    @cached_property
    def printed(self) -> Any:
        """The character as pages are given it."""
        return self.game.printed(self.character)

    @property
    def plays(self) -> bool:
        character: Character = self.character
        return character.sheet != "card"


def likeliest(chances: Sequence[tuple[Member, Fraction]]) -> list[Member]:
    """Those who share the best chance, unless nobody has any."""
    highest = max((chance for _, chance in chances), default=0)
    return [member for member, chance in chances if chance == highest > 0]
