"""`printgen advance`: a SIPS character's marks and growth, written back into its file."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import click

from printgen.cli.common import FILE, seed_option
from printgen.cli.party import member_named, open_party, scenario_option, who_option
from printgen.core.member import Member
from printgen.core.problems import PrintgenError
from printgen.games.sips.commands.growing import Growing, ask_about_growth
from printgen.games.sips.rules import growth
from printgen.games.sips.rules.game import Sips

_RECORDING = ("mark", "passed", "failed", "new_skill", "rolled")


@click.command()
@click.argument("file", type=FILE)
@who_option
@scenario_option
@click.option("--mark", multiple=True, metavar="NAME", help="A mark in a skill or attribute. Repeat for each mark.")
@click.option("--passed", multiple=True, metavar="NAME", help="A challenge passed with this skill or attribute.")
@click.option("--failed", multiple=True, metavar="NAME", help="A challenge failed with this skill or attribute.")
@click.option("--new-skill", multiple=True, metavar="NAME", help="Award a new skill, at rank 1.")
@click.option("--rolled", multiple=True, type=int, metavar="N", help="What a real die showed for the next test.")
@click.option("--dry-run", is_flag=True, help="Show what would happen, and save nothing.")
@seed_option
def advance(file: Path, who: str | None, scenario: Path | None, dry_run: bool, seed: int | None, **flags: Any) -> None:
    """Record a SIPS character's marks and growth after a game.

    FILE is a character or a scenario. With nothing to record among the options, this asks, and saves after each
    answer. Comments and everything else in the file stay as they are.
    """
    night, party = open_party(file, scenario, seed)
    by_flags = any(flags[key] for key in _RECORDING)
    members = _growing([member_named(party, who)] if who or by_flags else party)
    dice = Random(seed)
    characters = {member.at: member.character for member in night.party if _is_sips_player(member)}
    for member, growing in [(member, Growing(night, member, dice, dry_run)) for member in members]:
        if by_flags:
            _record(growing, flags)
        else:
            ask_about_growth(growing)
        growing.report()
        if member.plays:
            characters[member.at] = growing.character
    for character in growth.owed_a_skill(list(characters.values())):
        click.echo(f"New skills are best shared evenly: it may be {character.name}'s turn for one.")


def _is_sips_player(member: Member) -> bool:
    return member.plays and isinstance(member.game, Sips)


def _growing(party: Sequence[Member]) -> list[Member]:
    members = [one for one in party if _is_sips_player(one) or (len(party) == 1 and isinstance(one.game, Sips))]
    if not members:
        raise PrintgenError("Only SIPS characters grow by marks. For the other games, change the file by hand.")
    return members


def _record(growing: Growing, flags: dict[str, Any]) -> None:
    """All of it is saved at once, so a mistake in one option changes nothing."""
    shown = list(flags["rolled"])

    def roll(track: growth.Track) -> int | None:
        return shown.pop(0) if shown else None

    growing.take_tests(roll)
    for name in flags["new_skill"]:
        growing.award(name)
    for flag in ("mark", "passed", "failed"):
        passed = flag == "passed"
        for name in flags[flag]:
            track = growing.track(name)
            if flag == "mark" or growth.earns_mark(passed, growing.options):
                growing.mark(track, 1)
                growing.take_tests(roll)
            else:
                click.echo(f"{track.name}: no mark, since marks come from {'failing' if passed else 'passing'}.")
    if shown:
        raise PrintgenError(f"No test was due for --rolled {shown[0]}, so nothing was saved.")
    growing.save()
