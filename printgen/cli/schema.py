"""`printgen schema`."""

import click

from printgen.scenario.schema import json_schema


@click.command()
def schema() -> None:
    """Print the JSON Schema of the files, so that an editor can complete and check them."""
    click.echo(json_schema(), nl=False)
