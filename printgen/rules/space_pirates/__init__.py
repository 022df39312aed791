"""Space Pirates: a family's settings become a `Setup`, which is both printed and playtested."""

from printgen.rules.space_pirates.book import Book, Presets
from printgen.rules.space_pirates.deck import Card
from printgen.rules.space_pirates.settings import Numbers, Settings, Variants
from printgen.rules.space_pirates.setup import Astronaut, Setup, Tokens, set_up
from printgen.rules.space_pirates.ship import CONSOLES, Airlock, Cell, Edge, Kind, Room, Ship, Side

__all__ = [
    "CONSOLES",
    "Airlock",
    "Astronaut",
    "Book",
    "Card",
    "Cell",
    "Edge",
    "Kind",
    "Numbers",
    "Presets",
    "Room",
    "Settings",
    "Setup",
    "Ship",
    "Side",
    "Tokens",
    "Variants",
    "set_up",
]
