"""Runs the benchmarks and prints a Markdown table. Name some to run only those: `make bench ROWS=example`."""

import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from pypdf import PdfReader

from benchmarks.editor import serving, time_edit
from benchmarks.loads import ONE_CHARACTER, SYSTEMS, party, write_largest_adventure, write_lists, write_load
from benchmarks.timing import Job, on_one_core, run_in_turn
from benchmarks.visits import hosting, megabytes, visit
from benchmarks.weeks import write_weeks
from website.build import write_website

HERE = Path(__file__).parent
PRINTGEN = Path(sys.executable).with_name("printgen")
PROTOGRAF = "protograf==0.6.0"
ROUNDS = 5
SHORT_ROUNDS = 9
_LOAD = """
import gc, pathlib, sys
gc.disable()
from printgen.scenario.load import load
load([pathlib.Path(sys.argv[1])])
gc.freeze()
"""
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


def cards(count: int, rounds: int, scratch: Path) -> Iterator[Row]:
    folder = write_load(scratch, count).parent
    ours = Job([PRINTGEN, "build", "night.yaml", "--only", "consequences"], folder)
    peer = Job([protograf_python(), HERE / "with_protograf.py"], folder)
    floor = Job([sys.executable, HERE / "with_reportlab.py"], folder)
    run_in_turn([ours, peer, floor], rounds)
    yield f"{count} cards from CSV", ours, f"{peer.seconds / ours.seconds:.1f} times as fast as protograf"
    yield f"{count} cards, protograf", peer, ""
    yield f"{count} cards, bare ReportLab", floor, ""


def yardstick(scratch: Path) -> Job:
    return Job([sys.executable, "-c", "import weasyprint"], scratch)


def against_the_import(jobs: Mapping[str, Job], scratch: Path, rounds: int = SHORT_ROUNDS) -> Iterator[Row]:
    unit = yardstick(scratch)
    run_in_turn([unit, *jobs.values()], rounds)
    for label, job in jobs.items():
        yield label, job, f"{job.seconds / unit.seconds:.2f} times the import, which took {unit.seconds:.2f} s"


def thirty_sheets(scratch: Path) -> Iterator[Row]:
    (scratch / "thirty.yaml").write_text(f"seed: 1\n{party(30)}", "utf-8")
    job = Job([PRINTGEN, "build", "thirty.yaml", "--only", "sheets"], scratch)
    with on_one_core():
        yield from against_the_import({"30 character sheets, on one core": job}, scratch, ROUNDS)


def one_sheet(scratch: Path) -> Iterator[Row]:
    (scratch / "wren.yaml").write_text(ONE_CHARACTER, "utf-8")
    job = Job([PRINTGEN, "build", "wren.yaml", "--only", "sheets"], scratch)
    return against_the_import({"One character sheet": job}, scratch)


def example(scratch: Path) -> Iterator[Row]:
    ((label, job, ratio),) = against_the_import({"The bundled example": Job([PRINTGEN, "build"], scratch)}, scratch)
    yield label, job, f"{ratio}; `kit.pdf` is {(scratch / 'output' / 'kit.pdf').stat().st_size / 1e6:.2f} MB"


def commands(scratch: Path) -> Iterator[Row]:
    (scratch / "wren.yaml").write_text(ONE_CHARACTER, "utf-8")
    jobs = {
        "`--help`": Job([PRINTGEN, "--help"], scratch),
        "`check` of one character": Job([PRINTGEN, "check", "wren.yaml"], scratch),
    }
    return against_the_import(jobs, scratch)


def fitting(scratch: Path) -> Iterator[Row]:
    """What an adventure adds to reading the same six heroes."""
    for system in SYSTEMS:
        heroes = f"seed: 1\n{party(6, system)}"
        (scratch / "plain.yaml").write_text(heroes, "utf-8")
        (scratch / "rolled.yaml").write_text(f"adventure: random\n{heroes}", "utf-8")
        plain, rolled = (Job([sys.executable, "-c", _LOAD, file], scratch) for file in ("plain.yaml", "rolled.yaml"))
        unit = yardstick(scratch)
        run_in_turn([unit, plain, rolled], SHORT_ROUNDS)
        more = rolled.seconds - plain.seconds
        result = f"{more:.2f} s more than without, or {more / unit.seconds:.2f} times the import"
        yield f"Six heroes of `{system}`, with an adventure rolled and fitted", rolled, result


def largest_adventure(scratch: Path) -> Iterator[Row]:
    job = Job([PRINTGEN, "build", write_largest_adventure(scratch)], scratch)
    job.run_once()
    yield "The largest adventure", job, f"{len(PdfReader(scratch / 'output' / 'kit.pdf').pages):,} pages"


def ten_times(label: str, write: Callable[[Path, int, int], Path], deck: int, scratch: Path) -> Iterator[Row]:
    one, ten = (Job([PRINTGEN, "build", write(scratch / str(n), deck * n, 30 * n)], scratch) for n in (1, 10))
    one.run_once()
    yield f"{label}: 30 children, {deck} cards", one, ""
    ten.run_once()
    yield "Ten times both", ten, f"{ten.seconds / one.seconds:.1f} times as long"


def simulation(scratch: Path) -> Iterator[Row]:
    games = 10_000
    for crew, difficulty in ((2, "easy"), (6, "hard"), (2, "classic"), (6, "classic")):
        (scratch / "pirates.yaml").write_text(f"space_pirates: {{crew: {crew}, difficulty: {difficulty}}}", "utf-8")
        job = Job([PRINTGEN, "simulate", "pirates.yaml", "--games", str(games), "--seed", "1", "--json"], scratch)
        run_in_turn([job], 3)
        yield f"{games:,} games: {crew} astronauts, {difficulty}", job, f"{games / job.seconds:,.0f} games a second"


def many_weeks(scratch: Path) -> Iterator[Row]:
    second, sixtieth = (Job([PRINTGEN, "build", write_weeks(scratch / str(n), n)], scratch) for n in (2, 60))
    run_in_turn([second, sixtieth], SHORT_ROUNDS)
    yield "Week 2", second, ""
    yield "Week 60", sixtieth, f"{sixtieth.seconds / second.seconds:.2f} times as long"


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
            for turn in range(SHORT_ROUNDS):
                preview.times.append(time_edit(address, scenario.name, step, keys, f"Name {turn}"))
                cold.time()
            ratio = f"{preview.seconds / cold.seconds:.2f} times a cold `--only {part}`"
            yield f"Preview of the {part} after an edit", preview, ratio


def website(scratch: Path) -> Iterator[Row]:
    """A first visit from an empty profile, a later one, and one more with the host gone."""
    write_website(scratch / "site", ["en"])
    shown, first, later, offline = (Job([], scratch) for _ in range(4))
    fetched: set[Path] = set()
    for turn in range(ROUNDS):
        profile = scratch / f"profile-{turn}"
        with hosting(scratch / "site", fetched) as address:
            seconds = visit(address, profile)
            shown.times.append(seconds.first_page)
            first.times.append(seconds.kit)
            later.times.append(visit(address, profile).kit)
        offline.times.append(visit(address, profile).kit)
    compressed, whole = megabytes(fetched)
    yield "Website: until the first page takes a name", shown, ""
    yield "From two names to a kit, first visit", first, f"{compressed:.1f} MB gzipped, or else {whole:.1f} MB"
    yield "A later visit", later, ""
    yield "A later visit, offline", offline, ""


BENCHMARKS: dict[str, Callable[[Path], Iterator[Row]]] = {
    "30-sheets": thirty_sheets,
    "1-sheet": one_sheet,
    "example": example,
    "54-cards": partial(cards, 54, 3 * ROUNDS),
    "540-cards": partial(cards, 540, SHORT_ROUNDS),
    "fitting": fitting,
    "largest-adventure": largest_adventure,
    "commands": commands,
    "club": partial(ten_times, "A club", write_load, 540),
    "lists": partial(ten_times, "A class list", write_lists, 500),
    "weeks": many_weeks,
    "simulation": simulation,
    "previews": previews,
    "website": website,
}


def main() -> None:
    names = sys.argv[1:] or list(BENCHMARKS)
    if not set(names) <= set(BENCHMARKS):
        sys.exit(f"The benchmarks are: {' '.join(BENCHMARKS)}")
    compileall.compile_dir(HERE.parent / "printgen", quiet=1)  # as installing a wheel does
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| job | median | peak memory | result |\n|---|---:|---:|---|")
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            for label, job, result in BENCHMARKS[name](Path(scratch)):
                memory = f"{job.megabytes:.0f} MB" if job.megabytes else ""
                print(f"| {label} | {job.seconds:.2f} s | {memory} | {result} |", flush=True)


if __name__ == "__main__":
    main()
