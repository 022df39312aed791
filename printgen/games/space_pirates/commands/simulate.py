"""`printgen simulate`."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil
from pathlib import Path

import click

from printgen.cli.common import FILE, counted, json_option, seed_option, show_problems, styled
from printgen.core.findings import listed, suggestion, under
from printgen.core.model import find
from printgen.core.problems import PrintgenError
from printgen.games.space_pirates.commands.story import story
from printgen.games.space_pirates.rules import playtest, simulation, tuning
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.games.space_pirates.rules.settings import SECTION
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.simulation import THOUGHTLESS, Report, Tactic
from printgen.journal.week import open_week

_MOST_GAMES = 100_000
_TACTICS = {"stay": "Sitting still", "chase": "Always chasing", "random": "Playing at random"}
_BARS, _BAR_WIDTH = 10, 40


@click.command()
@click.argument("file", type=FILE)
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    default=1000,
    metavar="N",
    help="How many; usually 1000.",
)
@seed_option
@click.option("--tell", is_flag=True, help="Tell one game, round by round.")
@click.option(
    "--tune",
    is_flag=True,
    help="Propose numbers that suit this ship, crew and difficulty.",
)
@click.option(
    "--idle",
    metavar="NAME",
    help="Let this astronaut do nothing, to see how much they matter.",
)
@click.option(
    "--tactics",
    is_flag=True,
    help="Also try sitting still, always chasing and playing at random.",
)
@json_option
def simulate(
    file: Path,
    games: int,
    seed: int | None,
    tell: bool,
    tune: bool,
    idle: str | None,
    tactics: bool,
    as_json: bool,
) -> None:
    """Playtest the Space Pirates game of a scenario."""
    night = open_week([file], is_reprint=True, spare_seed=seed).load()
    game = night.game(SpacePirates)
    if not game or (setup := game.setup) is None:
        raise PrintgenError(
            f'{file} has no game of Space Pirates. Add a line that says "space_pirates:".',
        )
    if tune and idle:
        raise click.UsageError(
            "--tune looks for numbers that suit the whole crew, so it can't go with --idle.",
        )
    seed = night.seed if seed is None else seed
    before, idler = setup.numbers, None if idle is None else _number_of(idle, setup)
    if tune:
        setup = replace(setup, numbers=tuning.propose(setup, seed + 1))
    changed = {key: old for key, old in before if old != getattr(setup.numbers, key)}
    report = simulation.simulate(setup, games, seed, idler)
    concerns = () if tune or idler else under(SECTION, playtest.concerns(report))
    show_problems([*night.problems, *map(night.locate, concerns)])
    told = list(story(setup, seed, idler)) if tell else []
    lazy = {}
    if tactics:
        lazy = {one: simulation.win_rate(setup, one, games, seed) for one in THOUGHTLESS}
    if as_json:
        about = {
            "win_interval": report.win_interval,
            "seed": seed,
            "numbers": setup.numbers.model_dump(),
        }
        about |= {"mission": setup.mission} if setup.mission else {}
        about |= {"tactics": lazy} if tactics else {}
        about |= {"story": told} if tell else {}
        about |= {"replaced": [key for key in changed if key in setup.by_hand]} if tune else {}
        click.echo(json.dumps(report.model_dump() | about, indent=2))
    else:
        proposal = _proposal(setup, report, changed) if tune else ()
        click.echo(
            "\n".join([*(told or _summary(setup, report, seed)), *_tactics(lazy), *proposal]),
        )


def _number_of(name: str, setup: Setup) -> int:
    names = [astronaut.name for astronaut in setup.crew]
    if (found := find(name, names)) is None:
        raise PrintgenError(f'"{name}" is not in the crew. {suggestion(name, names)}')
    return names.index(found) + 1


def _level(setup: Setup) -> str:
    if setup.mission:
        return "starter" if setup.mission == 1 else f"mission {setup.mission}"
    return setup.difficulty


def _tactics(win_rates: Mapping[Tactic, float]) -> Iterator[str]:
    if win_rates:
        yield "\nThoughtless crews win"
    for tactic, rate in win_rates.items():
        yield f"  {_TACTICS[tactic]:<19}{rate:.1%}"


def _summary(setup: Setup, report: Report, seed: int) -> Iterator[str]:
    low, high = report.win_interval
    yield styled(
        f"{setup.ship.name}: {counted(len(setup.crew), 'astronaut')}, {_level(setup)}",
        bold=True,
    )
    yield f"{counted(report.games, 'simulated game')}, seed {seed}\n"
    yield f"Crew wins   {report.win_rate:.1%} (95% confidence: {low:.1%} to {high:.1%})"
    rounds = counted(report.median_rounds, "round")
    minutes = counted(report.median_minutes, "minute")
    yield f"Length      median {rounds}, about {minutes}"
    yield f"Cells lost  {report.mean_cells_lost:.1f} of {len(setup.power_cells)}, on average"
    yield f"Unfinished  {report.unfinished_rate:.1%} after {simulation.MOST_ROUNDS} rounds\n"
    for share in report.crew:
        wait = counted(share.longest_wait, "turn")
        yield f"{share.name}: {share.rolls_per_round:.2f} rolls a round, longest wait {wait}"
    yield ""
    yield from _chart(report)


def _chart(report: Report) -> Iterator[str]:
    first, last = min(report.rounds), max(report.rounds)
    span = ceil((last - first + 1) / _BARS)
    bars = Counter[int]()
    for rounds, count in report.rounds.items():
        bars[rounds - (rounds - first) % span] += count
    yield " Rounds"
    for start in range(first, last + 1, span):
        label = f"{start}-{start + span - 1}" if span > 1 else str(start)
        bar = "#" * ceil(_BAR_WIDTH * bars[start] / max(bars.values()))
        yield f"{label:>7} {styled(bar, fg='blue')} {bars[start] / report.games:.1%}"


def _proposal(setup: Setup, report: Report, changed: Mapping[str, int]) -> Iterator[str]:
    """`changed` holds the old value of each number that the search changed."""
    if tuning.band_of(setup).miss(report):
        yield f'\nThis is as close to "{_level(setup)}" as the search came.'
    elif not changed:
        yield f'\nThese numbers already suit "{_level(setup)}".'
    if not changed:
        return
    if replaced := [key for key in changed if key in setup.by_hand]:
        reason = "Nothing that kept all your own numbers came as close"
        yield f"\n{reason}, so this replaces your {listed(replaced)}."
    elif setup.by_hand:
        yield "\nThis keeps every number that you set."
    yield "\nTo play like this, put these lines in the scenario and leave the rest as it is:"
    yield "\nspace_pirates:"
    for key, old in changed.items():
        comment = f"  # in place of your {old}" if key in replaced else ""
        yield f"  {key}: {getattr(setup.numbers, key)}{comment}"
