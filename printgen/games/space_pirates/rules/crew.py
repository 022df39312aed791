"""How the simulated crew plays: like sensible children, who share out jobs and sometimes waste a move."""

from collections.abc import Iterator
from typing import Final, Literal

from printgen.games.space_pirates.rules import actions
from printgen.games.space_pirates.rules.state import BRIDGE, Figure, GameState

WASTED_TURNS: Final = 0.1

_Task = Literal["shoot", "arm", "boost", "shake", "fetch", "fight"]
"""To arm is to fetch a cell for Weapons."""
_Job = tuple[_Task, int]


def crew_turn(state: GameState) -> None:
    state.worked, state.boosted = [], ()
    for astronaut in state.crew:
        if astronaut.asleep:
            actions.sleep(state, astronaut)
    jobs = _share_jobs(state)
    for astronaut in _power_first(state):
        state.turns += 1
        if astronaut.asleep or astronaut.idle:
            astronaut.miss_turn()
            continue
        astronaut.wait = 0
        if state.random() < WASTED_TURNS or not _act(state, astronaut, jobs.get(astronaut)):
            state.note("idle", astronaut)
        elif state.end == "won":
            return


def _power_first(state: GameState) -> list[Figure]:
    """Power helps only those who go after it."""
    for astronaut in state.crew:
        if state.kinds[astronaut.room] == "power":
            return [astronaut, *(other for other in state.crew if other is not astronaut)]
    return state.crew


def _share_jobs(state: GameState) -> dict[Figure, _Job]:
    """Each job, most urgent first, goes to the nearest astronaut who is free."""
    free, carried = [], False
    for one in state.crew:
        carried = carried or one.carrying
        if not one.asleep and not one.idle and not (one.carrying and _empty_consoles(state)):
            free.append(one)
    jobs: dict[Figure, _Job] = {}
    steps_to = state.routes.steps_to
    for job in _jobs(state, free, carried) if free else ():
        steps, nearest = steps_to(job[1]), free[0]
        fewest = steps[nearest.room]
        for one in free:
            if steps[one.room] < fewest:
                nearest, fewest = one, steps[one.room]
        jobs[nearest] = job
        free.remove(nearest)
        if not free:
            break
    return jobs


def _jobs(state: GameState, free: list[Figure], carried: bool) -> Iterator[_Job]:
    armed, powered = False, {}
    for room in state.fitted:
        powered[state.kinds[room]] = room
        if state.kinds[room] == "weapons":
            armed = True
            yield "shoot", room
    if not armed and not carried and (cells := state.loose + state.fitted):
        yield "arm", _nearest_cell(state, free, cells)
    for pirate in state.pirates:
        if pirate.carrying and pirate.room > BRIDGE:
            yield "fight", pirate.room
    if armed and "power" in powered:
        yield "boost", powered["power"]
    yield from [("fight", pirate.room) for pirate in state.pirates if pirate.room > BRIDGE and not pirate.carrying]
    if state.loose and not carried and _empty_consoles(state):
        yield "fetch", state.loose[0]
    if "pilot" in powered:
        yield "shake", powered["pilot"]


def _nearest_cell(state: GameState, free: list[Figure], cells: list[int]) -> int:
    return min((state.routes.steps_to(cell)[one.room], cell) for cell in cells for one in free)[1]


def _empty_consoles(state: GameState) -> list[int]:
    """While no Weapons console has a cell, no other console matters."""
    empty = [room for room in state.consoles if room not in state.fitted]
    for room in state.fitted:
        if state.kinds[room] == "weapons":
            return empty
    return [room for room in empty if state.kinds[room] == "weapons"]


def _act(state: GameState, astronaut: Figure, job: _Job | None) -> bool:
    """Whether there was anything worth doing."""
    if astronaut.carrying and (empty := _empty_consoles(state)):
        return _deliver(state, astronaut, empty)
    if job is None:
        return _fight(state, astronaut) or _patch_up(state, astronaut) or _spare_time(state, astronaut)
    task, room = job
    if room == astronaut.room:
        return _do_job(state, astronaut, task) or _fight(state, astronaut) or _patch_up(state, astronaut)
    if task in ("shoot", "arm"):
        # Beaten pirates come back, and so do hurt friends: whoever stopped for them all would never reach Weapons.
        return _fight(state, astronaut, thieves_only=True) or _walk(state, astronaut, room)
    return _fight(state, astronaut) or _patch_up(state, astronaut) or _walk(state, astronaut, room)


def _deliver(state: GameState, astronaut: Figure, consoles: list[int]) -> bool:
    if astronaut.room not in consoles:
        return _walk(state, astronaut, state.routes.nearest(astronaut.room, consoles))
    actions.fit(state, astronaut)
    return True


def _do_job(state: GameState, astronaut: Figure, task: _Task) -> bool:
    here = astronaut.room
    if task in ("shoot", "boost", "shake") and actions.can_work(state, here):
        actions.work(state, astronaut)
    elif task in ("arm", "fetch") and not astronaut.carrying and here in state.loose + state.fitted:
        state.take_cell(astronaut)
    else:
        return False
    return True


def _fight(state: GameState, astronaut: Figure, thieves_only: bool = False) -> bool:
    """Attacks a pirate in the room: one with a cell first, and then the weakest."""
    target, here = None, astronaut.room
    for pirate in state.pirates:
        if pirate.room == here and (pirate.carrying or not thieves_only):
            target = pirate if target is None or _better_target(pirate, target) else target
    if target is not None:
        actions.attack(state, astronaut, target)
    return target is not None


def _better_target(pirate: Figure, other: Figure) -> bool:
    if pirate.carrying != other.carrying:
        return pirate.carrying
    return pirate.health + pirate.shields < other.health + other.shields


def _patch_up(state: GameState, astronaut: Figure) -> bool:
    if state.kinds[astronaut.room] not in ("medical", "shields") or not actions.can_work(state, astronaut.room):
        return False
    if needy := actions.patients(state, astronaut):
        actions.work(state, astronaut, min(needy, key=lambda one: one.health + one.shields))
    return bool(needy)


def _spare_time(state: GameState, astronaut: Figure) -> bool:
    here = astronaut.room
    hurt = {"medical": astronaut.health < state.numbers.health, "shields": astronaut.shields < state.numbers.shields}
    if cures := [room for room in state.fitted if hurt.get(state.kinds[room]) and room != here]:
        return _walk(state, astronaut, state.routes.nearest(here, cures))
    if state.setup.variants.shared_consoles and (guns := [r for r in state.fitted if state.kinds[r] == "weapons"]):
        return _walk(state, astronaut, guns[0]) or _do_job(state, astronaut, "shoot")
    if broken := [door for door in state.broken_doors if here in door]:
        actions.mend(state, astronaut, min(broken))
        return True
    return _walk(state, astronaut, state.dock)


def _walk(state: GameState, astronaut: Figure, goal: int) -> bool:
    if not (ways := state.routes.towards(astronaut.room, goal)):
        return False
    actions.step(state, astronaut, ways[0] if len(ways) == 1 else ways[int(state.random() * len(ways))])
    return True
