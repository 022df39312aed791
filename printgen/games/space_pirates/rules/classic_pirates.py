"""The pirates' half of a classic round, by their printed order of business and decision cards."""

from collections.abc import Callable
from typing import Any

from printgen.games.space_pirates.rules import actions
from printgen.games.space_pirates.rules.routes import BRIDGE
from printgen.games.space_pirates.rules.setup import door
from printgen.games.space_pirates.rules.state import HOME, Figure, GameState

_Plan = tuple[Callable[[GameState, Figure, Any], None], Figure, object]
"""A deed, the pirate who is to do it, and the astronaut or room that it is aimed at."""


def pirates_turn(state: GameState) -> None:
    """Every pirate chooses, and then each acts. Last, their ship rebuilds or sends one more."""
    weakest = _weakest(state)
    plans = [_decide(state, pirate, weakest) for pirate in state.pirates if pirate.room != HOME]
    state.turns += len(plans)
    for deed, pirate, aim in plans:
        deed(state, pirate, aim)
    if state.end == "unfinished":
        _ships_step(state)


def _decide(state: GameState, pirate: Figure, weakest: dict[int, list[Figure]]) -> _Plan:
    """The first order of business that the pirate can follow."""
    here = pirate.room
    for order in state.orders:
        if order == "fight":
            if here in weakest and pirate.number > state.numbers.sneaks:
                return _attack, pirate, state.choose(weakest[here])
        elif order == "go_home":
            if pirate.carrying:
                return _move, pirate, state.choose(_ways_home(state, here))
        elif order == "take_cell":
            if _can_grab(state, pirate):
                return _grab, pirate, here
        elif order == "wait":
            break
        else:
            cells = state.fitted + state.loose if order == "seek_cell" else _carriers(state)
            if ways := _ways_to(state, here, cells):
                return _move, pirate, state.choose(ways)
    return _wait, pirate, here


def _weakest(state: GameState) -> dict[int, list[Figure]]:
    """For each room with astronauts awake in it, those who have the fewest shields and health."""
    weakest: dict[int, list[Figure]] = {}
    least: dict[int, int] = {}
    for one in state.crew:
        if not one.asleep:
            room, points = one.room, one.shields + one.health
            if room not in least or points < least[room]:
                weakest[room], least[room] = [one], points
            elif points == least[room]:
                weakest[room].append(one)
    return weakest


def _carriers(state: GameState) -> list[int]:
    return [one.room for one in state.crew if one.carrying]


def _ways_home(state: GameState, room: int) -> list[int]:
    if room == BRIDGE:
        return [HOME]
    return [BRIDGE] if room == state.dock else state.routes.towards(room, state.dock)


def _ways_to(state: GameState, room: int, goals: list[int]) -> list[int]:
    if not goals:
        return []
    return [state.dock] if room == BRIDGE else state.routes.towards(room, frozenset(goals))


def _wait(state: GameState, pirate: Figure, _room: int) -> None:
    state.note("wait", pirate)


def _move(state: GameState, pirate: Figure, room: int) -> None:
    if BRIDGE in (pirate.room, room) and not state.bridge_whole:
        state.note("wait", pirate)
    elif room == HOME:
        state.send_home(pirate)
    elif (between := door(pirate.room, room)) in state.open_doors:
        pirate.room = room
        state.note("step", pirate, room=room)
    elif state.draw().breaks_door:
        state.open_doors.add(between)
        state.note("break_door", pirate, room=room)
    else:
        state.note("door_holds", pirate, room=room)


def _can_grab(state: GameState, pirate: Figure) -> bool:
    return not pirate.carrying and (pirate.room in state.fitted or pirate.room in state.loose)


def _grab(state: GameState, pirate: Figure, _room: int) -> None:
    if _can_grab(state, pirate):
        state.take_cell(pirate)
    else:
        state.note("too_late", pirate)


def _attack(state: GameState, pirate: Figure, astronaut: Figure) -> None:
    if astronaut.asleep:
        state.note("too_late", pirate)
    elif state.draw().roll <= state.roll(astronaut):
        state.note("miss", pirate, astronaut)
    else:
        state.note("hit", pirate, astronaut)
        actions.hurt(state, astronaut)


def _ships_step(state: GameState) -> None:
    state.turns += 1
    can_send = state.bridge_whole
    if not can_send:
        actions.rebuild(state)
    for pirate in state.pirates:
        if pirate.asleep:
            pirate.asleep = False
        elif can_send and pirate.room == HOME:
            pirate.room, can_send = BRIDGE, False
            state.note("board", pirate)
