"""Wordless steps for building the ships from toy bricks, and floor tiles to lay in them."""

from printgen.games.space_pirates.bricks.pages import brick_pages

__all__ = ["brick_pages"]
