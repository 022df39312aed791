"""Random ships: a nose, a spine of halls, matching wings, and the store at the stern."""

from random import Random

from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.settings import ShipPlan

_WING_CONSOLES = ("weapons", "shields", "medical", "power")
# The rows between nose and stern: W has a room on either side, and | is the spine alone.
_BODIES = ("WWW", "WWWW", "WW|W", "W|WW", "|WWW", "WWW|", "WW|WW", "W|WWW", "WWW|W", "W|W|W")


def random_ship(dice: Random, content: PiratesContent) -> ShipPlan:
    """The plan of a ship that the dice choose."""
    body = dice.choice(_BODIES)
    consoles = dice.sample(_WING_CONSOLES, len(_WING_CONSOLES))
    plain_rooms = dice.sample(list(content.english.room_icons), len(content.room_icons))
    left, right = (_wing(body, pair, plain_rooms, dice) for pair in (consoles[:2], consoles[2:]))
    rows = [
        ". pilot .",
        *(f"{port} hall {starboard}" for port, starboard in zip(left, right, strict=True)),
    ]
    return ShipPlan(name=dice.choice(content.ship_names), map="\n".join([*rows, ". storage ."]))


def _wing(body: str, consoles: list[str], plain_rooms: list[str], dice: Random) -> list[str]:
    """One side of the ship, with an airlock and two consoles that don't touch."""
    rows = [row for row, shape in enumerate(body) if shape == "W"]
    apart = dice.choice(
        [(first, second) for first in rows for second in rows if second > first + 1],
    )
    rooms = dict(zip(apart, consoles, strict=True))
    rooms[dice.choice([row for row in rows if row not in rooms])] = "airlock"
    rooms |= {row: plain_rooms.pop() for row in rows if row not in rooms}
    return [rooms.get(row, ".") for row in range(len(body))]
