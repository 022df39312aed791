"""Plays many games and sums them up."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import sqrt
from statistics import fmean, median_high
from typing import Annotated, Final, NamedTuple

from pydantic import Field

from printgen.core.dice import seeded
from printgen.core.model import Model
from printgen.games.space_pirates.rules.crew import crew_turn
from printgen.games.space_pirates.rules.pirates import pirates_turn
from printgen.games.space_pirates.rules.routes import Routes
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.state import End, Event, GameState

MOST_ROUNDS: Final = 200
SECONDS_A_TURN: Final = 12  # a guess at small children's pace, for each astronaut, pirate and pirate ship
_Z = 1.96  # for 95% confidence


class Outcome(NamedTuple):
    end: End
    rounds: int
    turns: int
    cells_lost: int


class Forecast(Model):
    games: Annotated[int, Field(ge=1)]
    win_rate: Annotated[float, Field(ge=0, le=1)]
    unfinished_rate: Annotated[float, Field(ge=0, le=1)]
    median_rounds: int
    median_minutes: int

    @property
    def win_interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        games, rate = self.games, self.win_rate
        middle = (games * rate + _Z**2 / 2) / (games + _Z**2)
        spread = _Z * sqrt(games * rate * (1 - rate) + _Z**2 / 4) / (games + _Z**2)
        return max(round(middle - spread, 6), 0.0), min(round(middle + spread, 6), 1.0)


class Report(Forecast):
    mean_cells_lost: float
    rounds: dict[int, int]
    """How many games lasted each number of rounds."""


def games(setup: Setup, seed: int, watch: Callable[[Event], None] | None = None) -> Iterator[Outcome]:
    routes, dice = Routes(setup.ship), seeded(seed, "playtest")
    while True:
        yield play(GameState(setup, routes, dice, watch))


def play(state: GameState) -> Outcome:
    while state.end == "unfinished" and state.round < MOST_ROUNDS:
        state.round += 1
        crew_turn(state)
        if state.end == "unfinished":
            pirates_turn(state)
    return Outcome(state.end, state.round, state.turns, state.cells_lost)


def simulate(setup: Setup, count: int, seed: int) -> Report:
    return summed_up(list(islice(games(setup, seed), count)))


def summed_up(outcomes: Sequence[Outcome]) -> Report:
    count, ends = len(outcomes), Counter(outcome.end for outcome in outcomes)
    return Report(
        games=count,
        win_rate=ends["won"] / count,
        unfinished_rate=ends["unfinished"] / count,
        median_rounds=median_high(outcome.rounds for outcome in outcomes),
        median_minutes=max(round(median_high(outcome.turns for outcome in outcomes) * SECONDS_A_TURN / 60), 1),
        mean_cells_lost=fmean(outcome.cells_lost for outcome in outcomes),
        rounds=dict(sorted(Counter(outcome.rounds for outcome in outcomes).items())),
    )
