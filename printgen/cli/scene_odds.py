"""`printgen odds FILE --scenes`: each hero's exact chance in every task of an adventure."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

import click

from printgen.adventures.fitted import FittedTask
from printgen.cli.chart import show_chart, show_json
from printgen.cli.common import show_problems, styled
from printgen.core.problems import PrintgenError
from printgen.scenario.load import load


def scene_odds(files: Sequence[str], seed: int | None, adventure: str | None, as_json: bool) -> None:
    if not files:
        raise click.UsageError("--scenes needs a scenario's FILE.")
    night = load(list(map(Path, files)), {"seed": seed, "adventure": adventure})
    show_problems(night.problems)
    if not night.adventure:
        raise PrintgenError(f'"{files[0]}" has no scenes. Add some, or a line such as "adventure: random".')
    if night.is_rolled and night.scenario.seed is None:
        click.echo("These odds are for a new roll. To match a printed kit, give the --seed in its footer.", err=True)
    tasks = [(scene.name, task) for scene in night.adventure.scenes for task in scene.tasks]
    if as_json:
        rows = [{"scene": scene, "name": task.name, "chances": _by_name(task)} for scene, task in tasks]
        show_json({"tasks": rows})
        return
    for scene, task in tasks:
        click.echo(f"{scene}: {styled(task.name, bold=True)}")
        if task.chances:
            show_chart(_by_name(task), overlapping=True)


def _by_name(task: FittedTask) -> dict[str, Fraction]:
    """The second hero of one name gets a number."""
    chances, seen = {}, Counter[str]()
    for member, chance in task.chances:
        name = member.character.name
        seen[name] += 1
        chances[name if seen[name] == 1 else f"{name} ({seen[name]})"] = chance
    return chances
