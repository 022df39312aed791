"""The `printgen` command."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from printgen import __version__
from printgen.cli.common import show_problems
from printgen.core.problems import InputError, PrintgenError
from printgen.core.registry import GAMES

# Each is the click command of that name in the module of that name. The summaries are here so that
# `printgen --help` imports none of them.
_SHARED = {
    "build": "Make a kit of PDFs from a scenario or characters.",
    "check": "List every problem in the files.",
    "new": "Start a scenario or a character.",
    "next": "Write next week's scenario, with the same heroes.",
    "advance": "Record a hero's growth after a game.",
    "journal": "Show a family's heroes and weeks.",
    "adventures": "List the adventures in the library.",
    "serve": "Make a kit in the browser.",
    "roll": "Roll dice, a table or a character's task.",
    "odds": "Work out exact chances.",
    "site": "Write the phone pages that QR codes lead to.",
    "gallery": "Write ready-made kits with a picture index, to share.",
    "calibrate": "Print a test page, and remember the printer's offset.",
    "doctor": "See what is installed and what is missing.",
    "schema": "Print the JSON Schema of the files.",
}
_OF_GAMES = {name: (game, game.commands[name]) for game in GAMES.values() for name in game.commands}
COMMANDS = _SHARED | {name: command.summary for name, (_, command) in _OF_GAMES.items()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _OF_GAMES:
            game, command = _OF_GAMES[cmd_name]
            found: click.Command = game.load(command.code)
            return found
        module = import_module(f"printgen.cli.{cmd_name}") if cmd_name in _SHARED else None
        return getattr(module, cmd_name) if module else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as failure:
            show_problems(failure.problems)
            ctx.exit(1)
        except PrintgenError as failure:
            raise click.ClickException(str(failure)) from None
        except KeyboardInterrupt:
            message = "Stopped. Your files are whole: run the command again to finish."
            raise click.ClickException(message) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="printgen")
def main() -> None:
    """Turns a short YAML file into a whole game night on paper."""


def run() -> None:
    """Runs the `printgen` program."""
    # Most of what it makes lives until it ends, so collecting garbage less often saves a fifth.
    gc.set_threshold(200_000, 50, 100)
    # Pydantic would otherwise search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # On Windows, output to a file or a pipe has no emoji.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        main(prog_name="printgen")
    finally:
        gc.freeze()
