"""`printgen adventures`."""

import click

from printgen.adventures.library import Library
from printgen.cli.chart import show_json
from printgen.cli.common import json_option, styled
from printgen.inputs.content import ContentFiles


@click.command()
@json_option
def adventures(as_json: bool) -> None:
    """List the library. Each story plays in any role-playing game, fitted to your heroes."""
    library = Library(ContentFiles())
    if as_json:
        stories = map(library.story, library.ids)
        keys = {"id", "title", "world", "minutes"}
        show_json({"adventures": [story.model_dump(include=keys) for story in stories]})
        return
    width = max(map(len, library.ids))
    for key, world in library.worlds.items():
        click.echo(f"{styled(world.name, bold=True)} (season: {key})")
        for story in map(library.story, library.stories_of(key)):
            click.echo(f"  {story.id:<{width}}  {story.title}, {story.minutes} minutes")
    first = library.ids[0]
    click.echo(f'\nAdd "adventure: {first}" to a scenario, or build it with --adventure.')
    click.echo(f'For a world\'s seven nights in order, add "season: {library.world_of(first)}".')
    click.echo('To let the seed choose, use "random" or the name of a world.')
