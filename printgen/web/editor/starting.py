"""The first page, and the ways in which a game night begins."""

from collections.abc import Sequence
from http import HTTPStatus
from random import Random

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printgen.adventures.seasons import next_story
from printgen.core import limits
from printgen.core.findings import Keys
from printgen.core.memory import Memory
from printgen.core.regions import browser_paper
from printgen.core.registry import DEFAULT_SYSTEM
from printgen.inputs.languages.language import ENGLISH
from printgen.inputs.rewrite import rewrite
from printgen.scenario.load import SEEDS, open_role_playing_game
from printgen.scenario.starters import starter_file
from printgen.web.editor import heroes
from printgen.web.editor.controls import game_controls
from printgen.web.editor.draft import Draft
from printgen.web.editor.dressing import any_appearance
from printgen.web.editor.fields import Field
from printgen.web.editor.folder import Folder, starters
from printgen.web.editor.steps import FIRST_STEP, LAST_STEP, where_shown
from printgen.web.editor.stories import library
from printgen.web.editor.weeks import families, go_on
from printgen.web.editor.wording import language, words
from printgen.web.editor.workspace import workspace

starting = Blueprint("starting", __name__)

MOST_CHILDREN = 6


@starting.get("/")
def home() -> str:
    """The first page."""
    return render_template("home.html", **first_page_values())


def first_page_values() -> dict[str, object]:
    """What the first page's template is given."""
    with workspace().lock:
        nights_first = sorted(workspace().folder.listing(), key=lambda file: file.is_character)
        with_journals, others = families(workspace().folder, nights_first)
    values = {"starters": starters(), "families": with_journals, "own": others}
    once = Random().getrandbits(64)
    return {**values, "once": once, "most_children": MOST_CHILDREN}


@starting.post("/start")
def start() -> ResponseReturnValue:
    """The first page numbers its forms, so that one which is sent twice starts one game night."""
    asked = repr(sorted(request.form.lists()))
    with workspace().lock:
        started = workspace().started
        if "once" not in request.form or asked not in started or not started[asked].exists:
            started[asked] = _started(workspace().folder)
        draft = started[asked]
        address = url_for("pages.show", step=_first_step(draft), file=draft.name)
    return redirect(address, HTTPStatus.SEE_OTHER)


def _first_step(draft: Draft) -> str:
    """The step to open: Print for a kit that is ready, or else the one that has the players."""
    if "starter" not in request.form and request.form.keys() & {"world", "after", "print"}:
        return LAST_STEP
    top = Field(draft.now.tree())
    players = _players_of(top)
    if players and top["characters"].value is None:
        return where_shown(top, players).step
    return FIRST_STEP


def _players_of(top: Field) -> Keys:
    """The way to the players of a game without heroes, if the game night has such a game."""
    for controls in game_controls().values():
        if controls.players and top.down(controls.players[:1]).value is not None:
            return controls.players
    return ()


def _started(folder: Folder) -> Draft:
    if "file" in request.form:
        return folder.open(folder.find(request.form["file"]).name)
    if "after" in request.form:
        last = folder.open(folder.find(request.form["after"]).name)
        return go_on(workspace(), last, request.form.get("ending") or None)
    names = [" ".join(name.split()) for name in request.form.getlist("child") if name.strip()]
    names = names[:MOST_CHILDREN]
    if "world" in request.form and "starter" not in request.form:
        return _first_night(folder, names, request.form["world"])
    for starter in starters():
        if starter.name == request.form.get("starter"):
            data = starter_file(starter.name, language())
            settings: dict[Keys, object] = {("sheet",): _sheet(), ("paper",): _paper()}
            data = rewrite(data, _with_names(starter.top, names) | settings)
            return folder.start(starter.top["title"].text, data)
    keys: dict[str, object] = {"title": words().home.new_title}
    if names:
        keys["characters"] = [_new_hero(DEFAULT_SYSTEM, name) for name in names]
    return folder.start(words().home.new_title, _new_file(keys))


def _paper() -> str:
    """The paper of the browser's region. The Print step shows it, and can change it."""
    return browser_paper(request.accept_languages.values())


def _sheet() -> str | None:
    """The kind of sheet that was asked for, if any."""
    return "pictures" if "pictures" in request.form else None


def _with_names(starter: Field, names: Sequence[str]) -> dict[Keys, object]:
    """The changes that put the children in the place of a ready-made night's own players."""
    ready = starter["characters"].children
    if not names:
        return {}
    if not ready:
        return {_players_of(starter): list(names)}
    changes: dict[Keys, object] = {}
    for hero, name in zip(ready, names, strict=False):
        changes[hero["name"].way] = name
        changes[hero["age"].way] = None
    for hero in reversed(ready[len(names) :]):
        changes[hero.way] = None
    for index in range(len(ready), len(names)):
        changes["characters", index] = _new_hero(ready[0]["system"].text, names[index])
    return changes


def _new_hero(system: str, name: str) -> dict[str, object]:
    """A hero who is rolled in full, and dressed. The name is added last, as it may be too long."""
    game = open_role_playing_game(system)
    asked = {key: value for key, value in game.surprise().items() if key != "age"}
    hero = heroes.rolled(game, {"name": name[: limits.NAME_LETTERS], **asked})
    return hero | {"name": name, "appearance": any_appearance()}


def _new_file(keys: dict[str, object]) -> bytes:
    """A scenario with these keys, in the first page's language and with its kind of sheet."""
    settings: dict[str, object] = {"paper": _paper()}
    if language() != ENGLISH:
        settings["language"] = language().code
    if _sheet():
        settings["sheet"] = _sheet()
    return rewrite(b"", {(): settings | keys})


def _first_night(folder: Folder, names: Sequence[str], world: str) -> Draft:
    """The first night of a world's season, in the simplest game."""
    party = [_new_hero(DEFAULT_SYSTEM, name) for name in names]
    story = next_story(library(), Memory(), world)
    keys = {"seed": Random().randrange(SEEDS), "season": story.season, "adventure": story.id}
    title = library().story(story.id).title or story.season
    return folder.start(title, _new_file({**keys, "characters": party}))


@starting.post("/discard")
def discard() -> ResponseReturnValue:
    """Forgets a game night's unsaved changes."""
    with workspace().lock:
        workspace().folder.draft(request.form["file"]).discard()
    return redirect(url_for("starting.home"), HTTPStatus.SEE_OTHER)
