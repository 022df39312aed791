"""`printgen site`."""

from pathlib import Path

import click

from printgen.cli.common import FILE, counted, language_option, output_option, show_problems
from printgen.kit.overwriting import replace_own_files
from printgen.kit.plan import plan_kit
from printgen.web.site import site_files


@click.command()
@click.argument("file", type=FILE)
@output_option("output/site")
@language_option
def site(file: Path, output: Path, language: str | None) -> None:
    """Write a scenario's phone pages as a static site, for QR codes made with base_url to lead to."""
    plan = plan_kit([file], {"language": language}, only=["tables"])
    night = plan.night
    files = site_files(night)
    replace_own_files({output / name: data for name, data in files.items()})
    show_problems(plan.warnings)
    pages = sum(name.endswith(".html") for name in files)
    click.echo(f"Wrote {counted(pages, 'page')}. Open {output / 'index.html'} to try them.")
    if night.scenario.base_url:
        click.echo(f"Put the folder's contents at {night.scenario.base_url} and the printed codes will lead to them.")
    else:
        click.echo("Put the folder on any web host, then build the kit with --base-url and that address.")
