"""The page for a table's grown-up at a party: who is there, when each shines, and the time."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from printgen.adventures.fitted import FittedAdventure, FittedScene
from printgen.adventures.pages.pictures import likeness_of
from printgen.adventures.timetable import timetable_of
from printgen.graphics.drawing import Drawing
from printgen.inputs.content import Words
from printgen.render.flow.page import FlowPage
from printgen.render.pieces.likeness import likeness_picture
from printgen.render.printer import Printer

_HEAD = 16
_SIZES = (13, 11.5, 10)


class Child(NamedTuple):
    """One of the table's children."""

    name: str
    head: Drawing | None
    best_at: str
    """What carries their turns: a skill or a power, or else the attribute."""
    scenes: Sequence[int]
    """The numbers of the scenes in which they roll alone, or else lead everybody."""


class Row(NamedTuple):
    """One line of the timetable."""

    starts: int
    number: str
    name: str
    who: str


def table_card_page(
    printer: Printer,
    story: FittedAdventure,
    number: int,
    dice: Collection[int | str],
) -> FlowPage:
    """The card of the table with this number, whose games need these dice."""
    say, timetable = printer.artist.words("groups"), timetable_of(story)
    rows, clock = [Row(0, "", say.welcome, "")], timetable.welcome
    for slot in timetable.slots:
        scenes = [story.scenes[index] for index in slot.scenes]
        numbers = " / ".join(str(index + 1) for index in slot.scenes)
        names = " / ".join(_scene_name(say, scene) for scene in scenes)
        rows.append(Row(clock, numbers, names, _who_rolls(say, story, slot.scenes)))
        clock += slot.minutes
    rows.append(Row(clock, "", say.ending, ""))
    values = {
        "number": number,
        "story": story,
        "children": [_child(printer, story, place) for place in range(len(story.heroes))],
        "rows": rows,
        "minutes": timetable.total,
        "dice": sorted(dice, key=lambda faces: str(faces).zfill(3)),
    }
    return FlowPage("table-card.html", values, sizes=_SIZES)


def _scene_name(say: Words, scene: FittedScene) -> str:
    if not scene.showdown:
        return scene.name
    return say("with_showdown", scene=scene.name, showdown=scene.showdown.name)


def _child(printer: Printer, story: FittedAdventure, place: int) -> Child:
    hero, scenes, talents = story.heroes[place], [], []
    say = printer.artist.words("fitting")
    turns = []
    for number, scene in enumerate(story.scenes, 1):
        turns += [(number, task) for task in scene.tasks if task.star == place]
    for number, task in [turn for turn in turns if not turn[1].together] or turns:
        scenes.append(number)
        told = [one for one in task.instructions if one.name == hero.name]
        sources = [source for one in told for source in one.sources]
        talents += [name for name in sources if name not in (say.head_start, say.setback)][-1:]
    likeness, head = likeness_of(hero), None
    if likeness.is_drawn and not printer.settings.blank:
        head = likeness_picture(printer.artist, likeness, _HEAD, _HEAD, "head")
    return Child(hero.name, head, ", ".join(dict.fromkeys(talents)), list(dict.fromkeys(scenes)))


def _who_rolls(say: Words, story: FittedAdventure, indexes: Sequence[int]) -> str:
    names = []
    for index in indexes:
        scene = story.scenes[index]
        names += [story.heroes[task.star].name for task in scene.tasks if task.star is not None]
        if scene.showdown or any(task.together for task in scene.tasks):
            names.append(say.everybody)
    return " + ".join(dict.fromkeys(names))
