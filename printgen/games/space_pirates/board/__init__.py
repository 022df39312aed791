"""The board: a family's ship on the stud grid, tiled over sheets, and the pirates' ship."""

from printgen.games.space_pirates.board.courses import Bricks, bricks_needed
from printgen.games.space_pirates.board.picture import ship_picture
from printgen.games.space_pirates.board.sheets import board_pages

__all__ = ["Bricks", "board_pages", "bricks_needed", "ship_picture"]
