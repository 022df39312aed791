"""`printgen advance`: a hero's growth, kept in their file or the journal."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import click

from printgen.cli.common import FILE, seed_option, show_problems
from printgen.cli.game_commands import offered_by
from printgen.cli.growing import Growing
from printgen.cli.party import member_named, scenario_option, who_option
from printgen.core.member import Member
from printgen.core.problems import PrintgenError
from printgen.core.registry import GAMES
from printgen.journal.characters import open_heroes
from printgen.journal.growing import HeroKeeper, nights_played

_GROWING: dict[str, type[Growing]] = {
    system: offered_by(system, "growing") or Growing for system in GAMES if GAMES[system].growth
}


@click.command(params=[option for growing in _GROWING.values() for option in growing.options])
@click.argument("file", type=FILE)
@who_option
@scenario_option
@click.option(
    "--improve",
    multiple=True,
    metavar="NAME",
    help="Spend earned points on a trait, a ladder or a skill (in SIPS, a new one).",
)
@click.option("--dry-run", is_flag=True, help="Show what would happen, and save nothing.")
@seed_option
def advance(
    file: Path,
    who: str | None,
    scenario: Path | None,
    improve: Sequence[str],
    dry_run: bool,
    seed: int | None,
    **flags: Any,
) -> None:
    """Record a hero's growth after a game.

    FILE is a character or a scenario. With nothing to record among the options, this asks, and
    saves after each answer. Comments and everything else in the file stay as they are.
    """
    week, night, party = open_heroes(file, scenario)
    show_problems(night.notes)
    by_flags = bool(improve) or any(flags.values())
    if who:
        party = [member_named([*party, *night.absent], who)]
    members = _who_can_grow([member_named(party, None)] if by_flags else party)
    dice, growings = Random(seed), []
    for member in members:
        keeper, nights = HeroKeeper(week, night, member), nights_played(week, night, member)
        growings.append(_GROWING[member.game.system](keeper, member, nights, dice, dry_run))
    for growing in growings:
        if by_flags:
            _record(growing, improve, flags)
        else:
            _ask(growing)
        growing.report()
    grown = {growing.member.at: growing.character for growing in growings}
    for game in dict.fromkeys(member.game for member in members):
        players = [member for member in night.party if member.plays and member.game is game]
        _GROWING[game.system].advise([grown.get(one.at, one.character) for one in players])


def _who_can_grow(party: Sequence[Member]) -> list[Member]:
    """The players, or else the one character who was named."""
    asked = party if len(party) == 1 else [member for member in party if member.plays]
    members = [member for member in asked if member.game.system in _GROWING]
    if not members:
        raise PrintgenError("Nobody here plays a game in which heroes grow.")
    return members


def _record(growing: Growing, improve: Sequence[str], flags: Mapping[str, Any]) -> None:
    """All of it is saved at once, so a mistake in one option changes nothing."""
    own = {option.name for option in growing.options}
    for name, value in flags.items():
        if value and name not in own:
            flag, game = name.replace("_", "-"), GAMES[growing.member.game.system].title
            raise PrintgenError(
                f"{growing.character.name} plays {game}, which has no --{flag}. Use --improve.",
            )
    for name in improve:
        growing.improve(name)
    growing.record(flags)
    growing.save()


def _ask(growing: Growing) -> None:
    try:
        growing.ask()
    except click.Abort:
        click.echo("\nStopped, and no answer is lost.")
        growing.report()
        raise
