"""Finds numbers that put a game in its band, for a family's own ship and crew."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from printgen.games.space_pirates.rules.playtest import quick_forecast
from printgen.games.space_pirates.rules.settings import MOST_BEAM, MOST_TARGETS, Difficulty, Numbers
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.simulation import MOST_ROUNDS, Forecast

_MOST_UNFINISHED = 0.0099
_FITTING_SEED, _FITTING_GAMES = 0, 300
_TUNING_GAMES, _MOST_CHANGES = 400, 16


class Band(NamedTuple):
    """How often a thoughtful crew should win, and how long the median game may take."""

    least_wins: float
    most_wins: float
    most_minutes: int
    most_rounds: int = MOST_ROUNDS

    def miss(self, forecast: Forecast) -> float:
        """How far a forecast is outside the band. 0 means inside."""
        wins = max(self.least_wins - forecast.win_rate, forecast.win_rate - self.most_wins, 0)
        minutes = max(forecast.median_minutes / self.most_minutes - 1, 0)
        rounds = max(forecast.median_rounds / self.most_rounds - 1, 0)
        unfinished = max(forecast.unfinished_rate - _MOST_UNFINISHED, 0)
        return wins + (minutes + rounds) / 2 + 3 * unfinished

    def narrowed(self, margin: float) -> "Band":
        """What to aim for, so that other seeds will land in the band too."""
        most_wins = self.most_wins - margin if self.most_wins < 1 else 1
        return Band(
            self.least_wins + margin,
            most_wins,
            self.most_minutes - 2,
            self.most_rounds - 2,
        )


MISSION_BAND: Final = Band(0.70, 0.97, 25)
BANDS: Final[dict[Difficulty, Band]] = {
    "easy": Band(0.95, 1, 25),
    "normal": Band(0.75, 0.92, 30),
    "hard": Band(0.45, 0.70, 40),
    "classic": Band(0.95, 1, 45, most_rounds=25),
}

_Steps = Mapping[str, Sequence[int]]
"""The values that a search may give each number, in order."""

_MISSION_STEPS: _Steps = {
    "ship_hull": range(1, MOST_TARGETS + 1),
    "beam": range(2, MOST_BEAM + 1),
}
_FULL_STEPS: _Steps = {
    **_MISSION_STEPS,
    "ship_shields": range(9),
    "pirates": range(1, 9),
    "crew_die": (4, 6, 8, 10, 12),
    "pirate_die": (4, 6, 8, 12),
    "health": range(1, 6),
    "shields": range(4),
}


def band_of(setup: Setup) -> Band:
    """The band that a game should be in."""
    return MISSION_BAND if setup.mission else BANDS[setup.difficulty]


def fit_mission(setup: Setup) -> Numbers:
    """A mission's numbers for this ship and crew. They take no seed, so a ship prints the same."""
    aim = MISSION_BAND.narrowed(0.06)
    return _search(setup, aim, setup.by_hand, _FITTING_SEED, _FITTING_GAMES)[1]


def propose(setup: Setup, seed: int) -> Numbers:
    """The family's numbers if they suit, or else ones that keep what they set, if any can."""
    band = band_of(setup)

    def miss(numbers: Numbers) -> float:
        return band.miss(quick_forecast(replace(setup, numbers=numbers), seed, 2 * _TUNING_GAMES))

    best = setup.numbers
    for keep in (setup.by_hand, ()):
        if miss(best):
            _, found = _search(setup, band.narrowed(0.03), keep, seed, _TUNING_GAMES)
            best = min(best, found, key=miss)
    return best


def _search(
    setup: Setup,
    aim: Band,
    keep: Collection[str],
    seed: int,
    games: int,
) -> tuple[float, Numbers]:
    """Changes one number by one step at a time, for as long as that brings the game closer."""

    def trial(numbers: Numbers) -> tuple[float, Numbers]:
        forecast = quick_forecast(replace(setup, numbers=numbers), seed, games)
        miss = aim.miss(forecast)
        if forecast.win_rate < aim.least_wins:  # where nobody ever wins, less to do is still closer
            miss += (numbers.ship_hull + numbers.ship_shields) / 1000
        return miss, numbers

    best = trial(setup.numbers)
    for _ in range(_MOST_CHANGES):
        closest = best
        for numbers in _neighbours(setup, best[1], keep):
            if not closest[0]:
                return closest
            closest = min(closest, trial(numbers), key=lambda tried: tried[0])
        if closest is best:
            break
        best = closest
    return best


def _neighbours(setup: Setup, numbers: Numbers, keep: Collection[str]) -> Iterator[Numbers]:
    """The same numbers, with each one that may change moved a step down or up."""
    for key, steps in (_MISSION_STEPS if setup.mission else _FULL_STEPS).items():
        now = getattr(numbers, key)
        is_fixed_die = setup.d6_only and key.endswith("_die")
        if key in keep or is_fixed_die or (key == "beam" and not setup.has("beam")):
            continue
        lower = [step for step in steps if step < now]
        higher = [step for step in steps if step > now]
        for step in (*lower[-1:], *higher[:1]):
            yield numbers.model_copy(update={key: step})
