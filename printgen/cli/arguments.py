"""The loose arguments of `roll` and `odds`: dice, a file, or options for a game's command."""

import os
import re
from collections.abc import Sequence

import click

from printgen.core.expressions import Expression, parse_expression

PASSES_OPTIONS_ON = {"ignore_unknown_options": True, "help_option_names": []}
"""The settings of a command that leaves arguments, even `--help`, for a game's to read."""


def is_file(typed: str) -> bool:
    """Whether an argument is a file, not dice or a game. A missing one counts, to be reported."""
    looks_like_a_path = bool(re.search(r"[./\\]", typed))
    return looks_like_a_path or os.path.isfile(typed)  # noqa: PTH113 - never raises


def typed_dice(args: Sequence[str]) -> Expression:
    """The dice expression that the arguments make between them."""
    if not args:
        raise click.UsageError("Say what to roll, such as 2d6+1. Add --help to see the other ways.")
    if options := [arg for arg in args if arg.startswith("--")]:
        raise click.NoSuchOption(options[0])
    return parse_expression(" ".join(args))


def asks_for_help(args: Sequence[str]) -> bool:
    """Whether `-h` or `--help` is among the arguments."""
    return "-h" in args or "--help" in args
