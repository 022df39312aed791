"""`printgen odds FILE --scenes` and `--story`: the exact chances of a story's tasks and endings."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

import click

from printgen.adventures.fitted import FittedAdventure, FittedTask
from printgen.cli.chart import show_chart, show_json
from printgen.cli.common import show_problems, styled
from printgen.core.problems import PrintgenError
from printgen.journal.week import open_week

_ONLY_ENDING = {"end": Fraction(1)}  # for a story that lists none


def story_in(
    files: Sequence[str],
    flag: str,
    seed: int | None,
    adventure: str | None,
) -> FittedAdventure:
    """The story of the scenario in these files, as it is fitted."""
    if not files:
        raise click.UsageError(f"{flag} needs a scenario's FILE.")
    flags = {"seed": seed, "adventure": adventure}
    week = open_week(list(map(Path, files)), flags, is_reprint=True)
    night = week.load()
    show_problems(night.problems)
    if not night.adventure:
        fix = 'Add some, or a line such as "adventure: random".'
        raise PrintgenError(f'"{files[0]}" has no scenes. {fix}')
    if night.is_rolled and not week.is_seed_known:
        advice = "To match a printed kit, give the --seed in its footer."
        click.echo(f"These odds are for a new roll. {advice}", err=True)
    return night.adventure


def show_odds(story: FittedAdventure, of_tasks: bool, of_endings: bool, as_json: bool) -> None:
    """Prints each hero's chance in every task, or the endings and routes, or both."""
    tasks = [
        {"scene": scene.name, "name": task.name, "chances": _by_name(story, task)}
        for scene in story.scenes
        for task in scene.tasks
    ]
    endings = {ending.id: ending.chance for ending in story.endings} or _ONLY_ENDING
    routes = [[story.scenes[index].id for index in route] for route in story.routes]
    if as_json:
        of_story = {"endings": endings, "routes": routes} if of_endings else {}
        show_json({"tasks": tasks, **of_story} if of_tasks else of_story)
        return
    if of_tasks:
        _show_tasks(story)
    if of_endings:
        click.echo(styled("Endings", bold=True))
        show_chart(endings)
        click.echo(styled("Routes", bold=True))
        for route in routes:
            click.echo("  " + " > ".join(route))


def _show_tasks(story: FittedAdventure) -> None:
    for scene in story.scenes:
        for task in scene.tasks:
            click.echo(f"{scene.name}: {styled(task.name, bold=True)}")
            if task.chances:
                show_chart(_by_name(story, task), overlapping=True)


def _by_name(story: FittedAdventure, task: FittedTask) -> dict[str, Fraction]:
    """Each hero's chance. The second hero of one name gets a number."""
    chances, seen = {}, Counter[str]()
    for place, chance in task.chances.items():
        name = story.heroes[place].name
        seen[name] += 1
        chances[name if seen[name] == 1 else f"{name} ({seen[name]})"] = chance
    return chances
