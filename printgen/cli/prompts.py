"""Asking a parent and a child one thing at a time."""

from collections.abc import Iterable

import click

from printgen.core.findings import listed, suggestion
from printgen.core.model import find


def choose(question: str, choices: Iterable[str], default: str) -> str:
    """Asks for one of the choices. Any spelling will do, and a die may be just its number."""
    offered = list(dict.fromkeys(choices))

    def match(typed: str) -> str:
        if choice := find(typed, offered) or find(f"d{typed}", offered):
            return choice
        raise click.BadParameter(suggestion(typed, offered))

    return str(click.prompt(f"{question} ({listed(offered, 'or')})", default, value_proc=match))


def words(question: str) -> str:
    """Asks for any text. Enter alone gives none."""
    return str(click.prompt(question, "", show_default=False)).strip()


def number(question: str, least: int, most: int, default: int) -> int:
    """Asks for a whole number in a range."""
    allowed = click.IntRange(least, most)
    return int(click.prompt(f"{question} ({least} to {most})", default, type=allowed))
