"""Plays many games and sums them up."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from statistics import fmean, median_high
from typing import Annotated, Final, NamedTuple

from pydantic import Field

from printgen.core.dice import seeded
from printgen.core.model import Model
from printgen.games.space_pirates.rules.crew import crew_turn
from printgen.games.space_pirates.rules.pirates import pirates_turn
from printgen.games.space_pirates.rules.roster import Astronaut
from printgen.games.space_pirates.rules.routes import Routes
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.starter import StarterGame
from printgen.games.space_pirates.rules.state import End, Event, Figure, GameState

MOST_ROUNDS: Final = 200
SECONDS_A_TURN: Final = 12  # a guess at small children's pace, for each astronaut, pirate and pirate ship
_Z = 1.96  # for 95% confidence


class Outcome(NamedTuple):
    end: End
    rounds: int
    turns: int
    cells_lost: int
    crew: Sequence[Figure]


class Forecast(Model):
    games: Annotated[int, Field(ge=1)]
    win_rate: Annotated[float, Field(ge=0, le=1)]
    unfinished_rate: Annotated[float, Field(ge=0, le=1)]
    median_rounds: int
    median_minutes: int

    @property
    def percent_won(self) -> int:
        """Rounded down, so that 100 means every game."""
        return int(round(100 * self.win_rate, 6))

    @property
    def win_interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        games, rate = self.games, self.win_rate
        middle = (games * rate + _Z**2 / 2) / (games + _Z**2)
        spread = _Z * sqrt(games * rate * (1 - rate) + _Z**2 / 4) / (games + _Z**2)
        return max(round(middle - spread, 6), 0.0), min(round(middle + spread, 6), 1.0)


class Share(Model):
    """One child's part in the games."""

    name: str
    rolls_per_round: float
    longest_wait: int
    """The most turns that they missed in a row, in any game."""


class Report(Forecast):
    mean_cells_lost: float
    rounds: dict[int, int]
    """How many games lasted each number of rounds."""
    crew: list[Share]


def games(
    setup: Setup, seed: int, watch: Callable[[Event], None] | None = None, idle: int | None = None
) -> Iterator[Outcome]:
    """`idle` is the number of an astronaut who does nothing."""
    routes, dice = Routes(setup.ship), seeded(seed, "playtest")
    while True:
        state = GameState(setup, routes, dice, watch)
        if idle:
            state.crew[idle - 1].idle = True
        yield play(state)


def play(state: GameState) -> Outcome:
    play_round = StarterGame(state).play_round if state.setup.is_starter else partial(_full_round, state)
    while state.end == "unfinished" and state.round < MOST_ROUNDS:
        state.round += 1
        play_round()
    return Outcome(state.end, state.round, state.turns, state.cells_lost, state.crew)


def _full_round(state: GameState) -> None:
    crew_turn(state)
    if state.end == "unfinished":
        pirates_turn(state)


def simulate(setup: Setup, count: int, seed: int, idle: int | None = None) -> Report:
    return summed_up(setup, list(islice(games(setup, seed, idle=idle), count)))


def summed_up(setup: Setup, outcomes: Sequence[Outcome]) -> Report:
    count, ends = len(outcomes), Counter(outcome.end for outcome in outcomes)
    return Report(
        games=count,
        win_rate=ends["won"] / count,
        unfinished_rate=ends["unfinished"] / count,
        median_rounds=median_high(outcome.rounds for outcome in outcomes),
        median_minutes=max(round(median_high(outcome.turns for outcome in outcomes) * SECONDS_A_TURN / 60), 1),
        mean_cells_lost=fmean(outcome.cells_lost for outcome in outcomes),
        rounds=dict(sorted(Counter(outcome.rounds for outcome in outcomes).items())),
        crew=[_share(astronaut, outcomes) for astronaut in setup.crew],
    )


def _share(astronaut: Astronaut, outcomes: Sequence[Outcome]) -> Share:
    figures = [outcome.crew[astronaut.number - 1] for outcome in outcomes]
    rolls, rounds = sum(one.rolls for one in figures), sum(outcome.rounds for outcome in outcomes)
    return Share(
        name=astronaut.name,
        rolls_per_round=round(rolls / rounds, 3),
        longest_wait=max(one.longest_wait for one in figures),
    )
