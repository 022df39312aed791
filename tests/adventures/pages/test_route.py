import math
from itertools import combinations

import pytest

from printgen.adventures.pages.route import MOST_STOPS, PATH_WIDTH, plan_route
from printgen.graphics.geometry import Box, overlap

LANDS = [Box(15, 29, 179, 241), Box(15, 29, 185, 223), Box(27, 41, 155, 204)]  # A4, Letter, and the widest margins


@pytest.mark.parametrize("land", LANDS)
@pytest.mark.parametrize("count", range(3, MOST_STOPS + 1))
def test_the_path_visits_each_stop_in_order_and_hides_no_place(count, land):
    route = plan_route(count, land)
    visits = [min(range(len(route.path)), key=lambda n: math.dist(route.path[n], pad.centre)) for _, pad in route.stops]
    assert len(visits) == count and visits == sorted(set(visits))
    assert all(math.dist(route.path[n], pad.centre) < 0.01 for n, (_, pad) in zip(visits, route.stops, strict=True))
    for one, other in combinations(route.stops, 2):
        assert all(min(overlap(a, b)[2:]) <= 0 for a in one for b in other)
    for place, pad in route.stops:
        assert overlap(place, land) == pytest.approx(place) and overlap(pad, land) == pytest.approx(pad)
        picture = place.inset(0.08 * place.width, 0.1 * place.height).inset(-PATH_WIDTH / 2)
        assert not any(picture.x < x < picture.right and picture.y < y < picture.bottom for x, y in route.path)
