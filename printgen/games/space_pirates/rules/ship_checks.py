"""What makes a ship unplayable, or unlike the designer's."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from printgen.core.findings import Finding, Keys, error, warning
from printgen.core.model import find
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
_LIKENESS = 0.76  # "sheilds" and "piolt" are slips, but a "shower" is not the power room


def check_ship(ship: Ship, squares: _Squares, plan: ShipPlan, content: PiratesContent) -> Iterator[Finding]:
    yield from _needed_rooms(ship, squares, plan, content)
    yield from _airlocks(ship, squares)
    yield from _reachable(ship, squares)
    for door in ship.doors:
        first, second = map(ship.room, door.rooms)
        if first.kind in CONSOLES and second.kind in CONSOLES:
            yield warning(
                _line(second, squares),
                f"{_called(first, squares)} and {_called(second, squares)} are consoles next door to each other.",
                'List the word under "joins" to make them one room.'
                if first.kind == second.kind
                else "The game was designed with an empty room between consoles: put a hall or a wall there.",
            )


def _line(room: Room, squares: _Squares) -> Keys:
    return ("map", squares[room.cells[0]].line)


def _called(room: Room, squares: _Squares) -> str:
    square = squares[room.cells[0]]
    return f'"{square.word}" at {square.label}'


def _needed_rooms(ship: Ship, squares: _Squares, plan: ShipPlan, content: PiratesContent) -> Iterator[Finding]:
    missing = {kind: lack for kind, lack in _NEEDED.items() if not ship.of_kind(kind)}
    known = {word: kind for word, kind in vocabulary(content).items() if kind != "hall"}
    for square in {square.word: square for square in squares.values() if square.kind is None}.values():
        near = get_close_matches(stem(square.word), known, n=1, cutoff=_LIKENESS)
        if not near or content.plain_rooms.id_of(stem(square.word)):
            continue
        meant, at = known[near[0]], ("map", square.line)
        if lack := missing.pop(meant, None):
            yield error(
                at, f'The ship has no {lack}. "{square.word}" is only a plain room.', f'Did you mean "{meant}"?'
            )
        elif not find(square.word, plan.rooms):
            fix = f'Did you mean "{meant}"? If not, give it a name or an icon under "rooms".'
            yield warning(at, f'"{square.word}" will be a plain room, with no rule of its own.', fix)
    for kind, lack in missing.items():
        yield error(("map",), f"The ship has no {lack}.", f'Add the word "{kind}" to the map.')


def _airlocks(ship: Ship, squares: _Squares) -> Iterator[Finding]:
    rooms, docks = ship.of_kind("airlock"), {airlock.room for airlock in ship.airlocks}
    for room in rooms:
        if room.number not in docks:
            message = f"{_called(room, squares)} has no outside edge for the pirates' bridge."
            yield error(_line(room, squares), message, "Move it to the edge of the ship, facing open space.")
    if len(rooms) > MOST_OPTIONS:
        message = f"{len(rooms)} airlocks are past the limit of {MOST_OPTIONS} that a pirate card can choose from."
        yield error(_line(rooms[MOST_OPTIONS], squares), message, "Turn some into halls.")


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
            "Rooms connect side by side, never corner to corner. Add a hall between them, or take away a wall.",
        )
