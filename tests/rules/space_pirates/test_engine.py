from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.rules.space_pirates import Variants, actions
from printgen.rules.space_pirates.crew import crew_turn
from printgen.rules.space_pirates.pirates import pirates_turn
from printgen.rules.space_pirates.routes import Routes
from printgen.rules.space_pirates.simulation import play
from printgen.rules.space_pirates.table import BRIDGE, HOME, Table, door
from printgen.rules.space_pirates.tuning import BANDS

SECTIONS = st.fixed_dictionaries(
    {
        "seed": st.integers(0, 999),
        "ship": st.sampled_from(["standard", "whale", "boomerang", "random"]),
        "crew": st.integers(1, 6),
        "difficulty": st.sampled_from(list(BANDS)),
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
            outer = event.who.pirate and way == (BRIDGE, table.dock) and table.bridge_whole
            assert outer or way[1] in setup.ship.neighbours[way[0]]
            assert not event.who.pirate or way in table.broken_doors
        if event.what != "cell_lost":
            held = sum(figure.carrying for figure in table.crew + table.pirates)
            assert held + len(table.fitted + table.loose) + table.cells_lost == len(setup.power_cells)
        if not all(one.asleep for one in table.crew):
            last_awake[0] = event.round
        assert event.round - last_awake[0] <= setup.numbers.health
        assert len(set(table.fitted)) == len(table.fitted)
        rooms.update({figure: figure.room for figure in table.crew + table.pirates})

    table = Table(setup, Routes(setup.ship), Random(section["seed"]), watch)
    rooms.update({figure: figure.room for figure in table.crew + table.pirates})
    play(table)


@pytest.mark.parametrize("room", range(1, 12))
def test_a_sleeping_crew_with_one_cell_anywhere_can_still_win(lay, room):
    table = lay()
    table.pirates, table.fitted, table.loose = [], [], [room]
    for astronaut in table.crew:
        astronaut.health, astronaut.asleep = 0, True
    assert play(table).end == "won"


@pytest.mark.parametrize("reverse", [False, True])
def test_pirates_follow_the_printed_order_of_business(game, book, reverse):
    orders = book.orders[2::-1] if reverse else book.orders
    setup = replace(game(), book=book.model_copy(update={"orders": orders}))
    table = Table(setup, Routes(setup.ship), Random(1), None)
    table.pirates[0].room = 8
    pirates_turn(table)
    assert table.pirates[0].carrying == reverse


def test_the_lowest_numbered_pirate_gets_a_contested_cell(lay):
    table = lay()
    table.pirates[0].room = table.pirates[1].room = 2
    pirates_turn(table)
    assert [(one.room, one.carrying) for one in table.pirates[:2]] == [(2, True), (2, False)]


def test_pirates_all_pick_the_weakest_and_waste_attacks_on_the_defeated(lay):
    table = lay()
    table.roll = lambda: 0
    table.crew[1].health, table.crew[1].shields = 1, 0
    table.pirates[0].room = table.pirates[1].room = 8
    pirates_turn(table)
    assert [(one.asleep, one.health, one.shields) for one in table.crew] == [(False, 3, 2), (True, 0, 0)]


def test_a_pirate_waits_on_a_broken_bridge_while_the_ship_rebuilds_and_sends_nobody(lay):
    table = lay()
    table.bridge, table.broken_doors = 2, {(BRIDGE, 5)}
    pirates_turn(table)
    assert (table.bridge, [one.room for one in table.pirates]) == (3, [BRIDGE, HOME, HOME, HOME])


def test_a_destroyed_ship_takes_the_bridge_and_the_cell_on_it(lay):
    table = lay(ship_hull=1, ship_shields=0)
    table.check = lambda: True
    table.crew[0].room, table.pirates[0].carrying = 2, True
    actions.work(table, table.crew[0])
    assert (table.ships_left, table.bridge, table.cells_lost, table.pirates[0].room) == (2, 0, 1, HOME)
    assert not actions.can_work(table, 2)


@pytest.mark.parametrize(
    ("variant", "left"), [({}, 1), ({"power_boosts_one": True}, 2), ({"shake_breaks_bridge": 1}, 0)]
)
def test_power_gives_the_pilot_two_checks(lay, variant, left):
    table = lay(**variant)
    table.check = lambda: True
    table.crew[0].room, table.crew[1].room = 10, 1
    for astronaut in table.crew:
        actions.work(table, astronaut)
    assert table.bridge == left


@pytest.mark.parametrize(("variant", "room"), [("medical_needs_friend", 8), ("shields_need_friend", 4)])
def test_in_the_harder_variants_someone_else_must_run_the_console(lay, variant, room):
    table = lay(**{variant: True})
    hurt, friend = table.crew
    hurt.room, friend.room, hurt.health, hurt.shields = room, room, 1, 0
    assert (actions.patients(table, hurt), actions.patients(table, friend)) == ([], [hurt])


def test_pirates_choose_together_so_one_may_walk_through_a_door_just_broken(lay):
    table = lay()
    table.draw = lambda: replace(table.setup.deck[0], breaks_door=True)
    table.pirates[1].room = BRIDGE
    pirates_turn(table)
    assert [one.room for one in table.pirates] == [BRIDGE, 5, BRIDGE, HOME]


def test_a_beaten_pirate_drops_its_cell_and_is_not_sent_again_until_next_round(lay):
    table = lay(pirates=1, pirate_shields=0)
    table.roll = lambda: 99
    [pirate] = table.pirates
    pirate.room, pirate.carrying = 8, True
    actions.attack(table, table.crew[0], pirate)
    pirates_turn(table)
    assert (pirate.room, table.loose.count(8), table.cells_lost) == (HOME, 1, 0)
    pirates_turn(table)
    assert pirate.room == BRIDGE


def test_a_tie_defends_either_side(lay):
    table = lay()
    table.roll, table.draw = lambda: 3, lambda: replace(table.setup.deck[0], roll=3)
    table.crew[0].room = table.pirates[0].room = 6
    actions.attack(table, table.crew[0], table.pirates[0])
    pirates_turn(table)
    assert (table.crew[0].shields, table.pirates[0].shields) == (2, 1)


def test_a_carrier_walks_to_the_next_ships_airlock_and_waits_for_its_bridge(lay):
    table = lay()
    table.dock, table.bridge, table.broken_doors = 7, 0, {(5, 6), (6, 7), (BRIDGE, 7)}
    carrier, walk = table.pirates[0], []
    carrier.room, carrier.carrying = 5, True
    for _ in range(5):
        pirates_turn(table)
        walk.append(carrier.room)
    assert (walk, table.cells_lost) == ([6, 7, 7, BRIDGE, HOME], 1)


@pytest.mark.parametrize(("thief", "room"), [(False, 2), (True, 5)])
def test_whoever_is_going_for_weapons_stops_only_for_a_pirate_with_a_cell(lay, thief, room):
    table = lay(crew=1)
    table.random = lambda: 0.5
    table.crew[0].room = table.pirates[0].room = 5
    table.pirates[0].carrying = thief
    crew_turn(table)
    assert table.crew[0].room == room


def test_power_is_worked_before_weapons_whoever_is_there(lay):
    table = lay(ship_shields=4)
    table.random, before = lambda: 0.9, table.ship_points
    table.crew[0].room, table.crew[1].room = 2, 10
    crew_turn(table)
    assert table.ship_points == before - 2
