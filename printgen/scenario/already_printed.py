"""What a family has on paper from earlier nights, as `printgen next` writes it down."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from pydantic import Field

from printgen.core import limits
from printgen.core.game import Character
from printgen.core.model import Model, Name, Names

_STAMP_DIGITS = 6


class AlreadyPrinted(Model):
    games: Names = ()
    """The games whose guide they have."""
    tables: Names = ()
    """The roll tables that they have."""
    cards: dict[Name, Annotated[int, Field(ge=0, le=limits.CARDS)]] = Field(default_factory=dict)
    """How many they have of each card."""
    heroes: dict[Name, Name] = Field(default_factory=dict)
    """A stamp of each hero. Once a hero no longer matches it, their sheet is printed."""
    new_sheets: Names = ()
    """The heroes whose sheets are printed all the same."""

    def is_unchanged(self, character: Character) -> bool:
        return self.heroes.get(character.name) == stamp(character)


def stamp(character: Character) -> str:
    """It changes when anything on the hero's sheet does, but not when their folder moves."""
    keys = character.model_dump(mode="json", exclude_defaults=True)
    keys["portrait"] = character.portrait and Path(character.portrait).name
    return sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:_STAMP_DIGITS]
