"""What the starter game is played with: its numbers, cells, trail of arrows and twelve cards."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Final, Literal, NamedTuple

from printgen.core.findings import Finding, warning
from printgen.games.space_pirates.rules.settings import Numbers, Settings, Variants
from printgen.games.space_pirates.rules.ship import Kind, Ship

WALK: Final = 3  # rooms in a turn
CELLS_TO_LOSE: Final = 3
MOST_CHILDREN: Final = 4
NUMBERS: Final = Numbers(
    crew_die=6, health=1, shields=0, pirates=3, pirate_shields=0, ships=1, ship_shields=0, ship_hull=5,
    store_cells=1, bridge_sections=1,
)  # fmt: skip
SETTABLE: Final = ("pirates", "ship_hull")
"""The only numbers that a family can change."""

Deed = Literal["raid", "run", "freeze", "nap", "jig", "parrot"]
_CELLS = 5
_RUNS = (1, 2, 3)
_ANTICS: tuple[Deed, ...] = ("freeze", "nap", "jig", "parrot")


class StarterCard(NamedTuple):
    deed: Deed
    room: int = 0
    """The room that a raid is on."""
    steps: int = 0
    """How many rooms each thief runs."""


def cell_rooms(ship: Ship) -> tuple[int, ...]:
    """One cell is in the store and in each kind of console. Medical has one only if another is missing."""
    kinds: list[Kind] = ["pilot", "weapons", "shields", "power", "storage", "medical"]
    return tuple(room.number for kind in kinds for room in ship.of_kind(kind)[:1])[:_CELLS]


def trail(ship: Ship) -> dict[int, int]:
    """A shortest way from every room to the first airlock, through halls where there is a choice."""
    dock = ship.airlocks[0].room
    steps = ship.distances(dock)
    return {
        room: 0 if room == dock else min(ways, key=lambda way: (steps[way], ship.kinds[way] != "hall"))
        for room, ways in ship.neighbours.items()
    }


def deck(cells: Sequence[int]) -> tuple[StarterCard, ...]:
    """A ship with fewer than five cells has some rooms raided twice."""
    raids = [StarterCard("raid", room=room) for room in islice(cycle(cells), _CELLS)]
    runs = [StarterCard("run", steps=steps) for steps in _RUNS]
    return (*raids, *runs, *map(StarterCard, _ANTICS))


def check(settings: Settings, crew: int) -> Iterator[Finding]:
    """A setting of the full game is left alone, so that a family can switch between the two."""
    if crew > MOST_CHILDREN:
        message = f"The starter game is made for up to {MOST_CHILDREN} children, so {crew} get only a few turns each."
        yield warning(("rules",), message, 'Let two share an astronaut, or write "rules: full".')
    unused = [key for key in Numbers.model_fields if key in settings.model_fields_set and key not in SETTABLE]
    unused += [key for key in Variants.model_fields if getattr(settings, key)]
    unused += ["difficulty"] * (settings.difficulty != "easy")
    for key in unused:
        yield warning((key,), f'"{key}" makes no difference to the starter game.', 'Remove it, or write "rules: full".')
