"""What an astronaut may do with a turn. Taking a cell is on `Table`, since pirates do it too."""

from printgen.rules.space_pirates.ship import CONSOLES, Kind
from printgen.rules.space_pirates.table import BRIDGE, Figure, Table


def step(table: Table, astronaut: Figure, room: int) -> None:
    astronaut.room = room
    table.note("step", astronaut, room=room)


def mend(table: Table, astronaut: Figure, broken: tuple[int, int]) -> None:
    table.broken_doors.remove(broken)
    table.note("mend", astronaut)


def fit(table: Table, astronaut: Figure) -> None:
    astronaut.carrying = False
    table.fitted.append(astronaut.room)
    table.note("fit", astronaut, room=astronaut.room)


def attack(table: Table, astronaut: Figure, pirate: Figure) -> None:
    if table.roll() <= table.draw().roll:
        table.note("miss", astronaut, pirate)
    elif table.hit(pirate):
        table.note("beat_pirate", astronaut, pirate)
        table.send_home(pirate)
    else:
        table.note("hit", astronaut, pirate)


def sleep(table: Table, astronaut: Figure) -> None:
    table.note("sleep", astronaut)
    _heal(table, astronaut, table.numbers.stasis_healing)


def can_work(table: Table, room: int) -> bool:
    return room in table.fitted and (room not in table.worked or table.setup.variants.shared_consoles)


def patients(table: Table, astronaut: Figure) -> list[Figure]:
    """Those whom the Shields or Medical console in this room could help."""
    here, variants = astronaut.room, table.setup.variants
    if table.kinds[here] == "shields":
        full, needs_friend = table.numbers.shields, variants.shields_need_friend
        needy = [one for one in table.crew if one.room == here and one.shields < full]
    else:
        full, needs_friend = table.numbers.health, variants.medical_needs_friend
        needy = [one for one in table.crew if one.room == here and one.health < full]
    return [one for one in needy if one is not astronaut] if needs_friend else needy


def work(table: Table, astronaut: Figure, patient: Figure | None = None, boost: Kind = "weapons") -> None:
    """Shields and Medical need a `patient`. `boost` counts only when Power boosts just one console."""
    kind = table.kinds[astronaut.room]
    table.worked.append(astronaut.room)
    strength = 2 if kind in table.boosted else 1
    table.note("work", astronaut, room=astronaut.room)
    if kind == "power":
        table.boosted += (boost,) if table.setup.variants.power_boosts_one else CONSOLES
    elif patient and kind == "shields":
        patient.shields = min(patient.shields + strength, table.numbers.shields)
    elif patient:
        _heal(table, patient, strength)
    elif passes := table.check() + (strength == 2 and table.check()):
        (_fire if kind == "weapons" else _shake)(table, passes)


def _heal(table: Table, astronaut: Figure, health: int) -> None:
    astronaut.health += health
    if astronaut.health >= (full := table.numbers.health):
        astronaut.health = full
        if astronaut.asleep:
            astronaut.asleep = False
            table.note("wake", astronaut)


def _shake(table: Table, sections: int) -> None:
    table.bridge = 0 if table.setup.variants.shake_breaks_bridge else max(table.bridge - sections, 0)
    table.note("shake")


def _fire(table: Table, damage: int) -> None:
    """Damage that is left over doesn't carry to the next ship."""
    table.ship_points -= damage
    table.note("ship_hit" if table.ship_points > 0 else "ship_destroyed")
    if table.ship_points > 0:
        return
    table.ships_left -= 1
    for pirate in table.pirates:
        if pirate.room == BRIDGE:
            table.send_home(pirate)
    if table.ships_left:
        _dock_next_ship(table)
    else:
        table.end = "won"  # with the cell in this console, at least


def _dock_next_ship(table: Table) -> None:
    dock = None
    while dock is None:
        dock = table.draw().airlock
    table.dock, table.bridge = dock, 0
    table.ship_points = table.numbers.ship_shields + table.numbers.ship_hull
    table.note("dock", room=dock)
