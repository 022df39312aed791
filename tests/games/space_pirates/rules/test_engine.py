from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.games.space_pirates.rules import actions
from printgen.games.space_pirates.rules.classic_crew import crew_turn, share_jobs
from printgen.games.space_pirates.rules.classic_pirates import pirates_turn
from printgen.games.space_pirates.rules.routes import BRIDGE, Routes
from printgen.games.space_pirates.rules.settings import Variants
from printgen.games.space_pirates.rules.setup import door
from printgen.games.space_pirates.rules.simulation import play
from printgen.games.space_pirates.rules.state import HOME, GameState

SECTIONS = st.fixed_dictionaries(
    {
        "seed": st.integers(0, 999),
        "ship": st.sampled_from(["standard", "whale", "boomerang", "random"]),
        "crew": st.integers(1, 6),
        "difficulty": st.just("classic"),
        **dict.fromkeys(Variants.model_fields, st.booleans()),
    }
)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(section=SECTIONS)
def test_cells_are_conserved_and_nobody_passes_a_wall_nor_a_pirate_a_whole_door(game, section):
    setup, rooms, last_awake = game(**section), {}, [0]

    def watch(event):
        if event.what == "step":
            way = door(rooms[event.who], event.room)
            outer = event.who.pirate and way == (BRIDGE, state.dock) and state.bridge_whole
            assert outer or way[1] in setup.ship.neighbours[way[0]]
            assert not event.who.pirate or way in state.open_doors
        if event.what != "cell_lost":
            held = sum(figure.carrying for figure in state.crew + state.pirates)
            assert held + len(state.fitted + state.loose) + state.cells_lost == len(setup.power_cells)
        if not all(one.asleep for one in state.crew):
            last_awake[0] = event.round
        assert event.round - last_awake[0] <= setup.numbers.health + 1
        assert len(set(state.fitted)) == len(state.fitted)
        rooms.update({figure: figure.room for figure in state.crew + state.pirates})

    state = GameState(setup, Routes(setup.ship), Random(section["seed"]), watch)
    rooms.update({figure: figure.room for figure in state.crew + state.pirates})
    play(state)


@pytest.mark.parametrize("room", range(1, 12))
def test_a_sleeping_crew_with_one_cell_anywhere_can_still_win(lay, room):
    state = lay()
    state.pirates, state.fitted, state.loose = [], [], [room]
    for astronaut in state.crew:
        astronaut.health, astronaut.asleep = 0, True
    assert play(state).end == "won"


@pytest.mark.parametrize("reverse", [False, True])
def test_pirates_follow_the_printed_order_of_business(game, content, reverse):
    orders = content.orders[2::-1] if reverse else content.orders
    setup = replace(game(difficulty="classic"), content=content.model_copy(update={"orders": orders}))
    state = GameState(setup, Routes(setup.ship), Random(1), None)
    state.pirates[0].room = 8
    pirates_turn(state)
    assert state.pirates[0].carrying == reverse


def test_the_lowest_numbered_pirate_gets_a_contested_cell(lay):
    state = lay()
    state.pirates[0].room = state.pirates[1].room = 2
    pirates_turn(state)
    assert [(one.room, one.carrying) for one in state.pirates[:2]] == [(2, True), (2, False)]


def test_pirates_all_pick_the_weakest_and_waste_attacks_on_the_defeated(lay):
    state = lay()
    state.roll = lambda _: 0
    state.crew[1].health, state.crew[1].shields = 1, 0
    state.pirates[0].room = state.pirates[1].room = 8
    pirates_turn(state)
    assert [(one.asleep, one.health, one.shields) for one in state.crew] == [(False, 3, 2), (True, 0, 0)]


def test_a_pirate_waits_on_a_broken_bridge_while_the_ship_rebuilds_and_sends_nobody(lay):
    state = lay()
    state.bridge, state.open_doors = 2, {(BRIDGE, 5)}
    pirates_turn(state)
    assert (state.bridge, [one.room for one in state.pirates]) == (3, [BRIDGE, HOME, HOME, HOME])


def test_a_destroyed_ship_takes_the_bridge_and_the_cell_on_it(lay):
    state = lay(ship_hull=1, ship_shields=0)
    state.check = lambda _: True
    state.crew[0].room, state.pirates[0].carrying = 2, True
    actions.work(state, state.crew[0])
    assert (state.ships_left, state.bridge, state.cells_lost, state.pirates[0].room) == (2, 0, 1, HOME)
    assert not actions.can_work(state, 2)


@pytest.mark.parametrize(
    ("variant", "left"), [({}, 1), ({"power_boosts_one": True}, 2), ({"shake_breaks_bridge": 1}, 0)]
)
def test_power_gives_the_pilot_two_checks(lay, variant, left):
    state = lay(**variant)
    state.check = lambda _: True
    state.crew[0].room, state.crew[1].room = 10, 1
    for astronaut in state.crew:
        actions.work(state, astronaut)
    assert state.bridge == left


@pytest.mark.parametrize(("variant", "room"), [("medical_needs_friend", 8), ("shields_need_friend", 4)])
def test_in_the_harder_variants_someone_else_must_run_the_console(lay, variant, room):
    state = lay(**{variant: True})
    hurt, friend = state.crew
    hurt.room, friend.room, hurt.health, hurt.shields = room, room, 1, 0
    assert (actions.patients(state, hurt), actions.patients(state, friend)) == ([], [hurt])


def test_pirates_choose_together_so_one_may_walk_through_a_door_just_broken(lay):
    state = lay()
    state.draw = lambda: replace(state.setup.deck[0], breaks_door=True)
    state.pirates[1].room = BRIDGE
    pirates_turn(state)
    assert [one.room for one in state.pirates] == [BRIDGE, 5, BRIDGE, HOME]


def test_a_beaten_pirate_drops_its_cell_and_is_not_sent_again_until_next_round(lay):
    state = lay(pirates=1, pirate_shields=0)
    state.roll = lambda _: 99
    [pirate] = state.pirates
    pirate.room, pirate.carrying = 8, True
    actions.attack(state, state.crew[0], pirate)
    pirates_turn(state)
    assert (pirate.room, state.loose.count(8), state.cells_lost) == (HOME, 1, 0)
    pirates_turn(state)
    assert pirate.room == BRIDGE


def test_a_tie_defends_either_side(lay):
    state = lay()
    state.roll, state.draw = lambda _: 3, lambda: replace(state.setup.deck[0], roll=3)
    state.crew[0].room = state.pirates[0].room = 6
    actions.attack(state, state.crew[0], state.pirates[0])
    pirates_turn(state)
    assert (state.crew[0].shields, state.pirates[0].shields) == (2, 1)


def test_a_carrier_walks_to_the_next_ships_airlock_and_waits_for_its_bridge(lay):
    state = lay()
    state.dock, state.bridge, state.open_doors = 7, 0, {(5, 6), (6, 7), (BRIDGE, 7)}
    carrier, walk = state.pirates[0], []
    carrier.room, carrier.carrying = 5, True
    for _ in range(5):
        pirates_turn(state)
        walk.append(carrier.room)
    assert (walk, state.cells_lost) == ([6, 7, 7, BRIDGE, HOME], 1)


@pytest.mark.parametrize(("thief", "room"), [(False, 2), (True, 5)])
def test_whoever_is_going_for_weapons_stops_only_for_a_pirate_with_a_cell(lay, thief, room):
    state = lay(crew=1)
    state.random = lambda: 0.5
    state.crew[0].room = state.pirates[0].room = 5
    state.pirates[0].carrying = thief
    crew_turn(state, share_jobs)
    assert state.crew[0].room == room


def test_power_is_worked_before_weapons_whoever_is_there(lay):
    state = lay(ship_shields=4)
    state.random, before = lambda: 0.9, state.ship_points
    state.crew[0].room, state.crew[1].room = 2, 10
    crew_turn(state, share_jobs)
    assert state.ship_points == before - 2


def test_whoever_works_power_rolls_the_extra_try(lay):
    state = lay(ship_shields=4)
    state.random = lambda: 0.9
    state.crew[0].room, state.crew[1].room = 2, 10
    crew_turn(state, share_jobs)
    assert [one.rolls for one in state.crew] == [1, 1]


@pytest.mark.parametrize(("section", "missed"), [({}, 3), ({"health": 8}, 8), ({"stasis_healing": 8}, 1)])
def test_a_sleeper_heals_a_level_a_turn_and_plays_before_the_pirates_can_strike_again(lay, section, missed):
    state = lay(crew=1, **section)
    [sleeper] = state.crew
    sleeper.health, sleeper.asleep = 0, True
    for _ in range(missed):
        crew_turn(state, share_jobs)
        assert sleeper.asleep
    crew_turn(state, share_jobs)
    assert (sleeper.asleep, sleeper.health, sleeper.longest_wait) == (False, state.numbers.health, missed)


@pytest.mark.parametrize("options", range(2, 7))
def test_the_deck_settles_a_tie_of_any_size_exactly_evenly(game, options):
    answers = Counter(card.choice(options) for card in game().deck)
    assert {answers[answer] for answer in range(1, options + 1)} == {12 if options == 2 else 4}


def test_a_sneak_grabs_a_cell_where_another_pirate_stops_to_fight(lay):
    state = lay(sneaks=1)
    state.pirates[0].room = state.pirates[1].room = 8
    pirates_turn(state)
    assert ([one.carrying for one in state.pirates[:2]], sum(one.rolls for one in state.crew)) == ([True, False], 1)
