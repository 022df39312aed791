"""One of a game night's characters."""

from dataclasses import dataclass
from typing import Any

from printgen.rules.findings import Keys
from printgen.rules.game import AnyGame, Character


@dataclass(frozen=True)
class Member:
    """A character, with everything random rolled, in its game."""

    game: AnyGame
    character: Any
    at: Keys
    """The way to the character in the scenario."""
    was_random: bool = False

    @property
    def plays(self) -> bool:
        character: Character = self.character
        return character.sheet != "card"
