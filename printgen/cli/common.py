"""What the commands share: their usual options, and the way they speak."""

import os
import textwrap
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from printgen.core.problems import KEYWORDS, Problem

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(path_type=Path)
"""A path that click doesn't check, so that a missing file is reported like any other problem."""

seed_option = click.option(
    "--seed",
    type=click.IntRange(0),
    metavar="N",
    help="The same seed gives the same rolls.",
)
adventure_option = click.option(
    "--adventure",
    metavar="ID",
    help='One from `printgen adventures`, a world to roll one from, or "random".',
)
language_option = click.option(
    "--language",
    metavar="CODE",
    help="The language to print in, such as de, es or fr.",
)
json_option = click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print JSON, for another program to read.",
)


def output_option(default: str) -> Callable[[F], F]:
    """The `--output` option, for a folder."""
    return click.option(
        "-o",
        "--output",
        type=FILE,
        default=default,
        show_default=True,
        metavar="DIR",
        help="Where to write.",
    )


def one_of(*choices: str) -> click.Choice[str]:
    """The type of an option that takes one of these words, in any case."""
    return click.Choice(choices, case_sensitive=False)


def options(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    """Several options as one, for commands that share them."""

    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def refuse(given: Mapping[str, object]) -> None:
    """Raises a usage error for any of these options that was given, and would be ignored."""
    for name, value in given.items():
        if value is not None:
            raise click.UsageError(f"{name} can't be used here.")


def styled(text: str, **style: Any) -> str:
    """Text in bold or in colour, unless NO_COLOR is set."""
    return text if os.environ.get("NO_COLOR") else click.style(text, **style)


def counted(number: int, noun: str) -> str:
    """A number with its noun, as in "1 sheet" and "2 sheets"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def show_problems(problems: Sequence[Problem], err: bool = True) -> None:
    """Prints each problem with its line and its fix, and then how many there are."""
    for problem in problems:
        colour = "red" if problem.severity == "error" else "yellow"
        severity = styled(problem.severity, fg=colour, bold=True)
        file = "command line" if problem.file == KEYWORDS else problem.file
        click.echo(f"{file}:{problem.line}: {severity}: {problem.message}", err=err)
        if problem.excerpt:
            click.echo(styled(f"  {problem.line:>4} | {problem.excerpt}", dim=True), err=err)
        click.echo(textwrap.indent(problem.fix, " " * 9) + "\n" if problem.fix else "", err=err)
    if problems:
        errors = sum(problem.severity == "error" for problem in problems)
        warnings = len(problems) - errors
        click.echo(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}.", err=err)
