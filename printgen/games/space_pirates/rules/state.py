"""A game in progress: where every piece is, and the rules that the crew and the pirates share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import floor
from random import Random
from typing import Final, Literal, NamedTuple, TypeVar

from printgen.games.space_pirates.rules.deck import DecisionCard
from printgen.games.space_pirates.rules.routes import Routes
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Kind

BRIDGE: Final = 0
HOME: Final = -1

End = Literal["won", "lost", "unfinished"]
_Option = TypeVar("_Option")


@dataclass(slots=True, eq=False)
class Figure:
    number: int
    room: int
    """A room's number; for a pirate, also BRIDGE or HOME."""
    health: int
    shields: int
    pirate: bool = False
    carrying: bool = False
    asleep: bool = False
    """An astronaut in stasis, or a pirate who came home this round."""
    idle: bool = False
    """An astronaut who does nothing all game, to show what that costs the others."""
    rolls: int = 0
    wait: int = 0
    """The turns that an astronaut has just missed in a row."""
    longest_wait: int = 0

    def miss_turn(self) -> None:
        self.wait += 1
        self.longest_wait = max(self.longest_wait, self.wait)


class Event(NamedTuple):
    round: int
    what: str
    who: Figure | None
    whom: Figure | None
    room: int


def door(first: int, second: int) -> tuple[int, int]:
    """An airlock's outer door is the one between it and BRIDGE."""
    return (first, second) if first < second else (second, first)


class GameState:
    def __init__(self, setup: Setup, routes: Routes, dice: Random, watch: Callable[[Event], None] | None) -> None:
        self.setup, self.routes, self.random, self.watch = setup, routes, dice.random, watch
        self.numbers = numbers = setup.numbers
        self.kinds, self.consoles, self.orders = setup.ship.kinds, setup.ship.consoles, setup.orders
        self.crew = [Figure(one.number, setup.start_room, numbers.health, numbers.shields) for one in setup.crew]
        self.pirates = [
            Figure(number + 1, HOME if number else BRIDGE, numbers.pirate_health, numbers.pirate_shields, pirate=True)
            for number in range(numbers.pirates)
        ]
        self.fitted = [room for room in setup.power_cells if room in self.consoles]
        self.loose = [room for room in setup.power_cells if room not in self.consoles]
        self.broken_doors: set[tuple[int, int]] = set()
        self.dock, self.bridge = setup.ship.airlocks[0].room, numbers.bridge_sections
        self.ships_left, self.ship_points = numbers.ships, numbers.ship_shields + numbers.ship_hull
        self.worked: list[int] = []
        self.boosted: tuple[Kind, ...] = ()
        self.booster = self.crew[0]
        """Whoever last worked Power, and so rolls the extra tries."""
        self.round = self.turns = self.cells_lost = 0
        self.end: End = "unfinished"
        self._pile: list[DecisionCard] = []
        self._faces, self._sections = numbers.crew_die, numbers.bridge_sections

    @property
    def bridge_whole(self) -> bool:
        return self.bridge == self._sections

    def note(self, what: str, who: Figure | None = None, whom: Figure | None = None, room: int = 0) -> None:
        if self.watch:
            self.watch(Event(self.round, what, who, whom, room))

    def roll(self, astronaut: Figure) -> int:
        astronaut.rolls += not astronaut.idle
        return 1 + floor(self.random() * self._faces)

    def check(self, astronaut: Figure) -> bool:
        return self.roll(astronaut) in self.setup.high_rolls

    def pick(self, options: Sequence[_Option]) -> _Option:
        """Any one, where the rules leave it to the players."""
        return options[floor(self.random() * len(options))]

    def draw(self) -> DecisionCard:
        """Taking any card at random from those left is the same as shuffling them first."""
        if not self._pile:
            self._pile = list(self.setup.deck)
        return self._pile.pop(floor(self.random() * len(self._pile)))

    def choose(self, options: Sequence[_Option]) -> _Option:
        """An open choice is settled by a card: high or low for two, and the parrot's number for more."""
        if (count := len(options)) == 1:
            return options[0]
        answer = None
        while answer is None:
            answer = self.draw().choice(count)
        return options[answer - 1]

    def hit(self, figure: Figure) -> bool:
        """Whether that defeats it, in which case it drops its cell."""
        if figure.shields:
            figure.shields -= 1
            return False
        figure.health -= 1
        if not figure.health and figure.carrying:
            figure.carrying = False
            self.loose.append(figure.room)
        return not figure.health

    def take_cell(self, figure: Figure) -> None:
        (self.loose if figure.room in self.loose else self.fitted).remove(figure.room)
        figure.carrying = True
        self.note("take", figure)

    def send_home(self, pirate: Figure) -> None:
        if pirate.carrying:
            self.cells_lost += 1
            self.note("cell_lost", pirate)
            if self.cells_lost == self.setup.cells_to_lose:
                self.end = "lost"
        pirate.room, pirate.carrying, pirate.asleep = HOME, False, True
        pirate.health, pirate.shields = self.numbers.pirate_health, self.numbers.pirate_shields
