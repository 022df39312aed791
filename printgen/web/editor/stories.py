"""Choosing an adventure from the shelf, rolling one, and writing one's own."""

from functools import cache
from random import Random
from typing import Any, NamedTuple, get_args

from printgen.adventures.library import Library
from printgen.adventures.story import Story
from printgen.core.fitting import Need
from printgen.core.model import find, plain
from printgen.core.problems import PrintgenError
from printgen.inputs.content import ContentFiles
from printgen.inputs.languages.language import Language
from printgen.scenario.adventure import names_a_file
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.controls import Action, game_controls
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.steps import steps
from printgen.web.editor.wording import language, words

NEEDS = get_args(Need)
NONE, OWN, ROLLED, FILE = "none", "own", "rolled", "file"
_ADVENTURE = ("adventure",)


class Cover(NamedTuple):
    id: str
    story: Story
    place: str
    cast: str


def library() -> Library:
    return _library_in(language())


@cache
def _library_in(language: Language) -> Library:
    return Library(ContentFiles(language=language))


def shelf() -> list[Cover]:
    """World by world."""
    stories = {name: library().story(name) for world in library().worlds.values() for name in world.adventures}
    return [Cover(name, story, story.scenes[0].place or "", _star_of(story)) for name, story in stories.items()]


def _star_of(story: Story) -> str:
    met = [one for scene in story.scenes for one in scene.cast]
    return max(met, key=met.count, default="")


def title_of(night: Field) -> str:
    """Of the adventure that a game night's file names, if it is on the shelf."""
    name = find(night["adventure"].or_its("id").text, library().ids)
    on_the_shelf = library().story(name).title if name else None
    return night["adventure"]["title"].text or on_the_shelf or ""


def chosen(form: Form) -> str:
    """The id of one on the shelf, or else which other kind of story the game night has."""
    asked = form.top["adventure"]
    if asked.value is None:
        return OWN if form.top["scenes"].children else NONE
    if isinstance(asked.value, str) and names_a_file(asked.value):
        return FILE
    return OWN if asked["scenes"].value is not None else find(asked.or_its("id").text, library().ids) or ROLLED


def tasks(form: Form) -> list[tuple[Field, Field]]:
    """Each of the family's own, with its scene."""
    scenes = steps()["story"].listed(form.top).children
    return [(scene, task) for scene in scenes for task in scene["tasks"].children]


def stakes(form: Form, typed: str) -> tuple[dict[str, str], str | None]:
    """What a task's failing may bring, and which of those is typed. One that no game knows is offered too."""
    offers = [controls.stakes for controls in game_controls().values() if controls.stakes]
    names = {key: name for offer in offers if form.night for key, name in offer(form.night).items()}
    meant = next((key for key, name in names.items() if plain(typed) in (plain(key), plain(name))), None)
    return ({typed: typed} | names, typed) if typed and not meant else (names, meant)


def new_scene() -> dict[str, object]:
    return {"name": words().story.new_scene_name, "read": ""}


def choose(form: Form, edit: Edit) -> Outcome:
    """Scenes that stand beside the adventure are kept, for the family to come back to."""
    if edit.value == (now := chosen(form)):
        return Outcome()
    is_lost = now == OWN and form.top["adventure"].value is not None
    is_lost |= edit.value == NONE and form.top["scenes"].value is not None
    said = words().story.own_went if is_lost else ""
    if edit.value == NONE:
        return Outcome([Change(_ADVENTURE, None), Change(("scenes",), None)], said=said)
    if edit.value == OWN:
        own = None if form.top["scenes"].children else {"scenes": [new_scene()]}
        return Outcome([Change(_ADVENTURE, own)])
    return Outcome([Change(_ADVENTURE, edit.value)], said=said)


def roll(form: Form, edit: Edit) -> Outcome:
    """A plot other than the one that is showing. The seed then chooses the scenes on the way."""
    showing = form.night.adventure.id if form.night and form.night.adventure else ""
    quests = [quest for quest in library().quest_ids if quest.startswith(f"{edit.value}/") and quest != showing]
    if not quests:
        raise PrintgenError(words().refused.not_here)
    outcome = choose(form, edit._replace(value=Random().choice(quests)))
    return Outcome([*outcome.changes, *form.fixed_seed()], said=outcome.said)


def write_out(form: Form, edit: Edit) -> Outcome:
    night = form.night
    if chosen(form) in (OWN, NONE, FILE) or not night or not night.adventure:
        return Outcome()
    story = Library(night.content_files).story(night.adventure.id, night.seed)
    keys = story.model_dump(mode="json", exclude_defaults=True)
    keys["scenes"] = [
        _without_id(scene) | {"tasks": list(map(_without_id, scene["tasks"]))} for scene in keys["scenes"]
    ]
    typed = {str(one.key): one.value for one in form.top["adventure"].children if not find(one.key, ("id", "world"))}
    return Outcome([Change(_ADVENTURE, keys | typed)], 0)


def _without_id(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if key != "id"}


ACTIONS: dict[str, Action] = {"choose-story": choose, "roll-story": roll, "write-out": write_out}
