"""How simulated children play by picture cards: thoughtfully, or in one of three lazy ways.

Each tactic says only where an astronaut heads. The rules decide what the roll there does.

A thoughtful child heads for the first of these. "In reach" is within one walk.

1. The goal, if it is in reach and one success would win.
2. The pirate in reach who is fewest arrows from the bridge. The Gunner goes only if that is three
   arrows or fewer. So does everybody once the beam has too few steps left: under one for three
   targets, or for each kitten or check.
3. Power, if it is off, in reach and has its cell, and four targets or more are left.
4. Shields, if it is in reach, has its cell and nobody has a shield; or Medical, if it is in reach
   and the child is on their last heart. The Gunner skips this step and the one before.
5. The goal: Weapons, the nearest kitten, Medical with a kitten, or the next check.

`stay` sits all game at Weapons or, for one child each, at Power or Pilot; the best seating counts.
`chase` heads for the nearest pirate, and for the goal only when none is aboard. `random` heads for
any room in reach.

Every crew takes the printed jobs, fights the weakest pirate in a room, and names any two rooms when
a card asks. A cell that is won back goes to the first empty one of Weapons, Power, Pilot, Shields
and the store, and a dark console takes one from the last full one.
"""

from collections.abc import Iterator, Sequence

from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.state import Figure, GameState
from printgen.games.space_pirates.rules.turns import lacks_cell

_NEARLY_OUT = 3  # arrows from the bridge
_WORTH_POWER = 4  # targets still to cover
_DONE_IN_A_PULL = {"targets": 3, "rescue": 1, "escape": 1}  # of the tractor beam, at a good pace


def thoughtful(state: GameState, astronaut: Figure) -> int:
    """Works at the goal, but leaves it for a pirate who is a danger, or to switch Power on."""
    goal = _goal(state, astronaut)
    steps = state.routes.steps_to(astronaut.room)
    to_do = state.ship_points + (state.ships_left - 1) * state.setup.targets
    if to_do == 1 and steps[goal] <= astronaut.walk:
        return goal
    if state.thieves and (room := _danger(state, astronaut, to_do)):
        return room
    if "power" in state.rules and not state.boosted and astronaut.job != "gunner":
        power = state.setup.room_of["power"]
        is_worth_it = to_do >= _WORTH_POWER and state.setup.rulebook.goal == "targets"
        if is_worth_it and steps[power] <= astronaut.walk and power in state.fitted:
            return power
    return _rest_room(state, astronaut) or goal


def _danger(state: GameState, astronaut: Figure, to_do: int) -> int | None:
    """The room of the pirate within reach who is nearest to their bridge, if worth a turn.

    A Gunner goes only after one who is nearly out, and so does everybody when time is short.
    """
    steps, to_go = state.routes.steps_to(astronaut.room), state.setup.steps_out[state.dock]
    rooms = [thief.room for thief in state.thieves if steps[thief.room] <= astronaut.walk]
    if not rooms:
        return None
    room = min(rooms, key=to_go.__getitem__)
    is_late = state.beam and to_do > state.beam * _DONE_IN_A_PULL[state.setup.rulebook.goal]
    is_busy = is_late or astronaut.job == "gunner"
    return None if is_busy and to_go[room] > _NEARLY_OUT else room


def _rest_room(state: GameState, astronaut: Figure) -> int | None:
    """Shields or Medical, if in reach and nobody has a shield, or this is the last heart."""
    if astronaut.job == "gunner":
        return None
    steps = state.routes.steps_to(astronaut.room)
    for room in state.setup.rest_rooms:
        if steps[room] > astronaut.walk or lacks_cell(state, room):
            continue
        if state.kinds[room] == "shields":
            is_needed = not any(one.shields for one in state.crew)
        else:
            is_needed = astronaut.health == 1 < state.numbers.health
        if is_needed:
            return room
    return None


def chase(state: GameState, astronaut: Figure) -> int:
    """Goes after the nearest pirate, and works at the goal only while none is aboard."""
    if state.thieves:
        return state.routes.nearest(astronaut.room, [thief.room for thief in state.thieves])
    return _goal(state, astronaut)


def wander(state: GameState, astronaut: Figure) -> int:
    """Goes to any room within a walk, or stays."""
    return state.pick(state.routes.within(astronaut.room, astronaut.walk))


def seatings(setup: Setup) -> Iterator[Sequence[int]]:
    """Each astronaut's room: Weapons, but for one at Power or Pilot or one at each."""
    weapons, crew = setup.room_of["weapons"], len(setup.crew)
    others = [setup.room_of[kind] for kind in ("power", "pilot") if kind in setup.consoles.values()]
    choices = {(), *((room,) for room in others), tuple(others)}
    gunners_last = sorted(
        range(crew),
        key=lambda child: setup.jobs[child : child + 1] == ("gunner",),
    )
    for away in sorted(choices):
        if len(away) < crew:
            seats = dict(zip(gunners_last, away, strict=False))
            yield [seats.get(child, weapons) for child in range(crew)]


def sit(seats: Sequence[int], _state: GameState, astronaut: Figure) -> int:
    """Goes to one console, and stays there."""
    return seats[astronaut.number - 1]


def _goal(state: GameState, astronaut: Figure) -> int:
    """Where the work is: Weapons, the nearest kitten or its bed, or the next check."""
    setup = state.setup
    if setup.rulebook.goal == "targets":
        return setup.room_of["weapons"]
    if setup.rulebook.goal == "escape":
        return state.errands[0]
    if astronaut.has_kitten or not state.errands:
        return setup.start_room
    return state.routes.nearest(astronaut.room, state.errands)
