"""What both of the guides read aloud, and how they list names and rooms."""

from collections.abc import Iterable

from printgen.games.space_pirates.rules.setup import Setup
from printgen.inputs.content import Words


def listed(say: Words, things: Iterable[object]) -> str:
    return say.listed("and", things)


def room_list(say: Words, rooms: Iterable[int]) -> str:
    numbers = sorted(set(rooms))
    return say("rooms", n=len(numbers), numbers=listed(say, numbers))


def crew_names(say: Words, setup: Setup) -> str:
    if all(astronaut.named for astronaut in setup.crew):
        return listed(say, (astronaut.name for astronaut in setup.crew))
    return str(say.story.crew)
