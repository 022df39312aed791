"""`printgen roll FILE` for a SIPS character."""

from dataclasses import dataclass
from typing import Any

import click

from printgen.cli.common import styled
from printgen.cli.party import Turn
from printgen.games.sips.commands.characters import (
    NoNumbersError,
    character_options,
    character_question,
)
from printgen.games.sips.commands.question import PASSED_ON, Question, Side
from printgen.games.sips.rules import tasks
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.growth import earns_mark


@click.command()
@character_options
@click.option(
    "--challenge",
    is_flag=True,
    help="Failing gives a Consequence, and skills can earn marks.",
)
@click.option(
    "--misuse",
    is_flag=True,
    help="The super power is being misused, which always gives a Consequence.",
)
@click.pass_obj
def roll(turn: Turn[Sips], /, challenge: bool, misuse: bool, **flags: Any) -> None:
    """Roll a SIPS task with ATTRIBUTE: Smile, Body, Heart, Hands, Feet or Thoughts."""
    try:
        question = character_question(turn, {**flags, "power": flags["power"] or misuse})
    except NoNumbersError as reason:
        click.echo(reason)
    else:
        _Play(turn, question, challenge, misuse).tell()


@dataclass(frozen=True)
class _Play:
    turn: Turn[Sips]
    question: Question
    challenge: bool
    misuse: bool

    def tell(self) -> None:
        question, first, second = self.question, self.question.first, self.question.second
        total = self.total(first)
        if second and question.pairing == "versus":
            self.contest(first, total, second, self.total(second))
            return
        passed = self.verdict(first, total, question.difficulty)
        if second and question.pairing == "with":
            both = self.verdict(second, self.total(second), question.their_difficulty) and passed
            outcome = "Together, they did it!" if both else "It needed both of them."
            click.echo(styled(outcome, bold=True))
        elif second and question.pairing:
            extra = PASSED_ON[question.pairing](total, question.difficulty + first.attempt.penalty)
            theirs = question.their_difficulty
            click.echo(f"That adds {extra} to {second.name}'s difficulty of {theirs}.")
            self.verdict(second, self.total(second), theirs + extra)

    def total(self, side: Side) -> int:
        attempt = side.attempt
        faces = [self.turn.dice.randint(1, die) for die in attempt.dice]
        working = [f"{side.attribute} d{attempt.die} [{faces[0]}]"]
        if attempt.rank:
            working.append(f"{side.skill} {attempt.rank}")
        if attempt.power:
            working.append(f"{side.power} d{attempt.power} [{faces[1]}]")
        total = sum(faces) + attempt.rank
        click.echo(f"{side.name}: {' + '.join(working)} = {styled(str(total), bold=True)}")
        return total

    def verdict(self, side: Side, total: int, difficulty: int) -> bool:
        penalty, success = side.attempt.penalty, self.question.success
        passed = total >= tasks.least_to_pass(difficulty + penalty, success)
        working = f"Difficulty {difficulty}"
        if penalty:
            working += f" + {penalty} for Consequences = {difficulty + penalty}"
        if success == "beat":
            working += ", to be beaten"
        if passed:
            click.echo(f"  {working}. {styled('Success!', fg='green', bold=True)}")
        else:
            click.echo(f"  {working}. {styled('Not this time.', bold=True)}")
        self.aftermath(side, passed, f" A friend can help by passing difficulty {difficulty}.")
        return passed

    def contest(self, first: Side, total: int, second: Side, their_total: int) -> None:
        for side in (first, second):
            if side.attempt.penalty:
                click.echo(f"  Consequences take {side.attempt.penalty} off {side.name}'s total.")
        ahead = tasks.lead(first.attempt, total, second.attempt, their_total)
        if ahead:
            winner = first if ahead > 0 else second
            click.echo(styled(f"{winner.name} wins!", bold=True))
            self.aftermath(first, ahead > 0)
            self.aftermath(second, ahead < 0)
        else:
            stands = " It stands, unless one skill fits better." if first.attempt.rank else ""
            click.echo(styled(f"A tie!{stands}", bold=True))
            self.aftermath(first, None)  # the power may have been misused all the same

    def aftermath(self, side: Side, passed: bool | None, remedy: str = "") -> None:
        """Says what Consequences and marks a side has earned. `passed` is None for a tie."""
        options = self.turn.game.options
        misused = self.misuse and side is self.question.first
        failed = self.challenge and passed is False
        for cause in tasks.consequences_earned(failed, bool(side.attempt.power), misused):
            advice = remedy if cause == "failure" else ""
            click.echo(f"  {side.name} takes {_CAUSES[cause]}{advice}")
        if self.challenge and passed is not None and earns_mark(passed, options):
            for name in filter(None, [side.skill, options.growing_up and side.attribute]):
                click.echo(f"  {side.name} earns a mark in {name}.")


_CAUSES = {
    "failure": "a Consequence.",
    "power": "one more for failing with the super power: usually the Lost Super Power.",
    "misuse": "a Consequence for misusing the super power.",
}
