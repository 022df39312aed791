"""Puts the editor together."""

import mimetypes
from http import HTTPStatus
from typing import Any, get_args

from flask import Flask, render_template
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, SecurityError

from printgen import limits
from printgen.files.settings import PrintSettings
from printgen.night.load import EXTRAS
from printgen.problems import InputError, PrintgenError
from printgen.rules.model import find
from printgen.rules.sips.options import Colour
from printgen.rules.space_pirates import Settings, Variants
from printgen.web.editor import cards, grid, heroes, tables
from printgen.web.editor.desk import Desk
from printgen.web.editor.games import RULES
from printgen.web.editor.guard import guard
from printgen.web.editor.pages import pages
from printgen.web.editor.pictures import palette, pictures
from printgen.web.editor.printouts import printouts
from printgen.web.editor.steps import STEPS, step_for
from printgen.web.editor.wording import TEMPLATES, words

_CHOOSABLE: dict[str, Any] = PrintSettings.model_fields | Settings.model_fields


def editor_app(desk: Desk) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain, which browsers won't run
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=TEMPLATES / "static")
    app.extensions["desk"] = desk
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.policies["json.dumps_kwargs"] = {"sort_keys": False}  # keys are saved in the order that they are sent
    app.jinja_env.globals |= {
        "desk": desk,
        "words": words(),
        "limits": limits,
        "find": find,
        "in_turn": palette().in_turn,
        "steps": STEPS,
        "step_for": step_for,
        "choices_for": lambda key: get_args(_CHOOSABLE[key].annotation),
        "card_colours": get_args(get_args(Colour)[0]),
        "variants": list(Variants.model_fields),
        "extras": EXTRAS,
        "game_rules": RULES,
        "heroes": heroes,
        "cards": cards,
        "ship": grid,
        "tables": tables,
    }
    guard(app)
    for blueprint in (pages, printouts, pictures):
        app.register_blueprint(blueprint)
    for kind in (HTTPException, PrintgenError, ValidationError):
        app.register_error_handler(kind, _apologise)
    return app


def _apologise(trouble: Exception) -> ResponseReturnValue:
    if isinstance(trouble, SecurityError):
        return "The editor answers only at 127.0.0.1 and localhost.", HTTPStatus.BAD_REQUEST
    status = trouble.code if isinstance(trouble, HTTPException) and trouble.code else HTTPStatus.BAD_REQUEST
    if isinstance(trouble, RequestEntityTooLarge):
        message = words().photo("too_big", most=limits.PHOTO_BYTES // 1_000_000)
    elif isinstance(trouble, HTTPException):
        message = trouble.description
    elif isinstance(trouble, InputError):
        message = " ".join(f"{one.message} {one.fix}" for one in trouble.problems if one.severity == "error")
    else:
        message = str(trouble) if isinstance(trouble, PrintgenError) else "That is not a change that can be made."
    return render_template("sorry.html", trouble=message), status
