from random import Random

import pytest

from printgen.games.space_pirates.rules.routes import Routes
from printgen.games.space_pirates.rules.simulation import play, simulate
from printgen.games.space_pirates.rules.starter import StarterGame
from printgen.games.space_pirates.rules.starter_setup import StarterCard
from printgen.games.space_pirates.rules.state import BRIDGE, HOME, GameState

PILOT, WEAPONS, HALL, AIRLOCK, MEDICAL, STORE = 1, 2, 6, 5, 8, 11
SMALLEST = "weapons hall medical\nairlock hall storage"


@pytest.fixture
def starter(attempt):
    """A game at its start, in which every roll is high."""
    setup = attempt(rules="starter")[0]
    state = GameState(setup, Routes(setup.ship), Random(1), None)
    state.check = lambda _: True
    return StarterGame(state)


def turn_over(starter, deed, **details):
    starter.obey(StarterCard(deed, **details), starter.state.crew[0])


def roll_in(starter, room):
    starter.state.crew[0].room = room
    starter.roll(starter.state.crew[0])


@pytest.mark.parametrize(
    ("ship", "crew"),
    [*(("standard", crew) for crew in (1, 2, 3, 4)), ("whale", 2), ("dragonfly", 2), ("boomerang", 4), ("random", 3)],
)
def test_a_crew_usually_wins_in_a_quarter_of_an_hour_and_everybody_rolls(game, ship, crew):
    setup = game(rules="starter", ship=ship, crew=crew)
    report = simulate(setup, 600, seed=9)
    assert 0.85 <= report.win_rate <= 0.97
    assert report.median_minutes <= 15
    assert all(child.rolls_per_round >= 0.5 and child.longest_wait <= 1 for child in report.crew)
    for idle in (1, 2) if crew == 2 else ():
        assert report.win_rate - simulate(setup, 100, seed=9, idle=idle).win_rate >= 0.2


@pytest.mark.parametrize("ship", ["standard", "whale", "random", SMALLEST])
def test_cells_are_conserved_and_the_trail_leads_through_doors_to_the_bridge(attempt, ship):
    setup = attempt(rules="starter", ship=ship)[0]
    steps = setup.ship.distances(setup.ship.airlocks[0].room) | {BRIDGE: -1}
    assert all(steps[ahead] == steps[room] - 1 for room, ahead in setup.trail.items())
    assert all(ahead in [BRIDGE, *setup.ship.neighbours[room]] for room, ahead in setup.trail.items())
    for seed in range(30):
        outcome = play(state := GameState(setup, Routes(setup.ship), Random(seed), None))
        held = sum(pirate.carrying for pirate in state.pirates)
        assert held + len(state.fitted + state.loose) + state.cells_lost == len(setup.power_cells)
        assert outcome.end == ("lost" if state.cells_lost == 3 else "won")


def test_a_thief_stops_to_smash_a_door_and_later_gets_away(starter):
    turn_over(starter, "raid", room=WEAPONS)
    [thief], rooms = starter.thieves, []
    for steps in (3, 1, 1):
        turn_over(starter, "run", steps=steps)
        rooms.append(thief.room)
    assert (rooms, starter.state.cells_lost) == ([WEAPONS, AIRLOCK, HOME], 1)


def test_a_high_roll_catches_a_pirate_before_it_works_the_room(starter):
    turn_over(starter, "raid", room=WEAPONS)
    roll_in(starter, WEAPONS)
    assert (starter.thieves, WEAPONS in starter.state.fitted, starter.state.ship_points) == ([], True, 5)
    roll_in(starter, WEAPONS)
    assert starter.state.ship_points == 4


def test_a_broken_bridge_costs_the_pirates_a_raid_or_a_getaway(starter):
    roll_in(starter, PILOT)
    turn_over(starter, "raid", room=STORE)
    assert (starter.thieves, starter.state.bridge_whole) == ([], True)
    turn_over(starter, "raid", room=STORE)
    starter.thieves[0].room = AIRLOCK
    roll_in(starter, PILOT)
    turn_over(starter, "run", steps=3)
    assert (starter.thieves[0].room, starter.state.bridge_whole) == (AIRLOCK, True)


def test_a_high_roll_in_any_other_room_shuts_its_door(starter):
    roll_in(starter, HALL)
    assert (AIRLOCK, HALL) in starter.shut


def test_a_raid_on_an_empty_room_comes_to_nothing(starter):
    for _ in range(2):
        turn_over(starter, "raid", room=STORE)
    assert len(starter.thieves) == 1


def test_the_freeze_ray_sends_back_only_the_child_who_turned_it_over(starter):
    for astronaut in starter.state.crew:
        astronaut.room = WEAPONS
    turn_over(starter, "freeze")
    assert [one.room for one in starter.state.crew] == [MEDICAL, WEAPONS]


def test_settings_of_the_full_game_are_pointed_out_and_change_nothing(attempt):
    setup, findings = attempt(rules="starter", health=7, difficulty="hard", pirates=2, crew=5)
    assert [finding.at for finding in findings] == [("rules",), ("health",), ("difficulty",)]
    assert (setup.numbers.health, setup.numbers.pirates, setup.dice, setup.tables) == (1, 2, (6,), ())
