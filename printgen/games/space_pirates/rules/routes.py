"""The ways around a ship: the pirates' arrows, and the shortest walks."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Final

from printgen.games.space_pirates.rules.ship import Ship

BRIDGE: Final = 0
"""The place beyond an airlock's outer door."""


def red_arrows(ship: Ship) -> dict[int, int]:
    """For each room, the next on a shortest way to the first airlock's bridge."""
    return _arrows_to(ship, ship.airlocks[0].room)


def purple_arrows(ship: Ship) -> dict[int, int]:
    """For each room on the way from the first airlock to the second one's bridge, the next."""
    ahead = _arrows_to(ship, ship.airlocks[1].room)
    arrows, room = {}, ship.airlocks[0].room
    while room != BRIDGE:
        arrows[room] = ahead[room]
        room = ahead[room]
    return arrows


def arrows_to_go(arrows: dict[int, int]) -> dict[int, int]:
    """For each room, how many arrows lead from it on to the bridge."""
    counts = dict.fromkeys(arrows, 0)
    for start in arrows:
        room = start
        while room != BRIDGE:
            room = arrows[room]
            counts[start] += 1
    return counts


def _arrows_to(ship: Ship, dock: int) -> dict[int, int]:
    """Where two ways are as short, an arrow leads into a hall."""
    steps, arrows = ship.distances(dock), {dock: BRIDGE}
    for room, ways in ship.neighbours.items():
        if room != dock:
            arrows[room] = min(ways, key=lambda way: (steps[way], ship.kinds[way] != "hall"))
    return arrows


class Routes:
    """Shortest walks, each worked out the first time that it is needed."""

    def __init__(self, ship: Ship) -> None:
        self._neighbours = ship.neighbours
        self.steps_to: Callable[[int], dict[int, int]] = cache(ship.distances)
        self.towards: Callable[[int, int | frozenset[int]], list[int]] = cache(self._towards)
        self.walk: Callable[[int, int, int], int] = cache(self._walk)
        self.within: Callable[[int, int], list[int]] = cache(self._within)

    def nearest(self, room: int, goals: Iterable[int]) -> int:
        """The first of the goals that are fewest steps from a room."""
        return min(goals, key=self.steps_to(room).__getitem__)

    def _towards(self, room: int, to: int | frozenset[int]) -> list[int]:
        """Every next room that is a step closer to a room, or to a nearest of several, in order."""
        distances = [self.steps_to(goal) for goal in ([to] if isinstance(to, int) else to)]
        fewest = min(steps[room] for steps in distances)
        ways = self._neighbours[room]
        return [way for way in ways if any(steps[way] < fewest for steps in distances)]

    def _within(self, room: int, steps: int) -> list[int]:
        """The rooms that are at most so many steps away, with this one."""
        return [other for other, away in self.steps_to(room).items() if away <= steps]

    def _walk(self, room: int, goal: int, steps: int) -> int:
        """Where so many steps towards a goal end, by the lowest-numbered rooms."""
        for _ in range(steps):
            if room != goal:
                room = self.towards(room, goal)[0]
        return room
