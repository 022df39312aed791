"""Chooses the Space Pirates presets again, or with --confirm measures them on a seed that didn't choose them."""

import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from printgen.files.content import Content
from printgen.rules.space_pirates import Book, Presets, Settings, Setup, set_up
from printgen.rules.space_pirates.book import mode_name
from printgen.rules.space_pirates.settings import MOST_CREW
from printgen.rules.space_pirates.simulation import simulate
from printgen.rules.space_pirates.tuning import BANDS, tune

PRESETS = Path(__file__).parents[1] / "templates" / "content" / "space-pirates-presets.yaml"
CHOOSING_SEED, CONFIRMING_SEED, CONFIRMING_GAMES = 1, 1000, 500
MODES = [(d6_only, one_ship) for one_ship, d6_only in product((False, True), repeat=2)]
CONTENT = Content()


def setups(difficulty: str, d6_only: bool, one_ship: bool) -> Iterator[Setup]:
    book, presets = CONTENT.model("space-pirates", Book), CONTENT.model("space-pirates-presets", Presets)
    for crew in range(1, MOST_CREW + 1):
        section = {"crew": crew, "difficulty": difficulty, "d6_only": d6_only, "one_ship": one_ship}
        setup, _ = set_up(Settings.model_validate(section), book, presets, [], CHOOSING_SEED)
        assert setup
        yield setup


def choose() -> None:
    lines = ["# Written by scripts/presets.py. A row for each crew of 1 to 6; numbers left out have their defaults."]
    for mode in MODES:
        lines.append(f"{mode_name(*mode)}:")
        for difficulty in ("easy", "normal", "hard"):
            lines.append(f"  {difficulty}:")
            for setup in setups(difficulty, *mode):
                numbers, report = tune(setup, CHOOSING_SEED)
                row = ", ".join(f"{key}: {value}" for key, value in numbers.model_dump(exclude_defaults=True).items())
                lines.append(f"    - {{{row}}}")
                print(mode_name(*mode), difficulty, f"{report.win_rate:.0%}", report.median_rounds, row, flush=True)
    PRESETS.write_text("\n".join([*lines, ""]), encoding="utf-8")


def confirm() -> None:
    print("| mode | difficulty |", " | ".join(map(str, range(1, MOST_CREW + 1))), "|")
    print("|---" * (MOST_CREW + 2) + "|")
    unfinished = 0.0
    for mode, (difficulty, band) in product(MODES, BANDS.items()):
        cells = []
        for setup in setups(difficulty, *mode):
            report = simulate(setup, CONFIRMING_GAMES, CONFIRMING_SEED)
            mark = " †" if difficulty != "classic" and band.miss(report) else ""
            cells.append(f"{report.win_rate:.0%}, {report.median_rounds}, {report.median_minutes}{mark}")
            unfinished = max(unfinished, report.unfinished_rate)
        print(f"| {mode_name(*mode).replace('_', ' ')} | {difficulty} |", " | ".join(cells), "|", flush=True)
    print(f"\nAt worst, {unfinished:.1%} of a preset's games were unfinished.")


if __name__ == "__main__":
    confirm() if "--confirm" in sys.argv else choose()
