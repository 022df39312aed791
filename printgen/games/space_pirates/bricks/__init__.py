"""Wordless steps for building a Space Pirates ship from toy bricks, and floor tiles to lay in it."""

from printgen.games.space_pirates.bricks.pages import brick_pages

__all__ = ["brick_pages"]
