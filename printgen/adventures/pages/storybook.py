"""The grown-up's storybook: what to read, what to roll, what happens, and who will shine."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printgen.adventures.fitted import FittedAdventure, FittedScene
from printgen.adventures.pages.pictures import reward_medal, reward_of, scene_picture
from printgen.adventures.pages.task_text import TaskText, task_text
from printgen.adventures.pages.type_size import BESIDE_TITLE, PICTURE, Measure, best_size
from printgen.core.findings import Keys
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box
from printgen.render.flow.page import FlowPage
from printgen.render.pieces.likeness import Likeness, likeness_picture, stand
from printgen.render.printer import Printer

_PANELS_AT_ONCE = 40  # scenes and tasks in one run of pages, which WeasyPrint holds in memory
_PANELS_ON_A_PAGE = 7
_LONGEST_WHOLE = 0.6  # of a page: a longer scene may run over to the next
_MOST_ON_COVER = 6
_CAST = 13
_HERO = (17, 21)
_HEAD = 10


class Chapter(NamedTuple):
    """A scene, with what the template needs to show it."""

    number: int
    scene: FittedScene
    hue: str
    picture: Drawing
    tasks: Sequence[TaskText]
    is_short: bool
    """Whether it can be kept on one page."""


def storybook_pages(printer: Printer, story: FittedAdventure, title: str, taken: float) -> list[FlowPage]:
    """`taken` is the height that the kit's contents may have at the top of the first page."""
    artist, room, reward = printer.artist, printer.paper.room, reward_of(printer.artist, story)
    heroes = {member.at: Likeness.of(member.character) for member in story.heroes if not printer.settings.blank}
    drawn = {at: hero for at, hero in heroes.items() if hero.is_drawn}
    scenes = [(scene, [task_text(artist, task, len(heroes)) for task in scene.tasks]) for scene in story.scenes]
    measure = Measure(artist, room.width, best_size(artist, story, scenes, room, taken))
    chapters = []
    for index, (scene, tasks) in enumerate(scenes):
        hue, is_short = artist.palette.in_turn(index), measure.scene(scene, tasks) < _LONGEST_WHOLE * room.height
        chapters.append(Chapter(index + 1, scene, hue, _illustration(artist, scene, hue), tasks, is_short))
    has_line_up = 0 < len(drawn) == len(heroes) <= _MOST_ON_COVER
    values = {
        "story": story,
        "heading": title,
        "heading_width": room.width - BESIDE_TITLE,
        "size": measure.size,
        "line_up": _line_up(artist, list(drawn.values())) if has_line_up else None,
        "heads": _heads(artist, drawn, [task for _, tasks in scenes for task in tasks]),
        "reward": reward,
        "medal": reward_medal(artist, story),
        "is_mixed": len({roll.game for task in story.tasks for roll in task.rolls}) > 1,
    }
    runs = list(_runs(chapters))
    return [
        FlowPage(
            "storybook.html",
            values | {"chapters": run, "opens": run is runs[0], "closes": run is runs[-1]},
            weight=math.ceil(sum(1 + len(one.tasks) for one in run) / _PANELS_ON_A_PAGE),
        )
        for run in runs
    ]


def _runs(chapters: Sequence[Chapter]) -> Iterator[list[Chapter]]:
    run: list[Chapter] = []
    for chapter in chapters:
        if sum(1 + len(one.tasks) for one in (*run, chapter)) > _PANELS_AT_ONCE:
            yield run
            run = []
        run.append(chapter)
    yield run


def _heads(artist: Artist, heroes: Mapping[Keys, Likeness], tasks: Sequence[TaskText]) -> dict[Keys, Drawing]:
    stars = {task.star.at for task in tasks if task.star}
    return {at: likeness_picture(artist, hero, _HEAD, _HEAD, "head") for at, hero in heroes.items() if at in stars}


def _illustration(artist: Artist, scene: FittedScene, hue: str) -> Drawing:
    """The place, with up to three of those who are there standing in front of it."""
    picture, place = Drawing(*PICTURE), scene_picture(artist, scene, hue)
    if not scene.cast:
        return place
    picture.fit(place, picture.box.cut_top(picture.height - 2.5)[0])
    for one, x in zip(scene.cast, (picture.width - _CAST, 0, (picture.width - _CAST) / 2), strict=False):
        stand(picture, artist.art(f"cast/{one.id}"), Box(x, picture.height - _CAST, _CAST, _CAST), mirror=x > 0)
    return picture


def _line_up(artist: Artist, heroes: Sequence[Likeness]) -> Drawing:
    width, height = _HERO
    picture = Drawing(width * len(heroes), height)
    for index, hero in enumerate(heroes):
        pose = "heroic" if index % 2 else "waving"
        picture.put(likeness_picture(artist, hero, width, height, pose), index * width)
    return picture
