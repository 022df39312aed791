"""The Space Pirates board: a family's ship on the stud grid, tiled over sheets, with its loose piece and tracks."""

from printgen.pieces.board.bricks import Bricks, bricks_needed
from printgen.pieces.board.picture import ship_picture
from printgen.pieces.board.sheets import board_pages

__all__ = ["Bricks", "board_pages", "bricks_needed", "ship_picture"]
