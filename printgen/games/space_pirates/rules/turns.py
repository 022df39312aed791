"""A child's turn, as the sheet of rules prints it: walk, roll, and turn a card for the pirates."""

from collections.abc import Callable

from printgen.games.space_pirates.rules import actions
from printgen.games.space_pirates.rules.cards import obey
from printgen.games.space_pirates.rules.setup import door
from printgen.games.space_pirates.rules.ship import CONSOLES, Kind
from printgen.games.space_pirates.rules.state import Figure, GameState

Heading = Callable[[GameState, Figure], int]
"""How a crew plays: the room that an astronaut sets out for."""


def play_round(state: GameState, heading: Heading) -> None:
    """Every astronaut takes a turn. Even one who sleeps or does nothing turns a card."""
    for astronaut in state.crew:
        state.turns += 1
        if astronaut.asleep:
            actions.sleep(state, astronaut)
        if astronaut.asleep or astronaut.idle:
            astronaut.miss_turn()
        else:
            astronaut.wait = 0
            walk(state, astronaut, heading(state, astronaut))
            if state.end == "unfinished":
                roll(state, astronaut)
        if state.end == "unfinished":
            obey(state, state.turn_card(), astronaut)
        if state.end != "unfinished":
            return


def walk(state: GameState, astronaut: Figure, goal: int) -> None:
    """Goes as far towards a room as one turn allows."""
    if astronaut.room != goal:
        actions.step(state, astronaut, state.routes.walk(astronaut.room, goal, astronaut.walk))
    if astronaut.has_kitten:
        actions.tuck_in(state, astronaut)
    if astronaut.room in state.setup.rest_rooms and not lacks_cell(state, astronaut.room):
        _rest(state, astronaut)


def roll(state: GameState, astronaut: Figure) -> None:
    """Rolls for the first line of the printed list that fits the astronaut's room."""
    here = astronaut.room
    if state.thieves and (thief := _thief_in(state, here)):
        _tackle(state, astronaut, thief)
        return
    is_errand = here in state.errands and _can_do_errand(state, astronaut)
    console = None if is_errand else state.setup.consoles.get(here)
    helping_job = "gunner" if state.kinds[here] == "weapons" else "fixer"
    if not state.check(astronaut, astronaut.job == helping_job):
        state.note("low", astronaut)
    elif is_errand:
        _do_errand(state, astronaut)
    elif console and lacks_cell(state, here):
        _fetch_cell(state, astronaut)
    elif not console or here in state.setup.rest_rooms:
        state.open_doors.discard(door(here, state.setup.arrows[state.dock][here]))
        state.note("shut", astronaut, room=here)
    else:
        _work(state, astronaut, console)


def lacks_cell(state: GameState, room: int) -> bool:
    """Whether the console in a room is dark, because its place for a cell is empty."""
    return room not in state.fitted and "cells" in state.rules and room in state.setup.cell_places


def _thief_in(state: GameState, room: int) -> Figure | None:
    """The pirate whom a simulated child tackles: the one that needs the fewest hits."""
    found = None
    for thief in state.thieves:
        if thief.room != room:
            continue
        if not found or thief.health + thief.shields < found.health + found.shields:
            found = thief
    return found


def _tackle(state: GameState, astronaut: Figure, thief: Figure) -> None:
    """A high roll hits a pirate. Once there are fights, the higher of two rolls hits the other."""
    bonus = int(astronaut.job == "catcher")
    if "fights" in state.rules:
        pirates_roll = 1 + int(state.random() * state.numbers.pirate_die)
        lead = state.roll(astronaut) + bonus + bool(astronaut.shields) - pirates_roll
    else:
        lead = state.check(astronaut, bonus)
    is_sneak = 0 < thief.number <= state.numbers.sneaks
    if lead > 0:
        actions.hit_pirate(state, astronaut, thief)
        if thief.captain and not thief.carrying:
            actions.fire(state, 1)
    elif lead < 0 and not is_sneak:
        state.note("hit", thief, astronaut)
        actions.hurt(state, astronaut)
    else:
        state.note("miss", astronaut, thief)


def _can_do_errand(state: GameState, astronaut: Figure) -> bool:
    """Kittens are carried one at a time, and the checks before lift-off are made in order."""
    if state.setup.rulebook.goal == "rescue":
        return not astronaut.has_kitten
    return astronaut.room == state.errands[0]


def _do_errand(state: GameState, astronaut: Figure) -> None:
    state.errands.remove(astronaut.room)
    if state.setup.rulebook.goal == "rescue":
        astronaut.has_kitten = True
        state.note("kitten", astronaut)
    else:
        state.note("checked", astronaut, room=astronaut.room)
        actions.advance(state)


def _fetch_cell(state: GameState, astronaut: Figure) -> None:
    """Moves a cell into the console here, from the place that can best spare it."""
    for place in reversed(state.setup.places_by_worth):
        if place in state.fitted:
            state.fitted.remove(place)
            actions.fit(state, astronaut)
            return
    state.note("idle", astronaut)


def _work(state: GameState, astronaut: Figure, console: Kind) -> None:
    """What a high roll does at Weapons, Pilot or Power."""
    strength = 2 if console in state.boosted else 1
    state.note("work", astronaut, room=astronaut.room)
    if console == "weapons":
        actions.fire(state, strength)
    elif console == "pilot":
        actions.shake(state, strength)
    else:
        state.boosted = ("weapons",) if state.setup.variants.power_boosts_one else CONSOLES


def _rest(state: GameState, astronaut: Figure) -> None:
    """What stopping in Medical or Shields does. As in the designer's game, it takes no roll."""
    console, variants = state.kinds[astronaut.room], state.setup.variants
    strength = 2 if console in state.boosted else 1
    state.note("work", astronaut, room=astronaut.room)
    if console == "shields":
        for one in _helped(state, astronaut, variants.shields_need_friend):
            one.shields = min(one.shields + strength, state.numbers.shields)
    else:
        for one in _helped(state, astronaut, variants.medical_needs_friend):
            actions.heal(state, one, strength)


def _helped(state: GameState, worker: Figure, needs_friend: bool) -> list[Figure]:
    """Those whom Shields or Medical helps: everybody, or with the variant everybody else."""
    return [one for one in state.crew if one is not worker or not needs_friend]
