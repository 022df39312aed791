"""`printgen check`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from printgen import api
from printgen.cli.common import FILE, counted, json_option, show_problems
from printgen.core.problems import has_errors


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
@json_option
def check(files: tuple[Path, ...], as_json: bool) -> None:
    """List every problem in scenarios and characters, with its line and a fix."""
    problems = api.check(*files)
    if as_json:
        entries = [asdict(problem) | {"message": f"{problem.message} {problem.fix}".rstrip()} for problem in problems]
        click.echo(json.dumps({"problems": entries}, indent=2))
    elif problems:
        show_problems(problems, err=False)
    else:
        click.echo(f"No problems in {counted(len(files), 'file')}.")
    click.get_current_context().exit(int(has_errors(problems)))
