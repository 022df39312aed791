"""What makes a ship unplayable, or unlike the designer's."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from printgen.core.findings import Finding, Keys, error, warning
from printgen.core.model import find
from printgen.core.problems import Code
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.deck import MOST_OPTIONS
from printgen.games.space_pirates.rules.map_words import Square, stem, vocabulary
from printgen.games.space_pirates.rules.settings import ShipPlan
from printgen.games.space_pirates.rules.ship import CONSOLES, Cell, Kind, Room, Ship

_Squares = Mapping[Cell, Square]
_NEEDED: Mapping[Kind, str] = {
    "airlock": "airlock, so the pirates can't get in",
    "weapons": "weapons console, so the crew can't win",
    "medical": "medical bay, which is where the crew wakes up",
    "storage": "store for its spare cells",
}
_SIDE_BY_SIDE = "Rooms connect side by side, never corner to corner."
_LIKENESS = 0.76  # "sheilds" and "piolt" are slips, but a "shower" is not the power room


def check_ship(
    ship: Ship,
    squares: _Squares,
    plan: ShipPlan,
    content: PiratesContent,
) -> Iterator[Finding]:
    """Every fault of a ship, and each way in which it is unlike the designer's."""
    yield from _needed_rooms(ship, squares, plan, content)
    yield from _airlocks(ship, squares)
    yield from _reachable(ship, squares)
    for door in ship.doors:
        first, second = map(ship.room, door.rooms)
        if first.kind in CONSOLES and second.kind in CONSOLES:
            yield _next_door(first, second, squares)


def _next_door(first: Room, second: Room, squares: _Squares) -> Finding:
    both = f"{_called(first, squares)} and {_called(second, squares)}"
    labels = {"one": _label(first, squares), "other": _label(second, squares)}
    if first.kind == second.kind:
        fix = 'List the word under "joins" to make them one room.'
        code = Code("ship_twins", **labels)
    else:
        designed = "The game was designed with an empty room between consoles"
        fix = f"{designed}: put a hall or a wall there."
        code = Code("ship_neighbours", **labels)
    message = f"{both} are consoles next door to each other."
    return warning(_line(second, squares), message, fix, code)


def _label(room: Room, squares: _Squares) -> str:
    return squares[room.cells[0]].label


def _line(room: Room, squares: _Squares) -> Keys:
    return ("map", squares[room.cells[0]].line)


def _called(room: Room, squares: _Squares) -> str:
    square = squares[room.cells[0]]
    return f'"{square.word}" at {square.label}'


def _needed_rooms(
    ship: Ship,
    squares: _Squares,
    plan: ShipPlan,
    content: PiratesContent,
) -> Iterator[Finding]:
    missing = {kind: lack for kind, lack in _NEEDED.items() if not ship.of_kind(kind)}
    known = {word: kind for word, kind in vocabulary(content).items() if kind != "hall"}
    unknown = {square.word: square for square in squares.values() if square.kind is None}
    for square in unknown.values():
        near = get_close_matches(stem(square.word), known, n=1, cutoff=_LIKENESS)
        if not near or content.plain_rooms.id_of(stem(square.word)):
            continue
        meant, at = known[near[0]], ("map", square.line)
        if lack := missing.pop(meant, None):
            yield error(
                at,
                f'The ship has no {lack}. "{square.word}" is only a plain room.',
                f'Did you mean "{meant}"?',
                Code(f"ship_no_{meant}"),
            )
        elif not find(square.word, plan.rooms):
            fix = f'Did you mean "{meant}"? If not, give it a name or an icon under "rooms".'
            yield warning(
                at,
                f'"{square.word}" will be a plain room, with no rule of its own.',
                fix,
            )
    for kind, lack in missing.items():
        fix = f'Add the word "{kind}" to the map.'
        yield error(("map",), f"The ship has no {lack}.", fix, Code(f"ship_no_{kind}"))


def _airlocks(ship: Ship, squares: _Squares) -> Iterator[Finding]:
    rooms, docks = ship.of_kind("airlock"), {airlock.room for airlock in ship.airlocks}
    for room in rooms:
        if room.number not in docks:
            message = f"{_called(room, squares)} has no outside edge for the pirates' bridge."
            fix = "Move it to the edge of the ship, facing open space."
            code = Code("ship_inner_airlock", square=_label(room, squares))
            yield error(_line(room, squares), message, fix, code)
    if len(rooms) > MOST_OPTIONS:
        limit = f"the limit of {MOST_OPTIONS} that a pirate card can choose from"
        message = f"{len(rooms)} airlocks are past {limit}."
        code = Code("ship_airlocks", most=MOST_OPTIONS)
        yield error(_line(rooms[MOST_OPTIONS], squares), message, "Turn some into halls.", code)


def _reachable(ship: Ship, squares: _Squares) -> Iterator[Finding]:
    """The biggest connected part is taken to be the ship, and each other part is one error."""
    parts: list[dict[int, int]] = []
    for room in ship.rooms:
        if not any(room.number in part for part in parts):
            parts.append(ship.distances(room.number))
    for part in sorted(parts, key=len, reverse=True)[1:]:
        room = ship.room(min(part))
        others = f", nor can the {len(part) - 1} more beyond it" if len(part) > 1 else ""
        yield error(
            _line(room, squares),
            f"{_called(room, squares)} can't be reached from the rest of the ship{others}.",
            f"{_SIDE_BY_SIDE} Add a hall between them, or take away a wall.",
            Code("ship_cut_off", square=_label(room, squares)),
        )
