"""The starter game. In turn, each child walks, rolls, and turns a card for the pirates."""

from printgen.games.space_pirates.rules import actions
from printgen.games.space_pirates.rules.crew import WASTED_TURNS
from printgen.games.space_pirates.rules.starter_setup import WALK, StarterCard
from printgen.games.space_pirates.rules.state import BRIDGE, HOME, Figure, GameState, door


class StarterGame:
    def __init__(self, state: GameState) -> None:
        """A door starts shut on the way out of each room with a cell, and every pirate is at home."""
        self.state, self.trail = state, state.setup.trail
        self.weapons = [room.number for room in state.setup.ship.of_kind("weapons")]
        self.pile: list[StarterCard] = []
        self.shut = {door(room, self.trail[room]) for room in state.setup.power_cells}
        state.pirates[0].room = HOME

    @property
    def thieves(self) -> list[Figure]:
        """Every pirate aboard has a cell."""
        return [pirate for pirate in self.state.pirates if pirate.carrying]

    def play_round(self) -> None:
        state = self.state
        for astronaut in state.crew:
            state.turns += 1
            if astronaut.idle:
                astronaut.miss_turn()
            else:
                self.walk(astronaut, self._goal(astronaut))
                self.roll(astronaut)
            if state.end == "unfinished":
                self.obey(self._draw(), astronaut)
            if state.end != "unfinished":
                return

    def walk(self, astronaut: Figure, goal: int) -> None:
        room = astronaut.room
        for _ in range(WALK):
            if room != goal:
                room = self.state.pick(self.state.routes.towards(room, goal))
        if room != astronaut.room:
            actions.step(self.state, astronaut, room)

    def roll(self, astronaut: Figure) -> None:
        """What a high roll does depends on the room, unless a pirate is in it."""
        state, here = self.state, astronaut.room
        if not state.check(astronaut):
            state.note("low", astronaut)
        elif thief := next((one for one in self.thieves if one.room == here), None):
            self._catch(astronaut, thief)
        elif state.kinds[here] == "weapons":
            state.note("work", astronaut, room=here)
            actions.fire(state, 1)
        elif state.kinds[here] == "pilot":
            state.note("work", astronaut, room=here)
            actions.shake(state, 1)
        else:
            self.shut.add(door(here, self.trail[here]))
            state.note("shut", astronaut, room=here)

    def obey(self, card: StarterCard, astronaut: Figure) -> None:
        """Does what a card shows. `astronaut` turned it over."""
        state = self.state
        state.turns += 1
        if card.deed == "raid":
            self._raid(card.room)
        elif card.deed == "run":
            state.turns += len(self.thieves[1:])
            for thief in self.thieves:
                if state.end == "unfinished":
                    self._run(thief, card.steps)
        elif card.deed == "freeze":
            astronaut.room = state.setup.start_room
            state.note("freeze", astronaut, room=astronaut.room)
        else:
            state.note(card.deed)

    def _draw(self) -> StarterCard:
        self.pile = self.pile or list(self.state.setup.starter_deck)
        self.pile.remove(card := self.state.pick(self.pile))
        return card

    def _cells(self, room: int) -> list[int]:
        return self.state.fitted if room in self.state.consoles else self.state.loose

    def _catch(self, astronaut: Figure, thief: Figure) -> None:
        """The cell goes back to any empty place."""
        state = self.state
        room = state.pick([room for room in state.setup.power_cells if room not in self._cells(room)])
        self._cells(room).append(room)
        thief.carrying = False
        state.send_home(thief)
        state.note("beat_pirate", astronaut, thief)

    def _raid(self, room: int) -> None:
        state = self.state
        pirate = next((one for one in state.pirates if one.room == HOME), None)
        if not state.bridge_whole:
            self._mend_bridge()
        elif pirate and room in self._cells(room):
            pirate.room = room
            state.note("raid", pirate, room=room)
            state.take_cell(pirate)
        else:
            state.note("no_raid", room=room)

    def _run(self, thief: Figure, steps: int) -> None:
        """A shut door or a broken bridge ends the run."""
        state = self.state
        for _ in range(steps):
            ahead = self.trail[thief.room]
            if (between := door(thief.room, ahead)) in self.shut:
                self.shut.remove(between)
                return state.note("break_door", thief, room=ahead)
            if ahead == BRIDGE:
                return state.send_home(thief) if state.bridge_whole else self._mend_bridge()
            thief.room = ahead
            state.note("step", thief, room=ahead)
        return None

    def _mend_bridge(self) -> None:
        self.state.bridge += 1
        self.state.note("rebuild")

    def _goal(self, astronaut: Figure) -> int:
        """Where a simulated child heads: after a thief who is within reach, or else for Weapons."""
        state, here = self.state, astronaut.room
        steps = state.routes.steps_to(here)
        if state.random() < WASTED_TURNS:
            return state.pick(state.setup.ship.rooms).number
        near = [thief.room for thief in self.thieves if steps[thief.room] <= WALK]
        weapons = state.routes.nearest(here, self.weapons)
        can_win_now = state.ship_points == 1 and steps[weapons] <= WALK
        return state.routes.nearest(state.dock, near) if near and not can_win_now else weapons
