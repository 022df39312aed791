"""Choosing an adventure from the shelf, rolling one, and writing one's own."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import Any, NamedTuple, get_args

from printgen.adventures.library import Library
from printgen.adventures.story import Story
from printgen.adventures.teams import open_fitter
from printgen.core.fitting import Need
from printgen.core.model import find
from printgen.core.problems import PrintgenError
from printgen.inputs.content import ContentFiles
from printgen.inputs.languages.language import Language
from printgen.scenario.adventure import names_a_file
from printgen.scenario.game_night import GameNight
from printgen.web.editor import story_forms
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.controls import Action, game_controls
from printgen.web.editor.fields import Field
from printgen.web.editor.folder import starters
from printgen.web.editor.form import Form
from printgen.web.editor.steps import steps
from printgen.web.editor.wording import language, words

NEEDS = get_args(Need)
NONE, OWN, ROLLED, FILE = "none", "own", "rolled", "file"
_ADVENTURE = ("adventure",)
_SEASON = ("season",)
_MOST_PUT_AWAY = 5


class Cover(NamedTuple):
    """A story on the shelf, with the place and the creature that it shows."""

    id: str
    story: Story
    place: str
    cast: str


def library() -> Library:
    """The library, in the language of this request."""
    return _library_in(language())


@cache
def _library_in(language: Language) -> Library:
    return Library(ContentFiles(language=language))


def shelf() -> dict[str, list[Cover]]:
    """The covers of each world's stories, in the order of its season."""
    return {world: list(map(_cover, library().stories_of(world))) for world in library().worlds}


def _cover(name: str) -> Cover:
    story = library().story(name)
    return Cover(name, story, story.scenes[0].place or "", _star_of(story))


def open_world(form: Form) -> str:
    """The world whose part of the shelf is open: that of tonight's story, or else the first."""
    story = form.night.adventure if form.night else None
    return (story.world if story else "") or next(iter(library().worlds))


def played(form: Form) -> set[str | None]:
    """The ids of the library's stories that the heroes have had."""
    nights = form.night.memory.nights if form.night else ()
    return {library().known_id(night.adventure or "") for night in nights}


def _star_of(story: Story) -> str:
    met = [one for scene in story.scenes for one in scene.cast]
    return max(met, key=met.count, default="")


def title_of(night: Field) -> str:
    """The title of the adventure that a game night's file names, or nothing."""
    name = library().known_id(night["adventure"].or_its("id").text)
    on_the_shelf = library().story(name).title if name else None
    return night["adventure"]["title"].text or on_the_shelf or ""


def chosen(form: Form) -> str:
    """The id of one on the shelf, or else which other kind of story the game night has."""
    asked = form.top["adventure"]
    if asked.value is None:
        if form.top["scenes"].children:
            return OWN
        of_season = form.night.adventure if form.night else None
        return of_season.id if of_season else NONE
    if isinstance(asked.value, str) and names_a_file(asked.value):
        return FILE
    if asked["scenes"].value is not None:
        return OWN
    return library().known_id(asked.or_its("id").text) or ROLLED


def tasks(form: Form) -> list[tuple[Field, Field]]:
    """Each of the family's own tasks, with its scene."""
    scenes = steps()["story"].listed(form.top).children
    return [(scene, task) for scene in scenes for task in scene["tasks"].children]


def stakes(form: Form, typed: str) -> tuple[dict[str, str], str | None]:
    """What a task's failing may bring, each with its label, and which of those is typed.

    One that no game here gives is offered too, and its label says so.
    """
    assert form.night
    labels: dict[str, str] = {}
    for controls in game_controls().values():
        if controls.stakes:
            labels.update(controls.stakes(form.night))
    if not typed:
        return labels, None
    fitters = [open_fitter(game, form.night.content_files) for game in form.night.role_played]
    for name in [typed, *(fitter.consequence(typed) for fitter in fitters)]:
        for key, label in labels.items():
            if name and find(name, (key, label)):
                return labels, key
    missing = words().story("not_in_play", name=_stake_name(form.night, typed))
    return {typed: missing} | labels, typed


def _stake_name(night: GameNight, typed: str) -> str:
    for controls in game_controls().values():
        if controls.stake_name and (name := controls.stake_name(night, typed)):
            return name
    return typed


def new_scene() -> dict[str, object]:
    """The keys of a scene that has just been added."""
    return {"name": words().story.new_scene_name, "read": ""}


def put_away(form: Form) -> list[dict[str, Any]]:
    """The family's own stories that made way for another, oldest first."""
    return list(form.put_away(form.top["adventure"]) or ())


def choose(form: Form, edit: Edit) -> Outcome:
    """Another story. The family's own is put away, or left beside the adventure, to come back to."""
    if edit.value == chosen(form):
        return Outcome()
    if edit.value == OWN:
        return _back_to_own(form)
    leaving = _leaving(form, takes_scenes=edit.value == NONE)
    adventure = None if edit.value == NONE else edit.value
    changes = [*leaving.changes, Change(_ADVENTURE, adventure)]
    season = find(form.top["season"].text, library().worlds)
    if season and adventure not in library().stories_of(season):
        changes.append(Change(_SEASON, None))
    return replace(leaving, changes=changes)


def choose_season(form: Form, edit: Edit) -> Outcome:
    """A world's season, which then picks the story. With none, tonight's story stays."""
    if edit.value is None:
        story = chosen(form)
        is_unnamed = form.top["adventure"].value is None and library().known_id(story)
        naming = [Change(_ADVENTURE, story)] if is_unnamed else []
        return Outcome([Change(_SEASON, None), *naming])
    leaving = _leaving(form, takes_scenes=True)
    changes = [*leaving.changes, Change(_ADVENTURE, None), Change(_SEASON, edit.value)]
    return replace(leaving, changes=changes)


def _leaving(form: Form, takes_scenes: bool) -> Outcome:
    """What it takes to leave the present story. A ready-made night's title goes with its story."""
    adventure, scenes, title = form.top["adventure"], form.top["scenes"], form.top["title"]
    changes = []
    kept: dict[str, object] = {}
    if title.text and title.text in _ready_made_titles():
        changes.append(Change(title.way, None))
        kept[title.id] = title.text if scenes.children else None
    own = []
    if takes_scenes and scenes.value is not None:
        changes.append(Change(scenes.way, None))
        own.append({"scenes": scenes.value})
    if adventure["scenes"].value is not None:
        own.append(adventure.value)
    if not own:
        return Outcome(changes, put_away=kept)
    kept[adventure.id] = [*put_away(form), *own][-_MOST_PUT_AWAY:]
    return Outcome(changes, said=words().story.own_went, put_away=kept)


def _ready_made_titles() -> list[str]:
    return [starter.top["title"].text for starter in starters()]


def _back_to_own(form: Form) -> Outcome:
    title = form.top["title"]
    if form.top["scenes"].children:
        changes = [Change(_ADVENTURE, None)]
        if title.value is None and form.put_away(title):
            changes.append(Change(title.way, form.put_away(title)))
        return Outcome(changes)
    if stories := put_away(form):
        return bring_back(form, Edit(_ADVENTURE, len(stories) - 1))
    leaving = _leaving(form, takes_scenes=False)
    return Outcome([*leaving.changes, Change(_ADVENTURE, {"scenes": [new_scene()]})])


def bring_back(form: Form, edit: Edit) -> Outcome:
    """One of the stories that were put away, which changes places with the present one."""
    stories, adventure = put_away(form), form.top["adventure"]
    if not isinstance(edit.value, int) or not 0 <= edit.value < len(stories):
        raise PrintgenError(words().refused.gone)
    wanted = stories.pop(edit.value)
    if adventure["scenes"].value is not None:
        stories.append(adventure.value)
    return Outcome([Change(_ADVENTURE, wanted)], 0, put_away={adventure.id: stories or None})


def roll(form: Form, edit: Edit) -> Outcome:
    """Another story of a world than the one that is showing. It is never the finale."""
    if edit.value not in library().worlds:
        raise PrintgenError(words().refused.not_here)
    showing = form.night.adventure.id if form.night and form.night.adventure else ""
    others = [story for story in library().worlds[edit.value].rolled if story != showing]
    return choose(form, edit._replace(value=Random().choice(others)))


def write_out(form: Form, edit: Edit) -> Outcome:
    """Copies the library's story into the file, for the family to change."""
    night = form.night
    if chosen(form) in (OWN, NONE, FILE) or not night or not night.adventure:
        return Outcome()
    story = Library(night.content_files).story(night.adventure.id, night.seed)
    keys = story.model_dump(mode="json", exclude_defaults=True)
    for typed in form.top["adventure"].children:
        if not find(typed.key, ("id", "world")):
            keys[str(typed.key)] = typed.value
    return Outcome([Change(_ADVENTURE, keys)], 0)


ACTIONS: dict[str, Action] = {
    "choose-story": choose,
    "choose-season": choose_season,
    "roll-story": roll,
    "write-out": write_out,
    "bring-back-story": bring_back,
    **story_forms.ACTIONS,
}
