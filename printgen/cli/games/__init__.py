"""Each game's own commands, in a module named after its system.

A module has an `odds` command and a `roll` command, which gets a `Turn` through `click.pass_obj`. It may add
`character_odds`, which gets a `Turn` too, for `printgen odds FILE`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING

import click

from printgen.problems import PrintgenError
from printgen.rules.adventure import Member
from printgen.rules.findings import listed, suggestion
from printgen.rules.model import find

if TYPE_CHECKING:
    from printgen.night.game_night import GameNight

HANDS_ON = {"ignore_unknown_options": True, "help_option_names": []}
"""The settings of a command that leaves arguments, `--help` among them, for a game's command to read."""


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
    module = import_module(f"{__name__}.{system.replace('-', '_')}")
    if not (command := getattr(module, name, None)):
        raise click.UsageError(f'Give this game\'s numbers yourself: see "printgen odds {system} --help".')
    outer = click.get_current_context()
    settings = {"obj": turn, "help_option_names": ["-h", "--help"]}
    with command.make_context(f"{outer.info_name} {typed}", list(args), outer.parent, **settings) as context:
        command.invoke(context)
