"""A question about characters from a file."""

from collections.abc import Callable
from typing import Any

import click

from printgen.cli.common import options
from printgen.cli.party import Turn
from printgen.core.findings import InvalidError
from printgen.games.sips.commands.question import Flags, Question, Side, question_from, task_options
from printgen.games.sips.rules import tasks
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.options import Consequence

character_options: Callable[[Any], Any] = options(
    click.argument("attribute"),
    click.option(
        "--skill",
        multiple=True,
        metavar="NAME",
        help="The one skill that is called out.",
    ),
    click.option("--power", is_flag=True, help="The super power applies."),
    click.option(
        "--carrying",
        multiple=True,
        metavar="CARD",
        help="A Consequence that counts here. Repeat for more.",
    ),
    task_options("NAME"),
    click.option(
        "--their-attribute",
        metavar="NAME",
        help="The second character's, if it is not the same.",
    ),
    click.option(
        "--their-skill",
        multiple=True,
        metavar="NAME",
        help="The second character's skill.",
    ),
    click.option("--their-power", is_flag=True, help="The second character's super power applies."),
    click.option(
        "--their-carrying",
        multiple=True,
        metavar="CARD",
        help="A Consequence of the second character's.",
    ),
)


class NoNumbersError(InvalidError):
    """An adult with no numbers takes part, so the story decides."""


def character_question(turn: Turn[Sips], flags: Flags) -> Question:
    """What the flags ask of the character whose turn it is, and of any second one."""
    game = turn.game

    def side(prefix: str, name: str | None) -> Side:
        own = {key.removeprefix(prefix): flags[key] for key in flags if key.startswith(prefix)}
        own["attribute"] = own["attribute"] or flags["attribute"]
        member = turn.member if name is None else turn.other(name)
        together = bool(flags["with"] or flags["pass_to"])
        return _side(game, member.character, own, together)

    return question_from(flags, side, game.content, game.options.success)


def _side(game: Sips, character: SipsCharacter, flags: Flags, together: bool) -> Side:
    character = game.printed(character)
    asked = tasks.attribute_named(flags["attribute"], game.content)
    attribute = tasks.rolled_attribute(character, asked)
    if character.has_no_numbers:
        message = f"{character.name} has no numbers, and succeeds whenever the story wants it."
        raise NoNumbersError(message)
    if attribute not in character.dice:
        raise InvalidError(f"{character.name} has no die for {attribute.title()}.")
    carried = list(map(game.consequence_named, flags["carrying"]))
    carried += [Consequence(name="any")] * flags["consequences"]
    if together:
        tasks.check_help_allowed(character, carried)
    skill = _skill(character, tuple(map(game.content.skills.names.printed, flags["skill"])))
    attempt = tasks.Attempt(
        die=character.dice[attribute],
        rank=character.ranks.get(skill, 0),
        power=tasks.usable_power(character, carried) if flags["power"] else None,
        penalty=tasks.penalty_of(carried),
    )
    attribute_name = game.content.attributes[attribute].name
    return Side(character.name, attempt, attribute_name, skill, character.power_name or "")


def _skill(character: SipsCharacter, typed: tuple[str, ...]) -> str:
    if len(typed) > 1:
        raise InvalidError("Only one skill counts in a roll.", "Call out the best one.")
    return tasks.skill_named(typed[0], character) if typed else ""
