"""The pirates' half of a round. They follow the printed order of business and decide with the printed deck."""

from collections.abc import Callable
from typing import Any

from printgen.rules.space_pirates.table import BRIDGE, HOME, Figure, Table, door

_Plan = tuple[Callable[[Table, Figure, Any], None], Figure, object]
"""A deed, the pirate who is to do it, and the astronaut or room that it is aimed at."""


def pirates_turn(table: Table) -> None:
    """All choose before any acts. Then their ship rebuilds or sends one more."""
    weakest = _weakest(table)
    plans = [_decide(table, pirate, weakest) for pirate in table.pirates if pirate.room != HOME]
    table.turns += len(plans)
    for deed, pirate, aim in plans:
        deed(table, pirate, aim)
    if table.end == "unfinished":
        _ships_step(table)


def _decide(table: Table, pirate: Figure, weakest: dict[int, list[Figure]]) -> _Plan:
    """The first order of business that the pirate can follow."""
    here = pirate.room
    for order in table.orders:
        if order == "fight":
            if here in weakest:
                return _attack, pirate, table.choose(weakest[here])
        elif order == "go_home":
            if pirate.carrying:
                return _move, pirate, table.choose(_ways_home(table, here))
        elif order == "take_cell":
            if _can_grab(table, pirate):
                return _grab, pirate, here
        elif order == "wait":
            break
        else:
            cells = table.fitted + table.loose if order == "seek_cell" else _carriers(table)
            if ways := _ways_to(table, here, cells):
                return _move, pirate, table.choose(ways)
    return _wait, pirate, here


def _weakest(table: Table) -> dict[int, list[Figure]]:
    """For each room with astronauts awake in it, those who have the fewest shields and health."""
    weakest: dict[int, list[Figure]] = {}
    least: dict[int, int] = {}
    for one in table.crew:
        if not one.asleep:
            room, points = one.room, one.shields + one.health
            if room not in least or points < least[room]:
                weakest[room], least[room] = [one], points
            elif points == least[room]:
                weakest[room].append(one)
    return weakest


def _carriers(table: Table) -> list[int]:
    return [one.room for one in table.crew if one.carrying]


def _ways_home(table: Table, room: int) -> list[int]:
    if room == BRIDGE:
        return [HOME]
    return [BRIDGE] if room == table.dock else table.routes.towards(room, table.dock)


def _ways_to(table: Table, room: int, goals: list[int]) -> list[int]:
    if not goals:
        return []
    return [table.dock] if room == BRIDGE else table.routes.towards(room, frozenset(goals))


def _wait(table: Table, pirate: Figure, _room: int) -> None:
    table.note("wait", pirate)


def _move(table: Table, pirate: Figure, room: int) -> None:
    if BRIDGE in (pirate.room, room) and not table.bridge_whole:
        table.note("wait", pirate)
    elif room == HOME:
        table.send_home(pirate)
    elif (between := door(pirate.room, room)) in table.broken_doors:
        pirate.room = room
        table.note("step", pirate, room=room)
    elif table.draw().breaks_door:
        table.broken_doors.add(between)
        table.note("break_door", pirate, room=room)
    else:
        table.note("door_holds", pirate, room=room)


def _can_grab(table: Table, pirate: Figure) -> bool:
    return not pirate.carrying and (pirate.room in table.fitted or pirate.room in table.loose)


def _grab(table: Table, pirate: Figure, _room: int) -> None:
    if _can_grab(table, pirate):
        table.take_cell(pirate)
    else:
        table.note("too_late", pirate)


def _attack(table: Table, pirate: Figure, astronaut: Figure) -> None:
    if astronaut.asleep:
        table.note("too_late", pirate)
    elif table.draw().roll <= table.roll():
        table.note("miss", pirate, astronaut)
    elif table.hit(astronaut):
        astronaut.room, astronaut.asleep = table.setup.start_room, True
        table.note("beat_astronaut", pirate, astronaut)
    else:
        table.note("hit", pirate, astronaut)


def _ships_step(table: Table) -> None:
    table.turns += 1
    can_send = table.bridge_whole
    if not can_send:
        table.bridge += 1
        table.note("rebuild")
    for pirate in table.pirates:
        if pirate.asleep:
            pirate.asleep = False
        elif can_send and pirate.room == HOME:
            pirate.room, can_send = BRIDGE, False
            table.note("board", pirate)
