"""Chooses the parts of a kit, renders them and binds them."""

from printgen.core.registry import GAMES

_OF_GAMES = [name for game in GAMES.values() for name in game.parts]
PART_NAMES = tuple(dict.fromkeys(["guide", "sheets", "consequences", *_OF_GAMES, "tables", "dice"]))
"""In the order in which they are bound."""
FLOWING_PARTS = ("guide", "sheets", "tables")
