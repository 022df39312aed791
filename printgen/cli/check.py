"""`printgen check`."""

import json
from pathlib import Path

import click

from printgen import api
from printgen.cli.common import FILE, counted, json_option, show_problems
from printgen.core.problems import Problem, has_errors

_JSON_FIELDS = ("severity", "file", "line", "message", "fix", "excerpt", "keys")


def _as_json(problem: Problem) -> dict[str, object]:
    entry = {name: getattr(problem, name) for name in _JSON_FIELDS}
    entry["message"] = f"{problem.message} {problem.fix}".rstrip()
    return entry


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
@json_option
def check(files: tuple[Path, ...], as_json: bool) -> None:
    """List every problem in scenarios and characters, with its line and a fix."""
    problems = api.check(*files)
    if as_json:
        entries = [_as_json(problem) for problem in problems]
        click.echo(json.dumps({"problems": entries}, indent=2))
    elif problems:
        show_problems(problems, err=False)
    else:
        click.echo(f"No problems in {counted(len(files), 'file')}.")
    click.get_current_context().exit(int(has_errors(problems)))
