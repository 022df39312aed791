"""Shortest ways around a ship, each worked out the first time that it is needed."""

from collections.abc import Callable, Iterable
from functools import cache

from printgen.games.space_pirates.rules.ship import Ship


class Routes:
    def __init__(self, ship: Ship) -> None:
        self._neighbours = ship.neighbours
        self.steps_to: Callable[[int], dict[int, int]] = cache(ship.distances)
        self.towards: Callable[[int, int | frozenset[int]], list[int]] = cache(self._towards)

    def nearest(self, room: int, goals: Iterable[int]) -> int:
        return min(goals, key=self.steps_to(room).__getitem__)

    def _towards(self, room: int, to: int | frozenset[int]) -> list[int]:
        """Every next room that is a step closer to a room, or to a nearest of several, lowest number first."""
        goals = [to] if isinstance(to, int) else to
        fewest = min(self.steps_to(goal)[room] for goal in goals)
        return [way for way in self._neighbours[room] if any(self.steps_to(goal)[way] < fewest for goal in goals)]
