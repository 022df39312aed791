"""Finds the characters that a command names."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Generic, TypeVar

import click

from printgen.cli.common import FILE
from printgen.core.findings import listed
from printgen.core.game import AnyRolePlayingGame
from printgen.core.member import Member
from printgen.core.problems import PrintgenError
from printgen.scenario.who import member_called

if TYPE_CHECKING:
    from printgen.scenario.game_night import GameNight

G = TypeVar("G", bound=AnyRolePlayingGame)

who_option = click.option("--who", metavar="NAME", help="Which of a scenario's characters, by name or by player.")
scenario_option = click.option("--scenario", type=FILE, help="The scenario whose options apply to a character file.")


@dataclass(frozen=True)
class Turn(Generic[G]):
    night: "GameNight"
    game: G
    member: Member
    dice: Random

    def other(self, name: str) -> Member:
        """Another character of the same game, to work with or against."""
        others = [one for one in self.night.party if one.game is self.game and one is not self.member]
        if not others:
            raise PrintgenError(f'There is no "{name}" here. Give a scenario that has both characters in it.')
        return member_named(others, name)


def open_party(file: Path, scenario: Path | None, seed: int | None) -> tuple["GameNight", Sequence[Member]]:
    """The night, and the characters that `file` holds."""
    from printgen.scenario.as_printed import load_as_printed

    night = load_as_printed(file, scenario, seed)
    if not scenario and night.tree.place.source.path == file:
        return night, night.party
    own = [member for member in night.party if night.place(member).source.path.resolve() == file.resolve()]
    return night, own or night.party


def take_turn(file: Path, scenario: Path | None, who: str | None, seed: int | None) -> Turn[AnyRolePlayingGame]:
    night, party = open_party(file, scenario, seed)
    member = member_named(party, who)
    if member.was_random and night.scenario.seed is None:
        click.echo(f"{member.character.name} was rolled afresh. Give the scenario a seed to keep them.", err=True)
    return Turn(night, member.game, member, Random(seed))


def member_named(party: Sequence[Member], who: str | None) -> Member:
    """A party of one needs no name."""
    names = [member.character.name for member in party]
    if not party:
        raise PrintgenError("There are no characters in that file.")
    if who is None:
        if len(party) > 1:
            raise click.UsageError(f"Choose a character with --who: {listed(names, 'or')}.")
        return party[0]
    return member_called(party, who)
