"""The geometry of a map, for random stories with forks, skips and endings of their own."""

import math
from itertools import combinations
from random import Random

import pytest

from printgen.adventures.pages.trail import on_sheets, plan_trail, stages_of
from printgen.adventures.routes import Exit
from printgen.graphics.geometry import Box, overlap

LAND = Box(17, 32, 176, 200)


def random_exits(seed):
    """Each scene leads to the next, and may fork to a later one or to an ending."""
    dice = Random(seed)
    count, exits = dice.randint(1, 14), []
    for index in range(count):
        sides = [Exit(scene=index + 1) if index + 1 < count else Exit()]
        if dice.random() < 0.25:
            later = dice.randint(index + 2, index + 4)
            sides.append(Exit(scene=later) if later < count else Exit(ending="early"))
        exits.append(tuple(sides))
    return tuple(exits)


@pytest.mark.parametrize("seed", range(60))
def test_every_scene_has_a_stop_on_a_path_and_no_two_stops_collide(seed):
    exits, drawn = random_exits(seed), set()
    for number, stages in enumerate(on_sheets(stages_of(exits, has_finish=True))):
        trail = plan_trail(stages, LAND, comes_in=number > 0, goes_on=False)
        drawn |= {stop.of for stop in trail.stops}
        boxes = [box for stop in trail.stops for box in (stop.pad, stop.place._replace(height=stop.place.height - 2.1))]
        for first, second in combinations([*boxes, *(sign for _, sign in trail.signs)], 2):
            assert min(overlap(first, second)[2:]) <= 0
        for stop in trail.stops:
            assert overlap(stop.pad, LAND)[2:] == pytest.approx(stop.pad[2:])
            assert min(math.dist(stop.pad.centre, point) for path in trail.paths for point in path) < 1
    assert drawn == {Exit(scene=0), *(exit for sides in exits for exit in sides)}


def test_a_fork_gives_each_side_a_row_of_its_own_between_the_same_two_stops():
    one, two, three, four = (Exit(scene=index) for index in range(4))
    stages = stages_of(((two, three), (four,), (four,), (Exit(),)), has_finish=False)
    assert stages == [((one,),), ((two,), (three,)), ((four,),)]
    trail = plan_trail(stages, LAND, comes_in=False, goes_on=False)
    at = {stop.pad.centre: stop.of for stop in trail.stops}
    joined = {(at[path[0]], at[path[-1]]) for path in trail.paths}
    assert joined == {(one, two), (one, three), (two, four), (three, four)}
