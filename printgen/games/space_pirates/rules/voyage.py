"""The twelve missions as data, and the rulebook that each one adds up to."""

from collections.abc import Iterator
from itertools import cycle
from typing import Annotated, Final, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from printgen.core.model import Model
from printgen.games.space_pirates.rules.routes import arrows_to_go, red_arrows
from printgen.games.space_pirates.rules.settings import LAST_MISSION, Colour, Numbers
from printgen.games.space_pirates.rules.ship import Kind, Ship

WALK: Final = 3  # rooms in a turn
RUNNERS_WALK: Final = 5
CELLS_TO_LOSE: Final = 3
DARE_STEPS: Final = 2
CAPTAINS_STEPS: Final = 2
MOST_CHILDREN: Final = 4
MOST_CELL_ROOMS: Final = 5
_LONG_WAY_OUT = 4.7  # arrows from a cell to the bridge, on average. The standard ship has 3.6.

Rule = Literal[
    "cells", "jobs", "beam", "fights", "stasis", "shields", "power", "airlocks", "captain",
]  # fmt: skip
Goal = Literal["targets", "rescue", "escape"]
Job = Literal["catcher", "gunner", "runner", "fixer"]
Need = Literal["pilot", "shields", "power", "second_airlock"]
Deed = Literal[
    "grab", "run", "freeze", "nap", "jig", "parrot", "ask", "dare", "tiptoe", "beam", "pie",
    "ambush", "patch", "power_cut", "switch", "captain",
]  # fmt: skip


class Card(NamedTuple):
    """One of the pirates' picture cards."""

    deed: Deed
    steps: int = 0
    """How many rooms each pirate runs."""
    room: int = 0
    """Where a pirate grabs a cell."""


def _card_words(typed: object) -> object:
    """A card is written as its deed and any steps, such as "run 2"."""
    return typed.split() if isinstance(typed, str) else typed


class Mission(Model):
    """What one mission adds to those before it."""

    id: str
    rule: Rule | None = None
    goal: Goal = "targets"
    needs: Need | None = None
    numbers: Numbers = Numbers()
    """Only those that are given count."""
    cards: tuple[Annotated[Card, BeforeValidator(_card_words)], ...]
    pieces: tuple[str, ...] = ()
    model: tuple[tuple[int, int, int, int, int, Colour], ...] = ()
    """A part to build on to the ship, brick by brick."""

    def cards_for(self, ship: Ship) -> tuple[Card, ...]:
        """Its cards. Pirates run a room further on a long ship, or sitting still would pay."""
        to_go, rooms = arrows_to_go(red_arrows(ship)), cell_rooms(ship)
        if sum(to_go[room] for room in rooms) <= _LONG_WAY_OUT * len(rooms):
            return self.cards
        return tuple(card._replace(steps=card.steps + bool(card.steps)) for card in self.cards)

    def suits(self, ship: Ship) -> bool:
        """Whether the ship has the room that this mission needs."""
        if self.needs is None:
            return True
        if self.needs == "second_airlock":
            return len(ship.airlocks) > 1
        return bool(ship.of_kind(self.needs))


class Rulebook(NamedTuple):
    """The rules in force in one game."""

    goal: Goal = "targets"
    rules: frozenset[Rule] = frozenset()
    cards: tuple[Card, ...] = ()
    """With none, the pirates follow the designer's order of business, as in `classic`."""
    jobs: tuple[Job, ...] = ()
    """In the order in which they are dealt."""


class Voyage(Model):
    """The missions in order."""

    missions: Annotated[
        tuple[Mission, ...],
        Field(min_length=LAST_MISSION, max_length=LAST_MISSION),
    ]
    jobs: dict[Goal, tuple[Job, ...]]

    def mission(self, number: int) -> Mission:
        """The mission with this number, counting from 1."""
        return self.missions[number - 1]

    def so_far(self, number: int, ship: Ship) -> Iterator[tuple[int, Mission]]:
        """The missions up to this one that the ship can play, each with its number."""
        for earlier, mission in enumerate(self.missions[:number], 1):
            if mission.suits(ship):
                yield earlier, mission

    def rulebook(self, number: int, ship: Ship) -> Rulebook:
        """The rules of a mission, with all that the earlier ones brought."""
        rules, cards = set(), []
        raided = cycle(cell_rooms(ship))
        for _, mission in self.so_far(number, ship):
            if mission.rule:
                rules.add(mission.rule)
            for card in mission.cards_for(ship):
                cards.append(card._replace(room=next(raided)) if card.deed == "grab" else card)
        goal = self.mission(number).goal
        jobs = self.jobs[goal] if "jobs" in rules else ()
        return Rulebook(goal, frozenset(rules), tuple(cards), jobs)

    def numbers(self, number: int, ship: Ship) -> Numbers:
        """A mission's numbers, before they are fitted to the crew."""
        numbers = Numbers()
        for _, mission in self.so_far(number, ship):
            numbers = numbers.changed_by(mission.numbers)
        if self.mission(number).goal != "targets":
            return numbers.model_copy(update={"ships": 1})
        return numbers


def cell_rooms(ship: Ship) -> tuple[int, ...]:
    """The rooms with a place for a cell. Medical has one only if another console is missing."""
    kinds: list[Kind] = ["pilot", "weapons", "shields", "power", "storage", "medical"]
    rooms = [room.number for kind in kinds for room in ship.of_kind(kind)[:1]]
    return tuple(rooms[:MOST_CELL_ROOMS])
