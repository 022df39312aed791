"""Plays many games and sums them up."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from statistics import fmean, median_high
from typing import Final, Literal, NamedTuple

from printgen.rules.dice import seeded
from printgen.rules.findings import Finding, warning
from printgen.rules.space_pirates.crew import crew_turn
from printgen.rules.space_pirates.pirates import pirates_turn
from printgen.rules.space_pirates.routes import Routes
from printgen.rules.space_pirates.setup import Setup
from printgen.rules.space_pirates.table import Event, Table

MOST_ROUNDS: Final = 200
SECONDS_A_TURN: Final = 12  # a guess at small children's pace, for each astronaut, pirate and pirate ship
_QUICK_GAMES, _QUICK_TURNS = 200, 12_000
_HOPELESS, _ENDLESS, _LONG_ROUNDS = 0.25, 0.05, 60
_Z = 1.96  # for 95% confidence


class Outcome(NamedTuple):
    end: Literal["won", "lost", "unfinished"]
    rounds: int
    turns: int
    cells_lost: int


@dataclass(frozen=True)
class Report:
    games: int
    win_rate: float
    win_interval: tuple[float, float]
    """Wilson's 95% interval."""
    unfinished_rate: float
    median_rounds: int
    median_minutes: int
    mean_cells_lost: float
    rounds: dict[int, int]
    """How many games lasted each number of rounds."""


def games(setup: Setup, seed: int, watch: Callable[[Event], None] | None = None) -> Iterator[Outcome]:
    routes, dice = Routes(setup.ship), seeded(seed, "playtest")
    while True:
        yield play(Table(setup, routes, dice, watch))


def play(table: Table) -> Outcome:
    while table.ships_left and not table.lost and table.round < MOST_ROUNDS:
        table.round += 1
        crew_turn(table)
        if table.ships_left and not table.lost:
            pirates_turn(table)
    return Outcome(
        "won" if table.won else "lost" if table.lost else "unfinished", table.round, table.turns, table.cells_lost
    )


def simulate(setup: Setup, count: int, seed: int) -> Report:
    return _summed_up(list(islice(games(setup, seed), count)))


def playtest(setup: Setup, seed: int) -> tuple[Report, list[Finding]]:
    """A quick simulation. It stops after so many turns, not so many seconds, so that the seed repeats it."""
    outcomes, turns = [], 0
    for outcome in islice(games(setup, seed), _QUICK_GAMES):
        outcomes.append(outcome)
        if (turns := turns + outcome.turns) > _QUICK_TURNS:
            break
    report = _summed_up(outcomes)
    return report, list(concerns(report))


def concerns(report: Report) -> Iterator[Finding]:
    fix = "Run printgen simulate --tune on this file for numbers that suit the ship."
    if report.unfinished_rate > _ENDLESS:
        still = f"{report.unfinished_rate:.0%} of simulated games were still going after {MOST_ROUNDS} rounds"
        yield warning((), f"This game may be endless: {still}.", fix)
    elif report.win_rate < _HOPELESS:
        yield warning((), f"This game looks hopeless: the crew won {report.win_rate:.0%} of simulated games.", fix)
    elif report.median_rounds > _LONG_ROUNDS:
        yield warning((), f"This game may feel endless: simulated games took about {report.median_rounds} rounds.", fix)


def _summed_up(outcomes: Sequence[Outcome]) -> Report:
    count, ends = len(outcomes), Counter(outcome.end for outcome in outcomes)
    rate = ends["won"] / count
    middle = (ends["won"] + _Z**2 / 2) / (count + _Z**2)
    spread = _Z * sqrt(count * rate * (1 - rate) + _Z**2 / 4) / (count + _Z**2)
    return Report(
        games=count,
        win_rate=rate,
        win_interval=(max(round(middle - spread, 6), 0.0), min(round(middle + spread, 6), 1.0)),
        unfinished_rate=ends["unfinished"] / count,
        median_rounds=median_high(outcome.rounds for outcome in outcomes),
        median_minutes=max(round(median_high(outcome.turns for outcome in outcomes) * SECONDS_A_TURN / 60), 1),
        mean_cells_lost=fmean(outcome.cells_lost for outcome in outcomes),
        rounds=dict(sorted(Counter(outcome.rounds for outcome in outcomes).items())),
    )
