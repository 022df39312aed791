"""Cards and decks as plain data, which a game or a family fills in and `decks` draws."""

from dataclasses import dataclass, field

from printgen.core.appearance import Appearance
from printgen.core.findings import Keys


@dataclass(frozen=True)
class Card:
    """A card that a player keeps in front of them for a while.

    With no name, it is a blank to fill in.
    """

    name: str = ""
    icon: str | None = None
    effect: str = ""
    """What it does, in a few words."""
    badge: str = ""
    """The effect at a glance, such as "+2"."""
    text: str = ""
    question: str = ""
    box: str = ""
    """The caption of a box to write a number in."""
    tag: str = ""
    """The kind of card, where that needs saying."""
    colour: str | None = None
    picture: str | None = None
    """The file of a photo or drawing, shown in place of the icon."""
    scene: str | None = None
    """A picture from `art/figure/scenes`, shown in place of the icon that it was drawn for."""
    heroes: tuple[Appearance | None, ...] = ()
    """Who may be in the scene, the first choice first. None is the scene's own child."""
    burden: bool = False
    """Draws the badge as a weight to carry."""
    at: Keys = field(default=(), compare=False)
    """The way to its entry in the scenario, if it has one."""


@dataclass(frozen=True)
class Deck:
    """The cards of one of a game's decks, and the name and icon on their backs."""

    name: str
    icon: str
    cards: tuple[Card, ...]
    blank: Card | None = None
    """What fills the last sheet."""
    least_blanks: int = 0
    group: int = 0
    """The number of the table that it is for, at a party."""
