"""Every role-playing game, by the `system` that files name it with."""

from pkgutil import resolve_name

from printgen.rules.game import AnyGame

_REGISTERED = [
    "printgen.rules.sips:Sips",
    "printgen.rules.rocket_house:RocketHouse",
    "printgen.rules.chop_chop:ChopChop",
]

GAMES: dict[str, type[AnyGame]] = {game.system: game for game in map(resolve_name, _REGISTERED)}
