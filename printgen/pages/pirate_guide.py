"""Space Pirates' pages in the guide, with the numbers and variants in force written into their words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printgen.files.content import Words, fill
from printgen.look.drawing import Drawing
from printgen.look.look import Look
from printgen.pages.leaves import Leaf
from printgen.pieces.board import bricks_needed, ship_picture
from printgen.pieces.pirates.actions import anywhere, at_consoles
from printgen.pieces.pirates.counters import brick
from printgen.pieces.pirates.pictures import picture, portrait_of, scene, wording
from printgen.rules.space_pirates import CONSOLES, Kind, Setup


class Point(NamedTuple):
    picture: Drawing
    name: str
    text: str


def pirate_leaves(look: Look) -> list[Leaf]:
    if not (setup := look.night.pirates):
        return []
    leaves = [_getting_ready(look, setup), _rules(look, setup)]
    return [*leaves, _certificate(look, setup)] if look.night.wants("certificate") else leaves


def _getting_ready(look: Look, setup: Setup) -> Leaf:
    night, say = look.night, wording(look).guide
    named = [astronaut.name for astronaut in setup.crew if astronaut.named]
    crew = _listed(say, named) if len(named) == len(setup.crew) else say.story.crew
    tables = setup.tables if night.played else night.tables  # another game's guide has spinners for the rest
    variants = [setup.book.variants[key] for key, is_on in setup.variants if is_on]
    bricks = bricks_needed(setup.ship, setup.scale)
    walls = [(brick(studs, "blue"), say.bricks("wall", n=n, studs=studs)) for studs, n in bricks.walls.items()]
    values = {
        "setup": setup,
        "story": say.story("text", crew=crew, ship=setup.ship.name, goal=say.story("goal", n=setup.numbers.ships)),
        "ship": ship_picture(look),
        "steps": [Point(picture(look, say.steps.icons[key], "blue"), "", text) for key, text in _steps(say, setup)],
        "bricks": [*walls, (brick(2, setup.book.colours.doors), say.bricks("door", n=bricks.doors))],
        "variants": [Point(picture(look, one.icon, "purple"), one.name, one.text) for one in variants],
        "playtest": night.playtest,
        "dice": {*setup.dice, *(night.table(table).die for table in tables)},
    }
    return Leaf("guides/space-pirates.html", values)


def _steps(say: Words, setup: Setup) -> Iterator[tuple[str, str]]:
    steps, numbers, ship = say.steps, setup.numbers, setup.ship
    fitted = [room for room in setup.power_cells if ship.room(room).kind in CONSOLES]
    stored = [room for room in setup.power_cells if room not in fitted]
    cells = [
        steps(key, n=len(rooms), rooms=say("rooms", n=len(set(rooms)), numbers=_listed(say, dict.fromkeys(rooms))))
        for key, rooms in (("fitted", fitted), ("stored", stored))
        if rooms
    ]
    if not stored:
        cells.append(steps.no_spares)
    yield "doors", steps("doors", n=setup.tokens.doors)
    yield "cells", " ".join(cells)
    yield "crew", steps("crew", name=ship.room(setup.start_room).name, room=setup.start_room)
    yield "bridge", steps("bridge", n=numbers.bridge_sections, room=ship.airlocks[0].room)
    yield "pirates", steps("pirates", n=numbers.pirates)
    yield "markers", steps("markers", **_numbers(setup))
    yield "deck", steps("deck", faces=numbers.crew_die)


def _rules(look: Look, setup: Setup) -> Leaf:
    """The round in the pictures of the astronauts' cards and the pirates' big card, and then every other rule."""
    book, say, numbers = setup.book, wording(look).guide.rules, _numbers(setup)

    def noted(key: str, *sentences: str) -> str:
        return " ".join([*sentences, fill(say.notes[key], **numbers) if key in say.notes else ""])

    def console(kind: Kind) -> str:
        rule = book.rooms[kind]
        boosted = say("boosted", boosted=rule.boosted) if rule.boosted and setup.ship.of_kind("power") else ""
        return noted(kind, rule.text, boosted)

    rules = {
        key: Point(picture(look, rule.icon, colour), rule.name, noted(key, rule.text))
        for colour, entries in (("green", book.crew_rules), ("red", book.pirate_rules))
        for key, rule in entries.items()
        if key != "one_seat" or not setup.variants.shared_consoles
    }
    work = book.actions["work"]
    values = {
        "setup": setup,
        "win": say("win", n=setup.numbers.ships),
        "lose": say("lose", n=setup.tokens.cells),
        "actions": [
            Point(action.pictures, action.names[0], noted(key, book.actions[key].text))
            for key, action in anywhere(look, setup).items()
        ],
        "consoles": [
            Point(one.pictures, one.names[0], console(kind)) for kind, one in at_consoles(look, setup).items()
        ],
        "console_rules": [
            Point(picture(look, work.icon, "blue"), work.name, work.text),
            *(rules.pop(key) for key in ("one_seat", "check") if key in rules),
        ],
        "orders": [Point(scene(look, wording(look).scenes[one.do]), one.name, one.when) for one in book.orders],
        "pirate_ship": rules.pop("ship"),
        "fight": rules.pop("fight"),
        "details": list(rules.values()),
    }
    return Leaf("guides/space-pirates-rules.html", values)


def _certificate(look: Look, setup: Setup) -> Leaf:
    crew = [(astronaut, portrait_of(look, astronaut)) for astronaut in setup.crew]
    return Leaf("guides/space-pirates-certificate.html", {"setup": setup, "crew": crew})


def _numbers(setup: Setup) -> dict[str, object]:
    numbers, high = setup.numbers, setup.high_rolls
    return dict(numbers) | {
        "lowest": high[0],
        "highest": high[-1],
        "pirate_hits": numbers.pirate_shields + numbers.pirate_health,
        "start_room": setup.start_room,
    }


def _listed(say: Words, things: Iterable[object]) -> str:
    *most, last = map(str, things)
    return say("and", most=", ".join(most), last=last) if most else last
