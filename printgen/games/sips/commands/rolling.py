"""`printgen roll FILE` for a SIPS character."""

from dataclasses import dataclass
from typing import Any

import click

from printgen.cli.common import styled
from printgen.cli.party import Turn
from printgen.games.sips.commands.characters import NoNumbersError, character_options, character_question
from printgen.games.sips.commands.question import PASSED_ON, Question, Side
from printgen.games.sips.rules import tasks
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.growth import earns_mark


@click.command()
@character_options
@click.option("--challenge", is_flag=True, help="Failing gives a Consequence, and skills can earn marks.")
@click.option("--misuse", is_flag=True, help="The super power is being misused, which always gives a Consequence.")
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
            click.echo(styled("Together, they did it!" if both else "It needed both of them.", bold=True))
        elif second and question.pairing:
            extra = PASSED_ON[question.pairing](total, question.difficulty + first.attempt.penalty)
            click.echo(f"That adds {extra} to {second.name}'s difficulty of {question.their_difficulty}.")
            self.verdict(second, self.total(second), question.their_difficulty + extra)

    def total(self, side: Side) -> int:
        attempt = side.attempt
        faces = [self.turn.dice.randint(1, die) for die in attempt.dice]
        working = [f"{side.attribute} d{attempt.die} [{faces[0]}]"]
        working += [f"{side.skill} {attempt.rank}"] if attempt.rank else []
        working += [f"{side.power} d{attempt.power} [{faces[1]}]"] if attempt.power else []
        total = sum(faces) + attempt.rank
        click.echo(f"{side.name}: {' + '.join(working)} = {styled(str(total), bold=True)}")
        return total

    def verdict(self, side: Side, total: int, difficulty: int) -> bool:
        penalty, success = side.attempt.penalty, self.question.success
        passed = total >= tasks.least_to_pass(difficulty + penalty, success)
        working = f"{difficulty} + {penalty} for Consequences = {difficulty + penalty}" if penalty else difficulty
        outcome = styled("Success!", fg="green", bold=True) if passed else styled("Not this time.", bold=True)
        click.echo(f"  Difficulty {working}{', to be beaten' if success == 'beat' else ''}. {outcome}")
        self.aftermath(side, passed, f" A friend can help by passing difficulty {difficulty}.")
        return passed

    def contest(self, first: Side, total: int, second: Side, their_total: int) -> None:
        for side in (first, second):
            if side.attempt.penalty:
                click.echo(f"  Consequences take {side.attempt.penalty} off {side.name}'s total.")
        ahead = tasks.lead(first.attempt, total, second.attempt, their_total)
        tie = "A tie! It stands, unless one skill fits better." if first.attempt.rank else "A tie!"
        click.echo(styled(f"{(first if ahead > 0 else second).name} wins!" if ahead else tie, bold=True))
        self.aftermath(first, ahead > 0 if ahead else None)
        self.aftermath(second, ahead < 0 if ahead else None)

    def aftermath(self, side: Side, passed: bool | None, remedy: str = "") -> None:
        """`passed` is None for a tie, which is neither passed nor failed."""
        options = self.turn.game.options
        misused = self.misuse and side is self.question.first
        failed = self.challenge and passed is False
        for cause in tasks.consequences_earned(failed, bool(side.attempt.power), misused):
            click.echo(f"  {side.name} takes {_CAUSES[cause]}{remedy if cause == 'failure' else ''}")
        if self.challenge and passed is not None and earns_mark(passed, options):
            for name in filter(None, [side.skill, options.growing_up and side.attribute]):
                click.echo(f"  {side.name} earns a mark in {name}.")


_CAUSES = {
    "failure": "a Consequence.",
    "power": "one more for failing with the super power: usually the Lost Super Power.",
    "misuse": "a Consequence for misusing the super power.",
}
