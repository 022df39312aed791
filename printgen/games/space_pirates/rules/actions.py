"""What an astronaut may do with a turn. Taking a cell is on `GameState`, since pirates do it too."""

from printgen.games.space_pirates.rules.ship import CONSOLES, Kind
from printgen.games.space_pirates.rules.state import BRIDGE, Figure, GameState


def step(state: GameState, astronaut: Figure, room: int) -> None:
    astronaut.room = room
    state.note("step", astronaut, room=room)


def mend(state: GameState, astronaut: Figure, broken: tuple[int, int]) -> None:
    state.broken_doors.remove(broken)
    state.note("mend", astronaut)


def fit(state: GameState, astronaut: Figure) -> None:
    astronaut.carrying = False
    state.fitted.append(astronaut.room)
    state.note("fit", astronaut, room=astronaut.room)


def attack(state: GameState, astronaut: Figure, pirate: Figure) -> None:
    if state.roll(astronaut) <= state.draw().roll:
        state.note("miss", astronaut, pirate)
    elif state.hit(pirate):
        state.note("beat_pirate", astronaut, pirate)
        state.send_home(pirate)
    else:
        state.note("hit", astronaut, pirate)


def sleep(state: GameState, astronaut: Figure) -> None:
    """A sleeper whose health is full gets up in time to play. Any other misses the turn, and heals."""
    if astronaut.health == state.numbers.health:
        astronaut.asleep = False
        state.note("wake", astronaut)
    else:
        state.note("sleep", astronaut)
        _heal(state, astronaut, state.numbers.stasis_healing)


def can_work(state: GameState, room: int) -> bool:
    return room in state.fitted and (room not in state.worked or state.setup.variants.shared_consoles)


def patients(state: GameState, astronaut: Figure) -> list[Figure]:
    """Those whom the Shields or Medical console in this room could help."""
    here, variants = astronaut.room, state.setup.variants
    if state.kinds[here] == "shields":
        full, needs_friend = state.numbers.shields, variants.shields_need_friend
        needy = [one for one in state.crew if one.room == here and one.shields < full]
    else:
        full, needs_friend = state.numbers.health, variants.medical_needs_friend
        needy = [one for one in state.crew if one.room == here and one.health < full]
    return [one for one in needy if one is not astronaut] if needs_friend else needy


def work(state: GameState, astronaut: Figure, patient: Figure | None = None, boost: Kind = "weapons") -> None:
    """Shields and Medical need a `patient`. `boost` counts only when Power boosts just one console."""
    kind = state.kinds[astronaut.room]
    state.worked.append(astronaut.room)
    strength = 2 if kind in state.boosted else 1
    state.note("work", astronaut, room=astronaut.room)
    if kind == "power":
        state.boosted += (boost,) if state.setup.variants.power_boosts_one else CONSOLES
        state.booster = astronaut
    elif patient and kind == "shields":
        patient.shields = min(patient.shields + strength, state.numbers.shields)
    elif patient:
        _heal(state, patient, strength)
    elif passes := state.check(astronaut) + (strength == 2 and state.check(state.booster)):
        (fire if kind == "weapons" else shake)(state, passes)


def _heal(state: GameState, astronaut: Figure, health: int) -> None:
    astronaut.health = min(astronaut.health + health, state.numbers.health)


def shake(state: GameState, sections: int) -> None:
    state.bridge = 0 if state.setup.variants.shake_breaks_bridge else max(state.bridge - sections, 0)
    state.note("shake")


def fire(state: GameState, damage: int) -> None:
    """Damage that is left over doesn't carry to the next ship."""
    state.ship_points -= damage
    state.note("ship_hit" if state.ship_points > 0 else "ship_destroyed")
    if state.ship_points > 0:
        return
    state.ships_left -= 1
    for pirate in state.pirates:
        if pirate.room == BRIDGE:
            state.send_home(pirate)
    if state.ships_left:
        _dock_next_ship(state)
    else:
        state.end = "won"  # with the cell in this console, at least


def _dock_next_ship(state: GameState) -> None:
    dock = None
    while dock is None:
        dock = state.draw().airlock
    state.dock, state.bridge = dock, 0
    state.ship_points = state.numbers.ship_shields + state.numbers.ship_hull
    state.note("dock", room=dock)
