"""`printgen odds sips`, and `printgen odds FILE` for a SIPS character."""

from fractions import Fraction
from typing import Any

import click

from printgen.cli.chart import show_chance, show_chart, show_json
from printgen.cli.common import json_option
from printgen.cli.party import Turn
from printgen.core.dice import parse_die
from printgen.core.findings import InvalidError
from printgen.games.sips.commands.characters import (
    NoNumbersError,
    character_options,
    character_question,
)
from printgen.games.sips.commands.question import (
    PASSED_ON,
    Question,
    Side,
    question_from,
    task_options,
)
from printgen.games.sips.rules.content import SipsContent
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.odds import chance, contest_chances, receiver_chance, totals
from printgen.games.sips.rules.options import USUAL_PENALTY
from printgen.games.sips.rules.tasks import Attempt, least_to_pass
from printgen.inputs.content import ContentFiles

_RANK = click.IntRange(0, 100)


@click.command()
@click.option("--die", required=True, metavar="DIE", help="The attribute's die, such as d8.")
@click.option(
    "--skill",
    type=_RANK,
    default=0,
    metavar="N",
    help="The rank of the skill that is called out.",
)
@click.option("--power", metavar="DIE", help="The super power's die, if it applies.")
@task_options("DIE")
@click.option(
    "--their-skill",
    type=_RANK,
    default=0,
    metavar="N",
    help="The second character's rank.",
)
@click.option("--their-power", metavar="DIE", help="The second character's power die.")
@json_option
def odds(as_json: bool, **flags: Any) -> None:
    """The exact chance of passing a SIPS task."""

    def side(prefix: str, die: str | None) -> Side:
        power = flags[f"{prefix}power"]
        attempt = Attempt(
            die=parse_die(flags["die"] if die is None else die),
            rank=flags[f"{prefix}skill"],
            power=None if power is None else parse_die(power),
            penalty=flags[f"{prefix}consequences"] * USUAL_PENALTY,
        )
        return Side("The second" if prefix else "The first", attempt)

    try:
        question = question_from(flags, side, ContentFiles().model("sips", SipsContent), "meet")
    except InvalidError as invalid:
        raise click.UsageError(str(invalid)) from None
    _answer(question, as_json)


@click.command()
@character_options
@json_option
@click.pass_obj
def character_odds(turn: Turn[Sips], /, as_json: bool, **flags: Any) -> None:
    """The exact chance that a SIPS character passes a task with ATTRIBUTE."""
    try:
        _answer(character_question(turn, flags), as_json)
    except NoNumbersError as reason:
        if as_json:
            show_json({"success": Fraction(1)})
        else:
            click.echo(reason)


def _answer(question: Question, as_json: bool) -> None:
    label, chances = _chances(question)
    if as_json:
        show_json(chances)
        return
    if question.second is None:
        attempt = question.first.attempt
        least = least_to_pass(question.difficulty + attempt.penalty, question.success)
        parts = [f"d{die}" for die in attempt.dice]
        if attempt.rank:
            parts.append(str(attempt.rank))
        click.echo(f"{' + '.join(parts)}, needing {least} or more")
        show_chart(totals(attempt), [total for total in totals(attempt) if total >= least])
    else:
        chances.setdefault("failure", 1 - chances["success"])
        show_chart(chances, ["success"])
    show_chance(label, chances["success"])


def _chances(question: Question) -> tuple[str, dict[str, Fraction]]:
    """What success means here, and the chances."""
    first, second, success = question.first, question.second, question.success
    alone = chance(first.attempt, question.difficulty, success)
    if second is None or question.pairing is None:
        return "Success", {"success": alone}
    if question.pairing == "with":
        partner = chance(second.attempt, question.their_difficulty, success)
        return "Both pass", {"success": alone * partner}
    if question.pairing == "versus":
        contest = contest_chances(first.attempt, second.attempt)
        chances = {"success": contest["win"], "tie": contest["tie"], "failure": contest["lose"]}
        return f"{first.name} wins", chances
    passed_on = PASSED_ON[question.pairing]
    theirs = receiver_chance(
        first.attempt,
        question.difficulty,
        passed_on,
        second.attempt,
        question.their_difficulty,
        success,
    )
    return f"{second.name} passes", {"success": theirs}
