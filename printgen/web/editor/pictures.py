"""The kit's own pictures, dice, colours and type, for the browser."""

from functools import cache
from http import HTTPStatus
from typing import Any

from flask import (
    Blueprint,
    Response,
    abort,
    render_template,
    request,
    send_from_directory,
    url_for,
)

from printgen.core.appearance import Appearance
from printgen.core.model import plain
from printgen.decks.picture_words import picture_for
from printgen.graphics import dice, icons
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.fonts import Fonts
from printgen.graphics.svg import as_svg
from printgen.graphics.theme import Palette, Theme
from printgen.inputs.bundled import bundled
from printgen.inputs.content import ContentFiles
from printgen.inputs.wardrobe import figure_colours, read_wardrobe

pictures = Blueprint("pictures", __name__)

_MOST_FOUND = 96
_LONGEST_NAME = 100


@cache
def palette() -> Palette:
    """The bundled colours, which the editor itself is drawn in."""
    return Palette(ContentFiles().model("theme", Theme))


@pictures.after_request
def _kept_for_an_hour(response: Response) -> Response:
    response.headers["Cache-Control"] = "max-age=3600"
    return response


def _svg(drawing: Drawing) -> Response:
    return Response(as_svg(drawing, palette()), mimetype="image/svg+xml")


@pictures.get("/icon.svg")
def icon() -> Response:
    """The picture for an emoji or its name."""
    name = request.args["name"][:_LONGEST_NAME] or "?"
    return _svg(icons.icon(name, request.args.get("hue", "yellow")))


@pictures.get("/dice/<int(min=2,max=100):faces>.svg")
def die(faces: int) -> Response:
    """The picture of a die, in its usual colour unless another is asked for."""
    hue = request.args.get("hue") or palette().of_die(faces)
    return _svg(dice.die(faces, hue, str(faces)))


@cache
def _artist() -> Artist:
    return Artist(palette(), ContentFiles(), Fonts())


def figure_address(appearance: Appearance, pose: str, **changed: object) -> str:
    """The address of a hero's picture, perhaps with some parts changed."""
    parts: dict[str, Any] = appearance.model_dump(mode="json") | changed
    return url_for("pictures.figure", pose=pose, **parts)


@pictures.get("/figure/<any(standing, waving, head, bust):pose>.svg")
def figure(pose: str) -> Response:
    """The picture of a hero, in the bundled parts. One of a family's own is left out."""
    asked = Appearance.model_validate({**request.args, "wears": request.args.getlist("wears")})
    return _svg(_artist().figure(read_wardrobe().roll(asked, 0), pose))


@pictures.get("/art/<any(cast, places):kind>/<name>.svg")
def art(kind: str, name: str) -> Response:
    """The picture of a bundled place, or of one of the cast."""
    is_an_id = name.replace("-", "").isalpha()
    if not is_an_id or not bundled("templates", "art", kind, f"{name}.svg").exists():
        abort(HTTPStatus.NOT_FOUND)
    return _svg(_artist().art(f"{kind}/{name}"))


@pictures.get("/fonts/<name>")
def font(name: str) -> Response:
    """One of the bundled fonts."""
    return send_from_directory(bundled("fonts"), name)


@pictures.get("/theme.css")
def theme() -> Response:
    """A style sheet with the kit's colours, and the swatches for dressing up."""
    shown_by = {"skin": "skin", "hair_colour": "hair", "colour": "currentColor"}
    swatches = {}
    for key, part in shown_by.items():
        choices = figure_colours()[key]
        swatches[key] = {name: palette()[colours[part]] for name, colours in choices.items()}
    styles = render_template("theme.css", palette=palette(), figure_colours=swatches)
    return Response(styles, mimetype="text/css")


@pictures.get("/pictures")
def chooser() -> str:
    """The pictures whose names have the words asked for, best first, or else the favourites."""
    asked = request.args.get("q", "").strip()[:_LONGEST_NAME]
    names = [name for name in icons.icon_names() if asked and plain(asked) in plain(name)]
    names.sort(key=lambda name: (asked.lower() not in name.split(), len(name)))
    best = (icons.find_emoji(asked) or picture_for(asked)) if asked else None
    found = dict.fromkeys(filter(None, [best, *map(icons.icon_names().get, names[:_MOST_FOUND])]))
    name_of = {picture: name for name, picture in icons.icon_names().items()}
    return render_template("chooser.html", asked=asked, found=found, name_of=name_of)
