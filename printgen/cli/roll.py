"""`printgen roll`: dice, a table or a character's task, with the working shown."""

from pathlib import Path
from random import Random

import click

from printgen.cli.arguments import PASSES_OPTIONS_ON, asks_for_help, is_file, typed_dice
from printgen.cli.common import refuse, seed_option, styled
from printgen.cli.game_commands import examples, run_game_command
from printgen.cli.named_table import named_table, table_option
from printgen.cli.party import scenario_option, take_turn, who_option
from printgen.core.expressions import FUDGE, Expression
from printgen.core.model import find
from printgen.core.registry import ROLE_PLAYING_GAMES

_EXAMPLES = examples("roll", "2d6+1", "--table adventure-ideas", "--table locker friday.yaml")


@click.command(context_settings=PASSES_OPTIONS_ON, epilog=_EXAMPLES)
@click.argument("args", nargs=-1, type=click.UNPROCESSED, metavar="DICE | FILE ...")
@table_option
@who_option
@scenario_option
@seed_option
def roll(
    args: tuple[str, ...],
    table: str | None,
    who: str | None,
    scenario: Path | None,
    seed: int | None,
) -> None:
    """Roll dice, a table or a character's task.

    Each game has its own way to roll a task: see "printgen roll FILE --help".
    """
    if table is None and args and is_file(args[0]):
        turn = take_turn(Path(args[0]), scenario, who, seed)
        run_game_command(turn.game.system, "roll", args[0], args[1:], turn)
    elif asks_for_help(args):
        click.echo(click.get_current_context().get_help())
    elif table is not None:
        refuse({"--who": who})
        chosen = named_table(table, args, scenario)
        face, row = chosen.roll(Random(seed))
        click.echo(f"{chosen.name}\nThe {chosen.throw} shows {face}: {styled(row.text, bold=True)}")
    elif args and (system := find(args[0], ROLE_PLAYING_GAMES)):
        fix = f'"printgen new --random --game {system}" makes one.'
        raise click.UsageError(f"A roll needs a character's file. {fix}")
    else:
        refuse({"--who": who, "--scenario": scenario})
        _roll_expression(typed_dice(args), Random(seed))


def _roll_expression(expression: Expression, dice: Random) -> None:
    working, total = [], expression.bonus
    for group in expression.dice:
        faces = group.roll(dice)
        total += group.sign * sum(faces)
        shown = " ".join("-0+"[face + 1] if group.faces == FUDGE else str(face) for face in faces)
        working.append(f"{'+' if group.sign > 0 else '-'} {group} [{shown}]")
    if expression.bonus:
        working.append(f"{'+' if expression.bonus > 0 else '-'} {abs(expression.bonus)}")
    click.echo(f"{' '.join(working).removeprefix('+ ')} = {styled(str(total), bold=True)}")
