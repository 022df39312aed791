"""The children's picture map, with a place for each scene and a stone in front of it to stand on."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from printgen.adventures.fitted import FittedAdventure
from printgen.adventures.library import Library
from printgen.adventures.pages.landscape import SHORE, compass, draw_land, draw_path, draw_scenery
from printgen.adventures.pages.pictures import on_a_hill, oval, reward_medal, scene_picture
from printgen.adventures.pages.route import GRIDS, MOST_STOPS, Stop, plan_route
from printgen.core.dice import seeded
from printgen.core.sequences import batched
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, Style
from printgen.inputs.content import Words
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.likeness import stand
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_TITLE = 20
_FRAME_DROP = 7  # the title's ribbon lies across the top of the frame
_RIBBON_TAIL = 13
_COMPASS = 22
_NUMBER = 11


class Station(NamedTuple):
    picture: Drawing
    name: str
    hue: str
    number: int | None = None


def map_pages(printer: Printer, story: FittedAdventure, title: str) -> list[Page]:
    """A long journey goes on over several sheets."""
    world = _world(printer.artist, story)
    stations = _stations(printer.artist, story, world)
    sheets = math.ceil(len(stations) / MOST_STOPS)
    each = math.ceil(len(stations) / sheets)
    return [_map_page(printer, story, title, world, on_sheet) for on_sheet in batched(stations, each)]


def _stations(artist: Artist, story: FittedAdventure, world: Words) -> list[Station]:
    """The scenes and then the prize. A signpost goes first, if that fills a gap."""
    say, stations = artist.words("adventure-pages").map, []
    for index, scene in enumerate(story.scenes):
        hue = artist.palette.in_turn(index)
        stations.append(Station(scene_picture(artist, scene, hue), scene.name, hue, index + 1))
    stations.append(Station(on_a_hill(reward_medal(artist, story), world.colours.land), say.finish, "white"))
    if len(stations) not in GRIDS:
        stations.insert(0, Station(artist.art("places/signpost"), say.start, "white"))
    return stations


def _map_page(printer: Printer, story: FittedAdventure, title: str, world: Words, stations: Sequence[Station]) -> Page:
    artist, page = printer.artist, new_page(printer, has_ruler=False)
    dice = seeded(0, "map", story.id, stations[0].number)
    heading, _ = printer.paper.room.cut_top(_TITLE)
    frame = printer.paper.room.cut_top(_FRAME_DROP)[1].inset(0.5, 0.8)
    land = frame.inset(SHORE).cut_top(_TITLE - _FRAME_DROP - SHORE + 1)[1]
    route = plan_route(len(stations), land.cut_top(land.height - 1.5)[0])
    draw_land(page.front, frame, world, dice)
    draw_scenery(artist, page.front, route, land, world, dice)
    draw_path(page.front, route, world)
    for station, stop in zip(stations, route.stops, strict=True):
        _station(artist, page.front, station, stop)
    _ribbon(artist, page.front, heading.inset(_COMPASS + 1, 0.5), title)
    page.front.fit(compass(_COMPASS), Box(heading.right - _COMPASS - 0.5, heading.y + 0.5, _COMPASS, _COMPASS))
    badge = around((heading.x + _COMPASS / 2 + 0.5, heading.y + _COMPASS / 2 + 0.5), _COMPASS - 3)
    page.front.rect(badge, _COMPASS, fill="paper", line=BOLD_LINE)
    page.front.fit(artist.icon(story.icon, "orange"), badge.inset(3.2))
    return page


def _world(artist: Artist, story: FittedAdventure) -> Words:
    """How the ground looks. A story with no world takes the one that has most of its places."""
    looks, worlds = artist.words("adventure-pages").worlds, Library(artist.content_files).worlds
    homes = Counter(key for scene in story.scenes for key, world in worlds.items() if scene.place in world.places)
    key = story.world or max(homes, key=homes.__getitem__, default="")
    look: Words = getattr(looks, key, looks.anywhere)
    return look


def _station(artist: Artist, on: Drawing, station: Station, stop: Stop) -> None:
    pad = stop.pad
    stand(on, station.picture, stop.place)
    on.shape(oval(pad), fill="grey" if station.number is None else station.hue, line=BOLD_LINE)
    top = pad.cut_top(pad.height - 2.2)[0]
    on.shape(oval(top), fill=f"{station.hue}-pale", line=BOLD_LINE)
    words = top.inset(0.1 * top.width, 0.17 * top.height)
    if station.number is None:
        write_label(artist, on, station.name, words, Style(20, "heading", leading=1))
        return
    disc = around((pad.x + 0.06 * pad.width, pad.y + 0.2 * pad.height), _NUMBER)
    on.rect(disc, _NUMBER, fill=station.hue, line=BOLD_LINE)
    write_label(artist, on, str(station.number), disc.inset(1), Style(20, "heading", leading=1))
    style = Style(artist.enlarged(CHILD_PT + 2), "heading", leading=1)
    write_label(artist, on, station.name, words.cut_left(_NUMBER / 3)[1], style)


def _ribbon(artist: Artist, on: Drawing, box: Box, title: str) -> None:
    face = box.inset(_RIBBON_TAIL - 4, 0).cut_top(box.height - 3.5)[0]
    for edge, inward in ((box.x, 1), (box.right, -1)):
        top, bottom, inner = box.y + 4, box.bottom, edge + inward * (_RIBBON_TAIL + 2)
        notch = edge + inward * 4, (top + bottom) / 2
        on.polygon([(edge, top), (inner, top), (inner, bottom), (edge, bottom), notch], 0.6, fill="red", line=BOLD_LINE)
    on.rect(face, 2, fill="paper", line=BOLD_LINE)
    write_label(artist, on, title, face.inset(3, 1), Style(26, "heading", floor=CHILD_PT, leading=1))
