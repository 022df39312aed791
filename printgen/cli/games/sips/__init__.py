"""SIPS at the command line."""

from printgen.cli.games.sips.chances import character_odds, odds
from printgen.cli.games.sips.rolling import roll

__all__ = ["character_odds", "odds", "roll"]
