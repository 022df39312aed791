"""The sheet of the rules so far. It says what `rules/turns.py` and `rules/cards.py` do."""

from collections.abc import Iterator
from functools import partial

from printgen.games.space_pirates.guide_words import room_list, variants_in_force
from printgen.games.space_pirates.pieces import comic
from printgen.games.space_pirates.pieces.picture_cards import low_and_high
from printgen.games.space_pirates.pieces.pictures import number_disc, picture, wording
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Kind
from printgen.games.space_pirates.rules.simulation import Forecast
from printgen.games.space_pirates.rules.voyage import WALK
from printgen.games.space_pirates.voyage.bands import (
    Band,
    Pen,
    Tile,
    banded_pages,
    panel,
    side_by_side,
    stacked,
)
from printgen.games.space_pirates.voyage.signs import strip
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import SMALLEST_PT, Style, natural_width
from printgen.render.pieces.page import Page
from printgen.render.printer import Printer

_CONSOLES: tuple[Kind, ...] = ("weapons", "pilot", "power")
_MOST_IN_ONE_COLUMN = 5
_WIDE_PICTURE, _PICTURE, _SMALL_PICTURE = 52, 25, 12
_DIE, _MOST_FACES = 10.5, 4
_CHECK = 17  # a 2 x 2 brick covers it


def rules_pages(printer: Printer, setup: Setup, forecast: Forecast) -> list[Page]:
    """The sheet, which large print may run on to a second."""
    sheet = _Sheet(printer.artist, setup)
    return banded_pages(printer, partial(sheet.bands, forecast), sheet.title)


class _Sheet:
    """The sheet's tiles, which are made once and laid out in any size of type."""

    def __init__(self, artist: Artist, setup: Setup) -> None:
        self.artist, self.setup, self.numbers = artist, setup, setup.numbers
        self.say = artist.words("pirate-voyage").sheet
        self.deeds = [tile._replace(number=n) for n, tile in enumerate(self._deeds(), 1)]
        self.rests = list(self._consoles(("medical", "shields")))
        self.cards = list(self._cards())
        self.notes = [*self._crew_notes(), *self._pirate_notes()]

    @property
    def title(self) -> str:
        if self.setup.mission is None:
            return str(self.say.full_title)
        key = "title" if self.setup.mission > 1 else "first_title"
        return str(self.say(key, number=self.setup.mission))

    def bands(self, forecast: Forecast, pen: Pen) -> list[Band]:
        inside, say = pen.inside, self.say
        is_short = len(self.deeds) <= _MOST_IN_ONE_COLUMN
        wide = 1.6 * _PICTURE if is_short else _PICTURE
        deeds = inside.tiles(self.deeds, 2, _PICTURE)
        if is_short:
            deeds = inside.tiles(self.deeds, 1, _WIDE_PICTURE)
        cards = inside.tiles(self.cards, 2, wide)
        turn_a_card = self._step(inside, 3, "red", say.card.name, say.card.text)
        line = say("line", cards=len(self.setup.rulebook.cards))
        if self.setup.mission == 1:
            line = say.first_line
        bands = [
            stacked([pen.words(self.title, pen.heading(scale=1.7)), pen.words(line)], gap=0),
            self._goal(pen),
            panel("blue", [self._walk(inside), *inside.tiles(self.rests, 2, _PICTURE)]),
            panel("green", [self._roll(inside), *deeds]),
            panel("red", [turn_a_card, *cards]),
        ]
        if self.notes:
            bands.append(panel("purple", inside.tiles(self.notes, 2, _SMALL_PICTURE)))
        figures = {"percent": forecast.percent_won, "minutes": forecast.median_minutes}
        small = Style(8.5, colour="grey-deep", floor=SMALLEST_PT)
        return [
            *bands,
            pen.words(self.artist.words("pirate-starter")("forecast", **figures), small),
        ]

    def _tile(self, key: str, **values: object) -> Tile:
        say = self.say.tiles[key]
        pictures = strip(self.artist, self.setup, say.pictures)
        return Tile(pictures, say("name", **values), say("text", **values))

    def _rooms(self, rooms: list[int]) -> str:
        return room_list(wording(self.artist).guide, rooms)

    def _step(
        self,
        pen: Pen,
        number: int,
        colour: str,
        name: str,
        text: str,
        shown: Drawing | None = None,
    ) -> Band:
        """The heading of one of a turn's three steps, with a sentence and perhaps a picture."""
        style, height = pen.heading(f"{colour}-deep", 1.45), 1.8 * pen.line
        title_width = height + natural_width(name, style, self.artist.fonts) + 6.5
        picture_width = shown.width if shown else 0
        words = pen.narrowed(pen.width - title_width - picture_width - 1).words(text)

        def draw(on: Drawing, box: Box) -> None:
            title, rest = box.cut_left(title_width)
            disc, title = title.cut_left(height + 2.5)
            number_disc(self.artist, on, number, around(disc.centre, height - 0.6), colour)
            self.artist.write(on, name, title, style)
            sentence, place = rest.cut_left(rest.width - picture_width - 1)
            words.draw(on, sentence)
            if shown:
                on.centre(shown, place.centre)

        return Band(max(height, words.height, shown.height if shown else 0), draw, stretches=False)

    def _walk(self, pen: Pen) -> Band:
        say = self.artist.words("pirate-starter").rules.walk
        shown = comic.walk(self.artist, self.setup.crew[0].colour, WALK)
        return self._step(pen, 1, "blue", say.name, say("text", n=WALK), shown)

    def _roll(self, pen: Pen) -> Band:
        high, say = self.setup.high_rolls, self.say.roll
        names = [f"face {face}" for face in high]
        if len(names) > _MOST_FACES:
            names[1:-1] = ["=–"]
        row = strip(self.artist, self.setup, names)
        dice = Drawing(_DIE * row.width / row.height, _DIE)
        dice.fit(row, dice.box)
        values = {"low": high[0] - 1, "lowest": high[0], "highest": high[-1]}
        text = say("with_fights" if self.setup.has("fights") else "text", **values)
        return self._step(pen, 2, "green", say.name, text, dice)

    def _deeds(self) -> Iterator[Tile]:
        """What a roll does, in the order in which `turns.roll` tries them."""
        setup = self.setup
        yield self._tile("fight" if setup.has("fights") else "catch")
        if setup.rulebook.goal != "targets":
            yield self._tile(setup.rulebook.goal, room=setup.ship.room(setup.start_room).name)
        if setup.has("cells"):
            powered = [room for room in setup.consoles if room in setup.cell_places]
            if powered:
                yield self._tile("dark", rooms=self._rooms(powered))
        yield from self._consoles(_CONSOLES)
        yield self._tile("shut")

    def _consoles(self, kinds: tuple[Kind, ...]) -> Iterator[Tile]:
        setup = self.setup
        for kind in kinds:
            if kind in setup.consoles.values():
                yield self._tile(kind, room=setup.ship.room(setup.room_of[kind]).name)

    def _cards(self) -> Iterator[Tile]:
        for key in ("grab", "run", "smash", "mend"):
            yield self._tile(key)

    def _crew_notes(self) -> Iterator[Tile]:
        setup, numbers = self.setup, self.numbers
        if setup.jobs:
            say = self.artist.words("pirate-voyage").jobs
            holders = zip(setup.crew, setup.jobs, strict=True)
            dealt = [self.say("job", name=one.name, job=say[job].name) for one, job in holders]
            yield self._tile("jobs", jobs=" ".join(dealt))
        if setup.has("fights"):
            key = "hearts"
            if setup.has("stasis"):
                key = "stasis" if numbers.stasis_healing >= numbers.health else "slow_stasis"
            room = setup.ship.room(setup.start_room).name
            yield self._tile(key, n=numbers.health, room=room, healing=numbers.stasis_healing)
        if setup.has("shields") and numbers.shields:
            yield self._tile("shielded", n=numbers.shields)
        for variant in variants_in_force(setup):
            yield Tile(picture(self.artist, variant.icon, "purple"), variant.name, variant.text)

    def _pirate_notes(self) -> Iterator[Tile]:
        setup, numbers = self.setup, self.numbers
        hits = numbers.pirate_health + numbers.pirate_shields
        docks = list(setup.arrows)
        if len(docks) > 1:
            yield self._tile("purple", room=docks[1])
        if numbers.ships > 1 and len(docks) > 1:
            low, high = low_and_high(setup)
            yield self._tile("next_airlock", low=low, high=high, first=docks[0], second=docks[1])
        elif numbers.ships > 1:
            yield self._tile("next_ship")
        if setup.has("captain"):
            yield self._tile("captain", hits=hits + 1)
        if hits > 1:
            yield self._tile("tough", hits=hits)
        if numbers.sneaks:
            yield self._tile("sneaks", n=numbers.sneaks)

    def _goal(self, pen: Pen) -> Band:
        """How to win and how to lose, with what each needs setting up."""
        half = pen.narrowed((pen.width - 2) / 2).inside
        win = panel("yellow", [half.tile(self._win(), 14, None)])
        lose = panel("grey", [half.tile(self._lose(), 14, None)])
        ends = side_by_side([win, lose], gap=2)._replace(stretches=False)
        if self.setup.rulebook.goal == "escape":
            return stacked([ends, Band(_CHECK + 1, self._checklist, stretches=False)])
        return ends

    def _win(self) -> Tile:
        setup, say = self.setup, self.say.win
        goal, count = setup.rulebook.goal, setup.targets
        if goal == "targets":
            name = say("targets", n=count)
            if self.numbers.ships > 1:
                name = say("ships", ships=self.numbers.ships, n=count)
            spare = setup.ship_targets - count
            text = say("spare", n=spare) if spare else say.bare
        elif goal == "rescue":
            rooms = wording(self.artist).guide.listed("and", setup.errands)
            name, text = say("rescue", n=count), say("hiding", n=count, rooms=rooms)
        else:
            name, text = say.escape, say.checks
        return Tile(picture(self.artist, "🏆"), name, text)

    def _lose(self) -> Tile:
        say = self.say.lose
        text = say("beam", n=self.numbers.beam) if self.setup.has("beam") else ""
        name = say("cells", n=self.setup.cells_to_lose)
        return Tile(picture(self.artist, "pirate+cell"), name, text)

    def _checklist(self, on: Drawing, box: Box) -> None:
        """The rooms to check before lift-off, each large enough to cover with a brick."""
        rooms = [self.setup.ship.room(number) for number in self.setup.errands]
        width = min(box.width, (_CHECK + 6) * len(rooms))
        places = around(box.centre, width, box.height).grid(len(rooms))
        for room, place in zip(rooms, places, strict=True):
            square, gap = place.cut_left(min(_CHECK + 1, place.width))
            on.fit(comic.room_sign(self.artist, self.setup, room), square)
            if place != places[-1] and gap.width > 2:
                on.fit(self.artist.art("arrow", "paper"), gap.inset(0.4))
