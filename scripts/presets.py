"""Chooses the Space Pirates presets again, and measures them on a seed that didn't choose them.

With --confirm it only measures. Either way it rewrites the forecasts and prints the table for docs/space-pirates.md.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

from printgen.games.space_pirates.rules.content import PiratesContent, Presets, mode_name
from printgen.games.space_pirates.rules.playtest import fingerprint
from printgen.games.space_pirates.rules.settings import MOST_CREW, Numbers, Settings
from printgen.games.space_pirates.rules.setup import Setup, set_up
from printgen.games.space_pirates.rules.simulation import Forecast, simulate
from printgen.games.space_pirates.rules.tuning import BANDS
from printgen.inputs.content import ContentFiles, bundled_tree

CONTENT = Path(__file__).parents[1] / "templates" / "games" / "space_pirates" / "content"
CHOOSING_SEED, PATIENCE = 1, 300
FULL_TRIAL = 800
TRIALS = ((25, 0.25), (120, 0.04), (FULL_TRIAL, 0))  # games, and how much worse a change may look by bad luck
COST_OF_IDLING, ROLLS_A_ROUND = 0.26, 0.6
SNEAKY_RAIDS = ((1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (3, 2))  # sneaks, and their health and shields
EASY_TO_CHANGE = ("crew_die", "pirate_die", "health", "shields", "pirates", "store_cells", "ship_hull")
STEPS: dict[str, Sequence[int]] = {
    "crew_die": (4, 6, 8, 10, 12),
    "pirate_die": (4, 6, 8, 12),
    "health": range(1, 5),
    "shields": range(4),
    "pirates": range(2, 9),
    "sneaks": range(4),
    "pirate_health": range(1, 5),
    "pirate_shields": range(1, 5),
    "ship_shields": range(9),
    "ship_hull": range(1, 9),
    "store_cells": range(4),
    "empty_consoles": range(5),
    "bridge_sections": range(1, 4),
}
CONFIRMING_SEED, CONFIRMING_GAMES = 2000, 2000
MODES = [(d6_only, one_ship) for one_ship, d6_only in product((False, True), repeat=2)]


def setups(difficulty: str, d6_only: bool, one_ship: bool) -> Iterator[Setup]:
    files = ContentFiles()
    content, presets = files.model("space-pirates", PiratesContent), files.model("space-pirates-presets", Presets)
    for crew in range(1, MOST_CREW + 1):
        section = {"crew": crew, "difficulty": difficulty, "d6_only": d6_only, "one_ship": one_ship}
        setup, _ = set_up(Settings.model_validate(section), content, presets, [], CHOOSING_SEED)
        assert setup
        yield setup


def row(values: Mapping[str, object]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in values.items()) + "}"


def choose() -> None:
    """A preset that still suits is kept. The search for any other starts from it, or from the next smaller crew's."""
    lines = ["# Written by scripts/presets.py. A row for each crew of 1 to 6; numbers left out have their defaults."]
    for mode in MODES:
        lines.append(f"{mode_name(*mode)}:")
        for difficulty in ("easy", "normal", "hard"):
            lines.append(f"  {difficulty}:")
            found: list[Numbers] = []
            for setup in setups(difficulty, *mode):
                found.append(nearest_that_suit(setup, found[-1:]))
                lines.append(f"    - {row(found[-1].model_dump(exclude_defaults=True))}")
                print(mode_name(*mode), difficulty, len(setup.crew), lines[-1], file=sys.stderr)
    (CONTENT / "space-pirates-presets.yaml").write_text("\n".join([*lines, ""]), encoding="utf-8")
    bundled_tree.cache_clear()


def nearest_that_suit(setup: Setup, hints: list[Numbers]) -> Numbers:
    """Changes a number or two at a time, and keeps each change that brings the game closer to its band."""

    @cache
    def miss(numbers: Numbers, games: int) -> float:
        return shortfall(replace(setup, numbers=numbers), games)

    def cost(numbers: Numbers, games: int) -> float:
        return miss(numbers, games) + clumsiness(numbers)

    dice = Random(CHOOSING_SEED)
    best, hints = setup.numbers, [*hints, *with_sneaks(setup)]
    changes = (nudged(setup, best, dice) for _ in range(PATIENCE))
    while miss(best, FULL_TRIAL) and (other := hints.pop() if hints else next(changes, None)):
        if all(cost(other, games) < cost(best, FULL_TRIAL) + luck for games, luck in TRIALS):
            best = other
    return best


def with_sneaks(setup: Setup) -> list[Numbers]:
    """A big crew can block pirates who stop to fight for an hour, however tough they are. Sneaks get past."""
    plain = {"pirates": 4, "health": 2, "shields": 1, "crew_die": 6, "pirate_die": 6}
    raids = ({"sneaks": sneaks, "pirate_health": hits, "pirate_shields": hits} for sneaks, hits in SNEAKY_RAIDS)
    return [setup.numbers.model_copy(update=plain | raid) for raid in raids if len(setup.crew) > 2]


def shortfall(setup: Setup, games: int) -> float:
    """How far a game is from well inside its band. On `easy`, each of two children must also matter."""
    report, band = simulate(setup, games, CHOOSING_SEED), BANDS[setup.difficulty]
    miss = band.narrowed().miss(report) + 2 * band.miss(report)
    if report.win_rate > band.most_wins:  # among games that are always won, prefer those that are closer
        miss += (1 - report.mean_cells_lost / setup.cells_to_lose) / 10
    if setup.difficulty == "easy" and len(setup.crew) == 2:
        cost_of_idling = report.win_rate - simulate(setup, games, CHOOSING_SEED, idle=2).win_rate
        miss += max(COST_OF_IDLING - cost_of_idling, 0)
        miss += max(ROLLS_A_ROUND - min(share.rolls_per_round for share in report.crew), 0)
    return miss


def clumsiness(numbers: Numbers) -> float:
    """A small price for each step away from the designer's pirates, who are few, frail and always fight."""
    hits = numbers.pirate_health + numbers.pirate_shields
    return (max(numbers.pirates - 4, 0) + max(hits - 2, 0) + 3 * numbers.sneaks) / 300


def nudged(setup: Setup, numbers: Numbers, dice: Random) -> Numbers:
    keys = [key for key in STEPS if not (setup.d6_only and key.endswith("_die"))]
    if setup.difficulty == "easy":
        keys = [key for key in keys if key in EASY_TO_CHANGE]
    changes = {}
    for key in dice.sample(keys, dice.choice((1, 1, 2, 2, 3))):
        steps = STEPS[key]
        place = steps.index(getattr(numbers, key)) + dice.choice((-1, 1))
        changes[key] = steps[min(max(place, 0), len(steps) - 1)]
    return numbers.model_copy(update=changes)


def confirm() -> None:
    lines = ["# Written by scripts/presets.py. Each key is a fingerprint of the ship, crew and numbers.", "measured:"]
    measured: dict[str, Forecast] = {}
    print("| mode | difficulty |", " | ".join(map(str, range(1, MOST_CREW + 1))), "|")
    print("|---" * (MOST_CREW + 2) + "|")
    for mode, (difficulty, band) in product(MODES, BANDS.items()):
        cells = []
        for setup in setups(difficulty, *mode):
            if (key := fingerprint(setup)) not in measured:
                measured[key] = simulate(setup, CONFIRMING_GAMES, CONFIRMING_SEED)
                figures = row(measured[key].model_dump(include=set(Forecast.model_fields)))
                lines.append(f'  "{key}": {figures}  # {mode_name(*mode)}, {difficulty}, {len(setup.crew)}')
            forecast = measured[key]
            mark = " †" if difficulty != "classic" and band.miss(forecast) else ""
            cells.append(f"{forecast.win_rate:.1%}, {forecast.median_rounds}, {forecast.median_minutes}{mark}")
        print(f"| {mode_name(*mode).replace('_', ' ')} | {difficulty} |", " | ".join(cells), "|", flush=True)
    print(
        f"\nAt worst, {max(one.unfinished_rate for one in measured.values()):.2%} of a preset's games were unfinished."
    )
    (CONTENT / "space-pirates-forecasts.yaml").write_text("\n".join([*lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    if "--confirm" not in sys.argv:
        choose()
    confirm()
