"""A season's poster, on which each night has a place to colour in."""

from collections.abc import Sequence

from printgen.adventures.fitted import FittedAdventure, FittedSeason
from printgen.adventures.library import Library
from printgen.adventures.pages import landscape
from printgen.adventures.pages.map import ground_of
from printgen.adventures.pages.pictures import cast_picture, keepsake_picture, oval, to_colour_in
from printgen.adventures.pages.ribbon import draw_heading
from printgen.adventures.pages.trail import Stop, plan_trail
from printgen.adventures.routes import Exit
from printgen.core.dice import seeded
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, around, star
from printgen.graphics.text import CHILD_PT, Style
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.likeness import Likeness, likeness_picture, stand
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_TITLE = 20
_OPENING = 50
_RIVAL = 34
_HERO = 19
_MOST_HEROES = 4  # to draw
_ACROSS = 3
_READ_ALOUD_PT = 13
_NUMBER = 10


def poster_pages(
    printer: Printer,
    story: FittedAdventure,
    heroes: Sequence[Likeness],
) -> list[Page]:
    """The poster, if a season begins tonight."""
    season = story.season
    if not season or not season.has_poster:
        return []
    artist, page = printer.artist, new_page(printer, has_ruler=False)
    heading, rest = printer.paper.room.cut_top(_TITLE)
    opening, frame = rest.inset(0.5, 0.8).cut_top(_OPENING)
    _opening(artist, page.front, opening.inset(0, 2.5), season, heroes)
    ground, dice = ground_of(artist, story, by_day=True), seeded(0, "poster", season.world)
    land = frame.inset(landscape.SHORE, landscape.SHORE + 1)
    *nights, finale = (Exit(scene=index) for index in range(len(season.places)))
    rows = [tuple(nights[start : start + _ACROSS]) for start in range(0, len(nights), _ACROSS)]
    trail = plan_trail([(row,) for row in (*rows, (finale,))], land, comes_in=False, goes_on=False)
    landscape.draw_land(page.front, frame, ground, dice)
    landscape.draw_scenery(artist, page.front, trail, land, ground, dice)
    landscape.draw_paths(page.front, trail, ground)
    for index, stop in enumerate(trail.stops):
        _place(artist, page.front, stop, season, index)
    icon = Library(artist.content_files).worlds[season.world].icon
    crayon = artist.icon(artist.words("kit").card.blank_icon, "red")
    draw_heading(artist, page.front, heading, season.title, icon, crayon)
    return [page]


def _opening(
    artist: Artist,
    on: Drawing,
    box: Box,
    season: FittedSeason,
    heroes: Sequence[Likeness],
) -> None:
    """The words that begin the season, between the heroes and their rival."""
    drawn = [hero for hero in heroes if hero.is_drawn] if len(heroes) <= _MOST_HEROES else []
    left, rest = box.cut_left(_HERO * min(2, len(drawn)))
    words, right = rest.cut_left(rest.width - _RIVAL)
    rows = 2 if len(drawn) > 2 else 1
    cells = left.inset(0, 1).grid(2 if len(drawn) > 1 else 1, rows)
    for hero, cell in zip(drawn, cells, strict=False):
        on.fit(likeness_picture(artist, hero, cell.width, min(cell.height, 34), "waving"), cell)
    picture, name = right.cut_top(right.height - 8)
    stand(on, cast_picture(artist, season.rival), picture, mirror=True)
    write_label(artist, on, season.rival.name, name, Style(CHILD_PT + 1, "heading", leading=1))
    read, advice = words.inset(3, 0).cut_top(words.height - 6)
    write_label(artist, on, season.opening, read, Style(_READ_ALOUD_PT + 1, leading=1.12))
    say = artist.words("adventure-pages").poster
    write_label(artist, on, say.advice, advice, Style(CHILD_PT, "heading", "purple-deep"))


def _place(artist: Artist, on: Drawing, stop: Stop, season: FittedSeason, index: int) -> None:
    """One night: its keepsake in outline on a rosette, over its title."""
    night, hue = season.places[index], artist.palette.in_turn(index)
    size = min(stop.place.width, stop.place.height)
    middle = stop.place.centre[0], stop.place.bottom - size / 2
    on.polygon(star(middle, size / 2, points=14, dent=0.87), 1.5, fill="paper", line=BOLD_LINE)
    on.circle(middle, 0.38 * size, fill="paper")
    if night.reward:
        keepsake = to_colour_in(keepsake_picture(artist, night.reward, hue))
        on.fit(keepsake, around(middle, 0.52 * size))
    pad = stop.pad.inset(-2, 0)
    on.shape(oval(pad), fill=f"{hue}-pale", line=BOLD_LINE)
    words = pad.inset(0.12 * pad.width, 0.14 * pad.height)
    write_label(artist, on, night.title, words, Style(CHILD_PT + 1, "heading", leading=1))
    disc = around((pad.x + 3, pad.y + 1), _NUMBER)
    on.rect(disc, _NUMBER, fill=hue, line=BOLD_LINE)
    write_label(artist, on, str(index + 1), disc.inset(1), Style(18, "heading", leading=1))
