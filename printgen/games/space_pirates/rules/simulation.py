"""Plays many games and sums them up."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from statistics import fmean, median_high
from typing import Annotated, Final, Literal, NamedTuple

from pydantic import Field

from printgen.core.dice import seeded
from printgen.core.model import Model
from printgen.games.space_pirates.rules import classic_crew, tactics, turns
from printgen.games.space_pirates.rules.classic_pirates import pirates_turn
from printgen.games.space_pirates.rules.roster import Astronaut
from printgen.games.space_pirates.rules.routes import Routes
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.state import End, Event, Figure, GameState

MOST_ROUNDS: Final = 200
SECONDS_A_TURN: Final = 12  # a guess at small children's pace, for each figure or card
_Z = 1.96  # for 95% confidence

Tactic = Literal["thoughtful", "stay", "chase", "random"]
THOUGHTLESS: Final[tuple[Tactic, ...]] = ("stay", "chase", "random")


class Outcome(NamedTuple):
    """How one game went."""

    end: End
    rounds: int
    turns: int
    cells_lost: int
    crew: Sequence[Figure]


class Forecast(Model):
    """How a game is likely to go."""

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
    """A forecast, with the spread of lengths and each child's share."""

    mean_cells_lost: float
    rounds: dict[int, int]
    """How many games lasted each number of rounds."""
    crew: list[Share]


Round = Callable[[GameState], None]
"""Plays one round with some tactic."""


def ways_to_play(setup: Setup, tactic: Tactic) -> list[Round]:
    """The one way to follow a tactic, or for `stay`, one for each way to share out the seats."""
    if setup.is_classic:
        sharings: dict[Tactic, list[classic_crew.Sharing]] = {
            "thoughtful": [classic_crew.share_jobs],
            "stay": [partial(classic_crew.sit, seats) for seats in tactics.seatings(setup)],
            "chase": [classic_crew.chase],
            "random": [classic_crew.wander],
        }
        return [partial(_classic_round, share=share) for share in sharings[tactic]]
    headings: dict[Tactic, list[turns.Heading]] = {
        "thoughtful": [tactics.thoughtful],
        "stay": [partial(tactics.sit, seats) for seats in tactics.seatings(setup)],
        "chase": [tactics.chase],
        "random": [tactics.wander],
    }
    return [partial(turns.play_round, heading=heading) for heading in headings[tactic]]


def _classic_round(state: GameState, share: classic_crew.Sharing) -> None:
    classic_crew.crew_turn(state, share)
    if state.end == "unfinished":
        pirates_turn(state)


def games(
    setup: Setup,
    seed: int,
    watch: Callable[[Event], None] | None = None,
    idle: int | None = None,
    play_round: Round | None = None,
) -> Iterator[Outcome]:
    """Games without end, by a thoughtful crew unless `play_round` is given.

    `idle` is the number of an astronaut who does nothing.
    """
    routes, dice = Routes(setup.ship), seeded(seed, "playtest")
    play_round = play_round or ways_to_play(setup, "thoughtful")[0]
    while True:
        state = GameState(setup, routes, dice, watch)
        if idle:
            state.crew[idle - 1].idle = True
        yield play(state, play_round)


def play(state: GameState, play_round: Round | None = None) -> Outcome:
    """Plays a game out, by a thoughtful crew unless `play_round` is given."""
    play_round = play_round or ways_to_play(state.setup, "thoughtful")[0]
    while state.end == "unfinished" and state.round < MOST_ROUNDS:
        state.round += 1
        play_round(state)
    return Outcome(state.end, state.round, state.turns, state.cells_lost, state.crew)


def simulate(setup: Setup, count: int, seed: int, idle: int | None = None) -> Report:
    """How so many games go for a thoughtful crew."""
    return summed_up(setup, list(islice(games(setup, seed, idle=idle), count)))


def win_rate(setup: Setup, tactic: Tactic, count: int, seed: int) -> float:
    """The share of games that a tactic wins, played in its best way."""
    wins = []
    for way in ways_to_play(setup, tactic):
        outcomes = islice(games(setup, seed, play_round=way), count)
        wins.append(sum(outcome.end == "won" for outcome in outcomes))
    return max(wins) / count


def summed_up(setup: Setup, outcomes: Sequence[Outcome]) -> Report:
    """The report on some games."""
    count, ends = len(outcomes), Counter(outcome.end for outcome in outcomes)
    return Report(
        games=count,
        win_rate=ends["won"] / count,
        unfinished_rate=ends["unfinished"] / count,
        median_rounds=median_high(outcome.rounds for outcome in outcomes),
        median_minutes=max(
            round(median_high(outcome.turns for outcome in outcomes) * SECONDS_A_TURN / 60),
            1,
        ),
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
