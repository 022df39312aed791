"""Chooses what to print, binds it and writes it."""

PART_NAMES = ("guide", "sheets", "consequences", "pirate-cards", "board", "tokens", "tables", "dice")
FLOWING_PARTS = ("guide", "sheets", "tables")
