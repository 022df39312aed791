"""The grown-up's storybook: what to read, who rolls what, and where it leads."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.adventures.fitted import CastMember, FittedAdventure, FittedEnding, FittedScene
from printgen.adventures.pages.pictures import cast_picture, likeness_of, reward_medal, reward_of, scene_picture
from printgen.adventures.pages.task_text import TaskText, task_text
from printgen.adventures.pages.track import ENDING_HUES
from printgen.adventures.routes import Exit
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.inputs.content import Words
from printgen.render.flow.page import FlowPage
from printgen.render.pieces.likeness import likeness_picture
from printgen.render.printer import Printer

_PANELS_AT_ONCE = 40  # scenes and tasks in one run of pages, which WeasyPrint holds in memory
_PANELS_ON_A_PAGE = 6
_HEAD = 10
_NOTE_SIZES = (10, 9.5, 9.25, 9)
"""Of the grown-up's notes, never of the words to read. Only at the last two is a showdown split."""
_USUAL_PAGES = 3


class Chapter(NamedTuple):
    """A scene, with what the template needs to show it."""

    number: int
    scene: FittedScene
    hue: str
    picture: Drawing
    tasks: Sequence[TaskText]
    notes: Sequence[str]
    """Sentences for the grown-up, under the words to read."""
    only_after: str
    """A sentence that names the side of a choice which alone leads here."""
    onwards: Sequence[str]
    """Where each exit leads, as a sentence. It is empty for what simply comes next."""


class Finish(NamedTuple):
    """An ending, with how it is earned."""

    ending: FittedEnding
    hue: str
    tokens: str


def storybook_pages(printer: Printer, story: FittedAdventure, title: str) -> list[FlowPage]:
    """The storybook, which runs on for as many pages as it takes."""
    artist, say = printer.artist, printer.artist.words("adventure-pages").storybook
    chapters = [_chapter(artist, story, index) for index in range(len(story.scenes))]
    values = {
        "story": story,
        "heading": title,
        "heads": {} if printer.settings.blank else _heads(artist, story),
        "opponents": _opponents(artist, story),
        "prologue": task_text(artist, story.prologue.task) if story.prologue else None,
        "epilogue": task_text(artist, story.epilogue.task) if story.epilogue else None,
        "finishes": list(_finishes(say, story)),
        "reward": reward_of(artist, story),
        "medal": reward_medal(artist, story),
    }
    runs, pages = list(_runs(chapters)), []
    may_tighten = len(runs) == 1 and not printer.settings.large_print
    sizes = _NOTE_SIZES if may_tighten else _NOTE_SIZES[:1]
    for run in runs:
        of_run = {"chapters": run, "opens": run is runs[0], "closes": run is runs[-1]}
        weight = math.ceil(_panels(run) / _PANELS_ON_A_PAGE)
        page = FlowPage("storybook.html", values | of_run, weight, sizes=sizes, most_pages=_USUAL_PAGES)
        pages.append(page)
    return pages


def _chapter(artist: Artist, story: FittedAdventure, index: int) -> Chapter:
    say, scene = artist.words("adventure-pages").storybook, story.scenes[index]
    hue = artist.palette.in_turn(index)
    notes = [scene.notes]
    if scene.choice and len(scene.tasks) > 1:
        notes.append(say("one_side", name=scene.decider) if scene.decider else say.choice)
    elif len(scene.tasks) > 1:
        notes.append(say.each_task)
    is_fork = len(set(scene.exits)) > 1
    next_one = Exit(scene=index + 1) if index + 1 < len(story.scenes) else Exit()
    onwards = [""] * len(scene.exits)
    if is_fork or scene.exits[0] != next_one:
        onwards = [_go_to(say, story, exit) for exit in scene.exits]
    return Chapter(
        number=index + 1,
        scene=scene,
        hue=hue,
        picture=scene_picture(artist, scene, hue),
        tasks=[task_text(artist, task) for task in scene.tasks],
        notes=list(filter(None, notes)),
        only_after=_only_after(say, story, index),
        onwards=onwards,
    )


def _go_to(say: Words, story: FittedAdventure, exit: Exit) -> str:
    if exit.scene is not None:
        return say("go_to", n=exit.scene + 1)
    names = {ending.id: ending.name for ending in story.endings}
    return say("go_to_ending", ending=names.get(exit.ending or "", say.ending))


def _only_after(say: Words, story: FittedAdventure, index: int) -> str:
    here = Exit(scene=index)
    leading = [scene for scene in story.scenes if here in scene.exits]
    if len(leading) != 1 or len(set(leading[0].exits)) == 1 or leading[0].exits.count(here) > 1:
        return ""
    return say("only_if", task=leading[0].tasks[leading[0].exits.index(here)].name)


def _finishes(say: Words, story: FittedAdventure) -> Iterator[Finish]:
    most = None
    for ending, hue in zip(story.endings, ENDING_HUES, strict=False):
        least, tokens = ending.at_least, ""
        if least is not None and story.track:
            if least == (story.track.length if most is None else most):
                tokens = str(least)
            elif most is None:
                tokens = say("tokens_from", least=least)
            else:
                tokens = say("tokens_between", least=least, most=most)
            most = least - 1
        yield Finish(ending, hue, tokens)


def _panels(chapters: Sequence[Chapter]) -> int:
    return sum(1 + len(chapter.tasks) for chapter in chapters)


def _runs(chapters: Sequence[Chapter]) -> Iterator[list[Chapter]]:
    run: list[Chapter] = []
    for chapter in chapters:
        if _panels([*run, chapter]) > _PANELS_AT_ONCE:
            yield run
            run = []
        run.append(chapter)
    yield run


def _heads(artist: Artist, story: FittedAdventure) -> dict[int, Drawing]:
    """The faces of those who have a turn, by their place among the heroes."""
    heads = {}
    for star in {task.star for task in story.tasks}:
        if star is not None and (hero := likeness_of(story.heroes[star])).is_drawn:
            heads[star] = likeness_picture(artist, hero, _HEAD, _HEAD, "head")
    return heads


def _opponents(artist: Artist, story: FittedAdventure) -> dict[CastMember, Drawing]:
    """The pictures of those whom the showdowns are against."""
    pictures = {}
    for scene in story.scenes:
        if scene.showdown and (opponent := scene.showdown.opponent):
            pictures[opponent] = cast_picture(artist, opponent)
    return pictures
