"""`printgen next`."""

from pathlib import Path

import click

from printgen.cli.common import FILE, show_problems, styled
from printgen.core.findings import listed
from printgen.inputs.names import relative_name
from printgen.kit.next_file import game_steps
from printgen.kit.next_week import NewWeek, Wishes, start_next_week


@click.command()
@click.argument("file", type=FILE)
@click.option(
    "-o",
    "--output",
    type=FILE,
    metavar="NEW",
    help="The new scenario. Left out, it is numbered after FILE.",
)
@click.option(
    "--ending",
    metavar="ID",
    help="How FILE's night ended, by the ending's name or id, for later stories to remember.",
)
@click.option(
    "--away",
    multiple=True,
    metavar="NAME",
    help="A child who misses next week. It may be repeated.",
)
@click.option(
    "--adventure",
    metavar="ID",
    help="The adventure, in place of the next that they haven't had.",
)
@click.option(
    "--seed",
    type=click.IntRange(0),
    metavar="N",
    help="The seed in the kit's footer, if there is no journal.",
)
def next(
    file: Path,
    output: Path | None,
    ending: str | None,
    away: tuple[str, ...],
    adventure: str | None,
    seed: int | None,
) -> None:
    """Write next week's scenario: the same heroes, a new adventure, and only what needs
    printing.
    """
    week = start_next_week(file, Wishes(output, adventure, ending, away, seed))
    show_problems(week.last.notes)
    last = week.last.tree.place.source.path
    if last.resolve() != file.resolve():
        follows = f'this one follows "{_named(last)}"'
        click.echo(f'The journal has later weeks than "{file}", so {follows}.')
    _tell_of_the_story(week)
    for step in game_steps(week.last):
        click.echo(step.said)
    names = listed(member.character.name for member in week.night.party if member.plays)
    heading = f"Week {week.number}, for {names}" if names else f"Week {week.number}"
    click.echo(f"{heading}: {styled(week.night.title, bold=True)}")
    path = _named(week.path)
    click.echo(f'Wrote {path}. To print what is new, run: printgen build "{path}"')


def _tell_of_the_story(week: NewWeek) -> None:
    story = week.story
    if story and story.has_run_out:
        run_out = "The stories have run out: they have played every one."
        click.echo(f"{run_out} This is the one from longest ago.")
    elif story and story.finished:
        finished = f"That was the last story of the season {story.finished}."
        click.echo(f"{finished} Next comes {story.season}.")


def _named(path: Path) -> str:
    is_below_here = path.absolute().is_relative_to(Path.cwd())
    return relative_name(path.absolute(), Path.cwd()) if is_below_here else str(path)
