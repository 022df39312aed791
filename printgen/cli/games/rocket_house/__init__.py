"""Rocket House at the command line."""

from printgen.cli.games.rocket_house.chances import character_odds, odds
from printgen.cli.games.rocket_house.interview import ask
from printgen.cli.games.rocket_house.rolling import roll

__all__ = ["ask", "character_odds", "odds", "roll"]
