"""What each of the pirates' picture cards does."""

from collections.abc import Callable

from printgen.games.space_pirates.rules import actions
from printgen.games.space_pirates.rules.routes import BRIDGE
from printgen.games.space_pirates.rules.setup import door
from printgen.games.space_pirates.rules.state import HOME, Figure, GameState
from printgen.games.space_pirates.rules.voyage import CAPTAINS_STEPS, DARE_STEPS, Card, Deed


def obey(state: GameState, card: Card, astronaut: Figure) -> None:
    """Does what a card shows. `astronaut` turned it over."""
    state.turns += 1
    if card.deed == "grab":
        _grab(state, card.room)
    elif card.steps:
        _all_run(state, card.steps, through_doors=card.deed == "tiptoe")
    elif card.deed in _FOR_THE_PIRATES:
        _FOR_THE_PIRATES[card.deed](state)
    elif card.deed in _FOR_WHOEVER_TURNED_IT:
        _FOR_WHOEVER_TURNED_IT[card.deed](state, astronaut)
    else:  # an antic, which the children act out
        state.note(card.deed)


def _grab(state: GameState, room: int, pirate: Figure | None = None) -> None:
    """A waiting pirate pops up and takes the room's cell, unless the bridge needs mending."""
    if not state.bridge_whole:
        actions.rebuild(state)
        return
    pirate = pirate or _waiting(state)
    if pirate and room in state.fitted:
        pirate.room = room
        state.thieves.append(pirate)
        state.note("raid", pirate, room=room)
        state.take_cell(pirate)
    else:
        state.note("no_raid")


def _waiting(state: GameState) -> Figure | None:
    """The lowest-numbered pirate who is on their ship."""
    for pirate in state.pirates:
        if pirate.room == HOME:
            return pirate
    return None


def _all_run(state: GameState, steps: int, through_doors: bool = False) -> None:
    """The pirates aboard run one by one, from the nearest to their ship."""
    thieves = state.thieves[:]
    if len(thieves) > 1:
        state.turns += len(thieves) - 1
        to_go = state.setup.steps_out[state.dock]
        thieves.sort(key=lambda thief: to_go[thief.room])
    for thief in thieves:
        if state.end == "unfinished":
            _run(state, thief, steps, through_doors)


def _run(state: GameState, thief: Figure, steps: int, through_doors: bool = False) -> None:
    """Follows the arrows. Knocking down a door, or mending the bridge, ends the run."""
    arrows = state.setup.arrows[state.dock]
    for _ in range(steps):
        ahead = arrows[thief.room]
        doorway = door(thief.room, ahead)
        if doorway not in state.open_doors and not through_doors:
            state.open_doors.add(doorway)
            state.note("break_door", thief, room=ahead)
            return
        if ahead == BRIDGE:
            if state.bridge_whole:
                state.send_home(thief)
            else:
                actions.rebuild(state)
            return
        thief.room = ahead
        state.note("step", thief, room=ahead)


def _dare(state: GameState) -> None:
    """The crew guesses whether the pirates will run or hide, and high or low decides."""
    if state.is_high():
        _all_run(state, DARE_STEPS)
    else:
        state.note("hide")


def _pull(state: GameState) -> None:
    """The tractor beam pulls the ship a step closer. At the last step, the pirates win."""
    state.beam -= 1
    state.note("beam")
    if not state.beam:
        state.end = "lost"


def _captain(state: GameState) -> None:
    """She runs if she is aboard. If not, she grabs in the lowest-numbered room with a cell."""
    if state.captain.room == HOME:
        _grab(state, min(state.fitted, default=HOME), state.captain)
    else:
        _run(state, state.captain, CAPTAINS_STEPS)


def _patch(state: GameState) -> None:
    """The pirates uncover one of their ship's targets."""
    if state.setup.rulebook.goal == "targets":
        state.ship_points = min(state.ship_points + 1, state.setup.targets)
    state.note("patch")


def _ask(state: GameState) -> None:
    """High or low picks one of two rooms. A simulated crew names any two, so any is as likely."""
    _grab(state, state.pick(state.fitted) if state.fitted else HOME)


def _cut_power(state: GameState) -> None:
    state.boosted = ()
    state.note("power_cut")


def _switch(state: GameState) -> None:
    """The pirate ship flies to the other airlock, with its bridge as it is."""
    state.dock = next(dock for dock in state.setup.arrows if dock != state.dock)
    state.note("switch", room=state.dock)


def _ambush(state: GameState, astronaut: Figure) -> None:
    _grab(state, astronaut.room)


def _freeze(state: GameState, astronaut: Figure) -> None:
    """Sends an astronaut back to the start, with any kitten."""
    astronaut.room = state.setup.start_room
    state.note("freeze", astronaut, room=astronaut.room)
    actions.tuck_in(state, astronaut)


def _pie(state: GameState, astronaut: Figure) -> None:
    state.note("pie", astronaut)
    if not astronaut.asleep:
        actions.hurt(state, astronaut)


_FOR_THE_PIRATES: dict[Deed, Callable[[GameState], None]] = {
    "ask": _ask,
    "dare": _dare,
    "beam": _pull,
    "patch": _patch,
    "power_cut": _cut_power,
    "switch": _switch,
    "captain": _captain,
}
_FOR_WHOEVER_TURNED_IT: dict[Deed, Callable[[GameState, Figure], None]] = {
    "freeze": _freeze,
    "pie": _pie,
    "ambush": _ambush,
}
