"""The two-axis dice pool game from the column Tales from the Rocket House."""

from printgen.rules.rocket_house.game import RocketHouse

__all__ = ["RocketHouse"]
