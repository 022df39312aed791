"""The rules of the games with picture cards, each as the sheet of rules or a card prints it."""

from random import Random

import pytest

from printgen.games.space_pirates.rules import tactics, turns
from printgen.games.space_pirates.rules.cards import obey
from printgen.games.space_pirates.rules.routes import BRIDGE, Routes
from printgen.games.space_pirates.rules.state import HOME, GameState
from printgen.games.space_pirates.rules.voyage import Card

PILOT, WEAPONS, SHIELDS, AIRLOCK, HALL, BACK_DOOR, MEDICAL, POWER, STORE = 1, 2, 4, 5, 6, 7, 8, 10, 11
SMALLEST = "weapons hall medical\nairlock hall storage"


class Table(GameState):
    """A game whose dice show what a test says, and 6 unless it does."""

    def throw(self, *faces):
        left = iter(faces)
        self.random = lambda: (next(left, 6) - 0.5) / 6

    def turn_over(self, deed, *faces, child=0, **details):
        self.throw(*faces)
        obey(self, Card(deed, **details), self.crew[child])

    def roll_in(self, room, *faces, child=0):
        """In a fight the pirate's die comes first."""
        self.throw(*faces)
        self.crew[child].room = room
        turns.roll(self, self.crew[child])


@pytest.fixture
def table(attempt):
    def lay(mission=None, **section):
        setup = attempt(mission=mission, **section)[0]
        return Table(setup, Routes(setup.ship), Random(1), None)

    return lay


@pytest.mark.parametrize("ship", ["standard", "whale", "random", SMALLEST])
@pytest.mark.parametrize("mission", [1, 5, 12, None])
def test_cells_are_conserved_and_every_arrow_leads_through_a_door_to_the_bridge(attempt, ship, mission):
    setup = attempt(mission=mission, ship=ship)[0]
    for dock, arrows in setup.arrows.items():
        assert [room for room, ahead in arrows.items() if ahead == BRIDGE] == [dock]
        assert all(ahead in [BRIDGE, *setup.ship.neighbours[room]] for room, ahead in arrows.items())
    for seed in range(20):
        state = GameState(setup, Routes(setup.ship), Random(seed), None)
        while state.end == "unfinished":
            turns.play_round(state, tactics.wander if seed % 2 else tactics.thoughtful)
            assert len(state.thieves + state.fitted) + state.cells_lost == len(setup.power_cells)
            assert all(state.fitted.count(room) <= setup.cell_places.count(room) for room in state.fitted)


def test_a_child_turns_exactly_one_card_even_asleep(table):
    game = table(12, crew=3)
    game.crew[1].asleep, game.crew[1].health = True, 0
    turns.play_round(game, tactics.thoughtful)
    assert len(game.pile) == len(game.setup.rulebook.cards) - 3


def test_a_thief_stops_to_smash_a_door_and_later_gets_away(table):
    game, rooms = table(1), []
    game.turn_over("grab", room=WEAPONS)
    [thief] = game.thieves
    for steps in (3, 1, 1):
        game.turn_over("run", steps=steps)
        rooms.append(thief.room)
    assert (rooms, game.cells_lost) == ([WEAPONS, AIRLOCK, HOME], 1)


def test_the_front_pirate_runs_first(table):
    game = table(1)
    game.turn_over("grab", room=STORE)
    game.turn_over("grab", room=POWER)
    behind, front = game.thieves
    game.roll_in(HALL)
    behind.room, front.room = 9, HALL
    game.turn_over("run", steps=2)
    assert (front.room, behind.room) == (HALL, AIRLOCK)


def test_a_high_roll_catches_a_pirate_before_it_works_the_room_and_a_low_one_does_nothing(table):
    game = table(1, ship_hull=5)
    game.turn_over("grab", room=WEAPONS)
    game.roll_in(WEAPONS, 3)
    assert len(game.thieves) == 1
    game.roll_in(WEAPONS, 4)
    assert (game.thieves, WEAPONS in game.fitted, game.ship_points) == ([], True, 5)
    game.roll_in(WEAPONS, 4)
    assert game.ship_points == 4


def test_a_broken_bridge_costs_the_pirates_a_grab_or_a_getaway(table):
    game = table(1)
    game.roll_in(PILOT)
    game.turn_over("grab", room=STORE)
    assert (game.thieves, game.bridge_whole) == ([], True)
    game.turn_over("grab", room=STORE)
    game.thieves[0].room = AIRLOCK
    game.roll_in(PILOT)
    game.turn_over("run", steps=3)
    assert (game.thieves[0].room, game.bridge_whole) == (AIRLOCK, True)


def test_a_grab_needs_a_cell_and_a_waiting_pirate(table):
    game = table(1)
    for room in (STORE, STORE, PILOT, POWER, SHIELDS):
        game.turn_over("grab", room=room)
    assert [thief.room for thief in game.thieves] == [STORE, PILOT, POWER]


def test_the_freeze_ray_sends_back_only_the_child_who_turned_it_over(table):
    game = table(1)
    game.crew[0].room = game.crew[1].room = WEAPONS
    game.turn_over("freeze")
    assert [one.room for one in game.crew] == [MEDICAL, WEAPONS]


@pytest.mark.parametrize(("mission", "hits", "has_cell"), [(1, 1, False), (2, 0, True)])
def test_from_mission_2_a_dark_console_takes_a_cell_in_place_of_working(table, mission, hits, has_cell):
    game = table(mission)
    game.fitted.remove(WEAPONS)
    game.roll_in(WEAPONS)
    assert (game.setup.targets - game.ship_points, WEAPONS in game.fitted) == (hits, has_cell)
    assert len(game.fitted) == 4


@pytest.mark.parametrize(("face", "room"), [(3, 3), (4, AIRLOCK)])
def test_high_or_low_decides_whether_pirates_run(table, face, room):
    game = table(2)
    game.turn_over("grab", room=PILOT)
    game.thieves[0].room = 3
    game.turn_over("dare", face)
    assert game.thieves[0].room == room


def test_tiptoeing_pirates_pass_a_door_and_leave_it_shut(table):
    game = table(3)
    game.turn_over("grab", room=PILOT)
    game.turn_over("tiptoe", steps=2)
    assert (game.thieves[0].room, (PILOT, 3) in game.open_doors) == (HALL, False)


def test_each_job_helps_with_its_own_thing_alone(table):
    def what_a_three_does(child):
        game = table(3, crew=4)
        game.turn_over("grab", room=STORE)
        for room in (STORE, WEAPONS, PILOT):
            game.roll_in(room, 3, child=child)
        return not game.thieves, game.ship_points < game.setup.targets, not game.bridge_whole

    crew = table(3, crew=4).crew
    assert [(one.job, one.walk) for one in crew] == [("catcher", 3), ("gunner", 3), ("runner", 5), ("fixer", 3)]
    assert [what_a_three_does(child) for child in range(4)] == [(1, 0, 0), (0, 1, 0), (0, 0, 0), (0, 0, 1)]


def test_the_beams_last_pull_loses_the_game(table):
    game, ends = table(4, beam=2), []
    for _ in range(2):
        game.turn_over("beam")
        ends.append(game.end)
    assert ends == ["unfinished", "lost"]


def test_kittens_are_carried_one_at_a_time_to_medical_and_nobody_shoots(table):
    game = table(5, ship_hull=2)
    child, (first, second) = game.crew[0], game.errands
    for room in (WEAPONS, first, second):
        game.roll_in(room)
    assert (game.errands, game.ship_points) == ([second], 2)
    game.turn_over("freeze")
    game.roll_in(second)
    while child.room != MEDICAL:
        assert game.end == "unfinished"
        turns.walk(game, child, MEDICAL)
    assert game.end == "won"


@pytest.mark.parametrize(("pirates", "ours", "caught", "health"), [(2, 3, 1, 3), (3, 3, 0, 3), (4, 3, 0, 2)])
def test_in_a_fight_the_higher_roll_hits_and_a_tie_does_nothing(table, pirates, ours, caught, health):
    game = table(6)
    game.turn_over("grab", room=STORE)
    game.roll_in(STORE, pirates, ours)
    assert (not game.thieves, game.crew[0].health) == (caught, health)


@pytest.mark.parametrize(("mission", "turns_missed"), [(6, 0), (7, 1)])
def test_the_last_heart_sends_a_child_to_medical_and_with_stasis_costs_a_turn(table, mission, turns_missed):
    game = table(mission, crew=1)
    [child] = game.crew
    child.room, child.health = STORE, 1
    game.turn_over("pie")
    assert child.room == MEDICAL
    game.turn_card = lambda: Card("nap")
    for _ in range(2):
        turns.play_round(game, tactics.thoughtful)
    assert (child.health, child.longest_wait, child.asleep) == (3, turns_missed, False)


def test_a_shield_adds_one_in_a_fight_goes_before_a_heart_and_comes_back_for_everyone(table):
    game = table(8)
    game.turn_over("grab", room=STORE)
    game.roll_in(STORE, 3, 3)
    game.turn_over("pie")
    assert (game.thieves, game.crew[0].shields, game.crew[0].health) == ([], 0, 3)
    game.crew[0].room = WEAPONS
    turns.walk(game, game.crew[0], SHIELDS)
    assert [one.shields for one in game.crew] == [1, 1]


def test_stopping_in_medical_heals_everyone_with_no_roll_and_dark_shields_gives_nothing(table):
    game = table(8)
    for one in game.crew:
        one.health, one.shields = 1, 0
    game.fitted.remove(SHIELDS)
    for room in (MEDICAL, HALL, SHIELDS):
        turns.walk(game, game.crew[0], room)
    assert [(one.health, one.shields, one.rolls) for one in game.crew] == [(2, 0, 0)] * 2


def test_the_children_change_jobs_from_one_mission_to_the_next(table):
    assert [table(mission).crew[0].job for mission in (3, 4, 5)] == ["catcher", "gunner", "runner"]


def test_power_doubles_the_consoles_until_a_power_cut_and_tape_undoes_only_hits(table):
    game, left = table(9, ship_hull=9), []
    game.turn_over("patch")
    game.roll_in(POWER)
    for deed in ("nap", "power_cut", "patch"):
        game.turn_over(deed)
        game.roll_in(WEAPONS)
        left.append(game.ship_points)
    assert left == [7, 6, 6]


@pytest.mark.parametrize(("face", "dock"), [(3, AIRLOCK), (4, BACK_DOOR)])
def test_the_next_ship_docks_by_high_or_low_with_no_bridge(table, face, dock):
    game = table(10, ship_hull=1)
    game.roll_in(WEAPONS, 6, face)
    assert (game.ships_left, game.dock, game.bridge_whole, game.ship_points) == (2, dock, False, 1)


def test_at_the_other_airlock_purple_arrows_count(table):
    game = table(10)
    game.turn_over("grab", room=WEAPONS)
    game.turn_over("switch")
    game.turn_over("tiptoe", steps=3)
    assert game.thieves[0].room == BACK_DOOR


def test_the_checks_before_lift_off_go_in_order_and_end_in_pilot(table):
    game = table(11, ship_hull=3)
    assert game.errands == [WEAPONS, POWER, PILOT]
    for room in (PILOT, WEAPONS, POWER):
        game.roll_in(room)
    assert game.end == "unfinished"
    game.roll_in(PILOT)
    assert game.end == "won"


def test_the_captain_takes_two_fights_and_lands_on_a_target(table):
    game = table(12, ship_hull=4)
    game.turn_over("captain")
    game.roll_in(PILOT, 1, 6)
    assert (game.thieves, game.ship_points) == ([game.captain], 4)
    game.roll_in(PILOT, 1, 6)
    assert (game.thieves, game.ship_points, PILOT in game.fitted) == ([], 3, True)


def test_a_sneak_never_hits_back(table):
    game = table(sneaks=1, d6_only=True, shields=0)
    game.turn_over("grab", room=STORE)
    game.roll_in(STORE, 6, 1)
    assert game.crew[0].health == game.numbers.health
