"""The grown-up's notes on a task, in each game's words."""

from collections.abc import Iterator
from typing import NamedTuple

from printgen.adventures.fitted import FittedTask
from printgen.core.fitting import Instruction, Roll
from printgen.graphics.artist import Artist
from printgen.inputs.bundled import template_file

_MOST_INSTRUCTIONS = 8  # in a task for everybody; more children are told the roll all at once


class TaskText(NamedTuple):
    """A task, with the notes that go in its band."""

    task: FittedTask
    hue: str
    instructions: tuple[Instruction, ...]
    notes: list[str]
    """Whole sentences."""
    stakes: list[str]
    """What failing brings, as a sentence for each game."""


def task_text(artist: Artist, task: FittedTask) -> TaskText:
    """A task's notes. With no children or very many, the roll is given for all at once."""
    instructions = task.instructions if len(task.instructions) <= _MOST_INSTRUCTIONS else ()
    games = {roll.system: roll.game for roll in task.rolls}
    notes, stakes = [], []
    if not instructions:
        for roll in task.rolls:
            rule = " ".join(_roll_notes(artist, roll))
            notes.append(_in_game(artist, rule, roll.game, len(games)))
    notes += task.tips
    for system, consequence in task.stakes.items():
        rule = _say(artist, system, "consequence", consequence=consequence)
        stakes.append(_in_game(artist, rule, games[system], len(task.stakes)))
    if stakes and task.is_one_at_risk:
        say = artist.words("adventure-pages").storybook
        stakes[-1] += " " + say("just_one", fail=say.fail)
    hue = task.instructions[0].colour if task.instructions else "grey"
    return TaskText(task, hue, instructions, notes, stakes)


def _in_game(artist: Artist, rule: str, game: str, games: int) -> str:
    say = artist.words("adventure-pages").storybook
    return say("in_game", game=game, rule=rule) if games > 1 else rule


def _roll_notes(artist: Artist, roll: Roll) -> Iterator[str]:
    difficulty = roll.difficulty_text or _say(artist, roll.system, "roll")
    parts = filter(None, (roll.attribute, difficulty))
    yield f"{', '.join(parts)}."
    for key, things in (("skills", roll.skills), ("powers", roll.powers)):
        if things:
            yield _say(artist, roll.system, key, things=", ".join(things))


def _say(artist: Artist, system: str, key: str, **values: object) -> str:
    """A line in a game's own wording, if it has any, or else in the usual."""
    name = f"{system}-storybook"
    if template_file("content", f"{name}.yaml").is_file() and key in artist.words(name):
        return artist.words(name)(key, **values)
    usual: str = artist.words("adventure-pages").rolls(key, **values)
    return usual
