"""Puts the editor together."""

import mimetypes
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
from printgen.web.editor import decks, dressing, heroes, printing, stories, tables
from printgen.web.editor.controls import game_controls
from printgen.web.editor.guard import guard
from printgen.web.editor.messages import explained, in_plain_words
from printgen.web.editor.pages import pages
from printgen.web.editor.pictures import figure_address, palette, pictures
from printgen.web.editor.printouts import printouts
from printgen.web.editor.starting import starting
from printgen.web.editor.steps import NEW, steps, where_shown
from printgen.web.editor.wording import TEMPLATES, die_name, words
from printgen.web.editor.workspace import Workspace


def editor_app(workspace: Workspace) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain, which browsers won't run
    app = Flask(__name__, static_folder=TEMPLATES / "static")
    app.jinja_loader = FileSystemLoader(template_folders("web/editor"))
    app.extensions["workspace"] = workspace
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.policies["json.dumps_kwargs"] = {"sort_keys": False}  # keys are saved in the order that they are sent
    of_games = game_controls().values()
    models: list[type[Model]] = [PrintSettings, *(model for controls in of_games for model in controls.choices)]
    choosable = {key: field for model in models for key, field in model.model_fields.items()}
    app.jinja_env.globals |= {
        "workspace": workspace,
        "words": LocalProxy(words),
        "die_name": die_name,
        "limits": limits,
        "find": find,
        "in_turn": palette().in_turn,
        "steps": steps(),
        "where_shown": where_shown,
        "NEW": NEW,
        "in_plain_words": in_plain_words,
        "figure_address": figure_address,
        "choices_for": lambda key: get_args(choosable[key].annotation),
        "game_controls": game_controls(),
        "heroes": heroes,
        "tables": tables,
        "decks": decks,
        "dressing": dressing,
        "stories": stories,
        "printing": printing,
    }
    for controls in of_games:
        app.jinja_env.globals |= controls.template_values
        if controls.routes:
            app.register_blueprint(controls.routes())
    guard(app)
    for blueprint in (starting, pages, printouts, pictures):
        app.register_blueprint(blueprint)
    for kind in (HTTPException, PrintgenError, ValidationError):
        app.register_error_handler(kind, _apologise)
    return app


def _apologise(trouble: Exception) -> ResponseReturnValue:
    if isinstance(trouble, SecurityError):
        return words().refused.host, HTTPStatus.BAD_REQUEST
    status = trouble.code if isinstance(trouble, HTTPException) and trouble.code else HTTPStatus.BAD_REQUEST
    if isinstance(trouble, RequestEntityTooLarge):
        message = words().photo("too_big", most=limits.PHOTO_BYTES // 1_000_000)
    elif isinstance(trouble, HTTPException):
        message = trouble.description
    else:
        message = explained(trouble) if isinstance(trouble, PrintgenError) else words().refused.not_here
    return render_template("sorry.html", trouble=message), status
