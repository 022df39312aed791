"""Writes the website."""

from pathlib import Path

import click

from printgen.core.problems import PrintgenError
from printgen.inputs.languages.language import languages
from website.build import write_website


@click.command()
@click.option("--output", type=click.Path(path_type=Path), default="output/website", help="The folder to write.")
@click.option("--address", metavar="URL", help="Where it will be hosted, for the QR codes of the ready-made kits.")
@click.option("--kits", type=click.IntRange(0), help="Make only so many ready-made kits in each language.")
def main(output: Path, address: str | None, kits: int | None) -> None:
    """Write the editor as a folder of plain files, for any web host."""
    try:
        files = write_website(output, list(languages()), kits, address or None)
    except PrintgenError as failure:
        raise click.ClickException(str(failure)) from None
    click.echo(f"Wrote {len(files)} files to {output}. To try them: python3 -m http.server -b 127.0.0.1 -d {output}")


if __name__ == "__main__":
    main()
