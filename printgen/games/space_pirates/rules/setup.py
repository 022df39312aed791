"""Everything that is in force for one game. The pages and the simulator read this alone."""

from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice

from printgen.core.tables import Table
from printgen.games.space_pirates.rules.content import Business, PiratesContent
from printgen.games.space_pirates.rules.deck import DecisionCard, decision_deck
from printgen.games.space_pirates.rules.roster import Astronaut
from printgen.games.space_pirates.rules.routes import (
    BRIDGE,
    arrows_to_go,
    purple_arrows,
    red_arrows,
)
from printgen.games.space_pirates.rules.settings import (
    LAST_MISSION,
    MOST_TARGETS,
    Difficulty,
    Numbers,
    Scale,
    Variants,
)
from printgen.games.space_pirates.rules.ship import CONSOLES, Kind, Ship
from printgen.games.space_pirates.rules.voyage import (
    CELLS_TO_LOSE,
    Job,
    Rule,
    Rulebook,
    Voyage,
    cell_rooms,
)

_EMPTIED_FIRST = ("power", "pilot", "shields", "medical")
_FILLED_FIRST = ("weapons", "power", "pilot", "shields", "medical", "storage")
_CHECKLIST: tuple[Kind, ...] = ("pilot", "power", "weapons", "storage", "shields", "medical")


@dataclass(frozen=True)
class Tokens:
    """How many there are of each kind of piece."""

    cells: int
    doors: int
    """Including each airlock's outer door."""
    pirates: int
    bridge_sections: int
    markers: int
    """One for each of the classic game's tracks."""
    pirate_hits: int
    """To lay beside pirates who have been hit but not yet defeated."""


@dataclass(frozen=True)
class Setup:
    """One game: its ship, crew, rules and numbers."""

    ship: Ship
    crew: tuple[Astronaut, ...]
    numbers: Numbers
    by_hand: frozenset[str]
    """Which of the numbers the family set."""
    variants: Variants
    difficulty: Difficulty
    d6_only: bool
    one_ship: bool
    scale: Scale
    content: PiratesContent
    voyage: Voyage
    rulebook: Rulebook
    mission: int | None
    """None for the full game."""

    @cached_property
    def is_classic(self) -> bool:
        """Whether the game goes in the designer's rounds, and not by picture cards."""
        return not self.rulebook.cards

    def has(self, rule: Rule) -> bool:
        """Whether one of the voyage's rules is in force."""
        return rule in self.rulebook.rules

    @cached_property
    def missions_so_far(self) -> list["Setup"]:
        """Each mission up to this one, before any fitting to the crew. The full game has none."""
        missions = []
        for number, _ in self.voyage.so_far(self.mission or 0, self.ship):
            numbers = self.voyage.numbers(number, self.ship)
            missions.append(
                replace(
                    self,
                    mission=number,
                    rulebook=self.voyage.rulebook(number, self.ship),
                    numbers=numbers.model_copy(update={"pirates": self.numbers.pirates}),
                ),
            )
        return missions

    @cached_property
    def cell_places(self) -> tuple[int, ...]:
        """The room of each place for a cell, whether or not it starts with one."""
        stores = [room.number for room in self.ship.of_kind("storage")]
        if self.is_classic:
            consoles = self.ship.consoles
        else:
            consoles = [room for room in cell_rooms(self.ship) if room not in stores]
            stores = stores[:1]
        return (*consoles, *islice(cycle(stores), self.numbers.store_cells))

    @cached_property
    def power_cells(self) -> tuple[int, ...]:
        """The room that each cell starts in."""
        empty = _EMPTIED_FIRST[: self.numbers.empty_consoles]
        return tuple(room for room in self.cell_places if self.ship.kinds[room] not in empty)

    @cached_property
    def places_by_worth(self) -> list[int]:
        """The places for cells, from the one that a simulated crew fills first."""
        return sorted(self.cell_places, key=lambda room: _FILLED_FIRST.index(self.ship.kinds[room]))

    @cached_property
    def cells_to_lose(self) -> int:
        """How many cells the pirates must get away with to win."""
        cells = len(self.power_cells)
        return cells if self.is_classic else min(cells, CELLS_TO_LOSE)

    @cached_property
    def targets(self) -> int:
        """How many targets each pirate ship has; or how many kittens, or checks before lift-off."""
        return self.numbers.ship_shields + self.numbers.ship_hull

    @property
    def ship_targets(self) -> int:
        """How many targets the pirate ship is printed with. Every mission uses the one ship."""
        return MOST_TARGETS if self.mission else self.targets

    @cached_property
    def arrows(self) -> dict[int, dict[int, int]]:
        """For each airlock that the pirates may dock at, where they run to from each room."""
        red = red_arrows(self.ship)
        arrows = {self.ship.airlocks[0].room: red}
        if self.has("airlocks"):
            arrows[self.ship.airlocks[1].room] = red | purple_arrows(self.ship)
        return arrows

    @cached_property
    def steps_out(self) -> dict[int, dict[int, int]]:
        """For each of those airlocks, how many arrows lead from each room on to its bridge."""
        return {dock: arrows_to_go(arrows) for dock, arrows in self.arrows.items()}

    @cached_property
    def room_of(self) -> dict[Kind, int]:
        """The first room of each kind."""
        return {room.kind: room.number for room in reversed(self.ship.rooms)}

    @cached_property
    def consoles(self) -> dict[int, Kind]:
        """The rooms whose console has a rule in this game."""
        kinds = {"pilot"}
        for kind, is_in_force in (
            ("weapons", self.rulebook.goal == "targets"),
            ("medical", self.has("stasis")),
            ("shields", self.has("shields") and self.numbers.shields),
            ("power", self.has("power")),
        ):
            if is_in_force:
                kinds.add(kind)
        working = CONSOLES if self.is_classic else kinds
        return {room: kind for room, kind in self.ship.kinds.items() if kind in working}

    @cached_property
    def rest_rooms(self) -> list[int]:
        """Those of the consoles that work for anybody who stops there: Medical and Shields."""
        return [room for room, kind in self.consoles.items() if kind in ("medical", "shields")]

    @cached_property
    def errands(self) -> tuple[int, ...]:
        """The room of each kitten; or of each check before lift-off, in order."""
        if self.rulebook.goal == "rescue":
            steps = self.ship.distances(self.start_room)
            furthest_first = sorted(steps, key=lambda room: (-steps[room], room))[:-1]
            return tuple(sorted(islice(cycle(furthest_first), self.targets)))
        if self.rulebook.goal == "escape":
            rooms = [room.number for kind in _CHECKLIST for room in self.ship.of_kind(kind)[:1]]
            return tuple(islice(cycle(rooms), self.targets))[::-1]
        return ()

    @cached_property
    def jobs(self) -> tuple[Job, ...]:
        """Each astronaut's job, once there are jobs. They move round the crew with each mission."""
        dealt = deque(islice(cycle(self.rulebook.jobs), len(self.crew)))
        dealt.rotate((self.mission or LAST_MISSION) + 1)
        return tuple(dealt)

    @cached_property
    def start_room(self) -> int:
        """Where the crew starts, and where the defeated sleep."""
        return self.ship.of_kind("medical")[0].number

    @cached_property
    def open_doors(self) -> frozenset[tuple[int, int]]:
        """The doorways that start open: all but the way out of each room with a cell."""
        if self.is_classic:
            return frozenset()
        red = red_arrows(self.ship)
        doorways = {door(*one.rooms) for one in self.ship.doors}
        doorways |= {door(airlock.room, BRIDGE) for airlock in self.ship.airlocks}
        return frozenset(doorways - {door(room, red[room]) for room in self.power_cells})

    @cached_property
    def orders(self) -> tuple[Business, ...]:
        """The classic pirates' order of business, as their reference card prints it."""
        return tuple(order.do for order in self.content.orders)

    @cached_property
    def deck(self) -> tuple[DecisionCard, ...]:
        """The classic pirates' decision cards."""
        airlocks = [airlock.room for airlock in self.ship.airlocks]
        return decision_deck(self.numbers.pirate_die, airlocks, self.content.talk)

    @cached_property
    def high_rolls(self) -> range:
        """The faces of the crew's die that pass a check."""
        return range(self.numbers.crew_die // 2 + 1, self.numbers.crew_die + 1)

    def is_off(self, console: Kind) -> bool:
        """Whether a console is useless, as Shields is to a crew that has none."""
        return console == "shields" and not self.numbers.shields

    @property
    def tables(self) -> tuple[Table, ...]:
        """The full game's table for a high-or-low choice, on the crew's d12 or an ordinary die."""
        if self.mission:
            return ()
        return (self.content.tables["choices" if self.numbers.crew_die == 12 else "choices_d6"],)

    @property
    def dice(self) -> tuple[int, ...]:
        """The real dice to play with. Classic pirates need none, since their cards roll."""
        if self.has("fights"):
            return tuple(dict.fromkeys((self.numbers.crew_die, self.numbers.pirate_die)))
        return (self.numbers.crew_die,)

    @property
    def tokens(self) -> Tokens:
        """The pieces of the full game."""
        numbers, crew = self.numbers, len(self.crew)
        crew_tracks = crew * (1 + bool(numbers.shields))
        ship_tracks = 1 + bool(numbers.ship_shields) + (numbers.ships > 1)
        return Tokens(
            cells=len(self.power_cells),
            doors=len(self.ship.doors) + len(self.ship.airlocks),
            pirates=numbers.pirates,
            bridge_sections=numbers.bridge_sections,
            markers=crew_tracks + ship_tracks if self.is_classic else 0,
            pirate_hits=numbers.pirates * (numbers.pirate_shields + numbers.pirate_health - 1),
        )


def door(first: int, second: int) -> tuple[int, int]:
    """The door between two rooms. An airlock's outer door is between it and the bridge."""
    return (first, second) if first < second else (second, first)
