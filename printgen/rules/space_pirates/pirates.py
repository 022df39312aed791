"""The pirates' half of a round. They follow the printed order of business and decide with the printed deck."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from printgen.rules.space_pirates.book import Business
from printgen.rules.space_pirates.table import BRIDGE, HOME, Figure, Table, door

_Deed = Callable[[], None]


def pirates_turn(table: Table) -> None:
    """All choose before any acts. Then their ship rebuilds or sends one more."""
    for deed in [_decide(table, pirate) for pirate in table.pirates if pirate.room != HOME]:
        table.turns += 1
        deed()
    if not table.lost:
        _ships_step(table)


def _decide(table: Table, pirate: Figure) -> _Deed:
    for order in table.setup.book.orders:
        if deed := _BUSINESS[order.do](table, pirate):
            return deed
    return _wait(table, pirate)


def _fight(table: Table, pirate: Figure) -> _Deed | None:
    here = [one for one in table.crew if one.room == pirate.room and not one.asleep]
    if not here:
        return None
    least = min(one.shields + one.health for one in here)
    weakest = [one for one in here if one.shields + one.health == least]
    return partial(_attack, table, pirate, weakest[table.choose(len(weakest))])


def _go_home(table: Table, pirate: Figure) -> _Deed | None:
    if not pirate.carrying:
        return None
    if pirate.room in (BRIDGE, table.dock):
        return partial(_move, table, pirate, HOME if pirate.room == BRIDGE else BRIDGE)
    return _head_for(table, pirate, [table.dock])


def _take_cell(table: Table, pirate: Figure) -> _Deed | None:
    return partial(_grab, table, pirate) if _can_grab(table, pirate) else None


def _seek_cell(table: Table, pirate: Figure) -> _Deed | None:
    return _head_for(table, pirate, table.fitted + table.loose)


def _seek_carrier(table: Table, pirate: Figure) -> _Deed | None:
    return _head_for(table, pirate, [one.room for one in table.crew if one.carrying])


def _wait(table: Table, pirate: Figure) -> _Deed:
    return partial(table.note, "wait", pirate)


_BUSINESS: Mapping[Business, Callable[[Table, Figure], _Deed | None]] = {
    "fight": _fight,
    "go_home": _go_home,
    "take_cell": _take_cell,
    "seek_cell": _seek_cell,
    "seek_carrier": _seek_carrier,
    "wait": _wait,
}


def _head_for(table: Table, pirate: Figure, rooms: Iterable[int]) -> _Deed | None:
    if not (goals := tuple(sorted(set(rooms)))):
        return None
    ways = [table.dock] if pirate.room == BRIDGE else table.routes.towards(pirate.room, goals)
    return partial(_move, table, pirate, ways[table.choose(len(ways))]) if ways else None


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


def _grab(table: Table, pirate: Figure) -> None:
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
    at_home = [pirate for pirate in table.pirates if pirate.room == HOME]
    if not table.bridge_whole:
        table.bridge += 1
        table.note("rebuild")
    elif ready := next((pirate for pirate in at_home if not pirate.asleep), None):
        ready.room = BRIDGE
        table.note("board", ready)
    for pirate in at_home:
        pirate.asleep = False
