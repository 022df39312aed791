"""The steps, built one brick at a time, with no PDF."""

from itertools import chain, product

import pytest

from printgen.core.dice import seeded
from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.bricks.model import baseplates_for, footprint, parts_of
from printgen.games.space_pirates.bricks.steps import bridge_steps, pirate_ship_steps, wall_steps
from printgen.games.space_pirates.rules.random_ship import random_ship
from printgen.games.space_pirates.rules.shipyard import build_ship
from tests.games.space_pirates.board.ships import CONTENT
from tests.games.space_pirates.bricks.building import SCALES, expected_plan, studs_of

PLANS = [*CONTENT.ships.values(), *(random_ship(seeded(seed, "ship"), CONTENT) for seed in range(25))]
SHIPS = [build_ship(plan, CONTENT)[0] for plan in PLANS]
SOLD = {1: {(1, 1), (1, 2), (1, 3), (1, 4)}, 2: {(2, 2), (2, 4), (2, 6)}}
PLATES = {1: {(16, 16), (16, 32), (32, 32), (48, 48)}, 2: {(24, 24)}}
EVERY_SCALE = pytest.mark.parametrize("scale", SCALES)


def built(steps):
    """Which brick is at each stud and level. A brick must go on a free place, and rest on an earlier one."""
    places = {}
    for brick in chain(*steps):
        assert not brick.level or any((*stud, brick.level - 1) in places for stud in studs_of(brick))
        for stud in studs_of(brick):
            assert (*stud, brick.level) not in places
            places[*stud, brick.level] = brick
    return places


def lumps(places):
    """How many separate pieces the bricks are clicked together into."""
    lump = {brick: {brick} for brick in places.values()}
    for (x, y, level), brick in places.items():
        if below := places.get((x, y, level - 1)):
            joined = lump[brick] | lump[below]
            lump.update(dict.fromkeys(joined, joined))
    return len(set(map(frozenset, lump.values())))


@EVERY_SCALE
def test_each_course_is_exactly_the_walls_in_real_bricks_with_the_doorways_open(scale):
    for ship in SHIPS:
        places, (walls, _) = built(wall_steps(Grid(ship, scale), "blue")), expected_plan(ship, scale)
        assert places.keys() == {(*stud, level) for stud, level in product(walls, (0, 1))}
        assert {tuple(sorted(brick[2:4])) for brick in places.values()} <= SOLD[SCALES[scale][1]]


@EVERY_SCALE
def test_no_joint_lies_over_another(scale):
    for ship in SHIPS:
        places = built(wall_steps(Grid(ship, scale), "blue"))
        for (x, y, _), (right, down) in product(places, ((1, 0), (0, 1))):
            if (x + right, y + down, 0) in places:
                assert any(places[x, y, level] == places[x + right, y + down, level] for level in (0, 1))


@EVERY_SCALE
def test_the_baseplates_are_real_and_hold_the_ship(scale):
    for ship in SHIPS:
        plates, (walls, _) = baseplates_for(Grid(ship, scale)), expected_plan(ship, scale)
        assert tuple(sorted(plates[:2])) in PLATES[SCALES[scale][1]]
        assert all(x < plates.box.width and y < plates.box.height for x, y in walls)


@EVERY_SCALE
def test_a_step_has_four_bricks_at_most_close_together_and_a_colour_for_each_size(scale):
    for ship in SHIPS[:8]:
        steps = wall_steps(Grid(ship, scale), "blue")
        assert max(map(len, [*steps, *pirate_ship_steps("red"), *bridge_steps(3)])) == 4
        assert all(sum(footprint(step)[2:]) <= 20 for step in steps)
        parts = parts_of(chain(*steps))
        assert len({part.colour for part in parts}) == len(parts)


def test_the_standard_ship_needs_one_baseplate_or_two_of_duplo():
    chosen = [baseplates_for(Grid(SHIPS[0], scale)) for scale in SCALES]
    assert [(plates.number, *plates[:2]) for plates in chosen] == [(1, 48, 48), (1, 16, 32), (2, 24, 24)]


def test_the_pirate_ship_is_one_lump_and_the_bridge_is_one_for_each_section():
    ship = built(pirate_ship_steps("red"))
    assert lumps(ship) == 1
    assert {tuple(sorted(brick[2:4])) for brick in ship.values()} == {(2, 2), (2, 4)}
    assert [lumps(built(bridge_steps(sections))) for sections in (1, 3, 4)] == [1, 3, 4]
