"""Chooses the type size at which a story fills the fewest pages without splitting a scene.

It foresees the heights that storybook.css will give, a little on the safe side.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from printgen.adventures.fitted import FittedAdventure, FittedScene
from printgen.adventures.pages.task_text import TaskText
from printgen.graphics.artist import Artist
from printgen.graphics.fonts import Role
from printgen.graphics.geometry import MM_PER_POINT, Box
from printgen.graphics.text import Style, wrap

SIZES = (12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9)
"""Of the words to read aloud, in points."""
USUAL_SIZE = 11
PICTURE = (33, 24)
BESIDE_TITLE = 60  # the icon and the heroes
_LEADING = 1.13
_HEADING, _OUTCOME, _ASIDE = 1.25, 0.92, 0.82  # as shares of the size
_BESIDE_TEXT = 41  # the picture or the roll, and the panel's sides
_AROUND_SCENE = 5.6
_AROUND_TASK = 2.6
_ICON = "MM"  # letters that are as wide as one
_LINE_UP, _TITLE = 19, 11
_SMALL_PRINT = 9  # points, whatever the size
_DIFFICULTY = 7.4  # with the box around it
_SHINING = 8
_PRIZE = 8
_SPARE = 10  # at a page's foot, for the odd line that breaks earlier than foreseen
_MOST_PANELS = 36  # scenes and tasks: past this, a page more or less isn't worth smaller type

Scenes = Sequence[tuple[FittedScene, Sequence[TaskText]]]


@dataclass(frozen=True)
class Measure:
    """Heights in millimetres, at one type size."""

    artist: Artist
    width: float
    size: float

    def text(self, words: str, share: float = 1, role: Role = "body", width: float = 0) -> float:
        style = Style(self.size * share, role, leading=_LEADING)
        return wrap(words.strip(), width or self.width - _BESIDE_TEXT, style, self.artist.fonts).height

    def cover(self, story: FittedAdventure) -> float:
        say, small = self.artist.words("adventure-pages").storybook, _SMALL_PRINT / self.size
        summary = self.text(f"{story.summary} {say.minutes}", small, width=self.width - BESIDE_TITLE)
        return max(_LINE_UP, _TITLE + summary) + self.text(say.how, small, width=self.width) + _AROUND_TASK

    def opening(self, name: str, read: str, *more: float) -> float:
        return max(PICTURE[1], self.text(name, _HEADING, "heading") + self.text(read) + sum(more)) + _AROUND_SCENE

    def scene(self, scene: FittedScene, tasks: Sequence[TaskText]) -> float:
        say = self.artist.words("adventure-pages").storybook
        notes = f"{say.choice if scene.choice else ''} {scene.notes}".strip()
        aside = self.text(f"{_ICON} {notes}", _ASIDE) if notes else 0
        opening = self.opening(scene.name, f"{scene.read} {scene.choice}", aside)
        return opening + sum(map(self.task, tasks)) + _PRIZE * len(scene.rewards)

    def task(self, task: TaskText) -> float:
        say = self.artist.words("adventure-pages").storybook
        costs = " ".join(f"{_ICON} {roll.consequence}" for roll in task.rolls if roll.consequence)
        rolls = [_DIFFICULTY + self.size * MM_PER_POINT * len(roll.attributes) for roll in task.rolls]
        helps = max((roll.helps for roll in task.rolls), key=len, default="")
        words = (
            self.text(f"{task.name} {helps}", 0.95)
            + (self.text(f"{_ICON} {task.together}", _OUTCOME, "bold") if task.together else 0)
            + (self.text(f"{_ICON} {task.tips}", _ASIDE) if task.tips else 0)
            + self.text(f"{say.success} {task.success}", _OUTCOME)
            + self.text(f"{say.fail} {task.fail} {costs}", _OUTCOME)
        )
        beside = _SHINING * bool(task.shining)
        if len(rolls) > 1:
            return max(beside, words + max(rolls) + self.text(helps, _ASIDE)) + _AROUND_TASK
        return max(beside + sum(rolls), words) + _AROUND_TASK

    def ending(self, story: FittedAdventure) -> float:
        say = self.artist.words("adventure-pages").storybook
        chosen = [self.text(f"{say('if_chosen', task=task.name)} {task.ending}", _OUTCOME) for task in story.endings]
        return self.opening(say.ending, story.ending, *chosen, self.text(say.give_reward, _ASIDE))


def best_size(artist: Artist, story: FittedAdventure, scenes: Scenes, room: Box, taken: float) -> float:
    """`taken` is the height that something else may have at the top of the first page."""
    if len(story.tasks) + len(scenes) > _MOST_PANELS or artist.large_print:
        return artist.enlarged(USUAL_SIZE)

    @cache
    def heights(size: float) -> tuple[list[float], float]:
        measure = Measure(artist, room.width, size)
        return [*(measure.scene(*scene) for scene in scenes), measure.ending(story)], taken + measure.cover(story)

    def pages(size: float, spare: float = 0) -> int:
        panels, used = heights(size)
        return _pages(panels, room.height - spare, used)

    fewest = pages(USUAL_SIZE) if pages(USUAL_SIZE) <= 2 else pages(SIZES[-1])
    return next((size for size in SIZES if pages(size, _SPARE) <= fewest), SIZES[-1])


def _pages(heights: Sequence[float], room: float, used: float) -> int:
    pages = 1
    for height in heights:
        if used + height > room:
            pages, used = pages + 1, 0
        used += height
    return pages
