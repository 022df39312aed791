"""`printgen odds` for Rocket House."""

from typing import Any

import click

from printgen.cli.chart import show_chance, show_chart, show_json
from printgen.cli.common import json_option
from printgen.cli.party import Turn
from printgen.core.dice import parse_die
from printgen.games.rocket_house.commands.flags import (
    contest_flags,
    contest_from,
    manoeuvre_named,
    pool,
)
from printgen.games.rocket_house.rules import odds as exact
from printgen.games.rocket_house.rules.exchange import Manoeuvre, manoeuvred
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.models import SPECIAL_DICE
from printgen.games.rocket_house.rules.pools import LEVELS, Pools
from printgen.games.rocket_house.rules.ratings import AVERAGE, parse_rating
from printgen.games.rocket_house.rules.states import Toughness

Report = dict[str, Any]


@click.command()
@click.option(
    "--dice",
    type=pool,
    required=True,
    metavar="DICE",
    help="The actor's pool: a number or a word.",
)
@click.option(
    "--against",
    "--difficulty",
    type=pool,
    required=True,
    metavar="DICE",
    help="The pool to beat.",
)
@click.option(
    "--special-die",
    type=parse_die,
    default="d6",
    metavar="DIE",
    help="d6 (the default), d10, d20 or d100.",
)
@click.option(
    "--manoeuvre",
    type=manoeuvre_named,
    metavar="NAME",
    help="A manoeuvre; full-defence is the target's.",
)
@click.option(
    "--willpower",
    type=parse_rating,
    metavar="DICE",
    help="The target's, for the chance of each state.",
)
@click.option("--strength", type=parse_rating, metavar="DICE", help="The target's.")
@click.option("--athletics", type=parse_rating, metavar="DICE", help="The target's.")
@click.option("--knock-out", is_flag=True, help="Play with the knock-out rule.")
@json_option
def odds(
    dice: int,
    against: int,
    special_die: int,
    manoeuvre: Manoeuvre | None,
    knock_out: bool,
    as_json: bool,
    **traits: Any,
) -> None:
    """The exact chance that one pool beats another."""
    if special_die not in SPECIAL_DICE:
        raise click.BadParameter("Use d6, d10, d20 or d100.", param_hint="--special-die")
    if manoeuvre is Manoeuvre.FULL_DEFENCE:
        against = manoeuvred(Pools(0, against), manoeuvre).second
    elif manoeuvre:
        dice = manoeuvred(Pools(dice, 0), manoeuvre).first
    report = _task_report(dice, against)
    if manoeuvre or knock_out or any(traits.values()):
        target = Toughness(**{name: rating or AVERAGE for name, rating in traits.items()})
        report |= _blow_report(dice, against, manoeuvre, target, knock_out)
    surprises = exact.surprise_chances(special_die) if dice else {}
    if as_json:
        show_json(report | surprises)
    else:
        _show("Success", report)
        _show_surprises(surprises)


@click.command()
@contest_flags
@json_option
@click.pass_obj
def character_odds(turn: Turn[RocketHouse], /, as_json: bool, **flags: Any) -> None:
    """A Rocket House character's exact chances with a TRAIT, or an ACTION such as fight."""
    contest = contest_from(turn, flags)
    actor, opponent = contest.actor, contest.opponent
    if contest.combat:
        reports = {}
        for key, one, other in (("dealt", actor, opponent), ("taken", opponent, actor)):
            pools = one.pools.first, other.pools.second
            knock_out = turn.game.rules.knock_out
            blow = _blow_report(*pools, one.stance.manoeuvre, other.toughness, knock_out)
            reports[key] = _task_report(*pools) | blow
        labels = [f"{actor.name} hits", f"{opponent.name} hits"]
    else:
        labels = contest.axes
        reports = dict(zip(labels, map(_task_report, actor.pools, opponent.pools), strict=False))
    surprises = {}
    if actor.special_die and any(actor.pools):
        surprises = exact.surprise_chances(actor.special_die)
    if as_json:
        first = next(iter(reports.values()))
        more = {"taken": reports["taken"]} if contest.combat else {"axes": reports}
        show_json(first | more | surprises)
    else:
        for label, report in zip(labels, reports.values(), strict=True):
            _show(label, report)
        _show_surprises(surprises)


def _task_report(dice: int, against: int) -> Report:
    return {"success": exact.success_chance(dice, against), **exact.level_chances(dice, against)}


def _blow_report(
    attack: int,
    defence: int,
    manoeuvre: Manoeuvre | None,
    target: Toughness,
    knock_out: bool,
) -> Report:
    dealt = exact.damage_chances(attack, defence, manoeuvre)
    return {"damage": dealt, "states": exact.state_chances(dealt, target, knock_out)}


def _show(label: str, report: Report) -> None:
    show_chance(label, report["success"])
    if "damage" in report:
        show_chart({f"{amount} damage": chance for amount, chance in report["damage"].items()})
        click.echo("States from this hit:")
        show_chart(report["states"], overlapping=True)
    else:
        show_chart({level: report[level] for level in LEVELS}, marked=LEVELS[1:])


def _show_surprises(chances: Report) -> None:
    if chances:
        benefit, complication = chances["benefit"], chances["complication"]
        click.echo(f"The special die, win or lose: benefit {benefit}, complication {complication}")
