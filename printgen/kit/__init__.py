"""Chooses the parts of a kit, renders them and binds them."""

from printgen.core.registry import GAMES

CERTIFICATE = "certificate"
"""The name of a game's own certificate among its parts. It has no file, but ends the guide."""
_OF_GAMES = [name for game in GAMES.values() for name in game.parts if name != CERTIFICATE]
_PARTS = ["guide", "map", "sheets", "consequences", "decks", *_OF_GAMES, "tables", "dice"]
PART_NAMES = tuple(dict.fromkeys(_PARTS))
"""In the order in which they are bound."""
FLOWING_PARTS = ("guide", "tables")
