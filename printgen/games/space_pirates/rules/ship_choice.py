"""The ship that a scenario asks for: a bundled one, a random one or the family's own."""

from collections.abc import Iterator

from printgen.core.dice import seeded
from printgen.core.findings import Finding, error, suggestion
from printgen.core.model import RANDOM, plain
from printgen.core.problems import Code
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.random_ship import random_ship
from printgen.games.space_pirates.rules.settings import MOST_DUPLO_SQUARES, Scale, ShipPlan
from printgen.games.space_pirates.rules.ship import Ship
from printgen.games.space_pirates.rules.shipyard import build_ship

_FEWEST_ROOMS = 4


def choose_ship(
    plan: ShipPlan,
    content: PiratesContent,
    seed: int,
) -> tuple[Ship | None, list[Finding]]:
    """The ship that a plan asks for, with the family's changes over any bundled or random one."""
    names = content.bundled_ships
    if plain(plan.map) == RANDOM:
        base = random_ship(seeded(seed, "ship"), content)
    elif key := names.id_of(plan.map) or names.id_of(f"the {plan.map}"):
        base = content.ships[key]
    elif "\n" not in plan.map.strip() and len(plan.map.replace(",", " ").split()) < _FEWEST_ROOMS:
        nearest = suggestion(plan.map, [*content.ships, RANDOM])
        fix = f'{nearest} To name your own, put "name:" and "map:" under "ship:".'
        return None, [error(("map",), f'"{plan.map.strip()}" is not a bundled ship.', fix)]
    else:
        return build_ship(plan, content)
    laid_over = {
        "joins": plan.joins + base.joins,
        "walls": plan.walls + base.walls,
        "rooms": base.rooms | plan.rooms,
    }
    return build_ship(
        base.model_copy(update={"name": plan.name or base.name, **laid_over}),
        content,
    )


def check_scale(scale: Scale, ship: Ship) -> Iterator[Finding]:
    """An error, if the ship is too large for its bricks."""
    if scale == "duplo" and max(ship.rows, ship.columns) > MOST_DUPLO_SQUARES:
        yield error(
            ("scale",),
            f"A ship of {ship.columns} x {ship.rows} squares is too big for Duplo: "
            f"the limit is {MOST_DUPLO_SQUARES} each way, which is about a metre.",
            'Make the map smaller, or write "scale: minifigure".',
            Code("ship_too_big_for_scale", most=MOST_DUPLO_SQUARES),
        )
