"""Chooses the parts of a kit, renders them and binds them."""

from printgen.core.registry import GAMES

CERTIFICATE = "certificate"
"""Among a game's parts, its own certificate. It is no file of its own, but ends the guide if it is asked for."""
_OF_GAMES = [name for game in GAMES.values() for name in game.parts if name != CERTIFICATE]
PART_NAMES = tuple(dict.fromkeys(["guide", "map", "sheets", "consequences", "decks", *_OF_GAMES, "tables", "dice"]))
"""In the order in which they are bound."""
FLOWING_PARTS = ("guide", "sheets", "tables")
