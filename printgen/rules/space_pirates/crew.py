"""How the simulated crew plays: like sensible children, who share out jobs and sometimes waste a move."""

from collections.abc import Iterator
from typing import Final, Literal

from printgen.rules.space_pirates import actions
from printgen.rules.space_pirates.table import BRIDGE, Figure, Table

WASTED_TURNS: Final = 0.1

_Task = Literal["shoot", "arm", "boost", "shake", "fetch", "fight"]
"""To arm is to fetch a cell for Weapons."""
_Job = tuple[_Task, int]


def crew_turn(table: Table) -> None:
    table.worked, table.boosted = [], ()
    jobs = _share_jobs(table)
    for astronaut in _power_first(table):
        table.turns += 1
        if astronaut.asleep:
            actions.sleep(table, astronaut)
        elif table.random() < WASTED_TURNS or not _act(table, astronaut, jobs.get(astronaut)):
            table.note("idle", astronaut)
        elif table.end == "won":
            return


def _power_first(table: Table) -> list[Figure]:
    """Power helps only those who go after it."""
    for astronaut in table.crew:
        if table.kinds[astronaut.room] == "power":
            order = [astronaut, *table.crew]
            del order[astronaut.number]
            return order
    return table.crew


def _share_jobs(table: Table) -> dict[Figure, _Job]:
    """Each job, most urgent first, goes to the nearest astronaut who is free."""
    free, carried = [], False
    for one in table.crew:
        carried = carried or one.carrying
        if not one.asleep and not (one.carrying and _empty_consoles(table)):
            free.append(one)
    jobs: dict[Figure, _Job] = {}
    steps_to = table.routes.steps_to
    for job in _jobs(table, free, carried) if free else ():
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


def _jobs(table: Table, free: list[Figure], carried: bool) -> Iterator[_Job]:
    armed, powered = False, {}
    for room in table.fitted:
        powered[table.kinds[room]] = room
        if table.kinds[room] == "weapons":
            armed = True
            yield "shoot", room
    if not armed and not carried and (cells := table.loose + table.fitted):
        yield "arm", _nearest_cell(table, free, cells)
    for pirate in table.pirates:
        if pirate.carrying and pirate.room > BRIDGE:
            yield "fight", pirate.room
    if armed and "power" in powered:
        yield "boost", powered["power"]
    yield from [("fight", pirate.room) for pirate in table.pirates if pirate.room > BRIDGE and not pirate.carrying]
    if table.loose and not carried and _empty_consoles(table):
        yield "fetch", table.loose[0]
    if "pilot" in powered:
        yield "shake", powered["pilot"]


def _nearest_cell(table: Table, free: list[Figure], cells: list[int]) -> int:
    return min((table.routes.steps_to(cell)[one.room], cell) for cell in cells for one in free)[1]


def _empty_consoles(table: Table) -> list[int]:
    """While no Weapons console has a cell, no other console matters."""
    empty = [room for room in table.consoles if room not in table.fitted]
    for room in table.fitted:
        if table.kinds[room] == "weapons":
            return empty
    return [room for room in empty if table.kinds[room] == "weapons"]


def _act(table: Table, astronaut: Figure, job: _Job | None) -> bool:
    """Whether there was anything worth doing."""
    if astronaut.carrying and (empty := _empty_consoles(table)):
        return _deliver(table, astronaut, empty)
    if job is None:
        return _fight(table, astronaut) or _patch_up(table, astronaut) or _spare_time(table, astronaut)
    task, room = job
    if room == astronaut.room:
        return _do_job(table, astronaut, task) or _fight(table, astronaut) or _patch_up(table, astronaut)
    if task in ("shoot", "arm"):
        # Beaten pirates come back, and so do hurt friends: whoever stopped for them all would never reach Weapons.
        return _fight(table, astronaut, thieves_only=True) or _walk(table, astronaut, room)
    return _fight(table, astronaut) or _patch_up(table, astronaut) or _walk(table, astronaut, room)


def _deliver(table: Table, astronaut: Figure, consoles: list[int]) -> bool:
    if astronaut.room not in consoles:
        return _walk(table, astronaut, table.routes.nearest(astronaut.room, consoles))
    actions.fit(table, astronaut)
    return True


def _do_job(table: Table, astronaut: Figure, task: _Task) -> bool:
    here = astronaut.room
    if task in ("shoot", "boost", "shake") and actions.can_work(table, here):
        actions.work(table, astronaut)
    elif task in ("arm", "fetch") and not astronaut.carrying and here in table.loose + table.fitted:
        table.take_cell(astronaut)
    else:
        return False
    return True


def _fight(table: Table, astronaut: Figure, thieves_only: bool = False) -> bool:
    """Attacks a pirate in the room: one with a cell first, and then the weakest."""
    target, here = None, astronaut.room
    for pirate in table.pirates:
        if pirate.room == here and (pirate.carrying or not thieves_only):
            target = pirate if target is None or _better_target(pirate, target) else target
    if target is not None:
        actions.attack(table, astronaut, target)
    return target is not None


def _better_target(pirate: Figure, other: Figure) -> bool:
    if pirate.carrying != other.carrying:
        return pirate.carrying
    return pirate.health + pirate.shields < other.health + other.shields


def _patch_up(table: Table, astronaut: Figure) -> bool:
    if table.kinds[astronaut.room] not in ("medical", "shields") or not actions.can_work(table, astronaut.room):
        return False
    if needy := actions.patients(table, astronaut):
        actions.work(table, astronaut, min(needy, key=lambda one: one.health + one.shields))
    return bool(needy)


def _spare_time(table: Table, astronaut: Figure) -> bool:
    here = astronaut.room
    hurt = {"medical": astronaut.health < table.numbers.health, "shields": astronaut.shields < table.numbers.shields}
    if cures := [room for room in table.fitted if hurt.get(table.kinds[room]) and room != here]:
        return _walk(table, astronaut, table.routes.nearest(here, cures))
    if table.setup.variants.shared_consoles and (guns := [r for r in table.fitted if table.kinds[r] == "weapons"]):
        return _walk(table, astronaut, guns[0]) or _do_job(table, astronaut, "shoot")
    if broken := [door for door in table.broken_doors if here in door]:
        actions.mend(table, astronaut, min(broken))
        return True
    return _walk(table, astronaut, table.dock)


def _walk(table: Table, astronaut: Figure, goal: int) -> bool:
    if not (ways := table.routes.towards(astronaut.room, goal)):
        return False
    actions.step(table, astronaut, ways[0] if len(ways) == 1 else ways[int(table.random() * len(ways))])
    return True
