"""The pieces that the missions bring, each drawn to fill the place of one card."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import atan2, ceil, degrees, sqrt
from typing import NamedTuple

from printgen.games.space_pirates.board.places import empty_place
from printgen.games.space_pirates.board.trail import side_towards
from printgen.games.space_pirates.pieces.pictures import TURNS, framed, number_disc, picture
from printgen.games.space_pirates.rules.routes import purple_arrows
from printgen.games.space_pirates.rules.settings import MOST_BEAM, MOST_TARGETS
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Kind
from printgen.games.space_pirates.rules.voyage import MOST_CHILDREN, RUNNERS_WALK, Job
from printgen.games.space_pirates.voyage.signs import strip
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.geometry import Box, around, towards
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.render.pieces.cutting import Cutting

_TITLE = 8
_BRICK = 16.6  # a 2 x 2 brick, and a hair to spare
_JOB_COLOURS: dict[Job, str] = {
    "catcher": "orange", "gunner": "red", "runner": "green", "fixer": "blue",
}  # fmt: skip
_WHERE = "a piece of Space Pirates"


class Piece(NamedTuple):
    """What fills one card's place, and the cutting that it takes once it is out of the sheet."""

    drawing: Drawing
    cutting: Cutting


def draw_piece(artist: Artist, setup: Setup, name: str, size: tuple[float, float]) -> Piece:
    """The piece that the voyage calls by this name."""
    maker = _Maker(artist, setup, Drawing(*size))
    ways: dict[str, Callable[[], Cutting]] = {
        "own_rule": maker.own_rule,
        "jobs": lambda: maker.jobs(("catcher", "gunner")),
        "more_jobs": lambda: maker.jobs(("runner", "fixer")),
        "beam": maker.beam,
        "kittens": maker.kittens,
        "hearts": lambda: maker.supply("hearts", "heart", setup.numbers.health),
        "shield_tokens": lambda: maker.supply("shield_tokens", "shield", setup.numbers.shields),
        "medical": lambda: maker.console("medical"),
        "shields": lambda: maker.console("shields"),
        "power": lambda: maker.console("power"),
        "arrows": maker.arrows,
        "ships": maker.ships,
        "captain": maker.captain,
    }
    return Piece(maker.on, ways[name]())


def full_game_pieces(setup: Setup) -> Iterator[str]:
    """The pieces of the full game, with those that toys can stand in for last."""
    yield from ("own_rule", "jobs", "more_jobs", "beam")
    for name, is_needed in (
        ("arrows", setup.has("airlocks")),
        ("hearts", True),
        ("captain", True),
        ("shield_tokens", setup.has("shields") and setup.numbers.shields),
        ("power", setup.has("power")),
        ("ships", setup.numbers.ships > 1),
    ):
        if is_needed:
            yield name


class _Maker:
    """Draws one piece, and says what cutting it takes."""

    def __init__(self, artist: Artist, setup: Setup, on: Drawing) -> None:
        self.artist, self.setup, self.on = artist, setup, on
        self.say = artist.words("pirate-voyage").pieces

    def _mat(self, colour: str) -> Box:
        """Tints a piece that stays on the table, and gives its room. Only cards have a frame."""
        self.on.rect(self.on.box, fill=f"{colour}-pale", stroke=None)
        return self.on.box.inset(3)

    def _title(self, text: str, box: Box, colour: str) -> Box:
        """Writes a heading, and gives the room below it."""
        line, rest = box.cut_top(_TITLE)
        style = Style(16, "heading", f"{colour}-deep", floor=SMALLEST_PT, leading=1)
        self.artist.write(self.on, text, line, style, _WHERE)
        return rest

    def _caption(self, text: str, box: Box, height: float) -> Box:
        """Writes a sentence at the foot, and gives the room above it."""
        rest, line = box.cut_top(box.height - height)
        style = Style(self.artist.enlarged(CHILD_PT), floor=SMALLEST_PT, leading=1.02)
        self.artist.write(self.on, text, line, style, _WHERE)
        return rest

    def _tokens(self, caption: str, tokens: Sequence[Drawing], colour: str) -> Cutting:
        """Tokens in a grid that shares its cuts, under a line that says what they are for."""
        line, rest = self.on.box.cut_top(_TITLE + 3)
        self._caption(caption, line.inset(1.5, 0.5), line.height - 1)
        columns = ceil(sqrt(len(tokens)))
        rows = ceil(len(tokens) / columns)
        for token, place in zip(tokens, rest.grid(columns, rows), strict=False):
            self.on.rect(place, fill=f"{colour}-pale", stroke="pencil", line=HAIRLINE)
            self.on.fit(token, place.inset(1.5))
        return Cutting("tokens", len(tokens), len(tokens))

    def own_rule(self) -> Cutting:
        say = self.say.own_rule
        rest = self._title(say.name, framed(self.on, "yellow-pale"), "yellow")
        frame = self._caption(say.text, rest, 13)
        self.on.rect(frame.inset(0.5), 3, fill="paper", stroke="pencil", line=0.3)
        self.on.fit(picture(self.artist, "✏️"), Box(frame.right - 10, frame.bottom - 10, 8, 8))
        return Cutting("cards", 1, 0)

    def jobs(self, jobs: Sequence[Job]) -> Cutting:
        weapons = self.setup.ship.room(self.setup.room_of["weapons"]).name
        for job, place in zip(jobs, self.on.box.grid(1, len(jobs)), strict=True):
            say, colour = self.artist.words("pirate-voyage").jobs[job], _JOB_COLOURS[job]
            self.on.rect(place, stroke="pencil", line=HAIRLINE)
            self.on.rect(place.inset(2), 3, fill=f"{colour}-pale", stroke=None)
            text = say("text", weapons=weapons, steps=RUNNERS_WALK)
            top = self._caption(text, place.inset(3.5, 3), 0.36 * place.height)
            name, stage = top.cut_left(0.48 * top.width)
            self._title(say.name, around(name.centre, name.width, _TITLE), colour)
            self.on.fit(strip(self.artist, self.setup, say.pictures), stage)
        return Cutting("pieces", len(jobs), 1)

    def beam(self) -> Cutting:
        """A countdown that winds to and fro, and ends at the pirate ship."""
        rest = self._title(self.say.beam.name, self._mat("green"), "green")
        places = rest.grid(3, 3)
        places[3:6] = places[5:2:-1]
        for here, there in pairwise(place.centre for place in places):
            turn = degrees(atan2(there[1] - here[1], there[0] - here[0]))
            self.on.fit(
                self.artist.art("arrow", "green"),
                around(towards(here, there, 0.5), 4),
                turn,
            )
        for steps, place in zip(range(MOST_BEAM, -1, -1), places, strict=True):
            disc = around(place.centre, min(place.width, place.height) - 4.2)
            if steps:
                number_disc(self.artist, self.on, steps, disc, "paper")
            else:
                self.on.circle(disc.centre, disc.width / 2 + 0.5, fill="red-pale")
                self.on.fit(self.artist.art("pirate-ship"), disc)
        return Cutting("pieces", 1, 0)

    def kittens(self) -> Cutting:
        colours = ("orange", "grey", "yellow")
        kittens = [picture(self.artist, "🐱", colours[n % 3]) for n in range(MOST_TARGETS)]
        return self._tokens(self.say.kittens, kittens, "purple")

    def supply(self, key: str, name: str, each: int) -> Cutting:
        """Enough for four children, so that a sheet printed for fewer still does."""
        count = each * max(len(self.setup.crew), MOST_CHILDREN)
        tokens = [picture(self.artist, name)] * count
        return self._tokens(self.say(key, n=each), tokens, "white")

    def console(self, kind: Kind) -> Cutting:
        """A console's rule, to lay by its room. Power's has a place for a brick."""
        say, colour = self.say[kind], self.setup.content.rooms[kind].colour
        room = self.setup.ship.room(self.setup.room_of[kind])
        rest = self._title(room.name, self._mat(colour), colour)
        stage = self._caption(say("text", room=room.number), rest, 14)
        if kind == "power":
            stage, foot = stage.cut_top(stage.height - _BRICK)
            switch = empty_place(_BRICK, _BRICK, self.artist.art("toy-brick"))
            self.on.centre(switch, foot.centre)
        self.on.fit(strip(self.artist, self.setup, say.pictures), stage.inset(1))
        return Cutting("pieces", 1, 0)

    def arrows(self) -> Cutting:
        """One for each room on the way to the second airlock, upright as it is to be laid."""
        tokens = []
        for room, ahead in purple_arrows(self.setup.ship).items():
            token = Drawing(20, 20)
            _, side = side_towards(self.setup.ship, room, ahead)
            token.fit(self.artist.art("arrow", "purple"), Box(4, 4, 16, 16), TURNS[side])
            number_disc(self.artist, token, room, Box(0.3, 0.3, 7.5, 7.5), "paper")
            tokens.append(token)
        return self._tokens(self.say.arrows, tokens, "purple")

    def ships(self) -> Cutting:
        say, count = self.say.ships, self.setup.numbers.ships
        rest = self._title(say.name, self._mat("red"), "red")
        columns = ceil(sqrt(count))
        places = self._caption(say.text, rest, 9).grid(columns, ceil(count / columns))
        for place in places[:count]:
            self.on.fit(self.artist.art("pirate-ship"), place.inset(1))
        return Cutting("pieces", 1, 0)

    def captain(self) -> Cutting:
        """A stand-up that folds like a tent, beside the line that says so."""
        figure, words = self.on.box.cut_left(0.5 * self.on.width)
        self.on.rect(figure, fill="purple-pale", stroke="pencil", line=HAIRLINE)
        back, front = figure.grid(1, 2)
        self.on.fit(self.artist.art("pirate-captain"), back.inset(2), turn=180)
        self.on.fit(self.artist.art("pirate-captain"), front.inset(2))
        ridge = (front.x, front.y), (front.right, front.y)
        self.on.line(*ridge, stroke="grey-deep", line=0.25, dash=(1.2, 1.2))
        above = self._caption(self.say.captain, words.inset(2), 0.6 * words.height)
        self.on.fit(self.artist.art("stand-up"), above.inset(3))
        return Cutting("stand_ups", 1, 1, folds=1)
