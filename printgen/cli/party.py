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

who_option = click.option(
    "--who",
    metavar="NAME",
    help="Which of a scenario's characters, by name or by player.",
)
scenario_option = click.option(
    "--scenario",
    type=FILE,
    help="The scenario whose options apply to a character file.",
)


@dataclass(frozen=True)
class Turn(Generic[G]):
    """The character whom a command is about, with their night, their game and dice to roll."""

    night: "GameNight"
    game: G
    member: Member
    dice: Random

    def other(self, name: str) -> Member:
        """Another character of the same game, to work with or against."""
        of_this_game = [one for one in self.night.party if one.game is self.game]
        others = [one for one in of_this_game if one is not self.member]
        if not others:
            fix = "Give a scenario that has both characters in it."
            raise PrintgenError(f'There is no "{name}" here. {fix}')
        return member_named(others, name)


def take_turn(
    file: Path,
    scenario: Path | None,
    who: str | None,
    seed: int | None,
) -> Turn[AnyRolePlayingGame]:
    """The turn of one of a file's heroes, as they are today."""
    from printgen.journal.characters import open_heroes

    week, night, party = open_heroes(file, scenario, seed)
    member = member_named(party, who)
    if member.was_random and not member.id and not week.is_seed_known:
        fix = "Build the scenario to keep them."
        click.echo(f"{member.character.name} is in no journal yet. {fix}", err=True)
    return Turn(night, member.game, member, Random(seed))


def member_named(party: Sequence[Member], who: str | None) -> Member:
    """The member whom `--who` names. A party of one needs no name."""
    names = [member.character.name for member in party]
    if not party:
        raise PrintgenError("There are no characters in that file.")
    if who is None:
        if len(party) > 1:
            raise click.UsageError(f"Choose a character with --who: {listed(names, 'or')}.")
        return party[0]
    return member_called(party, who)
