"""What a family had on paper, as `printgen next` wrote it down before there was a journal."""

from typing import Annotated

from pydantic import Field

from printgen.core import limits
from printgen.core.model import Model, Name, Names


class AlreadyPrinted(Model):
    """The section of that name. Only `journal/migration` reads it."""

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
