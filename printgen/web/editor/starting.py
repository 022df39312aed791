"""The first page, and the ways in which a game night begins."""

from collections.abc import Sequence
from http import HTTPStatus
from random import Random

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printgen.core import limits
from printgen.core.model import find
from printgen.core.registry import DEFAULT_SYSTEM
from printgen.inputs.languages.language import ENGLISH
from printgen.inputs.rewrite import rewrite
from printgen.scenario.load import SEEDS, open_role_playing_game
from printgen.scenario.starters import starter_file
from printgen.web.editor import heroes
from printgen.web.editor.draft import Draft
from printgen.web.editor.dressing import any_appearance
from printgen.web.editor.folder import Folder, starters
from printgen.web.editor.next_week import start_next_week
from printgen.web.editor.steps import FIRST_STEP, LAST_STEP
from printgen.web.editor.stories import library
from printgen.web.editor.wording import language, words
from printgen.web.editor.workspace import workspace

starting = Blueprint("starting", __name__)

MOST_CHILDREN = 6


@starting.get("/")
def home() -> str:
    with workspace().lock:
        nights_first = sorted(workspace().folder.listing(), key=lambda file: file.is_character)
    once = Random().getrandbits(64)
    return render_template("home.html", starters=starters(), own=nights_first, once=once, most_children=MOST_CHILDREN)


@starting.post("/start")
def start() -> ResponseReturnValue:
    """The first page numbers its forms, so that one which is sent twice starts one game night."""
    asked = repr(sorted(request.form.lists()))
    with workspace().lock:
        started = workspace().started
        if "once" not in request.form or asked not in started or not started[asked].exists:
            started[asked] = _started(workspace().folder)
        name = started[asked].name
    step = LAST_STEP if request.form.keys() & {"world", "after"} else FIRST_STEP
    return redirect(url_for("pages.show", step=step, file=name), HTTPStatus.SEE_OTHER)


def _started(folder: Folder) -> Draft:
    if "file" in request.form:
        return folder.open(folder.find(request.form["file"]).name)
    if "after" in request.form:
        return start_next_week(workspace(), folder.open(folder.find(request.form["after"]).name))
    if "world" in request.form:
        names = [" ".join(name.split())[: limits.NAME_LETTERS] for name in request.form.getlist("child")]
        return _first_night(folder, list(filter(None, names))[:MOST_CHILDREN], request.form["world"])
    for starter in starters():
        if starter.name == request.form.get("starter"):
            return folder.start(starter.top["title"].text, starter_file(starter.name, language()))
    return folder.start(words().home.new_title, _new_file({"title": words().home.new_title}))


def _new_file(keys: dict[str, object]) -> bytes:
    """In the browser's language."""
    spoken = {} if language() == ENGLISH else {"language": language().code}
    return rewrite(b"", {(): spoken | keys})


def _first_night(folder: Folder, names: Sequence[str], world: str) -> Draft:
    """In the simplest game, with an adventure that no other night in the folder has, if there is one."""
    game = open_role_playing_game(DEFAULT_SYSTEM)
    asked = {key: value for key, value in game.surprise().items() if key != "age"}
    party = [heroes.rolled(game, {"name": name, **asked}) | {"appearance": any_appearance()} for name in names]
    world = library().world_id(world)
    had = [file.top["adventure"].or_its("id").text for file in folder.listing()]
    adventure = next((one for one in library().worlds[world].adventures if not find(one, had)), world)
    seed = Random().randrange(SEEDS)
    keys = {"seed": seed, "adventure": adventure, **({"sheet": "pictures"} if "pictures" in request.form else {})}
    title = library().story(adventure, seed).title or world
    return folder.start(title, _new_file({**keys, "characters": party}))


@starting.post("/discard")
def discard() -> ResponseReturnValue:
    with workspace().lock:
        workspace().folder.draft(request.form["file"]).discard()
    return redirect(url_for("starting.home"), HTTPStatus.SEE_OTHER)
