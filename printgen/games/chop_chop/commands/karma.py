"""`printgen odds` and `printgen roll` for Chop Chop."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import click

from printgen.cli.chart import show_chance, show_chart, show_json
from printgen.cli.common import json_option, options, styled
from printgen.cli.party import Turn
from printgen.core.findings import InvalidError, closest, suggestion
from printgen.core.model import find
from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.hero import ChopHero
from printgen.games.chop_chop.rules.ladders import (
    LEVEL_SPELLINGS,
    LEVELS,
    STATS,
    Level,
    lowered,
    stat_called,
)

_LEVEL = LEVEL_SPELLINGS.among(LEVELS)
_VERDICTS = {-1: "It fails.", 0: "It succeeds.", 1: "It succeeds well!"}
_NO_ROLL = "That power ends the problem, so there is nothing to roll. Tick its box, and tell how!"
_KEPT = ("the lowest", "the middle", "the highest")

_task_flags: Callable[[Any], Any] = options(
    click.argument("skills", nargs=-1, metavar="[SKILL]..."),
    click.option("--ability", "--power", metavar="NAME", help="An ability or a power that fits."),
)


def _stat(typed: object) -> str:
    if stat := stat_called(str(typed)):
        return stat
    raise InvalidError(f'"{typed}" is not a ladder.', "Use health, courage or wealth.")


@click.command()
@click.option(
    "--level",
    type=_LEVEL,
    required=True,
    metavar="LEVEL",
    help=f"One of {', '.join(LEVELS)}.",
)
@json_option
def odds(level: Level, as_json: bool) -> None:
    """The exact chances of a karma roll."""
    _show_odds(level, as_json)


@click.command()
@_task_flags
@json_option
@click.pass_obj
def character_odds(
    turn: Turn[ChopChop],
    skills: Sequence[str],
    ability: str | None,
    as_json: bool,
) -> None:
    """A Chop Chop character's chances with their best SKILL, or with health, courage or wealth."""
    if level := _level_for(turn.game.hero(turn.member.character), skills, ability):
        _show_odds(level, as_json)
    elif as_json:
        show_json({name: Fraction(face == 0) for face, name in karma.RESULTS.items()})
    else:
        click.echo(_NO_ROLL)


@click.command()
@_task_flags
@click.option(
    "--risk",
    type=_stat,
    metavar="LADDER",
    help="What failing lowers: health, courage or wealth.",
)
@click.option(
    "--steps",
    type=click.IntRange(1, 4),
    default=1,
    metavar="N",
    help="How far it falls.  [default: 1]",
)
@click.pass_obj
def roll(
    turn: Turn[ChopChop],
    skills: Sequence[str],
    ability: str | None,
    risk: str | None,
    steps: int,
) -> None:
    """Roll karma with a Chop Chop character's best SKILL, or with health, courage or wealth."""
    game, hero = turn.game, turn.game.hero(turn.member.character)
    risk = risk or ("wealth" if find("wealth", skills) else None)
    if steps > 1 and not risk:
        raise click.UsageError("--steps needs --risk, to say which ladder falls.")
    harm = _harm(game, hero, risk, steps) if risk else None
    if not (level := _level_for(hero, skills, ability)):
        click.echo(_NO_ROLL)
        return
    tried = " or ".join([*skills, *filter(None, [ability])]) or "it"
    click.echo(f"{hero.name} tries {tried} as {game.word(level)}.")
    d6s = karma.roll_d6s(turn.dice)
    faces = [karma.fudge_face(face) for face in d6s]
    result = karma.result(level, faces)
    if level in karma.KEEPS:
        thrown = f"d6 {' '.join(map(str, d6s))} ->" if game.rules.dice == "d6" else "Fudge dice"
        click.echo(f"  {thrown} {' '.join(map(_signed, faces))}")
        kept = sorted(faces)[karma.KEEPS[level]]
        lifted = f", which counts as {result}" if kept != result else ""
        click.echo(f"  keep {_KEPT[karma.KEEPS[level]]}: {_signed(kept)}{lifted}")
    click.echo(styled(_VERDICTS[result], bold=True))
    if harm and result < 0:
        click.echo(harm)


def _level_for(hero: ChopHero, skills: Sequence[str], ability: str | None) -> Level | None:
    """The level at which the hero rolls. An ability or a power may be among the skills too."""
    gifts = [gift.name for gift in hero.gifts]
    if ability and not find(ability, gifts):
        message = f'{hero.name} has no ability or power called "{ability}".'
        raise InvalidError(message, suggestion(ability, gifts))
    known = [*hero.skills, *STATS, *gifts]
    for skill in skills:
        if not find(skill, known) and not stat_called(skill) and (near := closest(skill, known)):
            message = f'{hero.name} has no skill called "{skill}".'
            click.echo(f'{message} Did you mean "{near}"?', err=True)
    return hero.task_level(skills, [*skills, *filter(None, [ability])])


def _harm(game: ChopChop, hero: ChopHero, stat: str, steps: int) -> str:
    rung = hero.rung(stat)
    return f"{game.word(stat)}: {game.word(rung)} -> {game.word(lowered(stat, rung, steps))}."


def _signed(face: int) -> str:
    return f"{face:+}" if face else "0"


def _show_odds(level: Level, as_json: bool) -> None:
    chances = karma.chances(level)
    if as_json:
        show_json(chances)
    else:
        show_chance(f"{level.title()} succeeds", karma.success_chance(level))
        show_chart(chances, marked=("success", "good"))
