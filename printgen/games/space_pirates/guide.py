"""The classic game's pages in the guide, with its numbers and variants written in."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from printgen.games.space_pirates.board import bricks_needed, ship_picture
from printgen.games.space_pirates.guide_words import (
    named_numbers,
    set_up_steps,
    story,
    variants_in_force,
)
from printgen.games.space_pirates.pieces.actions import anywhere, at_consoles
from printgen.games.space_pirates.pieces.counters import brick
from printgen.games.space_pirates.pieces.decisions import high_or_low
from printgen.games.space_pirates.pieces.pictures import picture, scene, wording
from printgen.games.space_pirates.pieces.reference import orders_in_force
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Kind
from printgen.games.space_pirates.rules.simulation import Forecast
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.inputs.content import Words, fill
from printgen.render.flow.page import FlowPage
from printgen.render.printer import Printer

_DRAWN = {"door": "door-smashed", "bridge": "bridge-broken", "dropped": "pirate+cell"}
_DIE = "🎲"
_READY_SIZES, _RULES_SIZES = (12, 11, 10), (11, 10, 9)
_LARGE_PRINT = 14


class Point(NamedTuple):
    """A picture, with its name and a sentence."""

    picture: Drawing
    name: str
    text: str


def getting_ready(
    printer: Printer,
    setup: Setup,
    forecast: Forecast,
    dice: Collection[int],
) -> FlowPage:
    """The story, the set-up and the forecast. `dice` may each need a spinner."""
    artist = printer.artist
    say = wording(artist).guide
    variants = []
    for variant in variants_in_force(setup):
        variants.append(Point(picture(artist, variant.icon, "purple"), variant.name, variant.text))
    values = {
        "setup": setup,
        "story": story(artist, setup),
        "ship": ship_picture(artist, setup),
        "steps": [
            Point(_picture(artist, setup, say.steps.icons[key], "blue"), "", text)
            for key, text in set_up_steps(say, setup)
        ],
        "dice": dice,
        "variants": variants,
        "playtest": forecast,
    }
    return _page(printer, "guides/space-pirates.html", values, _READY_SIZES, 1)


def _page(
    printer: Printer,
    template: str,
    values: dict[str, object],
    sizes: tuple[int, ...],
    pages: int,
) -> FlowPage:
    """A page that shrinks to fit so many sides, unless it is in large print and runs on."""
    if printer.settings.large_print:
        return FlowPage(template, values, sizes=(_LARGE_PRINT,), most_pages=2 * pages)
    return FlowPage(template, values, sizes=sizes, most_pages=pages)


def _picture(artist: Artist, setup: Setup, name: str, colour: str) -> Drawing:
    """A die is the one that this crew rolls."""
    faces = setup.numbers.crew_die
    return artist.die(faces, label=faces) if name == _DIE else picture(artist, name, colour)


def _bricks(say: Words, setup: Setup) -> Iterator[tuple[Drawing, str]]:
    walls, doors, width = bricks_needed(setup.ship, setup.scale)
    counted = say.bricks.duplo if setup.scale == "duplo" else say.bricks
    for studs, count in walls.items():
        yield brick(studs, width, "blue"), counted("wall", n=count, studs=studs)
    yield brick(2 * width, width, setup.content.colours.doors), counted("door", n=doors)


def rules(printer: Printer, setup: Setup) -> FlowPage:
    """A page for the crew's turn and a page for the pirates', in the pictures of their cards."""
    artist = printer.artist
    content, say, numbers = setup.content, wording(artist).guide.rules, named_numbers(setup)

    def noted(key: str, *sentences: str) -> str:
        return " ".join([*sentences, fill(say.notes[key], **numbers) if key in say.notes else ""])

    def console(kind: Kind) -> str:
        rule = content.rooms[kind]
        boosted = ""
        if rule.boosted and setup.ship.of_kind("power"):
            boosted = say("boosted", boosted=rule.boosted)
        return noted(kind, rule.text, boosted)

    points = {
        key: Point(_picture(artist, setup, rule.icon, colour), rule.name, noted(key, rule.text))
        for colour, entries in (("green", content.crew_rules), ("red", content.pirate_rules))
        for key, rule in entries.items()
        if key != "one_seat" or not setup.variants.shared_consoles
    }
    if setup.numbers.stasis_healing >= setup.numbers.health:
        points["stasis"] = points["stasis"]._replace(
            text=f"{content.crew_rules['stasis'].text} {say.one_turn}",
        )
    drawn = {key: picture(artist, name) for key, name in _DRAWN.items()}
    drawn["choice"] = high_or_low(artist, is_high=True)
    points |= {key: points[key]._replace(picture=drawing) for key, drawing in drawn.items()}
    work, consoles = content.actions["work"], []
    for kind, action in at_consoles(artist, setup).items():
        consoles.append(Point(action.pictures, action.names[0], console(kind)))
    values = {
        "setup": setup,
        "win": say("win", n=setup.numbers.ships),
        "lose": say("lose", n=setup.tokens.cells),
        "actions": [
            Point(action.pictures, action.names[0], noted(key, content.actions[key].text))
            for key, action in anywhere(artist, setup).items()
        ],
        "consoles": consoles,
        "console_rules": [
            Point(picture(artist, work.icon, "blue"), work.name, work.text),
            *(points.pop(key) for key in ("one_seat", "check") if key in points),
        ],
        "orders": [
            Point(scene(artist, wording(artist).scenes[one.do]), one.name, one.when)
            for one in orders_in_force(artist, setup)
        ],
        "pirate_ship": points.pop("ship"),
        "fight": points.pop("fight"),
        "details": list(points.values()),
        "rules": points,
        "bricks": list(_bricks(wording(artist).guide, setup)),
    }
    return _page(printer, "guides/space-pirates-rules.html", values, _RULES_SIZES, 2)
