"""What astronauts and the pirate ship do, alike in every game."""

from printgen.games.space_pirates.rules.routes import BRIDGE
from printgen.games.space_pirates.rules.ship import CONSOLES, Kind
from printgen.games.space_pirates.rules.state import Figure, GameState


def step(state: GameState, astronaut: Figure, room: int) -> None:
    """Moves an astronaut, for whom every door opens."""
    astronaut.room = room
    state.note("step", astronaut, room=room)


def mend(state: GameState, astronaut: Figure, broken: tuple[int, int]) -> None:
    """Puts a broken door back."""
    state.open_doors.remove(broken)
    state.note("mend", astronaut)


def fit(state: GameState, astronaut: Figure) -> None:
    """Puts a cell into the console of the astronaut's room."""
    astronaut.carrying = False
    state.fitted.append(astronaut.room)
    state.note("fit", astronaut, room=astronaut.room)


def attack(state: GameState, astronaut: Figure, pirate: Figure) -> None:
    """A classic attack, which must beat the roll on a decision card."""
    if state.roll(astronaut) > state.draw().roll:
        hit_pirate(state, astronaut, pirate)
    else:
        state.note("miss", astronaut, pirate)


def hit_pirate(state: GameState, astronaut: Figure, pirate: Figure) -> None:
    """Lands a hit. The last one sends the pirate home without their cell."""
    if state.hit(pirate):
        state.note("beat_pirate", astronaut, pirate)
        state.send_home(pirate)
    else:
        state.note("hit", astronaut, pirate)


def hurt(state: GameState, astronaut: Figure) -> None:
    """Lands a hit on an astronaut. The last sends them to Medical, asleep if there is stasis."""
    if not state.hit(astronaut):
        return
    astronaut.room = state.setup.start_room
    state.note("beaten", astronaut)
    if state.setup.is_classic or "stasis" in state.rules:
        astronaut.asleep = True
    else:
        astronaut.health = state.numbers.health


def sleep(state: GameState, astronaut: Figure) -> None:
    """A sleeper whose health is full gets up in time to play. Any other heals instead."""
    if astronaut.health == state.numbers.health:
        astronaut.asleep = False
        state.note("wake", astronaut)
    else:
        state.note("sleep", astronaut)
        heal(state, astronaut, state.numbers.stasis_healing)


def heal(state: GameState, astronaut: Figure, health: int) -> None:
    """Gives health back, as far as full."""
    astronaut.health = min(astronaut.health + health, state.numbers.health)


def tuck_in(state: GameState, astronaut: Figure) -> None:
    """Saves the kitten of an astronaut who has brought one to Medical."""
    if astronaut.has_kitten and astronaut.room == state.setup.start_room:
        astronaut.has_kitten = False
        state.note("tuck_in", astronaut)
        advance(state)


def advance(state: GameState) -> None:
    """Counts a kitten saved, or a check made before lift-off."""
    state.ship_points -= 1
    if not state.ship_points:
        state.end = "won"


def can_work(state: GameState, room: int) -> bool:
    """Whether a classic console has its cell, and is still free this round."""
    is_free = room not in state.worked or state.setup.variants.shared_consoles
    return room in state.fitted and is_free


def patients(state: GameState, astronaut: Figure) -> list[Figure]:
    """Those whom the classic Shields or Medical console in this room could help."""
    variants = state.setup.variants
    here = [one for one in state.crew if one.room == astronaut.room]
    if state.kinds[astronaut.room] == "shields":
        needs_friend = variants.shields_need_friend
        needy = [one for one in here if one.shields < state.numbers.shields]
    else:
        needs_friend = variants.medical_needs_friend
        needy = [one for one in here if one.health < state.numbers.health]
    return [one for one in needy if one is not astronaut] if needs_friend else needy


def work(
    state: GameState,
    astronaut: Figure,
    patient: Figure | None = None,
    boost: Kind = "weapons",
) -> None:
    """Works a classic console. Shields and Medical need a `patient`, and weak Power a `boost`."""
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
        heal(state, patient, strength)
    elif passes := state.check(astronaut) + (strength == 2 and state.check(state.booster)):
        (fire if kind == "weapons" else shake)(state, passes)


def shake(state: GameState, sections: int) -> None:
    """Breaks sections off the docking bridge."""
    if state.setup.variants.shake_breaks_bridge:
        sections = state.bridge
    state.bridge = max(state.bridge - sections, 0)
    state.note("shake")


def rebuild(state: GameState) -> None:
    """The pirates put one section of their bridge back."""
    state.bridge += 1
    state.note("rebuild")


def fire(state: GameState, damage: int) -> None:
    """Hits the pirate ship. Damage that is left over doesn't carry to the next one."""
    state.ship_points -= damage
    state.note("ship_hit" if state.ship_points > 0 else "ship_destroyed")
    if state.ship_points > 0:
        return
    state.ships_left -= 1
    for pirate in state.pirates:
        if pirate.room == BRIDGE:
            state.send_home(pirate)
    if state.ships_left:
        state.dock, state.bridge, state.ship_points = _next_dock(state), 0, state.setup.targets
        state.note("dock", room=state.dock)
    else:
        state.end = "won"


def _next_dock(state: GameState) -> int:
    """The next ship's airlock, which a decision card picks, or else high or low."""
    if not state.setup.is_classic:
        return state.pick(list(state.setup.arrows))
    dock = None
    while dock is None:
        dock = state.draw().airlock
    return dock
