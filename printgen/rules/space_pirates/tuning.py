"""Finds numbers that put a game in its difficulty's band, for the presets and for a family's own ship."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Final, NamedTuple

from printgen.rules.space_pirates.settings import Difficulty, Numbers
from printgen.rules.space_pirates.setup import Setup
from printgen.rules.space_pirates.simulation import Report, simulate


class Band(NamedTuple):
    least_wins: float
    most_wins: float
    most_rounds: int

    def miss(self, report: Report, margin: float = 0) -> float:
        """How far a report is outside the band, once `margin` is taken off each end. 0 means inside."""
        most = self.most_wins - margin if self.most_wins < 1 else 1
        wins = max(self.least_wins + margin - report.win_rate, report.win_rate - most, 0)
        rounds = max(report.median_rounds + bool(margin) - self.most_rounds, 0)
        return wins + rounds / 100 + 2 * max(report.unfinished_rate - _MOST_UNFINISHED, 0)


_EASY = Band(0.95, 1, 20)
BANDS: Final[dict[Difficulty, Band]] = {
    "easy": _EASY,
    "normal": Band(0.75, 0.92, 30),
    "hard": Band(0.45, 0.70, 40),
    "classic": _EASY,
}
_MOST_UNFINISHED = 0.009
_MARGIN, _ROUGH_GAMES, _FINE_GAMES = 0.03, 50, 500
_EASY_RUNGS = 7  # up to the designer's own numbers

# One ladder serves every crew, so that neighbouring sizes feel alike. Each rung changes one number of the last.
_GENTLEST = {"pirates": 1, "health": 4, "shields": 3, "store_cells": 3}
_RUNGS = (
    *(("pirates", 2), ("health", 3), ("shields", 2), ("store_cells", 2), ("pirates", 3), ("pirates", 4)),
    *(("pirate_die", 8), ("store_cells", 1), ("crew_die", 10), ("store_cells", 0), ("crew_die", 8), ("shields", 1)),
    *(("empty_consoles", 1), ("pirate_die", 12), ("empty_consoles", 2), ("crew_die", 6), ("pirate_shields", 2)),
    *(("shields", 0), ("empty_consoles", 3), ("pirates", 5), ("pirate_health", 2), ("pirates", 6)),
    # With no shields left, more health is harder on a big crew: the defeated sleep for longer.
    *(("health", 4), ("bridge_sections", 2), ("pirates", 7), ("bridge_sections", 1), ("pirates", 8)),
)


def tune(setup: Setup, seed: int) -> tuple[Numbers, Report]:
    """The first numbers found that are well inside the band, or else the closest."""
    band, tried = BANDS[setup.difficulty], []
    for numbers in _candidates(setup, band, seed):
        report = simulate(replace(setup, numbers=numbers), _FINE_GAMES, seed)
        if not band.miss(report, _MARGIN):
            return numbers, report
        tried.append((numbers, report))
    return min(tried, key=lambda one: band.miss(one[1], _MARGIN))


def _candidates(setup: Setup, band: Band, seed: int) -> Iterator[Numbers]:
    """For each toughness of pirate ship, the rungs that look right in a rough simulation; then the nearest misses."""

    @cache
    def rough(numbers: Numbers) -> Report:
        return simulate(replace(setup, numbers=numbers), _ROUGH_GAMES, seed + 1)

    aim, misses = (band.least_wins + band.most_wins) / 2, {}
    for detour, points in enumerate(_ship_points(setup)):
        ladder = _ladder(setup, points)
        if band is _EASY:
            rungs = ladder[: min(len(setup.crew) + 4, _EASY_RUNGS)][::-1]
        else:
            rung = bisect_left(ladder, True, key=lambda numbers: rough(numbers).win_rate < aim)
            rungs = ladder[max(rung - 2, 0) : rung + 1]
        for numbers in rungs:
            if (miss := band.miss(rough(numbers))) < _MARGIN:
                yield numbers
            else:
                misses[numbers] = miss + detour / 100
    yield from sorted(misses, key=misses.__getitem__)[:2]


def _ship_points(setup: Setup) -> list[int]:
    """Shields plus hull, starting from what gives a good length: about ten minutes against one ship."""
    crew, step_up = len(setup.crew), BANDS[setup.difficulty] is not _EASY
    best = (5 if crew <= 3 else 4) if setup.one_ship else (2 if crew <= 2 else 3) + step_up
    detours = (0, 1, -1, 2, -2, 4) if setup.one_ship else (0, -1, 1, -2)
    return [best + detour for detour in detours if best + detour > 0]


def _ladder(setup: Setup, points: int) -> list[Numbers]:
    fixed = {"ships": setup.numbers.ships, "ship_shields": points // 2, "ship_hull": points - points // 2}
    fixed |= {"crew_die": 6, "pirate_die": 6} if setup.d6_only else {}
    fixed |= {"pirates": Numbers().pirates} if setup.difficulty == "classic" else {}
    ladder = [Numbers().model_copy(update=_GENTLEST | fixed)]
    for key, value in _RUNGS:
        if key not in fixed:
            ladder.append(ladder[-1].model_copy(update={key: value}))
    return ladder
