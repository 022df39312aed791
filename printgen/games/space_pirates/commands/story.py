"""One simulated game of Space Pirates, told round by round."""

from collections.abc import Iterator
from itertools import groupby

from printgen.games.space_pirates.rules.routes import BRIDGE
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.simulation import games
from printgen.games.space_pirates.rules.state import Event, Figure

_SENTENCES = {
    "step": "{who} goes to {room}.",
    "mend": "{who} mends a door.",
    "take": "{who} takes a cell.",
    "fit": "{who} fits a cell in {room}.",
    "work": "{who} works {room}.",
    "idle": "{who} dawdles.",
    "sleep": "{who} heals in stasis.",
    "wake": "{who} wakes up.",
    "miss": "{who} attacks {whom}, and misses.",
    "hit": "{who} hits {whom}.",
    "beat_pirate": "{who} sends {whom} home.",
    "beaten": "{who} is beaten, and goes to the medical bay.",
    "too_late": "{who} is too late, and wastes the turn.",
    "wait": "{who} waits.",
    "break_door": "{who} breaks the door to {room}.",
    "door_holds": "{who} can't break the door to {room}.",
    "cell_lost": "{who} is gone with a cell.",
    "board": "{who} steps onto the bridge.",
    "shake": "The bridge shakes and breaks.",
    "rebuild": "The pirates build a section of bridge.",
    "ship_hit": "The pirate ship is hit.",
    "ship_destroyed": "The pirate ship is destroyed!",
    "low": "{who} rolls low.",
    "shut": "{who} shuts a door of {room}.",
    "raid": "{who} pops up in {room}.",
    "no_raid": "Nobody grabs a cell after all.",
    "hide": "The pirates hide.",
    "beam": "The tractor beam pulls the ship closer.",
    "pie": "A custard pie flies at {who}.",
    "patch": "The pirates get out their sticky tape.",
    "power_cut": "The pirates pull Power's plug.",
    "switch": "The pirate ship flies round to {room}.",
    "kitten": "{who} picks up a kitten.",
    "tuck_in": "{who} tucks a kitten in.",
    "checked": "{who} checks {room} for lift-off.",
    "freeze": "A freeze ray sends {who} back to {room}.",
    "nap": "The pirates have a nap.",
    "jig": "The pirates dance a jig.",
    "parrot": "The pirates chase their parrot.",
    "dock": "The next pirate ship comes to {room}.",
}
_ENDINGS = {
    "won": "The crew wins!",
    "lost": "The pirates win.",
    "unfinished": "Nobody has won yet.",
}


def story(setup: Setup, seed: int, idle: int | None = None) -> Iterator[str]:
    """The lines that tell one game."""
    events: list[Event] = []
    outcome = next(games(setup, seed, events.append, idle))
    for number, happenings in groupby(events, lambda event: event.round):
        yield f"Round {number}"
        yield from (f"  {_sentence(setup, event)}" for event in happenings)
    yield _ENDINGS[outcome.end]


def _sentence(setup: Setup, event: Event) -> str:
    def name(figure: Figure | None) -> str:
        if figure is None:
            return ""
        if figure.captain:
            return "Captain Custard"
        return f"Pirate {figure.number}" if figure.pirate else setup.crew[figure.number - 1].name

    room = "the bridge"
    if event.room != BRIDGE:
        room = f"{setup.ship.room(event.room).name} ({event.room})"
    return _SENTENCES[event.what].format(who=name(event.who), whom=name(event.whom), room=room)
