"""A game's share of the commands. Its manifest's `command_hooks` may name any of these, or none.

- `odds`, the command for `printgen odds GAME`.
- `roll` and `character_odds`, for a character's file. They get a `Turn` through `click.pass_obj`.
- `ask(game)`, which makes the keys of a character file by asking questions.
- `random_options`, options for `printgen new --random`. Each sets the character's key of its name.
- `growing`, a subclass of `cli.growing.Growing`, for whatever else `printgen advance` records.
"""

from collections.abc import Sequence
from typing import Any

import click

from printgen.cli.party import Turn
from printgen.core.problems import PrintgenError
from printgen.core.registry import GAMES

HOOKS = ("odds", "roll", "character_odds", "ask", "random_options", "growing")


def offered_by(system: str, name: str) -> Any:
    """A game's code for one of the `HOOKS`, or None if it has none."""
    manifest = GAMES[system]
    return manifest.load(manifest.command_hooks[name]) if name in manifest.command_hooks else None


def examples(command: str, *shared: str) -> str:
    """For a command's help: the ways to use it that need no game, and then each game's."""
    uses = list(shared)
    for game in GAMES.values():
        uses += game.examples.get(command, ())
    lines = [f"  printgen {command} {arguments}" for arguments in uses]
    return "\n".join(["\b", "Examples:", *lines])


def run_game_command(
    system: str,
    name: str,
    typed: str,
    args: Sequence[str],
    turn: Turn[Any] | None = None,
) -> None:
    """Runs a game's own command. `typed` is the word that chose the game, for usage messages."""
    if not (command := offered_by(system, name)):
        fix = "Try a dice expression, such as 2d6."
        raise PrintgenError(f"printgen can't do that for {system}. {fix}")
    outer = click.get_current_context()
    settings = {"obj": turn, "help_option_names": ["-h", "--help"]}
    usage = f"{outer.info_name} {typed}"
    with command.make_context(usage, list(args), outer.parent, **settings) as context:
        command.invoke(context)
