"""A task as the storybook tells it: each game's roll in that game's words, and who will shine."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.adventures.fitted import FittedTask
from printgen.core.fitting import Roll
from printgen.core.member import Member
from printgen.graphics.artist import Artist
from printgen.inputs.bundled import template_file
from printgen.inputs.content import Words

_MOST_STARS = 3  # to name beside one task


class RollText(NamedTuple):
    game: str
    difficulty: str
    attributes: Sequence[str]
    """What to roll. There is a line for each axis."""
    icon: str
    helps: str
    consequence: str


class TaskText(NamedTuple):
    name: str
    together: str
    rolls: Sequence[RollText]
    tips: str
    success: str
    fail: str
    shining: str
    star: Member | None
    """The one who will shine, if there is just one."""


def task_text(artist: Artist, task: FittedTask, heroes: int) -> TaskText:
    """Nobody is said to shine where all of the `heroes` are as good as each other."""
    say = artist.words("adventure-pages").storybook
    stars = [task.star] if task.star else task.best
    stars = stars if len(stars) < heroes else []
    return TaskText(
        name=task.name,
        together=task.together,
        rolls=[_roll_text(artist, roll) for roll in task.rolls],
        tips=" ".join(task.tips),
        success=task.success or say.usual_success,
        fail=task.fail or say.usual_fail,
        shining=_shining(say, [member.character.name for member in stars]),
        star=stars[0] if len(stars) == 1 else None,
    )


def _shining(say: Words, names: Sequence[str]) -> str:
    if len(names) > _MOST_STARS:
        return say("shine_more", names=", ".join(names[: _MOST_STARS - 1]), n=len(names) - _MOST_STARS + 1)
    return say("shine", names=", ".join(names), n=len(names)) if names else ""


def _roll_text(artist: Artist, roll: Roll) -> RollText:
    usual = artist.words("adventure-pages").rolls
    name = f"{roll.system}-storybook"
    own = artist.words(name) if template_file("content", f"{name}.yaml").is_file() else usual

    def say(key: str, **values: object) -> str:
        return (own if key in own else usual)(key, **values) if key in own or key in usual else ""

    fitting = {"skills": roll.skills, "powers": roll.powers}
    helps = " ".join(say(key, things=", ".join(things)) for key, things in fitting.items() if things)
    axes = [say("axis", axis=axis, attribute=attribute) for axis, attribute in roll.axes]
    return RollText(
        game=roll.game,
        difficulty=roll.difficulty_text or say("roll"),
        attributes=axes or list(filter(None, [roll.attribute])),
        icon="" if axes else roll.icon,
        helps=helps or ("" if roll.attribute else say("nothing_fits")),
        consequence=say("consequence", consequence=roll.consequence) if roll.consequence else "",
    )
