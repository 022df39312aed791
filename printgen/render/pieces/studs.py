"""The measures of toy bricks, in millimetres."""

from typing import Final

STUD: Final = 8
"""From the middle of one stud to the middle of the next."""
STUD_WIDTH: Final = 4.8
