"""Puts the editor together."""

from http import HTTPStatus
from typing import get_args

from flask import Flask, render_template
from flask.typing import ResponseReturnValue
from jinja2 import FileSystemLoader, StrictUndefined
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, SecurityError
from werkzeug.local import LocalProxy

from printgen.core import limits
from printgen.core.model import Model, find
from printgen.core.print_settings import PrintSettings
from printgen.core.problems import PrintgenError
from printgen.inputs.bundled import template_folders
from printgen.inputs.spreadsheet import SUFFIXES
from printgen.scenario.who import name_for
from printgen.web.editor import class_lists, columns, decks, dressing, growing, heroes, printing, stories
from printgen.web.editor.controls import game_controls
from printgen.web.editor.guard import guard
from printgen.web.editor.messages import explained, in_plain_words
from printgen.web.editor.pages import pages
from printgen.web.editor.pictures import figure_address, palette, pictures
from printgen.web.editor.printouts import printouts
from printgen.web.editor.row_odds import THROWS
from printgen.web.editor.starting import starting
from printgen.web.editor.steps import NEW, steps, where_shown
from printgen.web.editor.typed_tables import typed_table
from printgen.web.editor.wording import TEMPLATES, die_name, roll_again, throw_name, words
from printgen.web.editor.workspace import Workspace
from printgen.web.media_types import pin_media_types


def editor_app(workspace: Workspace) -> Flask:
    """The editor, as a WSGI application that works in one workspace."""
    # Some Windows registries say text/plain, which browsers won't run.
    pin_media_types()
    app = Flask(__name__, static_folder=TEMPLATES / "static")
    app.extensions["workspace"] = workspace
    app.jinja_loader = FileSystemLoader(template_folders("web/editor"))
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    # Keys are saved in the order that they are sent.
    app.jinja_env.policies["json.dumps_kwargs"] = {"sort_keys": False}
    app.jinja_env.globals |= _template_values(workspace)
    for controls in game_controls().values():
        app.jinja_env.globals |= controls.template_values
        if controls.routes:
            app.register_blueprint(controls.routes())
    guard(app)
    for blueprint in (starting, pages, printouts, pictures):
        app.register_blueprint(blueprint)
    for kind in (HTTPException, PrintgenError, ValidationError):
        app.register_error_handler(kind, _apologise)
    return app


def _template_values(workspace: Workspace) -> dict[str, object]:
    """What every template can use."""
    return {
        "workspace": workspace,
        "words": LocalProxy(words),
        "die_name": die_name,
        "throw_name": throw_name,
        "roll_again": roll_again,
        "limits": limits,
        "find": find,
        "in_turn": palette().in_turn,
        "steps": steps(),
        "where_shown": where_shown,
        "NEW": NEW,
        "in_plain_words": in_plain_words,
        "figure_address": figure_address,
        "choices_for": _choices_for,
        "game_controls": game_controls(),
        "spreadsheet_suffixes": SUFFIXES,
        "typed_table": typed_table,
        "table_throws": THROWS,
        "heroes": heroes,
        "class_lists": class_lists,
        "growing": growing,
        "name_for": name_for,
        "columns": columns,
        "decks": decks,
        "dressing": dressing,
        "stories": stories,
        "printing": printing,
    }


def _choices_for(key: str) -> tuple[str, ...]:
    """The values that a setting may have, from the model that has it."""
    models: list[type[Model]] = [PrintSettings]
    for controls in game_controls().values():
        models += controls.choices
    model = next(model for model in reversed(models) if key in model.model_fields)
    return get_args(model.model_fields[key].annotation)


def _apologise(trouble: Exception) -> ResponseReturnValue:
    """The page for a request that can't be answered."""
    if isinstance(trouble, SecurityError):
        return words().refused.host, HTTPStatus.BAD_REQUEST
    status: int = HTTPStatus.BAD_REQUEST
    message = words().refused.not_here
    if isinstance(trouble, PrintgenError):
        message = explained(trouble)
    if isinstance(trouble, HTTPException):
        status, message = trouble.code or status, trouble.description
    if isinstance(trouble, RequestEntityTooLarge):
        message = words().photo("too_big", most=limits.PHOTO_BYTES // 1_000_000)
    return render_template("sorry.html", trouble=message), status
