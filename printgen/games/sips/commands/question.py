"""What is being rolled: who takes part, with which dice, and against what."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import click

from printgen.cli.common import F, one_of, options
from printgen.games.sips.rules.content import SipsContent
from printgen.games.sips.rules.options import Success
from printgen.games.sips.rules.tasks import (
    MOST_CARRIED,
    SIMPLE,
    Attempt,
    difficulty_named,
    points_over,
    points_short,
)

Flags = Mapping[str, Any]
Pairing = Literal["with", "pass_to", "versus", "against"]

_PAIRINGS: dict[Pairing, str] = {
    "with": "Work together: both must pass.",
    "pass_to": "Start a job for another to finish: each point short adds 1 to their difficulty.",
    "versus": "Compete for the same goal: the higher total wins.",
    "against": "Opposite goals: each point over adds 1 to their difficulty.",
}
PASSED_ON = {"pass_to": points_short, "against": points_over}
CARRIED = click.IntRange(0, MOST_CARRIED)


@dataclass(frozen=True)
class Side:
    """One character in a roll, with the names of what they use, for showing the working."""

    name: str
    attempt: Attempt
    attribute: str = ""
    skill: str = ""
    power: str = ""


@dataclass(frozen=True)
class Question:
    """A task to roll or to rate: one character's, or two characters' in some pairing."""

    first: Side
    difficulty: int
    success: Success
    pairing: Pairing | None
    second: Side | None
    their_difficulty: int


def task_options(partner: str) -> Callable[[F], F]:
    """The options that describe a task. `partner` says how the second character is given."""
    pairings = []
    for key, text in _PAIRINGS.items():
        pairings.append(click.option(f"--{key.replace('_', '-')}", metavar=partner, help=text))
    return options(
        click.option(
            "--difficulty",
            metavar="N",
            help="A number, or a word from simple to heroic.",
        ),
        click.option(
            "--consequences",
            type=CARRIED,
            default=0,
            metavar="N",
            help="How many are carried. Each adds 2.",
        ),
        click.option(
            "--success",
            type=one_of("meet", "beat"),
            help="With beat, an equal total fails.",
        ),
        *pairings,
        click.option(
            "--their-difficulty",
            metavar="N",
            help="The second character's. Simple, unless --with shares one.",
        ),
        click.option(
            "--their-consequences",
            type=CARRIED,
            default=0,
            metavar="N",
            help="How many the second character carries.",
        ),
    )


def question_from(
    flags: Flags, side: Callable[[str, str | None], Side], content: SipsContent, success: Success
) -> Question:
    """The question that the flags ask.

    `side` makes a side from the prefix of its flags and, for the second, the value that names it.
    """
    pairings = [key for key in _PAIRINGS if flags[key] is not None]
    pairing = pairings[0] if pairings else None
    if len(pairings) > 1:
        raise click.UsageError("Choose one of --with, --pass-to, --versus and --against.")
    if not pairing and any(value for key, value in flags.items() if key.startswith("their_")):
        raise click.UsageError("The --their options need --with, --pass-to, --versus or --against.")
    if pairing == "versus" and (flags["difficulty"] or flags["their_difficulty"]):
        raise click.UsageError("With --versus there is no difficulty: the higher total wins.")
    if flags["difficulty"] is None and pairing not in ("with", "versus"):
        raise click.UsageError("Say how hard it is with --difficulty. Most tasks are 2 to 4.")
    difficulty = SIMPLE
    if flags["difficulty"] is not None:
        difficulty = difficulty_named(flags["difficulty"], content)
    first = side("", None)
    second = side("their_", flags[pairing]) if pairing else None
    their_difficulty = difficulty if pairing == "with" else SIMPLE
    if flags["their_difficulty"]:
        their_difficulty = difficulty_named(flags["their_difficulty"], content)
    success = flags["success"] or success
    return Question(first, difficulty, success, pairing, second, their_difficulty)
