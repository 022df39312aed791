"""`printgen site`."""

from pathlib import Path

import click

from printgen.cli.common import FILE, counted, language_option, output_option, show_problems
from printgen.journal.week import open_week
from printgen.kit.overwriting import replace_own_files
from printgen.kit.plan import Wanted, plan_week
from printgen.web.site import site_files


@click.command()
@click.argument("file", type=FILE)
@output_option("output/site")
@language_option
def site(file: Path, output: Path, language: str | None) -> None:
    """Write a scenario's phone pages as a static site, where QR codes with base_url lead."""
    plan = plan_week(open_week([file], {"language": language}, is_reprint=True), Wanted(["tables"]))
    night = plan.night
    files = site_files(night)
    replace_own_files({output / name: data for name, data in files.items()})
    show_problems(plan.warnings)
    pages = sum(name.endswith(".html") for name in files)
    click.echo(f"Wrote {counted(pages, 'page')}. Open {output / 'index.html'} to try them.")
    if address := night.scenario.base_url:
        advice = f"Put the folder's contents at {address} and the printed codes will lead to them."
    else:
        then = "then build the kit with --base-url and that address"
        advice = f"Put the folder on any web host, {then}."
    click.echo(advice)
