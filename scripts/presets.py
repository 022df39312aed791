"""Chooses the numbers of Space Pirates' missions and presets, and measures them on another seed.

Without an option it rewrites the presets. With --confirm it rewrites the forecasts, and prints the
rows for docs/voyage.md and docs/space-pirates.md, which shows only those of the full game.
"""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import get_args

from printgen.games.space_pirates.rules.choosing import set_up
from printgen.games.space_pirates.rules.content import mode_name
from printgen.games.space_pirates.rules.playtest import fingerprint
from printgen.games.space_pirates.rules.settings import (
    LAST_MISSION,
    MOST_BEAM,
    MOST_CREW,
    MOST_TARGETS,
    Difficulty,
    Settings,
)
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.simulation import Forecast, Tactic, simulate, win_rate
from printgen.games.space_pirates.rules.tuning import band_of
from printgen.inputs.content import ContentFiles

CONTENT = Path(__file__).parents[1] / "templates" / "games" / "space_pirates" / "content"
CHOOSING_SEED, CONFIRMING_SEED, CONFIRMING_GAMES = 1, 2000, 2000
FULL_TRIAL = 1500
TRIALS = ((80, 0.12), (300, 0.07), (FULL_TRIAL, 0))  # games, and the shortfall that may be bad luck
LEAD = 0.25  # of a thoughtful crew over a thoughtless one: 20 points, and some to spare
LEAD_FOR_TWO = 0.28  # in a mission, where the promise is made
MARGINS = {"mission": 0.06, "easy": 0.015, "normal": 0.03, "hard": 0.04}
MISSIONS = range(1, LAST_MISSION + 1)
MODES = [(d6_only, one_ship) for one_ship, d6_only in product((False, True), repeat=2)]
CREWS = range(1, MOST_CREW + 1)
MOST_KITTENS = 8

Changes = dict[str, int]


def game(**section: object) -> Setup:
    """The game that a section asks for, on the standard ship."""
    setup, _ = set_up(Settings.model_validate(section), ContentFiles(), [], CHOOSING_SEED)
    assert setup
    return setup


def full_game(mode: tuple[bool, bool], difficulty: str, crew: int) -> Setup:
    """One of the full game's presets."""
    return game(crew=crew, difficulty=difficulty, d6_only=mode[0], one_ship=mode[1])


def lazy_tactics(setup: Setup) -> tuple[Tactic, ...]:
    """Those that must do clearly worse. Playing at random never comes close."""
    return ("stay", "chase") if setup.mission and setup.has("beam") else ("stay",)


def shortfall(setup: Setup, games: int, enough: float) -> float:
    """How far a game is from what it should be. It stops measuring once that is past `enough`."""
    report = simulate(setup, games, CHOOSING_SEED)
    miss = band_of(setup).narrowed(MARGINS["mission" if setup.mission else setup.difficulty]).miss(report)
    lead = LEAD_FOR_TWO if setup.mission and len(setup.crew) == 2 else LEAD
    for tactic in lazy_tactics(setup):
        if miss <= enough:
            miss += max(win_rate(setup, tactic, games, CHOOSING_SEED) + lead - report.win_rate, 0)
    return miss


def first_that_suits(setup: Setup, choices: list[Changes]) -> Changes:
    """The first of the choices that falls short of nothing, or else the one that comes closest."""
    misses = []
    for changes in choices:
        tried = replace(setup, numbers=setup.numbers.model_copy(update=changes))
        for games, luck in TRIALS:
            if (miss := shortfall(tried, games, luck)) > luck:
                break
        if not miss:
            return changes
        if games == FULL_TRIAL:
            misses.append((shortfall(tried, games, enough=1), changes))
    print("Only close:", setup.mission, setup.difficulty, len(setup.crew), file=sys.stderr)
    return min(misses, key=lambda missed: missed[0])[1]


def mission_choices(setup: Setup) -> list[Changes]:
    """From the most targets down, since those make for the longest game and the least sitting."""
    most = MOST_KITTENS if setup.rulebook.goal != "targets" else MOST_TARGETS
    if not setup.has("jobs"):
        most -= 1  # for the youngest
    targets = range(6 if setup.numbers.ships > 1 else most, 2, -1)
    if not setup.has("beam"):
        return [{"ship_hull": hull} for hull in targets]
    beams = range(MOST_BEAM, 1, -1)
    return [{"ship_hull": hull, "beam": beam} for hull, beam in product(targets, beams)]


def full_choices(setup: Setup) -> Iterator[Changes]:
    """From those most like the last mission. Only `easy` gets a better die, or fewer pirates."""
    is_easy = setup.difficulty == "easy"
    die = 12 if is_easy and not setup.d6_only else 6
    pirates = (3, 2, 1) if is_easy else (3, 4, 2)
    beams = {"easy": (MOST_BEAM,), "normal": (6, 5, 7, 4), "hard": (5, 4, 6)}[setup.difficulty]
    totals = range(16, 7, -1) if setup.one_ship else range(7, 2, -1)
    for out, beam, targets in product(pirates, beams, totals):
        hull = min(targets, MOST_TARGETS)
        yield {
            "crew_die": die,
            "shields": 2 if is_easy else 1,
            "pirates": out,
            "ships": 1 if setup.one_ship else 3,
            "ship_shields": targets - hull,
            "ship_hull": hull,
            "beam": beam,
        }


def row(values: Mapping[str, object]) -> str:
    """A mapping on one line of YAML."""
    return "{" + ", ".join(f"{key}: {value}" for key, value in values.items()) + "}"


def choose() -> None:
    """Rewrites the presets. The classic game's are not searched for, and stay as they are."""
    lines = [
        "# Written by scripts/presets.py. A row for each crew of 1 to 6, on the standard ship.",
        "# A number that is left out comes from the voyage or, for `classic`, from the designer.",
        "missions:",
    ]
    for mission in MISSIONS:
        lines.append(f"  {mission}:")
        for crew in CREWS:
            setup = game(mission=mission, crew=crew)
            lines.append(f"    - {row(first_that_suits(setup, mission_choices(setup)))}")
    for mode in MODES:
        lines.append(f"{mode_name(*mode)}:")
        for difficulty in get_args(Difficulty):
            lines.append(f"  {difficulty}:")
            for crew in CREWS:
                setup = full_game(mode, difficulty, crew)
                if setup.is_classic:
                    found = setup.numbers.model_dump(exclude_defaults=True)
                else:
                    found = first_that_suits(setup, list(full_choices(setup)))
                lines.append(f"    - {row(found)}")
    write("space-pirates-presets", lines)


def write(name: str, lines: list[str]) -> None:
    """Replaces a content file."""
    (CONTENT / f"{name}.yaml").write_text("\n".join([*lines, ""]), encoding="utf-8")


class Measurer:
    """Measures games, and keeps a line of the forecasts' file for each."""

    def __init__(self) -> None:
        self.lines: dict[str, str] = {}

    def cell(self, setup: Setup, name: str) -> str:
        """The wins, the minutes and each lazy tactic's wins, with † if any misses its mark."""
        report = simulate(setup, CONFIRMING_GAMES, CONFIRMING_SEED)
        figures = report.model_dump(include=set(Forecast.model_fields))
        key = fingerprint(setup)
        self.lines[key] = f'  "{key}": {row(figures)}  # {name}, {len(setup.crew)}'
        cell = f"{report.win_rate:.0%}, {report.median_minutes}"
        if setup.is_classic:
            return cell
        games = CONFIRMING_GAMES // 2
        lazy = [win_rate(setup, one, games, CONFIRMING_SEED) for one in lazy_tactics(setup)]
        is_off = band_of(setup).miss(report) or max(lazy) > report.win_rate - 0.2
        return f"{cell} ({', '.join(f'{rate:.0%}' for rate in lazy)}){' †' if is_off else ''}"


def confirm() -> None:
    """Rewrites the forecasts, and prints the rows of the manual's tables."""
    measurer = Measurer()
    for mission in MISSIONS:
        name = f"mission {mission}"
        cells = [measurer.cell(game(mission=mission, crew=crew), name) for crew in CREWS]
        print(f"| {mission} |", " | ".join(cells), "|", flush=True)
    for mode, difficulty in product(MODES, get_args(Difficulty)):
        name = f"{mode_name(*mode).replace('_', ' ')} | {difficulty}"
        cells = [measurer.cell(full_game(mode, difficulty, crew), name) for crew in CREWS]
        print(f"| {name} |", " | ".join(cells), "|", flush=True)
    heading = "# Written by scripts/presets.py. A key is a fingerprint of the ship, crew and rules."
    write("space-pirates-forecasts", [heading, "measured:", *measurer.lines.values()])


if __name__ == "__main__":
    if "--confirm" in sys.argv:
        confirm()
    else:
        choose()
