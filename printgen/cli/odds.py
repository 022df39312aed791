"""`printgen odds`: exact chances for whatever `printgen roll` can roll."""

from collections import defaultdict
from fractions import Fraction
from math import ceil
from pathlib import Path

import click

from printgen.cli.arguments import PASSES_OPTIONS_ON, asks_for_help, is_file, typed_dice
from printgen.cli.chart import show_chance, show_chart, show_json
from printgen.cli.common import adventure_option, json_option, refuse, seed_option
from printgen.cli.game_commands import examples, run_game_command
from printgen.cli.named_table import named_table, table_option
from printgen.cli.party import scenario_option, take_turn, who_option
from printgen.cli.story_odds import show_odds, story_in
from printgen.core.expressions import Expression
from printgen.core.findings import closest
from printgen.core.model import find
from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.core.sequences import batched
from printgen.core.tables import Table

_CHART_ROWS = 40
_EXAMPLES = examples("odds", "2d6+1 --at-least 9", "--table consequence", "friday.yaml --scenes")


@click.command(context_settings=PASSES_OPTIONS_ON, epilog=_EXAMPLES)
@click.argument("args", nargs=-1, type=click.UNPROCESSED, metavar="GAME ... | DICE | FILE ...")
@click.option(
    "--at-least",
    type=int,
    metavar="N",
    help="With DICE: the chance of this total or more.",
)
@click.option(
    "--scenes",
    is_flag=True,
    help="With a scenario's FILE: everybody's chance in each task.",
)
@click.option(
    "--story",
    is_flag=True,
    help="With a scenario's FILE: its routes, and each ending's chance.",
)
@seed_option
@adventure_option
@table_option
@who_option
@scenario_option
@json_option
def odds(
    args: tuple[str, ...],
    at_least: int | None,
    scenes: bool,
    story: bool,
    seed: int | None,
    adventure: str | None,
    table: str | None,
    who: str | None,
    scenario: Path | None,
    as_json: bool,
) -> None:
    """Work out exact chances.

    Each game has its own options: see "printgen odds GAME --help".
    """
    if scenes or story:
        refuse({"--at-least": at_least, "--table": table, "--who": who, "--scenario": scenario})
        fitted = story_in(args, "--scenes" if scenes else "--story", seed, adventure)
        show_odds(fitted, scenes, story, as_json)
        return
    refuse({"--seed": seed, "--adventure": adventure})
    first = args[0] if args and table is None else ""
    rest = [*args[1:], "--json"] if as_json else args[1:]
    if system := find(first, ROLE_PLAYING_GAMES):
        refuse({"--at-least": at_least, "--who": who, "--scenario": scenario})
        run_game_command(system, "odds", system, rest)
    elif is_file(first):
        refuse({"--at-least": at_least})
        turn = take_turn(Path(first), scenario, who, seed=None)
        run_game_command(turn.game.system, "character_odds", first, rest, turn)
    elif asks_for_help(args):
        click.echo(click.get_current_context().get_help())
    elif near := closest(first, ROLE_PLAYING_GAMES):
        raise click.UsageError(f'"{first}" is not a game. Did you mean "{near}"?')
    elif table is not None:
        refuse({"--at-least": at_least, "--who": who})
        _table_odds(named_table(table, args, scenario), as_json)
    else:
        refuse({"--who": who, "--scenario": scenario})
        _dice_odds(typed_dice(args), at_least, as_json)


def _table_odds(table: Table, as_json: bool) -> None:
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for row in table.in_order:
        if not row.again:
            chances[row.text] += table.chance(row)
    if as_json:
        show_json({"rows": chances})
    else:
        click.echo(table.name)
        show_chart(chances)


def _dice_odds(expression: Expression, at_least: int | None, as_json: bool) -> None:
    chances = expression.chances()
    mean = Fraction(min(chances) + max(chances), 2)
    enough = [total for total in chances if at_least is not None and total >= at_least]
    success = _chance_of_any(enough, chances)
    if as_json:
        asked = {} if at_least is None else {"success": success}
        show_json({**asked, "mean": mean, "totals": chances})
        return
    if len(chances) <= _CHART_ROWS:
        show_chart(chances, None if at_least is None else enough)
    else:
        show_chart(_in_bands(chances))
    click.echo(f"Average: {float(mean):.1f}".removesuffix(".0"))
    if at_least is not None:
        show_chance(f"{at_least} or more", success)


def _in_bands(chances: dict[int, Fraction]) -> dict[str, Fraction]:
    bands = batched(list(chances), ceil(len(chances) / (_CHART_ROWS // 2)))
    return {f"{band[0]} to {band[-1]}": _chance_of_any(band, chances) for band in bands}


def _chance_of_any(totals: list[int], chances: dict[int, Fraction]) -> Fraction:
    return sum((chances[total] for total in totals), Fraction(0))
