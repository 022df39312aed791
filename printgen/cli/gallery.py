"""`printgen gallery`."""

from pathlib import Path

import click

from printgen.cli.common import counted, language_option, output_option, show_problems
from printgen.kit.gallery.build import INDEX, write_gallery


@click.command()
@output_option("output/gallery")
@language_option
def gallery(output: Path, language: str | None) -> None:
    """Write a PDF of every adventure and board game, on A4 and Letter, with a picture index."""
    written = write_gallery(output, {"language": language}, _show_progress)
    show_problems(written.warnings)
    click.echo(f"Wrote {counted(written.kits, 'PDF')}. Open {output / INDEX} to choose one.")
    click.echo("Put the folder on any web host, or send it to a friend.")


def _show_progress(file: str, done: int, total: int) -> None:
    click.echo(f"Making {file} ({done + 1} of {total})", err=True)
