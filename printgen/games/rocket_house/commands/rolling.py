"""`printgen roll FILE` for a Rocket House character."""

from collections.abc import Sequence, Set
from random import Random
from typing import Any

import click

from printgen.cli.common import styled
from printgen.cli.party import Turn
from printgen.core.findings import listed
from printgen.games.rocket_house.commands.flags import contest_flags, contest_from
from printgen.games.rocket_house.rules.contest import Contest, Side
from printgen.games.rocket_house.rules.exchange import Blow, strike
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.pools import (
    Roll,
    Surprise,
    banked,
    left_over,
    level,
    roll_axes,
)
from printgen.games.rocket_house.rules.states import State


@click.command()
@contest_flags
@click.option(
    "--benefits",
    type=click.IntRange(0, 10),
    default=0,
    metavar="N",
    help="Those already in the bank.",
)
@click.option(
    "--complications",
    type=click.IntRange(0, 10),
    default=0,
    metavar="N",
    help="Those already in the bank.",
)
@click.pass_obj
def roll(turn: Turn[RocketHouse], /, benefits: int, complications: int, **flags: Any) -> None:
    """Roll a Rocket House character's TRAIT, or an ACTION on two axes, such as fight."""
    if (benefits or complications) and not turn.game.rules.bank:
        message = "This scenario has no bank. Set one under rocket_house, as in bank: 3."
        raise click.UsageError(message)
    contest = contest_from(turn, flags)
    actor, opponent = contest.actor, contest.opponent
    click.echo(styled(f"{contest.name}: {actor.name} v. {opponent.name}", bold=True))
    ours = _roll_side(actor, contest.axes, turn.dice)
    theirs = _roll_side(opponent, contest.axes, turn.dice)
    click.echo()
    if contest.combat:
        _exchange_blows(turn, contest, ours, theirs)
    else:
        for axis, own, other in zip(contest.axes, ours, theirs, strict=True):
            _show_axis(axis, own, other)
    bank: dict[Surprise, int] = {"benefit": benefits, "complication": complications}
    for side, rolls in ((actor, ours), (opponent, theirs)):
        for surprise in filter(None, (roll.surprise for roll in rolls)):
            happening = _what_happens(turn, surprise, bank)
            click.echo(f"{side.name}'s special die brings a {surprise}: {happening}.")


def _show_axis(axis: str, own: Roll, other: Roll) -> None:
    verdict = "nothing left over: no success"
    if left := left_over(own.successes, other.successes):
        verdict = f"{left} left over: {level(left)} success"
    click.echo(styled(f"{axis}: {own.successes} against {other.successes}, {verdict}.", bold=True))


def _roll_side(side: Side, axes: Sequence[str], dice: Random) -> list[Roll]:
    click.echo(f"\n{side.name}")
    for reason, pools in side.steps:
        sizes = ", ".join(f"{axis} {size}" for axis, size in zip(axes, pools, strict=False))
        click.echo(f"  {reason}: {sizes}")
    rolls = roll_axes(side.pools[: len(axes)], dice, side.special_die)
    for axis, roll in zip(axes, rolls, strict=True):
        click.echo(f"  {axis} rolls {_shown(roll)}")
    return rolls


def _shown(roll: Roll) -> str:
    faces = [str(face) for face in roll.faces]
    if roll.special_die:
        faces[0] = f"[special d{roll.special_die}: {faces[0]}]"
    return f"{' '.join(faces)} -> {roll.successes} even" if faces else "no dice"


def _exchange_blows(
    turn: Turn[RocketHouse],
    contest: Contest,
    ours: Sequence[Roll],
    theirs: Sequence[Roll],
) -> None:
    """Shows both attacks, which land at the same moment."""
    knock_out = turn.game.rules.knock_out
    for attacker, attack, target, defence in (
        (contest.actor, ours[0], contest.opponent, theirs[1]),
        (contest.opponent, theirs[0], contest.actor, ours[1]),
    ):
        margin = left_over(attack.successes, defence.successes)
        blow = strike(margin, attacker.stance.manoeuvre, target.toughness, knock_out, turn.dice)
        verdict = "does not hit"
        if margin:
            verdict = f"hits: {attack.successes} - {defence.successes} = {margin}"
        click.echo(styled(f"{attacker.name} {verdict}.", bold=True))
        _show_blow(blow, target)


def _show_blow(blow: Blow, target: Side) -> None:
    if blow.extra.faces:
        click.echo(f"  The called shot rolls {_shown(blow.extra)}")
    if blow.disarms:
        click.echo(f"  {target.name} drops the item.")
    before, after = target.condition, target.condition.after(blow)
    if blow.damage:
        fatigue = f"Fatigue {before.fatigue} -> {after.fatigue}"
        click.echo(f"  {target.name} takes {blow.damage} damage: {fatigue}.")
    if after.states:
        serious = " The hurt is serious." if blow.serious else ""
        click.echo(f"  After this exchange, {target.name} is {_in_words(after.states)}.{serious}")
    if after.out_of_the_scene:
        click.echo(f"  {target.name} is out of the scene.")


def _in_words(states: Set[State]) -> str:
    return listed(state.replace("-", " ").title() for state in State if state in states)


def _what_happens(turn: Turn[RocketHouse], surprise: Surprise, bank: dict[Surprise, int]) -> str:
    game = turn.game
    if size := game.rules.bank:
        bank[surprise], big = banked(bank[surprise], size)
        if big:
            return f"that makes {size}, so something BIG happens"
        return f"the bank holds {bank[surprise]} of {size}"
    setting = game.setting(turn.member.character.setting)
    bundled = setting.benefits if surprise == "benefit" else setting.complications
    assert bundled
    table = turn.night.table(bundled)
    _, row = table.roll(turn.dice)
    return row.text.rstrip(".")
