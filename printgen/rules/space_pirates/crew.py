"""How the simulated crew plays: like sensible children, who share out jobs and sometimes waste a move."""

from collections.abc import Iterator
from typing import Final, Literal

from printgen.rules.space_pirates import actions
from printgen.rules.space_pirates.table import BRIDGE, Figure, Table

WASTED_TURNS: Final = 0.1

_Task = Literal["work", "fetch", "fight"]
_Job = tuple[_Task, int]


def crew_turn(table: Table) -> None:
    table.worked, table.boosted = [], ()
    jobs = _share_jobs(table)
    for astronaut in sorted(table.crew, key=lambda one: table.kinds[one.room] != "power"):
        if not table.ships_left or table.lost:
            return
        table.turns += 1
        if astronaut.asleep:
            actions.sleep(table, astronaut)
        elif table.dice.random() < WASTED_TURNS or not _act(table, astronaut, jobs.get(astronaut)):
            table.note("idle", astronaut)


def _share_jobs(table: Table) -> dict[Figure, _Job]:
    """Each job, most urgent first, goes to the nearest astronaut who is free."""
    free = [one for one in table.crew if not one.asleep and not (one.carrying and _empty_consoles(table))]
    jobs = {}
    for job in _jobs(table, free):
        if not free:
            break
        steps = table.routes.steps_to(job[1])
        nearest = min(free, key=lambda one: steps[one.room])
        free.remove(nearest)
        jobs[nearest] = job
    return jobs


def _jobs(table: Table, free: list[Figure]) -> Iterator[_Job]:
    powered = {table.kinds[room]: room for room in table.fitted}
    carried = any(one.carrying for one in table.crew)
    if "weapons" in powered:
        yield "work", powered["weapons"]
    elif not carried and (cells := table.loose + table.fitted):
        near = {cell: min((table.routes.steps_to(cell)[one.room] for one in free), default=0) for cell in cells}
        yield "fetch", min(near, key=near.__getitem__)
    aboard = [pirate for pirate in table.pirates if pirate.room > BRIDGE]
    yield from (("fight", pirate.room) for pirate in aboard if pirate.carrying)
    if "weapons" in powered and "power" in powered:
        yield "work", powered["power"]
    yield from (("fight", pirate.room) for pirate in aboard if not pirate.carrying)
    if table.loose and not carried and _empty_consoles(table):
        yield "fetch", table.loose[0]
    if "pilot" in powered:
        yield "work", powered["pilot"]


def _empty_consoles(table: Table) -> list[int]:
    """While no Weapons console has a cell, no other console matters."""
    empty = [room for room in table.consoles if room not in table.fitted]
    armed = any(table.kinds[room] == "weapons" for room in table.fitted)
    return empty if armed else [room for room in empty if table.kinds[room] == "weapons"]


def _act(table: Table, astronaut: Figure, job: _Job | None) -> bool:
    """Whether there was anything worth doing."""
    here = astronaut.room
    if astronaut.carrying and (empty := _empty_consoles(table)):
        if here in empty:
            actions.fit(table, astronaut)
        return here in empty or _walk(table, astronaut, table.routes.nearest(here, empty))
    if job and job[1] == here and _do_job(table, astronaut, job[0]):
        return True
    if pirates := [pirate for pirate in table.pirates if pirate.room == here]:
        actions.attack(table, astronaut, min(pirates, key=lambda one: (not one.carrying, one.health + one.shields)))
        return True
    if _patch_up(table, astronaut):
        return True
    return _walk(table, astronaut, job[1]) if job else _spare_time(table, astronaut)


def _do_job(table: Table, astronaut: Figure, task: _Task) -> bool:
    here = astronaut.room
    if task == "fetch" and not astronaut.carrying and here in table.loose + table.fitted:
        table.take_cell(astronaut)
    elif task == "work" and actions.can_work(table, here):
        actions.work(table, astronaut)
    else:
        return False
    return True


def _patch_up(table: Table, astronaut: Figure) -> bool:
    if table.kinds[astronaut.room] not in ("medical", "shields") or not actions.can_work(table, astronaut.room):
        return False
    if needy := actions.patients(table, astronaut):
        actions.work(table, astronaut, min(needy, key=lambda one: one.health + one.shields))
    return bool(needy)


def _spare_time(table: Table, astronaut: Figure) -> bool:
    hurt = {"medical": astronaut.health < table.numbers.health, "shields": astronaut.shields < table.numbers.shields}
    if cures := [room for room in table.fitted if hurt.get(table.kinds[room]) and room != astronaut.room]:
        return _walk(table, astronaut, table.routes.nearest(astronaut.room, cures))
    if table.setup.variants.shared_consoles and (guns := [r for r in table.fitted if table.kinds[r] == "weapons"]):
        return _walk(table, astronaut, guns[0]) or _do_job(table, astronaut, "work")
    if broken := [door for door in table.broken_doors if astronaut.room in door]:
        actions.mend(table, astronaut, min(broken))
        return True
    return _walk(table, astronaut, table.dock)


def _walk(table: Table, astronaut: Figure, goal: int) -> bool:
    if ways := table.routes.towards(astronaut.room, (goal,)):
        actions.step(table, astronaut, ways[int(table.dice.random() * len(ways))])
    return bool(ways)
