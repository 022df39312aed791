"""How long a story takes at a table, from its words and from how many children roll.

The rates are estimates for children of about six. They give two children 20 to 30 minutes for a
story of the library's.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.adventures.fitted import FittedAdventure, FittedScene, FittedShowdown, FittedTask

# In seconds.
_A_WORD = 0.5
_AROUND_A_SCENE = 40  # moving the stand-ups, and what the children have to say
_A_ROLL = 60  # saying how, finding the die, counting, and the token or the card
_A_CHILD_JOINING_IN = 10  # for each child, in a scene, a choice or a round
_ANOTHER_ROLLER = 20
_A_PUZZLE = 90
_EXPLAINING_A_SHOWDOWN, _A_ROUND = 60, 45
_SITTING_DOWN, _MEETING_A_HERO = 120, 45
_COUNTING_TOKENS, _A_REWARD, _GROWING = 45, 20, 30


class Slot(NamedTuple):
    """One stop on a timetable."""

    scenes: tuple[int, ...]
    """The index of its scene or, after a choice, of each that it may be."""
    minutes: int


class Timetable(NamedTuple):
    """A night at one table, in whole minutes. Each is rounded up, and no route takes longer."""

    welcome: int
    slots: Sequence[Slot]
    ending: int

    @property
    def story(self) -> int:
        """From the first scene to the last word."""
        return sum(slot.minutes for slot in self.slots) + self.ending

    @property
    def total(self) -> int:
        """With the welcome."""
        return self.welcome + self.story


def timetable_of(story: FittedAdventure) -> Timetable:
    """The timetable for the story's heroes."""
    children = len(story.heroes)
    seconds = [_scene_seconds(scene, children) for scene in story.scenes]
    if story.track:
        seconds[0] += _reading(story.track.read)
    minutes = list(map(_minutes, seconds))
    longest = max(
        story.routes,
        key=lambda route: sum(minutes[index] for index in route),
        default=(),
    )
    alike = [route for route in story.routes if len(route) == len(longest)]
    slots = []
    for stops in zip(*alike, strict=True):
        slots.append(Slot(tuple(sorted(set(stops))), max(minutes[index] for index in stops)))
    welcome: float = _SITTING_DOWN + _MEETING_A_HERO * children
    if story.season and story.season.has_poster:
        welcome += _reading(story.season.opening)
    if story.prologue:
        welcome += _reading(story.prologue.read) + _task_seconds(story.prologue.task)
    ending = max((_reading(one.read) for one in story.endings), default=0)
    ending += _reading(story.ending, story.season.thread if story.season else "")
    ending += _COUNTING_TOKENS + (_A_REWARD + _GROWING * bool(story.growth)) * children
    return Timetable(_minutes(welcome), slots, _minutes(ending))


def _scene_seconds(scene: FittedScene, children: int) -> float:
    seconds = _AROUND_A_SCENE + _reading(scene.read, scene.clue, scene.choice, *scene.moments)
    seconds += _A_CHILD_JOINING_IN * children * (2 if scene.choice else 1)
    tasks = [_task_seconds(task) for task in scene.tasks]
    seconds += max(tasks, default=0) if scene.choice else sum(tasks)
    if scene.puzzle:
        seconds += _A_PUZZLE + _reading(scene.puzzle.read, scene.puzzle.right)
    if scene.showdown:
        seconds += _showdown_seconds(scene.showdown, children)
    return seconds


def _task_seconds(task: FittedTask) -> float:
    others = max(len(task.instructions) - 1, 0)
    outcome = max(task.success, task.fail, key=len)
    return _A_ROLL + _ANOTHER_ROLLER * others + _reading(task.name, task.together, outcome)


def _showdown_seconds(showdown: FittedShowdown, children: int) -> float:
    seconds = _EXPLAINING_A_SHOWDOWN + _reading(showdown.read, showdown.win)
    for one in showdown.bout.rounds:
        rollers = len(one.instructions) or children
        seconds += _A_ROUND + _A_CHILD_JOINING_IN * rollers + _reading(one.read)
    return seconds


def _reading(*lines: str) -> float:
    return _A_WORD * sum(len(line.split()) for line in lines)


def _minutes(seconds: float) -> int:
    return math.ceil(seconds / 60)
