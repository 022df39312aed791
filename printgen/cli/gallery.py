"""`printgen gallery`."""

from pathlib import Path

import click

from printgen.cli.common import counted, output_option
from printgen.kit.gallery.build import INDEX, write_gallery


@click.command()
@output_option("output/gallery")
def gallery(output: Path, **settings: object) -> None:
    """Write a ready-to-print PDF of every adventure and board game, on A4 and Letter, with a picture index."""
    written = write_gallery(output, settings, _show_progress)
    click.echo(f"Wrote {counted(written, 'PDF')}. Open {output / INDEX} to choose one.")
    click.echo("Put the folder on any web host, or send it to a friend.")


def _show_progress(file: str, done: int, total: int) -> None:
    click.echo(f"Making {file} ({done + 1} of {total})", err=True)
