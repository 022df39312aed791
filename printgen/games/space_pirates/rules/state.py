"""A game in progress: where every piece is, and the rules that the crew and the pirates share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, Literal, NamedTuple, TypeVar

from printgen.games.space_pirates.rules.deck import DecisionCard
from printgen.games.space_pirates.rules.routes import BRIDGE, Routes
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Kind
from printgen.games.space_pirates.rules.voyage import RUNNERS_WALK, WALK, Card, Job

HOME: Final = -1
"""Where a pirate is while on their own ship."""

End = Literal["won", "lost", "unfinished"]
_Option = TypeVar("_Option")


@dataclass(slots=True, eq=False)
class Figure:
    """An astronaut or a pirate."""

    number: int
    room: int
    """A room's number; for a pirate, also BRIDGE or HOME."""
    health: int
    shields: int
    pirate: bool = False
    captain: bool = False
    carrying: bool = False
    """Whether it holds a cell."""
    has_kitten: bool = False
    job: Job | None = None
    walk: int = WALK
    asleep: bool = False
    """An astronaut in stasis, or a classic pirate who came home this round."""
    idle: bool = False
    """An astronaut who does nothing all game, to show what that costs the others."""
    rolls: int = 0
    wait: int = 0
    """The turns that an astronaut has just missed in a row."""
    longest_wait: int = 0

    def miss_turn(self) -> None:
        """Counts a turn in which this astronaut did nothing."""
        self.wait += 1
        self.longest_wait = max(self.longest_wait, self.wait)


class Event(NamedTuple):
    """Something that happened, for telling a game."""

    round: int
    what: str
    who: Figure | None
    whom: Figure | None
    room: int


class GameState:
    """Everything on the table."""

    def __init__(
        self,
        setup: Setup,
        routes: Routes,
        dice: Random,
        watch: Callable[[Event], None] | None,
    ) -> None:
        self.setup, self.routes, self.random, self.watch = setup, routes, dice.random, watch
        self.numbers = numbers = setup.numbers
        self.kinds, self.consoles = setup.ship.kinds, setup.ship.consoles
        self.rules, self.orders = setup.rulebook.rules, setup.orders
        self.crew = _crew(setup)
        self.pirates = [
            Figure(number + 1, HOME, numbers.pirate_health, numbers.pirate_shields, True)
            for number in range(numbers.pirates)
        ]
        self.captain = Figure(
            0,
            HOME,
            numbers.pirate_health,
            numbers.pirate_shields + 1,
            True,
            True,
        )
        self.thieves: list[Figure] = []
        """The pirates whom a picture card brought aboard. Each holds a cell."""
        self.fitted = list(setup.power_cells)
        """The room of each cell that is in its place."""
        self.loose: list[int] = []
        """The room of each cell that lies on the floor, as only the classic game's do."""
        if setup.is_classic:
            self.pirates[0].room = BRIDGE
            self.loose = [room for room in self.fitted if room not in self.consoles]
            self.fitted = [room for room in self.fitted if room in self.consoles]
        self.open_doors = set(setup.open_doors)
        self.dock, self.bridge = setup.ship.airlocks[0].room, numbers.bridge_sections
        self.ships_left, self.ship_points = numbers.ships, setup.targets
        self.errands = list(setup.errands)
        """The rooms where kittens still hide, or that are still to be checked."""
        self.beam = numbers.beam if "beam" in self.rules else 0
        """The tractor beam's steps still to go, once there is one."""
        self.worked: list[int] = []
        self.boosted: tuple[Kind, ...] = ()
        self.booster = self.crew[0]
        """Whoever last worked Power, and so rolls the classic game's extra tries."""
        self.round = self.turns = self.cells_lost = 0
        self.end: End = "unfinished"
        self.pile: list[Card] = []
        self.decisions: list[DecisionCard] = []

    @property
    def bridge_whole(self) -> bool:
        """Whether pirates can cross the bridge."""
        return self.bridge == self.numbers.bridge_sections

    def note(
        self,
        what: str,
        who: Figure | None = None,
        whom: Figure | None = None,
        room: int = 0,
    ) -> None:
        """Tells anybody who is watching what happened."""
        if self.watch:
            self.watch(Event(self.round, what, who, whom, room))

    def roll(self, astronaut: Figure) -> int:
        """An astronaut's roll of the crew's die."""
        astronaut.rolls += not astronaut.idle
        return 1 + int(self.random() * self.numbers.crew_die)

    def check(self, astronaut: Figure, bonus: int = 0) -> bool:
        """Whether an astronaut rolls high."""
        return 2 * (self.roll(astronaut) + bonus) > self.numbers.crew_die

    def is_high(self) -> bool:
        """Whether a roll for the pirates is high."""
        return self.random() >= 0.5

    def pick(self, options: Sequence[_Option]) -> _Option:
        """Any one, where the rules leave it to the players."""
        return options[int(self.random() * len(options))]

    def turn_card(self) -> Card:
        """The next picture card. Taking any of those left is the same as shuffling them first."""
        if not self.pile:
            self.pile = list(self.setup.rulebook.cards)
        return self.pile.pop(int(self.random() * len(self.pile)))

    def draw(self) -> DecisionCard:
        """The classic game's next decision card."""
        if not self.decisions:
            self.decisions = list(self.setup.deck)
        return self.decisions.pop(int(self.random() * len(self.decisions)))

    def choose(self, options: Sequence[_Option]) -> _Option:
        """The option that a decision card picks: high or low of two, or else by the parrot."""
        if (count := len(options)) == 1:
            return options[0]
        answer = None
        while answer is None:
            answer = self.draw().choice(count)
        return options[answer - 1]

    def hit(self, figure: Figure) -> bool:
        """Takes a shield, or else health. True if that defeats it, and it drops any cell."""
        if figure.shields:
            figure.shields -= 1
            return False
        figure.health -= 1
        if not figure.health and figure.carrying:
            figure.carrying = False
            self._drop_cell(figure.room)
        return not figure.health

    def _drop_cell(self, room: int) -> None:
        """A classic cell falls where it is. Any other goes back to the best empty place."""
        if self.setup.is_classic:
            self.loose.append(room)
            return
        places = self.setup.places_by_worth
        for place in places:
            if self.fitted.count(place) < places.count(place):
                self.fitted.append(place)
                return

    def take_cell(self, figure: Figure) -> None:
        """Picks up a cell in the figure's room, a loose one first."""
        (self.loose if figure.room in self.loose else self.fitted).remove(figure.room)
        figure.carrying = True
        self.note("take", figure)

    def send_home(self, pirate: Figure) -> None:
        """Puts a pirate back on their ship, healed. Any cell that they hold is lost."""
        if pirate.carrying:
            self.cells_lost += 1
            self.note("cell_lost", pirate)
            if self.cells_lost == self.setup.cells_to_lose:
                self.end = "lost"
        if pirate in self.thieves:
            self.thieves.remove(pirate)
        pirate.room, pirate.carrying, pirate.asleep = HOME, False, True
        pirate.health = self.numbers.pirate_health
        pirate.shields = self.numbers.pirate_shields + pirate.captain


def _crew(setup: Setup) -> list[Figure]:
    health, shields = setup.numbers.health, setup.numbers.shields
    crew = [Figure(one.number, setup.start_room, health, shields) for one in setup.crew]
    for astronaut, job in zip(crew, setup.jobs, strict=False):
        astronaut.job = job
        if job == "runner":
            astronaut.walk = RUNNERS_WALK
    return crew
