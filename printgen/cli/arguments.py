"""The loose arguments of `roll` and `odds`, which may be dice, a file, or options for a game's own command."""

import os
import re
from collections.abc import Sequence

import click

from printgen.core.expressions import Expression, parse_expression

PASSES_OPTIONS_ON = {"ignore_unknown_options": True, "help_option_names": []}
"""The settings of a command that leaves arguments, `--help` among them, for a game's command to read."""


def is_file(typed: str) -> bool:
    """Rather than dice or a game. A missing file counts, so that it is reported as one."""
    return not re.fullmatch(r"[^./\\]*", typed) or os.path.isfile(typed)  # noqa: PTH113 - never raises


def typed_dice(args: Sequence[str]) -> Expression:
    if not args:
        raise click.UsageError("Say what to roll, such as 2d6+1. Add --help to see the other ways.")
    if options := [arg for arg in args if arg.startswith("--")]:
        raise click.NoSuchOption(options[0])
    return parse_expression(" ".join(args))


def asks_for_help(args: Sequence[str]) -> bool:
    return "-h" in args or "--help" in args
