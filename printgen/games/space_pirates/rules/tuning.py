"""Finds numbers that put a game in its band, for a family's own ship and crew."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Final, NamedTuple

from printgen.games.space_pirates.rules.playtest import quick_forecast
from printgen.games.space_pirates.rules.settings import Difficulty, Numbers
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.simulation import MOST_ROUNDS, Forecast, simulate

_MOST_UNFINISHED = 0.0099
_MOST_MINUTES = 45
_WIN_MARGIN, _ROUND_MARGIN, _MINUTES_SHARE, _UNFINISHED_MARGIN = 0.03, 2, 0.95, 0.006


class Band(NamedTuple):
    least_wins: float
    most_wins: float
    most_rounds: int
    most_minutes: int = _MOST_MINUTES
    most_unfinished: float = _MOST_UNFINISHED

    def miss(self, forecast: Forecast) -> float:
        """How far a forecast is outside the band. 0 means inside."""
        wins = max(self.least_wins - forecast.win_rate, forecast.win_rate - self.most_wins, 0)
        rounds = max(forecast.median_rounds - self.most_rounds, 0)
        minutes = max(forecast.median_minutes / self.most_minutes - 1, 0)
        return wins + rounds / 50 + minutes / 2 + 3 * max(forecast.unfinished_rate - self.most_unfinished, 0)

    def narrowed(self) -> "Band":
        """What to aim for, so that other seeds will land in the band too."""
        return Band(
            self.least_wins + _WIN_MARGIN,
            self.most_wins - _WIN_MARGIN if self.most_wins < 1 else 1,
            self.most_rounds - _ROUND_MARGIN,
            int(self.most_minutes * _MINUTES_SHARE),
            self.most_unfinished - _UNFINISHED_MARGIN,
        )


_EASY = Band(0.95, 1, 20)
BANDS: Final[dict[Difficulty, Band]] = {
    "easy": _EASY,
    "normal": Band(0.75, 0.92, 30),
    "hard": Band(0.45, 0.70, 40),
    "classic": _EASY,
}
STARTER_BAND: Final = Band(0.85, 0.97, MOST_ROUNDS, most_minutes=15)

# Pirates, and hits to beat their ship: the usual game first, and then those that differ from it more and more.
_STARTERS = ((3, 5), (3, 4), (3, 6), (2, 5), (2, 4), (4, 6), (3, 7), (3, 3), (2, 3), (4, 8), (2, 2))
_STARTER_SEED, _STARTER_GAMES = 0, 600
_FIRST_TRIAL, _FULL_TRIAL, _PATIENCE = 60, 1000, 15_000  # games
_SHORT_TRIALS = ((_FIRST_TRIAL, 0.1), (250, 0.03))  # games, and the miss that could be bad luck

# One ladder serves every crew, so that neighbouring sizes feel alike. Each rung changes one number of the last.
_GENTLEST = {"pirates": 1, "pirate_die": 4, "health": 5, "shields": 4, "store_cells": 4}
_EASY_RUNGS = (
    *(("pirate_die", 6), ("health", 4), ("shields", 3), ("store_cells", 3)),
    *(("pirates", 2), ("health", 3), ("shields", 2), ("store_cells", 2), ("pirates", 3), ("pirates", 4)),
)
_HARDER_RUNGS = (
    *(("pirate_die", 8), ("store_cells", 1), ("crew_die", 10), ("store_cells", 0), ("crew_die", 8), ("shields", 1)),
    *(("empty_consoles", 1), ("pirate_die", 12), ("empty_consoles", 2), ("crew_die", 6), ("shields", 0)),
    ("empty_consoles", 3),
)
_TOUGH_RUNGS = (*_HARDER_RUNGS, ("pirate_shields", 2), ("pirate_health", 2), ("crew_die", 4))
_TOUGHEST_RUNGS = (*_TOUGH_RUNGS, *((key, n) for n in (3, 4) for key in ("pirate_shields", "pirate_health")))
# How far to climb, and with what health. Less health shortens the tussle for the last cell.
_CLIMBS = ((_HARDER_RUNGS, (3, 2)), (_TOUGH_RUNGS, (3, 2)), (_TOUGHEST_RUNGS, (3, 2)), (_TOUGHEST_RUNGS, (1,)))
_RAIDS: tuple[dict[str, int], ...] = ({}, *({"pirates": n} for n in (5, 6, 7, 8)))
# Last resorts: ships that dock sooner or, where there is only one, a ship that lasts longer.
_QUICK_RAIDS = ({"pirates": 8, "bridge_sections": 1},)
_LONG_RAIDS = tuple({"pirates": 8, "ship_shields": n, "ship_hull": n} for n in (5, 6, 7, 8))


def band_of(setup: Setup) -> Band:
    return STARTER_BAND if setup.is_starter else BANDS[setup.difficulty]


def fit_starter(setup: Setup, keep: Collection[str]) -> Numbers:
    """The starter game's numbers for this ship and crew. They take no seed, so a ship always prints the same."""
    kept, misses = setup.numbers.model_dump(include=set(keep)), {}
    for pirates, hits in _STARTERS:
        numbers = setup.numbers.model_copy(update={"pirates": pirates, "ship_hull": hits, **kept})
        if numbers not in misses:
            forecast = quick_forecast(replace(setup, numbers=numbers), _STARTER_SEED, _STARTER_GAMES)
            misses[numbers] = STARTER_BAND.miss(forecast) + STARTER_BAND.narrowed().miss(forecast)
        if not misses[numbers]:
            break
    return min(misses, key=misses.__getitem__)


def propose(setup: Setup, seed: int) -> Numbers:
    """For a family: their numbers if those suit, or else new ones that keep what they set by hand, if any can."""
    search = _Search(setup, seed)
    best = setup.numbers
    for keep in (setup.by_hand, frozenset()):
        if search.miss(best):
            found = fit_starter(setup, keep) if setup.is_starter else search.find(keep, _PATIENCE)
            best = min(best, found, key=search.miss)
    return best


class _Search:
    """Remembers every trial, since ladders share many rungs."""

    def __init__(self, setup: Setup, seed: int) -> None:
        self.setup, self.seed, self.band = setup, seed, band_of(setup)
        self.aim = self.band.narrowed()
        self.trials: dict[tuple[Numbers, int], Forecast] = {}
        self.games_played = 0

    def find(self, keep: Collection[str], patience: int) -> Numbers:
        """The first numbers that are well inside the band, or else the closest after about `patience` games."""
        give_up, tried = self.games_played + patience, {}
        for ladder in _ladders(self.setup, keep):
            for numbers in self._likely_rungs(ladder):
                tried[numbers] = self._try_out(numbers)
                if not self.aim.miss(tried[numbers]):
                    return numbers
            if self.games_played > give_up:
                break
        return self._closest(tried)

    def miss(self, numbers: Numbers) -> float:
        return self.band.miss(self._trial(numbers, _FULL_TRIAL))

    def _trial(self, numbers: Numbers, games: int = _FIRST_TRIAL) -> Forecast:
        if (numbers, games) not in self.trials:
            self.trials[numbers, games] = simulate(replace(self.setup, numbers=numbers), games, self.seed)
            self.games_played += games
        return self.trials[numbers, games]

    def _try_out(self, numbers: Numbers) -> Forecast:
        """Numbers get a longer trial only while they miss by no more than luck could explain."""
        for games, luck in _SHORT_TRIALS:
            if self.aim.miss(forecast := self._trial(numbers, games)) > luck:
                return forecast
        return self._trial(numbers, _FULL_TRIAL)

    def _likely_rungs(self, ladder: list[Numbers]) -> list[Numbers]:
        """For an easy game, the liveliest first. Otherwise those nearest to the middle of the band."""
        if self.band is _EASY:
            return ladder[::-1]
        if self._trial(ladder[-1]).win_rate > self.band.most_wins:
            return ladder[-1:]
        middle = (self.band.least_wins + self.band.most_wins) / 2
        rung = bisect_left(ladder, True, key=lambda numbers: self._trial(numbers).win_rate < middle)
        return ladder[max(rung - 2, 0) : rung + 2]

    def _closest(self, tried: dict[Numbers, Forecast]) -> Numbers:
        """The leader may only have been lucky, so it must stay ahead through a full trial."""
        while True:
            best = min(tried, key=lambda numbers: self.band.miss(tried[numbers]) + self.aim.miss(tried[numbers]))
            if tried[best].games == _FULL_TRIAL:
                return best
            tried[best] = self._trial(best, _FULL_TRIAL)


def _ladders(setup: Setup, keep: Collection[str]) -> Iterator[list[Numbers]]:
    """Each runs from gentle to fierce. The later the ladder, the less it is like the designer's game."""
    fixed = {"crew_die": 6, "pirate_die": 6} if setup.d6_only else {}
    fixed |= {"pirates": Numbers().pirates} if setup.difficulty == "classic" else {}
    fixed |= setup.numbers.model_dump(include={"ships", *keep})
    if BANDS[setup.difficulty] is _EASY:
        rungs = tuple((key, value) for key, value in _EASY_RUNGS if key != "pirates" or value <= len(setup.crew) + 1)
        yield from (_ladder(rungs, ship | fixed) for ship in _pirate_ships(setup))
    else:
        raids = _RAIDS + (_LONG_RAIDS if setup.one_ship else _QUICK_RAIDS)
        for raid, (harder, healths), ship in product(raids, _CLIMBS, _pirate_ships(setup)):
            for health in healths:
                yield _ladder((*_EASY_RUNGS, ("health", health), *harder), ship | raid | fixed)


def _pirate_ships(setup: Setup) -> list[dict[str, int]]:
    """Shields and hull, starting from what gives a good length: about ten minutes against one ship."""
    crew = len(setup.crew)
    best = (5 if crew <= 3 else 4) if setup.one_ship else (2 if crew <= 2 else 3)
    detours = (0, 1, -1, 2, -2, 4) if setup.one_ship else (0, 1, -1, 2, -2)
    points = [best + detour for detour in detours if best + detour > 0]
    return [{"ship_shields": total // 2, "ship_hull": total - total // 2} for total in points]


def _ladder(rungs: tuple[tuple[str, int], ...], fixed: Mapping[str, int]) -> list[Numbers]:
    ladder = [Numbers().model_copy(update={**_GENTLEST, **fixed})]
    for key, value in rungs:
        if key not in fixed:
            ladder.append(ladder[-1].model_copy(update={key: value}))
    return ladder
