"""Fills the site's templates. They are given the tables and the pirate deck, and nothing about any child."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from printgen.core.registry import GAMES
from printgen.graphics.drawing import Drawing
from printgen.graphics.svg import as_svg
from printgen.inputs.bundled import bundled
from printgen.kit.own_templates import bounded
from printgen.kit.tools import printer_for
from printgen.render.flow.page import FlowPage
from printgen.render.flow.sandbox import Sandbox
from printgen.scenario.game_night import GameNight

_FOLDER = "web/site"
_FONTS = {"Fredoka-SemiBold.ttf": "Fredoka.txt", "Andika-Regular.ttf": "Andika.txt"}


class PhonePages(NamedTuple):
    """What a game adds to the site. Each page has the address of its template."""

    pages: Sequence[FlowPage]
    for_index: Mapping[str, Any]


def site_files(night: GameNight) -> dict[str, bytes]:
    """By their paths, which are all relative, so that the site works on any host and from a folder."""
    return bounded(partial(_site_files, night), night, _FOLDER, pages=0)


def _site_files(night: GameNight) -> dict[str, bytes]:
    artist = printer_for(night).artist
    jinja = Sandbox(_FOLDER, night.own_files)

    def picture(drawing: Drawing) -> Markup:
        return Markup(as_svg(drawing, artist.palette).replace("<svg ", '<svg aria-hidden="true" ', 1))

    jinja.globals |= {
        "say": artist.words("site"),
        "language": artist.words("kit").language,
        "palette": artist.palette,
        "icon": lambda name, colour: picture(artist.icon(name, colour)),
        "art": lambda name: picture(artist.art(name)),
        "die": lambda faces, label=None: picture(artist.die(faces, label=label)),
    }
    of_games = [game.load(game.phone_pages)(night) for game in GAMES.values() if game.phone_pages]
    for_index = {name: value for one in of_games for name, value in one.for_index.items()}
    named = [FlowPage("index.html", {"tables": night.tables, **for_index})]
    named += [FlowPage("site.css", {}), FlowPage("rollers.js", {}), *(page for one in of_games for page in one.pages)]
    pages = {page.template: page for page in named}
    for number, table in enumerate(night.tables, 1):
        page = FlowPage("table.html", {"table": table, "colour": artist.palette.in_turn(number)})
        pages |= {f"{slug}.html": page for slug in table.slugs}
    files = {path: jinja.filled(name, values).encode() for path, (name, values, _) in pages.items()}
    for font, licence in _FONTS.items():
        files[f"fonts/{font}"] = bundled("fonts", font).read_bytes()
        files[f"fonts/{licence}"] = bundled("fonts", "licences", licence).read_bytes()
    return files
