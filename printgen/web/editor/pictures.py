"""The kit's own pictures, dice, colours and type, for the browser."""

from functools import cache

from flask import Blueprint, Response, render_template, request, send_from_directory

from printgen.core.model import plain
from printgen.graphics import dice, icons
from printgen.graphics.drawing import Drawing
from printgen.graphics.svg import as_svg
from printgen.graphics.theme import Palette, Theme
from printgen.inputs.bundled import bundled
from printgen.inputs.content import ContentFiles

pictures = Blueprint("pictures", __name__)

_MOST_FOUND = 96
_LONGEST_NAME = 100


@cache
def palette() -> Palette:
    return Palette(ContentFiles().model("theme", Theme))


@pictures.after_request
def _kept_for_an_hour(response: Response) -> Response:
    response.headers["Cache-Control"] = "max-age=3600"
    return response


def _svg(drawing: Drawing) -> Response:
    return Response(as_svg(drawing, palette()), mimetype="image/svg+xml")


@pictures.get("/icon.svg")
def icon() -> Response:
    return _svg(icons.icon(request.args["name"][:_LONGEST_NAME] or "?", request.args.get("hue", "yellow")))


@pictures.get("/dice/<int(min=2,max=100):faces>.svg")
def die(faces: int) -> Response:
    hue = request.args.get("hue") or palette().theme.dice.get(faces, "blue")
    return _svg(dice.die(faces, hue, str(faces)))


@pictures.get("/fonts/<name>")
def font(name: str) -> Response:
    return send_from_directory(bundled("fonts"), name)


@pictures.get("/theme.css")
def theme() -> Response:
    return Response(render_template("theme.css", palette=palette()), mimetype="text/css")


@pictures.get("/pictures")
def chooser() -> str:
    """Those whose names have the words asked for, best first, or else the shelves of favourites."""
    asked = request.args.get("q", "").strip()[:_LONGEST_NAME]
    names = [name for name in icons.icon_names() if asked and plain(asked) in plain(name)]
    names.sort(key=lambda name: (asked.lower() not in name.split(), len(name)))
    exact = icons.find_emoji(asked) if asked else None
    found = dict.fromkeys(filter(None, [exact, *map(icons.icon_names().get, names[:_MOST_FOUND])]))
    name_of = {picture: name for name, picture in icons.icon_names().items()}
    return render_template("chooser.html", asked=asked, found=found, name_of=name_of)
