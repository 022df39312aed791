"""Fills the site's templates, with tables, dice and cards but nothing about any child."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from printgen.core.registry import GAMES
from printgen.core.tables import Table
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.svg import as_svg
from printgen.inputs.bundled import bundled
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
    """A tile on the site's first page."""

    address: str
    title: str
    picture: Drawing
    colour: str


class PhonePages(NamedTuple):
    """What a game adds to the site."""

    pages: Mapping[str, FlowPage] = {}
    """By their addresses."""
    links: Sequence[MenuLink] = ()
    pictures: Mapping[str, Drawing] = {}
    """Those that are too many to stand inside a page, by their addresses."""


def as_they_are(*templates: str) -> dict[str, FlowPage]:
    """The pages for scripts and styles, whose templates are given nothing."""
    return {name: FlowPage(name, {}) for name in templates}


def site_files(night: GameNight) -> dict[str, bytes]:
    """Every file of the site by its path. Links are relative, so it works from any folder."""
    return bounded(partial(_site_files, night), night, _FOLDER, pages=0)


def _site_files(night: GameNight) -> dict[str, bytes]:
    artist = printer_for(night).artist
    of_games: list[PhonePages] = []
    for game in GAMES.values():
        if game.phone_pages:
            of_games.append(game.load(game.phone_pages)(night, artist))
    jinja = Sandbox(_FOLDER, night.own_files)
    jinja.globals |= _helpers(artist)
    files = {}
    for path, page in _pages(night, artist, of_games).items():
        files[path] = jinja.filled(page.template, page.values).encode()
    for one in of_games:
        for path, drawing in one.pictures.items():
            files[path] = as_svg(drawing, artist.palette).encode()
    for font, licence in _FONTS.items():
        files[f"fonts/{font}"] = bundled("fonts", font).read_bytes()
        files[f"fonts/{licence}"] = bundled("fonts", "licences", licence).read_bytes()
    return files


def _pages(night: GameNight, artist: Artist, of_games: list[PhonePages]) -> dict[str, FlowPage]:
    """Each template to fill, by its path. A table has a page at every address that it has had."""
    links = [link for one in of_games for link in one.links]
    index = FlowPage("index.html", {"tables": night.tables, "links": links})
    pages = {"index.html": index, **as_they_are(*_SHARED)}
    for one in of_games:
        pages.update(one.pages)
    for number, table in enumerate(night.tables, 1):
        values = {"table": table, "colour": artist.palette.in_turn(number)}
        for slug in table.slugs:
            pages[f"{slug}.html"] = FlowPage(_template_for(table), values)
    return pages


def _template_for(table: Table) -> str:
    return "several-dice.html" if table.dice else "table.html"


def _helpers(artist: Artist) -> dict[str, Any]:
    def picture(drawing: Drawing) -> Markup:
        svg = as_svg(drawing, artist.palette)
        return Markup(svg.replace("<svg ", '<svg aria-hidden="true" ', 1))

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
    }
