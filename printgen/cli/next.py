"""`printgen next`."""

from pathlib import Path

import click

from printgen.cli.common import FILE, styled
from printgen.core.findings import listed
from printgen.inputs.writing import create_file, refuse_existing
from printgen.kit.next_week import plan_next_week


@click.command()
@click.argument("file", type=FILE)
@click.option("-o", "--output", type=FILE, metavar="NEW", help="The new scenario. Left out, it is numbered after FILE.")
@click.option("--adventure", metavar="ID", help="The adventure, in place of the next that they haven't had.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="The seed in the kit's footer, if FILE has none.")
def next(file: Path, output: Path | None, adventure: str | None, seed: int | None) -> None:
    """Write next week's scenario: the same heroes, a new adventure, and only what needs printing."""
    if output:
        refuse_existing(output)
    week = plan_next_week(file, output, adventure, seed)
    for path, data in week.files.items():
        create_file(path, data)
    if week.is_freshly_rolled:
        click.echo(
            f'No kit of "{file}" was found, so its heroes were rolled now. '
            "If you have them on paper, run this again with --seed and the number in the footer.",
            err=True,
        )
    if hero_files := [str(path) for path in week.files if path != week.path]:
        click.echo(f"From now on the heroes live and grow in {listed(hero_files)}.")
    names = listed(member.character.name for member in week.night.party if member.plays)
    click.echo(f"Next week, for {names}: {styled(week.night.title, bold=True)}")
    click.echo(f'Wrote {week.path}. To print what is new, run: printgen build "{week.path}"')
