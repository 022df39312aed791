"""Runs the benchmarks and prints Markdown tables. Name some to run only those: `python -m benchmarks decks`."""

import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.editor import serving, time_edit
from benchmarks.loads import ONE_CHARACTER, write_lists, write_load
from benchmarks.timing import Job, run_in_turn

HERE = Path(__file__).parent
PRINTGEN = Path(sys.executable).with_name("printgen")
PROTOGRAF = "protograf==0.6.0"
ROUNDS = 5
Row = tuple[str, Job, str]


def protograf_python() -> Path:
    """protograf needs Python 3.13, so it gets an environment of its own."""
    folder = HERE / ".venv"
    python = folder / "bin" / "python"
    if not python.exists():
        newer = os.environ.get("PYTHON313") or shutil.which("python3.13") or sys.executable
        subprocess.run([newer, "-m", "venv", folder], check=True)
    if subprocess.run([python, "-m", "pip", "install", "--quiet", PROTOGRAF], capture_output=True).returncode:
        shutil.rmtree(folder)
        sys.exit("protograf needs Python 3.13. Name one: make bench PYTHON313=/path/to/python3.13")
    return python


def decks(scratch: Path) -> Iterator[Row]:
    python = protograf_python()
    for cards in (54, 540):
        folder = write_load(scratch / f"deck{cards}", cards).parent
        ours = Job([PRINTGEN, "build", "night.yaml", "--only", "consequences"], folder)
        peer = Job([python, HERE / "with_protograf.py"], folder)
        floor = Job([sys.executable, HERE / "with_reportlab.py"], folder)
        run_in_turn([ours, peer, floor], ROUNDS)
        yield f"{cards} cards from CSV", ours, f"{peer.seconds / ours.seconds:.1f} times as fast as protograf"
        yield f"{cards} cards, protograf", peer, ""
        yield f"{cards} cards, bare ReportLab", floor, ""


def commands(scratch: Path) -> Iterator[Row]:
    (scratch / "wren.yaml").write_text(ONE_CHARACTER, "utf-8")
    unit = Job([sys.executable, "-c", "import weasyprint"], scratch)
    jobs = {
        "One character sheet": Job([PRINTGEN, "build", "wren.yaml", "--only", "sheets"], scratch),
        "The bundled example": Job([PRINTGEN, "build"], scratch),
        "`--help`": Job([PRINTGEN, "--help"], scratch),
        "`check` of one character": Job([PRINTGEN, "check", "wren.yaml"], scratch),
    }
    run_in_turn([unit, *jobs.values()], 2 * ROUNDS - 1)
    yield "`import weasyprint`", unit, ""
    size = f"; `kit.pdf` is {(scratch / 'output' / 'kit.pdf').stat().st_size / 1e6:.2f} MB"
    for name, job in jobs.items():
        yield name, job, f"{job.seconds / unit.seconds:.2f} times the import{size if 'example' in name else ''}"


def club(scratch: Path) -> Iterator[Row]:
    one, ten = (Job([PRINTGEN, "build", write_load(scratch / f"club{n}", 540 * n, 30 * n)], scratch) for n in (1, 10))
    run_in_turn([one, ten], 3)
    yield "A club: 30 characters, 540 cards", one, ""
    yield "Ten clubs", ten, f"{ten.seconds / one.seconds:.1f} times one club"


def lists(scratch: Path) -> Iterator[Row]:
    one, ten = (Job([PRINTGEN, "build", write_lists(scratch / f"lists{n}", 500 * n, 30 * n)], scratch) for n in (1, 10))
    run_in_turn([one, ten], 3)
    yield "A class list of 30, and a deck of 500", one, ""
    yield "Ten times both", ten, f"{ten.seconds / one.seconds:.1f} times as long"


def adventures(scratch: Path) -> Iterator[Row]:
    hero = "{system: sips, attributes: random, skills: random, power: random}"
    scenes = "[{name: Home, tasks: [{name: Hop, attribute: feet, difficulty: 3}]}]"
    (scratch / "six.yaml").write_text(f"seed: 1\ncharacters: [{', '.join([hero] * 6)}]\nscenes: {scenes}", "utf-8")
    odds: list[str | Path] = [PRINTGEN, "odds", "six.yaml", "--scenes"]
    plain, rolled = Job([*odds], scratch), Job([*odds, "--adventure", "random"], scratch)
    run_in_turn([plain, rolled], 2 * ROUNDS - 1)
    yield "The odds of one task, for six heroes", plain, ""
    yield "Rolling and fitting an adventure for them", rolled, f"{rolled.seconds - plain.seconds:.2f} s more"


def simulation(scratch: Path) -> Iterator[Row]:
    games = 10_000
    for crew, difficulty in ((2, "easy"), (4, "normal"), (6, "hard")):
        (scratch / "pirates.yaml").write_text(f"space_pirates: {{crew: {crew}, difficulty: {difficulty}}}", "utf-8")
        job = Job([PRINTGEN, "simulate", "pirates.yaml", "--games", str(games), "--seed", "1", "--json"], scratch)
        run_in_turn([job], 3)
        yield f"{games:,} games: {crew} astronauts, {difficulty}", job, f"{games / job.seconds:,.0f} games a second"


def previews(scratch: Path) -> Iterator[Row]:
    scenario = Path(shutil.copy(HERE.parent / "templates" / "starters" / "example.yaml", scratch))
    edits: dict[str, tuple[str, list[str | int]]] = {
        "sheets": ("heroes", ["characters", 0, "name"]),
        "consequences": ("cards", ["consequences", "cards", 0, "name"]),
        "board": ("ship", ["space_pirates", "ship", "name"]),
        "tables": ("tables", ["tables", 0, "name"]),
    }
    with serving(PRINTGEN, scenario) as address:
        for part, (step, keys) in edits.items():
            cold, preview = Job([PRINTGEN, "build", scenario, "--only", part], scratch), Job([], scratch)
            time_edit(address, scenario.name, step, keys, "Warming up")
            for turn in range(2 * ROUNDS - 1):
                preview.times.append(time_edit(address, scenario.name, step, keys, f"Name {turn}"))
                cold.time()
            ratio = f"{preview.seconds / cold.seconds:.2f} times a cold `--only {part}`"
            yield f"Preview of the {part} after an edit", preview, ratio


BENCHMARKS: dict[str, Callable[[Path], Iterator[Row]]] = {
    "decks": decks,
    "commands": commands,
    "club": club,
    "lists": lists,
    "adventures": adventures,
    "simulation": simulation,
    "previews": previews,
}


def main() -> None:
    compileall.compile_dir(HERE.parent / "printgen", quiet=1)  # as installing a wheel does
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| job | median | peak memory | result |\n|---|---:|---:|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or BENCHMARKS:
            for label, job, result in BENCHMARKS[name](Path(scratch)):
                memory = f"{job.megabytes:.0f} MB" if job.megabytes else ""
                print(f"| {label} | {job.seconds:.2f} s | {memory} | {result} |", flush=True)


if __name__ == "__main__":
    main()
