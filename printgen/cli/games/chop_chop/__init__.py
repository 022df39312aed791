"""Chop Chop at the command line."""

from printgen.cli.games.chop_chop.interview import ask
from printgen.cli.games.chop_chop.karma import character_odds, odds, roll

__all__ = ["ask", "character_odds", "odds", "roll"]
