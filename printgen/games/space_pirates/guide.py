"""Space Pirates' pages in the guide, with the numbers and variants in force written into their words."""

from collections.abc import Iterator
from typing import NamedTuple

from printgen.games.space_pirates.board import bricks_needed, ship_picture
from printgen.games.space_pirates.guide_layout import RulesLayout
from printgen.games.space_pirates.guide_words import named_numbers, set_up_steps, story, variants_in_force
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


class Point(NamedTuple):
    picture: Drawing
    name: str
    text: str


def getting_ready(printer: Printer, setup: Setup, forecast: Forecast) -> FlowPage:
    artist = printer.artist
    say = wording(artist).guide
    values = {
        "setup": setup,
        "story": story(artist, setup),
        "ship": ship_picture(artist, setup),
        "steps": [
            Point(_picture(artist, setup, say.steps.icons[key], "blue"), "", text)
            for key, text in set_up_steps(say, setup)
        ],
        "bricks": list(_bricks(say, setup)),
        "variants": [
            Point(picture(artist, one.icon, "purple"), one.name, one.text) for one in variants_in_force(setup)
        ],
        "playtest": forecast,
    }
    return FlowPage("guides/space-pirates.html", values)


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
        boosted = say("boosted", boosted=rule.boosted) if rule.boosted and setup.ship.of_kind("power") else ""
        return noted(kind, rule.text, boosted)

    points = {
        key: Point(_picture(artist, setup, rule.icon, colour), rule.name, noted(key, rule.text))
        for colour, entries in (("green", content.crew_rules), ("red", content.pirate_rules))
        for key, rule in entries.items()
        if key != "one_seat" or not setup.variants.shared_consoles
    }
    if setup.numbers.stasis_healing >= setup.numbers.health:
        points["stasis"] = points["stasis"]._replace(text=f"{content.crew_rules['stasis'].text} {say.one_turn}")
    drawn = {key: picture(artist, name) for key, name in _DRAWN.items()} | {"choice": high_or_low(artist, is_high=True)}
    points |= {key: points[key]._replace(picture=drawing) for key, drawing in drawn.items()}
    work = content.actions["work"]
    values = {
        "setup": setup,
        "win": say("win", n=setup.numbers.ships),
        "lose": say("lose", n=setup.tokens.cells),
        "actions": [
            Point(action.pictures, action.names[0], noted(key, content.actions[key].text))
            for key, action in anywhere(artist, setup).items()
        ],
        "consoles": [
            Point(one.pictures, one.names[0], console(kind)) for kind, one in at_consoles(artist, setup).items()
        ],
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
        "layout": RulesLayout(printer),
    }
    return FlowPage("guides/space-pirates-rules.html", values)
