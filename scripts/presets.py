"""Chooses the Space Pirates presets again, and measures them on a seed that didn't choose them.

With --confirm it only measures. Either way it rewrites the forecasts and prints the table for docs/space-pirates.md.
"""

import sys
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path

from printgen.games.space_pirates.rules.content import PiratesContent, Presets, mode_name
from printgen.games.space_pirates.rules.playtest import fingerprint
from printgen.games.space_pirates.rules.settings import MOST_CREW, Settings
from printgen.games.space_pirates.rules.setup import Setup, set_up
from printgen.games.space_pirates.rules.simulation import Forecast, simulate
from printgen.games.space_pirates.rules.tuning import BANDS, tune
from printgen.inputs.content import ContentFiles, bundled_tree

CONTENT = Path(__file__).parents[1] / "templates" / "games" / "space_pirates" / "content"
CHOOSING_SEED, PATIENCE = 1, 60_000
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
    lines = ["# Written by scripts/presets.py. A row for each crew of 1 to 6; numbers left out have their defaults."]
    for mode in MODES:
        lines.append(f"{mode_name(*mode)}:")
        for difficulty in ("easy", "normal", "hard"):
            lines.append(f"  {difficulty}:")
            for setup in setups(difficulty, *mode):
                numbers = row(tune(setup, CHOOSING_SEED, PATIENCE).model_dump(exclude_defaults=True))
                lines.append(f"    - {numbers}")
                print(mode_name(*mode), difficulty, len(setup.crew), numbers, file=sys.stderr)
    (CONTENT / "space-pirates-presets.yaml").write_text("\n".join([*lines, ""]), encoding="utf-8")
    bundled_tree.cache_clear()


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
