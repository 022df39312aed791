"""Every role-playing game, by the `system` that files name it with."""

from typing import Any

from printgen.rules import chop_chop, rocket_house, sips
from printgen.rules.game import Game

_REGISTERED: list[type[Game[Any, Any, Any]]] = [
    sips.Sips,
    rocket_house.RocketHouse,
    chop_chop.ChopChop,
]

GAMES = {game.system: game for game in _REGISTERED}
