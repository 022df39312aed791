"""`printgen adventures`."""

import click

from printgen.adventures.library import Library
from printgen.cli.chart import show_json
from printgen.cli.common import json_option, styled
from printgen.inputs.content import ContentFiles


@click.command()
@json_option
def adventures(as_json: bool) -> None:
    """List the library. Any of them plays in any role-playing game, and is fitted to your heroes."""
    library = Library(ContentFiles())
    if as_json:
        stories = map(library.story, library.ids)
        show_json({"adventures": [one.model_dump(include={"id", "title", "world", "minutes"}) for one in stories]})
        return
    width = max(map(len, library.ids))
    for key, world in library.worlds.items():
        click.echo(f"{styled(world.name, bold=True)} ({key})")
        for story in map(library.story, world.adventures):
            click.echo(f"  {story.id:<{width}}  {story.title}, {story.minutes} minutes")
    click.echo(f'\nAdd "adventure: {library.ids[0]}" to a scenario, or build it with --adventure.')
    click.echo('For a new one, use "random" or the name of a world.')
