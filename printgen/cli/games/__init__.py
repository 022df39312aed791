"""Each game's own commands, in a module named after its system.

A module has an `odds` command and a `roll` command, which gets a `Turn` through `click.pass_obj`. It may add
`character_odds`, which gets a `Turn` too, for `printgen odds FILE`.
"""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from printgen.cli.common import FILE
from printgen.problems import PrintgenError
from printgen.rules.expressions import Expression, parse_expression
from printgen.rules.findings import InvalidError, listed, suggestion
from printgen.rules.member import Member
from printgen.rules.model import find

if TYPE_CHECKING:
    from printgen.night.game_night import GameNight

HANDS_ON = {"ignore_unknown_options": True, "help_option_names": []}
"""The settings of a command that leaves arguments, `--help` among them, for a game's command to read."""

who_option = click.option("--who", metavar="NAME", help="Which of a scenario's characters, by name or by player.")
scenario_option = click.option("--scenario", type=FILE, help="The scenario whose options apply to a character file.")


@dataclass(frozen=True)
class Turn:
    night: "GameNight"
    member: Member
    dice: Random

    def other(self, name: str) -> Member:
        """Another character of the same game, to work with or against."""
        others = [one for one in self.night.party if one.game is self.member.game and one is not self.member]
        if not others:
            raise PrintgenError(f'There is no "{name}" here. Give a scenario that has both characters in it.')
        return member_named(others, name)


@contextmanager
def explained() -> Iterator[None]:
    """Reports what a rule refuses as a problem in the input."""
    try:
        yield
    except InvalidError as invalid:
        raise PrintgenError(str(invalid)) from None


def open_party(file: Path, scenario: Path | None, seed: int | None) -> tuple["GameNight", Sequence[Member]]:
    """The night, and the characters that `file` holds. A scenario's own seed wins, to match its printed sheets."""
    from printgen.night.load import load

    paths = [file, scenario] if scenario else [file]
    night = load(paths)
    if night.scenario.seed is None and seed is not None:
        night = load(paths, {"seed": seed})
    if not scenario:
        return night, night.party
    own = [member for member in night.party if night.place(member).source.path.resolve() == file.resolve()]
    return night, own or night.party


def take_turn(file: Path, scenario: Path | None, who: str | None, seed: int | None) -> Turn:
    night, party = open_party(file, scenario, seed)
    member = member_named(party, who)
    if member.was_random and night.scenario.seed is None:
        click.echo(f"{member.character.name} was rolled afresh. Give the scenario a seed to keep them.", err=True)
    return Turn(night, member, Random(seed))


def is_file(typed: str) -> bool:
    """Rather than dice or a game. A missing file counts, so that it is reported as one."""
    return not re.fullmatch(r"[^./\\]*", typed) or os.path.isfile(typed)  # noqa: PTH113 - never raises


def typed_dice(args: Sequence[str]) -> Expression:
    if not args:
        raise click.UsageError("Say what to roll, such as 2d6+1. Add --help to see the other ways.")
    if options := [arg for arg in args if arg.startswith("--")]:
        raise click.NoSuchOption(options[0])
    with explained():
        return parse_expression(" ".join(args))


def asks_for_help(args: Sequence[str]) -> bool:
    return "-h" in args or "--help" in args


def member_named(party: Sequence[Member], who: str | None) -> Member:
    """By the character's name, or else the player's. A party of one needs no name."""
    names = [member.character.name for member in party]
    if not party:
        raise PrintgenError("There are no characters in that file.")
    if who is None:
        if len(party) > 1:
            raise click.UsageError(f"Choose a character with --who: {listed(names, 'or')}.")
        return party[0]
    for field in ("name", "player"):
        matches = [member for member in party if find(who, [getattr(member.character, field) or ""])]
        if len(matches) > 1:
            raise PrintgenError(f'"{who}" could be more than one character. Give each a name of their own.')
        if matches:
            return matches[0]
    raise PrintgenError(f'Nobody here is called "{who}". {suggestion(who, names)}')


def run_game_command(system: str, name: str, typed: str, args: Sequence[str], turn: Turn | None = None) -> None:
    """`typed` is the word that chose the game, for usage messages to repeat."""
    if not find_spec(path := f"{__name__}.{system.replace('-', '_')}"):
        raise PrintgenError(f"printgen can't roll {system} or give its odds. Try a dice expression, such as 2d6.")
    module = import_module(path)
    if not (command := getattr(module, name, None)):
        raise click.UsageError(f'Give this game\'s numbers yourself: see "printgen odds {system} --help".')
    outer = click.get_current_context()
    settings = {"obj": turn, "help_option_names": ["-h", "--help"]}
    with (
        explained(),
        command.make_context(f"{outer.info_name} {typed}", list(args), outer.parent, **settings) as context,
    ):
        command.invoke(context)
