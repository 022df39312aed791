"""The crew's half of a classic round: sensible children share out jobs, and sometimes dawdle.

Each of these jobs, in order, goes to the nearest free astronaut: work Weapons, or fetch it a cell;
fight each pirate who has a cell; work Power; fight each other pirate; fetch a loose cell; work
Pilot. Those with no job heal, mend doors or guard the airlock. One turn in ten is wasted.

An astronaut with a cell takes it to an empty console, Weapons first. On the way to a job, they
fight any pirate in the room, and use Medical or Shields if someone there needs it. Whoever is going
for Weapons stops only for a pirate with a cell, since beaten pirates come back for ever.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, Literal

from printgen.games.space_pirates.rules import actions
from printgen.games.space_pirates.rules.routes import BRIDGE
from printgen.games.space_pirates.rules.state import Figure, GameState

WASTED_TURNS: Final = 0.1

_Task = Literal["shoot", "arm", "boost", "shake", "fetch", "fight"]
"""To arm is to fetch a cell for Weapons."""
_Job = tuple[_Task, int]
_SEAT_TASKS: dict[str, _Task] = {"weapons": "shoot", "power": "boost", "pilot": "shake"}

Sharing = Callable[[GameState], dict[Figure, _Job]]
"""How a classic crew plays: the job that each astronaut takes this round."""


def crew_turn(state: GameState, share: Sharing) -> None:
    """Every astronaut who is awake does one thing."""
    state.worked, state.boosted = [], ()
    for astronaut in state.crew:
        if astronaut.asleep:
            actions.sleep(state, astronaut)
    jobs = share(state)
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


def sit(seats: Sequence[int], state: GameState) -> dict[Figure, _Job]:
    """Each astronaut keeps to the console in one room."""
    jobs = [(_SEAT_TASKS[state.kinds[room]], room) for room in seats]
    return dict(zip(state.crew, jobs, strict=True))


def chase(state: GameState) -> dict[Figure, _Job]:
    """Everybody goes after the nearest pirate, while any is aboard."""
    aboard = [pirate.room for pirate in state.pirates if pirate.room > BRIDGE]
    if not aboard:
        return share_jobs(state)
    return {one: ("fight", state.routes.nearest(one.room, aboard)) for one in state.crew}


def wander(state: GameState) -> dict[Figure, _Job]:
    """Everybody steps through any door, or stays and does what there is to do."""
    jobs: dict[Figure, _Job] = {}
    for one in state.crew:
        room = state.pick(state.routes.within(one.room, 1))
        jobs[one] = _SEAT_TASKS.get(state.kinds[room], "fetch"), room
    return jobs


def share_jobs(state: GameState) -> dict[Figure, _Job]:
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
    yield from _fights(state, carrying=True)
    if armed and "power" in powered:
        yield "boost", powered["power"]
    yield from _fights(state, carrying=False)
    if state.loose and not carried and _empty_consoles(state):
        yield "fetch", state.loose[0]
    if "pilot" in powered:
        yield "shake", powered["pilot"]


def _fights(state: GameState, carrying: bool) -> Iterator[_Job]:
    """A fight with each pirate aboard who has a cell, or with each who has none."""
    for pirate in state.pirates:
        if pirate.room > BRIDGE and pirate.carrying == carrying:
            yield "fight", pirate.room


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
        return _help_here(state, astronaut) or _spare_time(state, astronaut)
    task, room = job
    if room == astronaut.room:
        return _do_job(state, astronaut, task) or _help_here(state, astronaut)
    if task in ("shoot", "arm"):
        # Beaten pirates and hurt friends come back, and would keep anybody from Weapons for ever.
        return _fight(state, astronaut, thieves_only=True) or _walk(state, astronaut, room)
    return _help_here(state, astronaut) or _walk(state, astronaut, room)


def _help_here(state: GameState, astronaut: Figure) -> bool:
    """Fights a pirate in the room, or else uses its console on somebody who needs it."""
    return _fight(state, astronaut) or _patch_up(state, astronaut)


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
    here = astronaut.room
    if state.kinds[here] not in ("medical", "shields") or not actions.can_work(state, here):
        return False
    if needy := actions.patients(state, astronaut):
        actions.work(state, astronaut, min(needy, key=lambda one: one.health + one.shields))
    return bool(needy)


def _spare_time(state: GameState, astronaut: Figure) -> bool:
    here = astronaut.room
    hurt = {
        "medical": astronaut.health < state.numbers.health,
        "shields": astronaut.shields < state.numbers.shields,
    }
    if cures := [room for room in state.fitted if hurt.get(state.kinds[room]) and room != here]:
        return _walk(state, astronaut, state.routes.nearest(here, cures))
    guns = [room for room in state.fitted if state.kinds[room] == "weapons"]
    if guns and state.setup.variants.shared_consoles:
        return _walk(state, astronaut, guns[0]) or _do_job(state, astronaut, "shoot")
    if broken := [door for door in state.open_doors if here in door]:
        actions.mend(state, astronaut, min(broken))
        return True
    return _walk(state, astronaut, state.dock)


def _walk(state: GameState, astronaut: Figure, goal: int) -> bool:
    if not (ways := state.routes.towards(astronaut.room, goal)):
        return False
    actions.step(
        state,
        astronaut,
        ways[0] if len(ways) == 1 else ways[int(state.random() * len(ways))],
    )
    return True
