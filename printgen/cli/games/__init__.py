"""Each game at the command line, in a module named after its system. A game may offer any of these, or none.

- `odds`, the command for `printgen odds GAME`.
- `roll` and `character_odds`, the commands for a character's file. They get a `Turn` through `click.pass_obj`.
- `ask(game)`, which makes the keys of a character file by asking questions.
"""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import click

from printgen.cli.party import Turn
from printgen.problems import PrintgenError


def offered_by(system: str, name: str) -> Any:
    """None if the game has no such thing."""
    module = f"{__name__}.{system.replace('-', '_')}"
    return getattr(import_module(module), name, None) if find_spec(module) else None


def run_game_command(system: str, name: str, typed: str, args: Sequence[str], turn: Turn[Any] | None = None) -> None:
    """`typed` is the word that chose the game, for usage messages to repeat."""
    if not (command := offered_by(system, name)):
        raise PrintgenError(f"printgen can't do that for {system}. Try a dice expression, such as 2d6.")
    outer = click.get_current_context()
    settings = {"obj": turn, "help_option_names": ["-h", "--help"]}
    with command.make_context(f"{outer.info_name} {typed}", list(args), outer.parent, **settings) as context:
        command.invoke(context)
