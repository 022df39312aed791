"""SIPS at the command line."""

from printgen.cli.games.sips.chances import character_odds, odds
from printgen.cli.games.sips.interview import ask
from printgen.cli.games.sips.rolling import roll

__all__ = ["ask", "character_odds", "odds", "roll"]
