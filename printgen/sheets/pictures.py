"""Chooses the pictures of things that a family made up, such as a skill called "Unicorns"."""

from collections.abc import Sequence
from itertools import cycle

from printgen.decks.picture_words import picture_for

_SPARE = ("🌙", "🍀", "🎈", "🌈", "🐚", "🪁", "🌼", "🔔")


def pictures_for(things: Sequence[tuple[str, str | None]], usual: str) -> list[str]:
    """An emoji for each name: the one given with it, or else one that its words suggest.

    A child who can't read tells things apart by nothing else, so no picture is guessed twice.
    The first thing left without one gets `usual`, and the next get other simple shapes.
    """
    found = [icon for _, icon in things]
    for index, (name, icon) in enumerate(things):
        if not icon and (guess := picture_for(name)) not in found:
            found[index] = guess
    unused = [icon for icon in (usual, *_SPARE) if icon not in found]
    spare = cycle(unused or [usual])
    return [icon or next(spare) for icon in found]
