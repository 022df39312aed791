"""The starter game's two pages: getting ready, and a turn in pictures."""

from collections.abc import Callable

from printgen.games.space_pirates.board import ship_picture
from printgen.games.space_pirates.guide import Point
from printgen.games.space_pirates.guide_layout import StarterRulesLayout
from printgen.games.space_pirates.guide_words import room_list, story
from printgen.games.space_pirates.pieces import comic
from printgen.games.space_pirates.pieces.pictures import picture, wording
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Kind
from printgen.games.space_pirates.rules.simulation import Forecast
from printgen.games.space_pirates.rules.starter_setup import WALK
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.render.flow.page import FlowPage
from printgen.render.printer import Printer

_SPARE_BRICKS = 4  # for the doors that the crew shuts
_CONSOLES: dict[Kind, tuple[str, Callable[[Artist, Drawing], Drawing]]] = {
    "weapons": ("fire", comic.fire),
    "pilot": ("shake", comic.shake),
}


def getting_ready(printer: Printer, setup: Setup, forecast: Forecast) -> FlowPage:
    artist = printer.artist
    values = {
        "story": story(artist, setup),
        "colour": setup.crew[0].colour,
        "ship": ship_picture(artist, setup),
        "needs": _needs(artist, setup),
        "steps": _steps(artist, setup),
        "playtest": forecast,
    }
    return FlowPage("guides/pirate-starter.html", values)


def _needs(artist: Artist, setup: Setup) -> list[Point]:
    say, numbers, cells = artist.words("pirate-starter").set_up.needs, setup.numbers, len(setup.power_cells)
    bricks = cells + numbers.bridge_sections + numbers.ship_hull + _SPARE_BRICKS
    return [
        Point(comic.spotted_die(artist, 5), "", say.die),
        Point(picture(artist, "astronaut", setup.crew[0].colour), "", say.figures),
        Point(picture(artist, "pirate"), "", say("pirates", n=numbers.pirates)),
        Point(picture(artist, "toy-brick", "yellow"), "", say("cells", n=cells)),
        Point(picture(artist, "toy-brick", "blue"), "", say("bricks", n=bricks)),
    ]


def _steps(artist: Artist, setup: Setup) -> list[Point]:
    say = artist.words("pirate-starter").set_up
    steps = {
        "pirate-ship": say("board", room=setup.ship.airlocks[0].room),
        "cell": say("cells", rooms=room_list(wording(artist).guide, setup.power_cells)),
        "door": say.doors,
        "bridge": say.bridge,
        "astronaut": say("figures", room=setup.ship.room(setup.start_room).name),
        "🃏": say.cards,
    }
    return [Point(picture(artist, name, setup.crew[0].colour), "", text) for name, text in steps.items()]


def rules(printer: Printer, setup: Setup) -> FlowPage:
    artist = printer.artist
    say, colour = artist.words("pirate-starter").rules, setup.crew[0].colour

    def point(key: str, drawing: Drawing, **values: object) -> Point:
        return Point(drawing, say[key]("name", **values), say[key]("text", **values))

    consoles = [
        point(key, draw(artist, comic.room_sign(artist, setup, room)), room=room.name)
        for kind, (key, draw) in _CONSOLES.items()
        for room in setup.ship.of_kind(kind)[:1]
    ]
    hits, cells = setup.numbers.ship_hull, setup.cells_to_lose
    values = {
        "walk": point("walk", comic.walk(artist, colour, WALK), n=WALK),
        "low": [comic.spotted_die(artist, spots) for spots in range(1, setup.high_rolls[0])],
        "high": [comic.spotted_die(artist, spots) for spots in setup.high_rolls],
        "deeds": [point("catch", comic.catch(artist)), *consoles, point("shut", comic.shut(artist, colour))],
        "cards": [
            point("raid", comic.raid(artist, setup, setup.ship.room(setup.power_cells[0]))),
            point("run", comic.run(artist, 2)),
        ],
        "blocks": [point("smash", comic.smash(artist)), point("mend", comic.mend(artist))],
        "win": Point(comic.tally(artist, "🎯", hits, "red"), "", say("win", n=hits)),
        "lose": Point(comic.tally(artist, "cell", cells, "yellow"), "", say("lose", n=cells)),
        "layout": StarterRulesLayout(printer),
    }
    return FlowPage("guides/pirate-starter-rules.html", values)
