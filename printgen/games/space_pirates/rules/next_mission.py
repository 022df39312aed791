"""What changes in the `space_pirates:` section from one week to the next."""

from printgen.core.dice import seeded
from printgen.core.findings import Keys
from printgen.core.game import NextWeek
from printgen.core.model import RANDOM, plain
from printgen.games.space_pirates.rules.random_ship import random_ship
from printgen.games.space_pirates.rules.settings import LAST_MISSION, SECTION, Settings
from printgen.games.space_pirates.rules.setup import Setup

_FITTED_TO_A_MISSION = ("ship_hull", "beam")


def next_mission(settings: Settings, setup: Setup, seed: int) -> NextWeek:
    """The next mission that the ship can play, and after the last the full game."""
    changes: dict[Keys, object] = {}
    if plain(settings.ship.map) == RANDOM:
        changes[*SECTION, "ship"] = _rolled_ship(settings, setup, seed)
    if setup.mission is None:
        return NextWeek(changes, "Space Pirates is the full game again, on the same ship.")
    for key in _FITTED_TO_A_MISSION:
        if key in settings.model_fields_set:
            changes[*SECTION, key] = None
    later = range(setup.mission + 1, LAST_MISSION + 1)
    playable = [number for number in later if setup.voyage.mission(number).suits(setup.ship)]
    if not playable:
        changes |= {(*SECTION, "mission"): None, (*SECTION, "rules"): "full"}
        if "difficulty" not in settings.model_fields_set:
            changes |= {(*SECTION, "difficulty"): "normal"}
        return NextWeek(
            changes,
            "The voyage is over, so Space Pirates is now the full game, in a fresh set.",
        )
    mission = playable[0]
    changes[*SECTION, "mission"] = mission
    if "rules" in settings.model_fields_set:
        changes[*SECTION, "rules"] = None
    said = f"Space Pirates goes on to mission {mission} of {LAST_MISSION}"
    if mission > later[0]:
        said += f", since the ship lacks the room that mission {later[0]} needs"
    return NextWeek(changes, f"{said}.", mission)


def _rolled_ship(settings: Settings, setup: Setup, seed: int) -> dict[str, object]:
    """A random ship written out in full, so that another seed keeps it."""
    rolled = random_ship(seeded(seed, "ship"), setup.content)
    typed = settings.ship.model_dump(mode="json", exclude_defaults=True)
    return {"name": setup.ship.name, **typed, "map": f"{rolled.map}\n"}
