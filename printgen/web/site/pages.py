"""Fills the site's templates. They are given tables, dice and cards, and nothing about any child."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from printgen.core.registry import GAMES
from printgen.core.tables import Table
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.svg import as_svg
from printgen.inputs.bundled import bundled, template_files
from printgen.kit.own_templates import bounded
from printgen.kit.tools import printer_for
from printgen.render.flow.page import FlowPage
from printgen.render.flow.sandbox import Sandbox
from printgen.render.table_words import chance_of, how_to_roll
from printgen.scenario.game_night import GameNight

_FOLDER = "web/site"
_FONTS = {"Fredoka-SemiBold.ttf": "Fredoka.txt", "Andika-Regular.ttf": "Andika.txt"}
_SHARED = ("site.css", "roller.css", "rollers.js", "several-dice.js", "tasks.js")


class MenuLink(NamedTuple):
    address: str
    title: str
    picture: Drawing
    colour: str


class PhonePages(NamedTuple):
    """What a game adds to the site."""

    pages: Mapping[str, FlowPage] = {}
    """By their addresses."""
    links: Sequence[MenuLink] = ()
    for_index: Mapping[str, Any] = {}
    """What families' copies of an older index ask for."""
    pictures: Mapping[str, Drawing] = {}
    """Those that are too many to stand inside a page, by their addresses."""


def as_they_are(*templates: str) -> dict[str, FlowPage]:
    """Scripts and styles, which are given nothing."""
    return {name: FlowPage(name, {}) for name in templates}


def site_files(night: GameNight) -> dict[str, bytes]:
    """By their paths, which are all relative, so that the site works on any host and from a folder."""
    return bounded(partial(_site_files, night), night, _FOLDER, pages=0)


def _site_files(night: GameNight) -> dict[str, bytes]:
    artist = printer_for(night).artist
    jinja = Sandbox(_FOLDER, night.own_files)
    jinja.globals |= _helpers(artist)
    of_games = [game.load(game.phone_pages)(night, artist) for game in GAMES.values() if game.phone_pages]
    index = {name: value for one in of_games for name, value in one.for_index.items()}
    index |= {"tables": night.tables, "links": [link for one in of_games for link in one.links]}
    pages = {"index.html": FlowPage("index.html", index), **as_they_are(*_SHARED)}
    pages |= {address: page for one in of_games for address, page in one.pages.items()}
    for number, table in enumerate(night.tables, 1):
        page = FlowPage(_template_for(table), {"table": table, "colour": artist.palette.in_turn(number)})
        pages |= {f"{slug}.html": page for slug in table.slugs}
    files = {path: jinja.filled(page.template, page.values).encode() for path, page in pages.items()}
    for one in of_games:
        files |= {path: as_svg(drawing, artist.palette).encode() for path, drawing in one.pictures.items()}
    for font, licence in _FONTS.items():
        files[f"fonts/{font}"] = bundled("fonts", font).read_bytes()
        files[f"fonts/{licence}"] = bundled("fonts", "licences", licence).read_bytes()
    return files


def _template_for(table: Table) -> str:
    """A family's copy of `table.html` may know only how to roll one die."""
    return "several-dice.html" if table.dice else "table.html"


def _helpers(artist: Artist) -> dict[str, Any]:
    def picture(drawing: Drawing) -> Markup:
        return Markup(as_svg(drawing, artist.palette).replace("<svg ", '<svg aria-hidden="true" ', 1))

    return {
        "say": artist.words("site"),
        "words": artist.words,
        "language": artist.words("kit").language,
        "palette": artist.palette,
        "picture": picture,
        "icon": lambda name, colour: picture(artist.icon(name, colour)),
        "art": lambda name: picture(artist.art(name)),
        "die": lambda faces, label=None: picture(artist.die(faces, label=label)),
        "scene": lambda name: picture(artist.figures.scene(name)),
        "how_to_roll": partial(how_to_roll, artist),
        "chance_of": partial(chance_of, artist),
        "for_older_pages": lambda suffix: list(template_files(_FOLDER, f"older-*{suffix}")),
    }
