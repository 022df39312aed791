"""Sentences of the guides, with this game's names and numbers written in."""

from collections.abc import Iterable, Iterator

from printgen.games.space_pirates.pieces.pictures import wording
from printgen.games.space_pirates.rules.content import Entry
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import CONSOLES
from printgen.graphics.artist import Artist
from printgen.inputs.content import Words


def room_list(say: Words, rooms: Iterable[int]) -> str:
    """Rooms by their numbers, as in "rooms 1, 2 and 4"."""
    numbers = sorted(set(rooms))
    return say("rooms", n=len(numbers), numbers=say.listed("and", numbers))


def crew_names(say: Words, setup: Setup) -> str:
    """The children's names in a list, or "everybody" if any has none."""
    if all(astronaut.named for astronaut in setup.crew):
        return say.listed("and", (astronaut.name for astronaut in setup.crew))
    return str(say.story.crew)


def story(artist: Artist, setup: Setup) -> str:
    """What the ship's computer says to open the classic game."""
    say = wording(artist).guide
    opening: Words = say.story
    goal = opening("goal", n=setup.numbers.ships)
    return opening("text", goal=goal, crew=crew_names(say, setup), ship=setup.ship.name)


def variants_in_force(setup: Setup) -> list[Entry]:
    """The variants that change this game. Only classic consoles ever have one seat."""
    keys = [key for key, is_on in setup.variants if is_on]
    if not setup.is_classic:
        keys = [key for key in keys if key != "shared_consoles"]
    return [setup.content.variants[key] for key in keys]


def set_up_steps(say: Words, setup: Setup) -> Iterator[tuple[str, str]]:
    """The classic game's steps for setting up, each with the key of its picture."""
    steps, numbers, ship = say.steps, setup.numbers, setup.ship
    fitted = [room for room in setup.power_cells if ship.room(room).kind in CONSOLES]
    stored = [room for room in setup.power_cells if room not in fitted]
    cells = [
        steps(key, n=len(rooms), rooms=room_list(say, rooms))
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
    yield "markers", steps("markers", **named_numbers(setup))
    yield "deck", steps("deck", faces=numbers.crew_die)


def named_numbers(setup: Setup) -> dict[str, object]:
    """What a sentence may name in braces."""
    numbers, high = setup.numbers, setup.high_rolls
    return dict(numbers) | {
        "lowest": high[0],
        "highest": high[-1],
        "pirate_hits": numbers.pirate_shields + numbers.pirate_health,
        "start_room": setup.start_room,
    }
