"""Makes a character by asking. Each game may have a module here, named after its system, with a function `ask`."""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec

import click

from printgen.rules.findings import listed, suggestion
from printgen.rules.game import AnyGame
from printgen.rules.model import find


def interview(game: AnyGame) -> dict[str, object]:
    """The game's own keys of a character file. A game with no questions leaves them to the dice."""
    module = f"{__name__}.{game.system.replace('-', '_')}"
    return dict(import_module(module).ask(game) if find_spec(module) else game.surprise())


def choose(question: str, choices: Iterable[str], default: str) -> str:
    """Any spelling of a choice will do, and a die may be just its number."""
    offered = list(dict.fromkeys(choices))

    def match(typed: str) -> str:
        if choice := find(typed, offered) or find(f"d{typed}", offered):
            return choice
        raise click.BadParameter(suggestion(typed, offered))

    return str(click.prompt(f"{question} ({listed(offered, 'or')})", default, value_proc=match))


def words(question: str) -> str:
    """Enter alone gives no words."""
    return str(click.prompt(question, "", show_default=False)).strip()


def number(question: str, least: int, most: int, default: int) -> int:
    return int(click.prompt(f"{question} ({least} to {most})", default, type=click.IntRange(least, most)))
