"""What a ship's walls should be, worked out stud by stud from the manual's rule and not from the code."""

from itertools import product

SCALES = {"minifigure": (8, 1), "microfigure": (4, 1), "duplo": (8, 2)}
"""The studs along a room, and through a wall."""


def studs_of(brick):
    return set(product(range(brick.x, brick.x + brick.across), range(brick.y, brick.y + brick.along)))


def expected_plan(ship, scale):
    """The studs of the walls, and those of each doorway."""
    size, thick = SCALES[scale]
    first, last, whole = range(thick), range(size - thick, size), range(size)
    middle = range(size // 2 - thick, size // 2 + thick)

    def strip(cell, side, length):
        depth = first if side in ("left", "top") else last
        xs, ys = (depth, length) if side in ("left", "right") else (length, depth)
        return {(cell.column * size + x, cell.row * size + y) for x, y in product(xs, ys)}

    walls = set()
    for (cell, room), side in product(ship.room_at.items(), ("left", "top", "right", "bottom")):
        beyond = ship.room_at.get(cell.beside(side))
        if beyond is None or (beyond != room and side in ("right", "bottom")):
            walls |= strip(cell, side, whole)
    pairs = (door.cells for door in ship.doors)
    doorways = [strip(one, "right" if one.row == other.row else "bottom", middle) for one, other in pairs]
    doorways += [strip(airlock.cell, airlock.side, middle) for airlock in ship.airlocks]
    return walls.difference(*doorways), doorways
