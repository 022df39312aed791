"""Builds a ship from its plan: rooms from squares, then doors, walls and airlocks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from printgen.core.findings import Finding, InvalidError, Keys, error, listed, suggestion
from printgen.core.model import plain
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.map_words import Square, read_map, stem, vocabulary
from printgen.games.space_pirates.rules.settings import MOST_SQUARES, ShipPlan
from printgen.games.space_pirates.rules.ship import STEPS, Airlock, Cell, Edge, Room, Ship
from printgen.games.space_pirates.rules.ship_checks import check_ship


def build_ship(plan: ShipPlan, content: PiratesContent) -> tuple[Ship | None, list[Finding]]:
    """The ship of a drawn map, or None if it has an error, and what was found in the plan."""
    try:
        yard = _Yard(plan, content)
    except InvalidError as invalid:
        return None, [invalid.finding(("map",))]
    ship = yard.launch()
    findings = [*yard.findings, *check_ship(ship, yard.squares, plan, content)]
    return None if any(finding.severity == "error" for finding in findings) else ship, findings


def sketch_ship(plan: ShipPlan, content: PiratesContent) -> Ship:
    """The ship of a drawn map, whether or not it can be played on."""
    return _Yard(plan, content).launch()


class _Yard:
    def __init__(self, plan: ShipPlan, content: PiratesContent) -> None:
        self.plan, self.content, self.known = plan, content, vocabulary(content)
        self.squares = {square.cell: square for square in read_map(plan.map, self.known)}
        self.findings: list[Finding] = []
        self.rooms = [[cell] for cell in self.squares]
        self.called: dict[str, list[Cell]] = defaultdict(list)
        for cell, square in self.squares.items():
            for name in dict.fromkeys(
                (plain(square.word), stem(square.word), square.kind or plain(square.word)),
            ):
                self.called[name].append(cell)

    def launch(self) -> Ship:
        self._join()
        rooms = self._dressed(
            [self._room(number, cells) for number, cells in enumerate(self.rooms, 1)],
        )
        edges = list(_edges(rooms))
        doors = _doors(edges, self._walled(edges))
        walls = tuple(edge for edge in edges if edge not in doors)
        rows = 1 + max((cell.row for cell in self.squares), default=0)
        columns = 1 + max((cell.column for cell in self.squares), default=0)
        airlocks = (self._airlock(room, rows, columns) for room in rooms if room.kind == "airlock")
        name = self.plan.name or self.content.ships["standard"].name or ""
        return Ship(
            name,
            rows,
            columns,
            tuple(rooms),
            tuple(doors),
            walls,
            tuple(filter(None, airlocks)),
        )

    def _lookup(self, place: str) -> list[Cell]:
        """A place is a word of the map, a square such as B2, or a room's number."""
        word = plain(place)
        if cells := self.called.get(word) or self.called.get(self.known.get(word, "")):
            return cells
        if place.isdecimal() and 1 <= int(place) <= len(self.rooms):
            return self.rooms[int(place) - 1]
        return [cell for cell, square in self.squares.items() if square.label == place.upper()]

    def _places(self, typed: Sequence[str], at: Keys) -> list[list[Cell]]:
        """Nothing, if any of the places isn't on the map."""
        if len(typed) == 1 and not self._lookup(typed[0]):
            typed = typed[0].replace("-", " ").split() or typed
        places = {place: self._lookup(place) for place in typed}
        if unknown := next((place for place, cells in places.items() if not cells), None):
            words = suggestion(
                unknown,
                dict.fromkeys(square.word for square in self.squares.values()),
            )
            fix = f"{words} A square also works: B3 is the second word of the third row."
            self.findings.append(error(at, f'"{unknown}" is not a room on this map.', fix.strip()))
            return []
        return [places[place] for place in typed]

    def _join(self) -> None:
        room_of = {cell: [cell] for cell in self.squares}
        for index, typed in enumerate(self.plan.joins):
            places = self._places(typed, ("joins", index))
            cells = dict.fromkeys(cell for place in places for cell in place)
            beside = ((cell, cell.beside(side)) for cell in cells for side in STEPS)
            pairs = [(cell, other) for cell, other in beside if other in cells]
            touching = {cell for cell, _ in pairs}
            if any(touching.isdisjoint(place) for place in places):
                nothing = f"There is nothing to join to {listed(typed, 'or')}"
                message = f"{nothing}: the squares of one room must touch."
                self.findings.append(
                    error(("joins", index), message, "Name squares that are side by side."),
                )
            for cell, other in pairs:
                if room_of[cell] is room_of[other]:
                    continue
                joined = sorted(room_of[cell] + room_of[other])
                if len(kinds := self._kinds(joined)) > 1:
                    message = f"One room can't be both {listed(kinds)}."
                    self.findings.append(
                        error(("joins", index), message, "Join each of them to a hall instead."),
                    )
                    break
                room_of |= dict.fromkeys(joined, joined)
        self.rooms = [cells for cell, cells in room_of.items() if cell == cells[0]]

    def _kinds(self, cells: list[Cell]) -> list[str]:
        kinds = (self.squares[cell].kind for cell in cells)
        return list(dict.fromkeys(kind for kind in kinds if kind and kind != "hall"))

    def _room(self, number: int, cells: list[Cell]) -> Room:
        """A joined room is called after its most particular square."""
        square = min(
            (self.squares[cell] for cell in cells),
            key=lambda one: (one.kind == "hall", one.kind is None),
        )
        usual = self.content.rooms[square.kind or "hall"]
        if square.kind:
            return Room(number, square.kind, usual.name, usual.icon, tuple(cells))
        name = square.word.replace("_", " ")
        printed = self.content.plain_rooms.printed(stem(name))
        if plain(printed) != stem(name):
            name = printed + name[len(name.rstrip("0123456789")) :]
        icon = self.content.room_icons.get(printed, usual.icon)
        return Room(
            number,
            "hall",
            name.capitalize() if name.islower() else name,
            icon,
            tuple(cells),
        )

    def _dressed(self, rooms: list[Room]) -> list[Room]:
        for place, look in self.plan.rooms.items():
            cells = {cell for found in self._places([place], ("rooms", place)) for cell in found}
            changes = look.model_dump(exclude_none=True)
            for index, room in enumerate(rooms):
                if not cells.isdisjoint(room.cells):
                    rooms[index] = replace(room, **changes)
        return rooms

    def _walled(self, edges: list[Edge]) -> set[frozenset[int]]:
        walled = set()
        for index, typed in enumerate(self.plan.walls):
            places = [set(place) for place in self._places(typed, ("walls", index))]
            if len(places) == 2:
                ways = (places, places[::-1])
                between = [edge for edge in edges for a, b in ways if _spans(edge, a, b)]
                walled |= {frozenset(edge.rooms) for edge in between}
                if not between:
                    message = f"There is no door between {listed(typed)} to wall off."
                    self.findings.append(
                        error(("walls", index), message, "Name two rooms that are side by side."),
                    )
            elif places:
                fix = 'Give each wall a line of its own, as in "- [airlock, weapons]".'
                self.findings.append(
                    error(("walls", index), "A wall goes between exactly two rooms.", fix),
                )
        return walled

    def _airlock(self, room: Room, rows: int, columns: int) -> Airlock | None:
        """Where a bridge has the shortest clear run out to space, at a side if it can."""

        def run(airlock: Airlock) -> int:
            row, column = airlock.cell
            return {
                "left": column,
                "right": columns - 1 - column,
                "top": row,
                "bottom": rows - 1 - row,
            }[airlock.side]

        ways = [Airlock(room.number, cell, side) for side in STEPS for cell in room.cells]
        return min((way for way in ways if _faces_space(way, self.squares)), key=run, default=None)


def _faces_space(airlock: Airlock, squares: Mapping[Cell, Square]) -> bool:
    beyond = (airlock.cell.beside(airlock.side, steps) for steps in range(1, MOST_SQUARES))
    return not any(cell in squares for cell in beyond)


def _spans(edge: Edge, first: set[Cell], second: set[Cell]) -> bool:
    return edge.cells[0] in first and edge.cells[1] in second


def _edges(rooms: list[Room]) -> Iterator[Edge]:
    numbers = {cell: room.number for room in rooms for cell in room.cells}
    for cell, number in sorted(numbers.items()):
        for other in (cell.beside("right"), cell.beside("bottom")):
            if numbers.get(other, number) != number:
                yield Edge((cell, other), (number, numbers[other]))


def _doors(edges: list[Edge], walled: set[frozenset[int]]) -> dict[Edge, None]:
    """Rooms that touch along several squares get one door, in the middle."""
    shared = defaultdict(list)
    for edge in edges:
        shared[frozenset(edge.rooms)].append(edge)
    passable = (along for pair, along in shared.items() if pair not in walled)
    return {along[(len(along) - 1) // 2]: None for along in passable}
