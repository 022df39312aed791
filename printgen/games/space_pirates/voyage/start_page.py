"""The first page: the story, getting ready, the endings and the star chart.

It is the same in every mission, so that a family prints it once.
"""

from collections.abc import Collection
from functools import partial

from printgen.games.space_pirates.board import ship_picture
from printgen.games.space_pirates.guide_words import crew_names, room_list
from printgen.games.space_pirates.pieces import comic
from printgen.games.space_pirates.pieces.pictures import number_disc, picture, wording
from printgen.games.space_pirates.rules.settings import LAST_MISSION
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.voyage.bands import (
    WHERE,
    Band,
    Pen,
    Tile,
    banded_pages,
    panel,
    side_by_side,
    stacked,
)
from printgen.games.space_pirates.voyage.signs import die_face
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around, star
from printgen.graphics.text import SMALLEST_PT, Style
from printgen.render.pieces.page import Page
from printgen.render.pieces.spinner import spinner, spun_dice
from printgen.render.printer import Printer

_MASTHEAD = 18
_STORY_PAD = 3.5  # bare paragraphs need more room than tiles do
_CHART = 25
_SPINNER = 36
_SPARE_BRICKS = 4  # for the doors that the crew shuts
_LARGEST_SHIP = 1.15  # times its picture's own size


def start_pages(printer: Printer, setup: Setup, dice: Collection[int]) -> list[Page]:
    """The page, which large print may run on to a second. `dice` may each need a spinner."""
    if setup.mission:
        setup = setup.missions_so_far[0]
    ship = ship_picture(printer.artist, setup)
    title = wording(printer.artist).guide.title
    return banded_pages(printer, partial(_bands, setup, ship, spun_dice(dice)), title)


def _bands(setup: Setup, ship: Drawing, spun: list[int], pen: Pen) -> list[Band]:
    prose = pen.narrowed(pen.width - 2 * _STORY_PAD)
    bands = [
        Band(_MASTHEAD, partial(_masthead, pen.artist, setup), stretches=False),
        _story(prose, setup),
        _getting_ready(pen.inside, setup, ship),
        _endings(prose),
    ]
    if setup.mission:
        bands.append(_star_chart(pen.inside))
    elif spun:
        bands.append(_spinners(pen.inside, spun))
    if pen.artist.large_print:  # getting ready then fills a page of its own
        bands.append(bands.pop(2))
    return bands


def _masthead(artist: Artist, setup: Setup, on: Drawing, box: Box) -> None:
    say = wording(artist).guide
    astronaut, rest = box.cut_left(box.height)
    words, pirate = rest.cut_left(rest.width - box.height)
    on.fit(artist.art("astronaut", setup.crew[0].colour), astronaut)
    on.fit(artist.art("pirate"), pirate)
    title, rest = words.cut_top(9.5)
    line, credit = rest.cut_top(4.8)
    artist.write(on, say.title, title, Style(26, "heading", align="left"), WHERE)
    artist.write(on, say.line, line, Style(11, align="left"), WHERE)
    small = Style(8.5, colour="grey-deep", align="left", floor=SMALLEST_PT)
    artist.write(on, say.credit, credit, small, WHERE)


def _story(pen: Pen, setup: Setup) -> Band:
    say = wording(pen.artist).guide
    names = {"crew": crew_names(say, setup), "ship": setup.ship.name}
    story = pen.artist.words("pirate-starter")("story", **names)
    heading = pen.words(say.story.title, pen.heading("yellow-deep"))
    words = pen.words(story, pen.body.at(max(pen.size, 13)))
    return panel("yellow", [heading, words], _STORY_PAD)


def _getting_ready(pen: Pen, setup: Setup, ship: Drawing) -> Band:
    """The ship as it is set up, beside what to fetch and what to do."""
    width = max(ship.width, min(_LARGEST_SHIP * ship.width, 0.48 * pen.width))
    beside = pen.narrowed(pen.width - width - 2)
    title = pen.artist.words("pirate-starter").set_up.title
    words = stacked([
        beside.words(title, beside.heading("blue-deep", 1.25)),
        *beside.tiles(_needs(pen.artist, setup), 2, 9, "blue-pale"),
        *beside.tiles(_steps(pen.artist, setup), 1, 11, None),
    ])  # fmt: skip

    def draw(on: Drawing, box: Box) -> None:
        left, right = box.cut_left(width)
        on.fit(ship, left)
        words.draw(on, right.cut_left(2)[1])

    return panel("white", [Band(max(ship.height, words.height), draw)])


def _needs(artist: Artist, setup: Setup) -> list[Tile]:
    say, numbers = artist.words("pirate-starter").set_up.needs, setup.numbers
    cells = len(setup.power_cells)
    bricks = cells + numbers.bridge_sections + setup.ship_targets + _SPARE_BRICKS
    dice = say.die
    if setup.has("fights"):
        dice = say("dice", crew=int(numbers.crew_die), pirate=int(numbers.pirate_die))
    return [
        Tile(die_face(artist, setup, numbers.crew_die), "", dice),
        Tile(picture(artist, "astronaut", setup.crew[0].colour), "", say.figures),
        Tile(picture(artist, "pirate"), "", say("pirates", n=numbers.pirates)),
        Tile(picture(artist, "toy-brick", "blue"), "", say("small_bricks", n=bricks)),
        Tile(picture(artist, "toy-brick", "yellow"), "", say("yellow_bricks", n=cells)),
    ]


def _steps(artist: Artist, setup: Setup) -> list[Tile]:
    say = artist.words("pirate-starter").set_up
    cells = say("cells", rooms=room_list(wording(artist).guide, setup.power_cells))
    store = setup.room_of["storage"]
    if (spares := setup.power_cells.count(store)) > 1:
        cells += " " + say("spares", n=spares, room=store)
    steps = {
        "pirate-ship": say("board", room=setup.ship.airlocks[0].room),
        "cell": cells,
        "door": say.doors,
        "bridge": say("bridge_bricks", n=setup.numbers.bridge_sections),
        "astronaut": say("figures", room=setup.ship.room(setup.start_room).name),
    }
    colour = setup.crew[0].colour
    tiles = [Tile(picture(artist, name, colour), "", text) for name, text in steps.items()]
    return [*tiles, Tile(comic.card_pile(artist), "", say.cards)]


def _endings(pen: Pen) -> Band:
    say, half = wording(pen.artist).guide.endings, pen.narrowed(pen.width / 2 - 2)
    columns = []
    for ending in (say.won, say.lost):
        heading = half.words(ending.name, half.heading("yellow-deep"))
        columns.append(stacked([heading, half.words(ending.text)], gap=0))
    return panel("yellow", [side_by_side(columns, gap=4)], _STORY_PAD)


def _star_chart(pen: Pen) -> Band:
    say = pen.artist.words("pirate-voyage").chart
    heading = pen.words(f"{say.title}: {say.text}", pen.heading("purple-deep", 1))
    return panel("purple", [heading, Band(_CHART, partial(_route, pen.artist))])


def _route(artist: Artist, on: Drawing, box: Box) -> None:
    """A planet for each mission on the way home, each over its stars to colour in."""
    columns = box.grid(LAST_MISSION, gap=1)
    size = min(0.42 * box.height, 0.7 * columns[0].width)
    planets = [around((column.centre[0], column.y + size / 2 + 1), size) for column in columns]
    for column in columns:
        on.rect(column, 3, fill="paper", stroke=None)
    on.line(planets[0].centre, planets[-1].centre, stroke="purple-deep", line=0.5, dash=(0.1, 1.2))
    for index, (planet, column) in enumerate(zip(planets, columns, strict=True)):
        on.line(*_ring(planet), line=0.9)
        number_disc(artist, on, index + 1, planet, artist.palette.in_turn(index))
        for place in column.cut_top(size + 1.5)[1].inset(0.6).grid(2, 2):
            radius = min(place.width, place.height) / 2
            on.polygon(star(place.centre, radius), 0.2, fill="paper", line=0.3)


def _ring(planet: Box) -> list[tuple[float, float]]:
    """The two ends of a planet's ring, which shows on either side of it."""
    x, y = planet.centre
    across, down = 0.62 * planet.width, 0.2 * planet.height
    return [(x - across, y + down), (x + across, y - down)]


def _spinners(pen: Pen, spun: list[int]) -> Band:
    say = pen.artist.words("kit").spinners
    size = min(_SPINNER, 0.7 * pen.width / len(spun))
    wheels = Drawing(size * len(spun), size)
    for faces, place in zip(spun, wheels.box.grid(len(spun)), strict=True):
        wheels.put(spinner(pen.artist, faces, size), place.x)
    tile = pen.tile(Tile(wheels, say.title, say.how), wheels.width + 2, None)
    return panel("blue", [tile._replace(height=max(tile.height, size + 2))])
