"""What a game builds its sheets and small card on."""

import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from printgen.core.game import AnyRolePlayingGame, Character
from printgen.core.tables import Table
from printgen.graphics.drawing import Drawing
from printgen.graphics.layout import Column, EvenColumn, Image, Item, Panel, Row, Sketch, Wrap
from printgen.graphics.qr import SMALL_MODULE, page_code
from printgen.render.pieces.likeness import Likeness
from printgen.render.printer import Printer
from printgen.sheets.pen import GAP, Pen
from printgen.sheets.portraits import draw_framed, draw_standing_free

GameT = TypeVar("GameT", bound=AnyRolePlayingGame)
CharacterT = TypeVar("CharacterT", bound=Character)

CARD_PT = 9
"""The size of the words on a small card."""
_FEELINGS = {
    "happy": "🙂",
    "beaming": "😀",
    "laughing": "😄",
    "giddy": "🤩",
    "worried": "😟",
    "sad": "😢",
    "scared": "😨",
    "ouch": "🤕",
}
_FEW_TILES = 3
_HERO_SHARE = 0.43
"""How much of a picture sheet's width the hero takes."""


class Fact(NamedTuple):
    """Something that is printed with a hero's name."""

    label: str
    value: str | None
    room: float
    """The length of the line to write it on, if it isn't given."""


class HeroSheet(ABC, Generic[GameT, CharacterT]):
    """One kind of sheet for one hero, with the parts that every game's sheets have."""

    def __init__(
        self,
        printer: Printer,
        game: GameT,
        character: CharacterT,
        table_in_use: Callable[[Table], Table],
        blank: bool = False,
    ) -> None:
        self.game, self.character = game, character
        self.blank = blank
        """Whether to leave out all that is the hero's own."""
        self.artist, self.settings = printer.artist, printer.settings
        self.pen = Pen(printer)
        self.room = printer.paper.room
        self._printer, self._table_in_use = printer, table_in_use
        self._likeness = Likeness() if blank else Likeness.of(character)

    @abstractmethod
    def items(self) -> Sequence[Item]:
        """On a sheet, each item starts a page, and runs on to more if it must.

        On a small card, they stand between the hero's name and their facts.
        """

    def facts(self) -> list[Fact]:
        """What every kind of sheet and card says with the name. A game may add its own."""
        return [Fact(self.artist.words("kit").sheet.player, self.character.player, 36)]

    def given_facts(self) -> list[str]:
        """The facts that there are, each with its label."""
        facts = [] if self.blank else self.facts()
        return [f"{fact.label} {fact.value}" for fact in facts if fact.value]

    def page(self, *items: Item) -> Column:
        """Items from the top of a page down."""
        return Column(items, GAP)

    def most_that_fit(self, count: int, page_with: Callable[[int], Item]) -> int:
        """How many of `count` things go on one page, given a way to make it with so many."""
        if page_with(count).fits(self.room):
            return count

        def is_too_many(shown: int) -> bool:
            return not page_with(shown).fits(self.room)

        return max(bisect_left(range(count), True, key=is_too_many) - 1, 0)

    def name_plate(self, *beside: Item) -> Item:
        """The hero's name over their facts. The right of it is free for `beside`."""
        pen = self.pen
        if self.blank:
            label = pen.words(self.artist.words("kit").sheet.name, 18, "heading", align="left")
            name: Item = Row([pen.tight(label), pen.line(), self.space(12)], 2)
        else:
            name = pen.words(self.character.name, 36, "heading", align="left", lines=1, least=16)
        facts = Wrap([self._fact(fact) for fact in self.facts()], 5)
        return Row([Column([name, facts]), *beside], GAP)

    def _fact(self, fact: Fact) -> Item:
        pen = self.pen
        label = pen.tight(pen.note(fact.label, "left"))
        value = pen.line(fact.room)
        if fact.value and not self.blank:
            value = pen.tight(pen.words(fact.value, role="bold", align="left"), 100)
        return pen.together(label, value, gap=1.5)

    def banner(self) -> Item:
        """The name across the top of a picture sheet."""
        pen = self.pen
        if self.blank:
            label = pen.caption(self.artist.words("kit").sheet.name)
            return Column([Sketch(6), Row([pen.line(100)]), label])
        name = pen.words(self.character.name, 44, "heading", lines=1, least=16)
        return Column([name, pen.caption(" · ".join(self.given_facts()))], 0.5)

    def portrait(self, width: float | None, height: float, pose: str = "waving") -> Item:
        """The hero in a frame that is at least so tall."""
        return Sketch(height, partial(draw_framed, self.artist, self._likeness, pose), width=width)

    def among(self, tiles: Sequence[Item], height: float) -> Item:
        """The hero in the middle, with tiles down the left and then down the right.

        A few tiles all go on one side, where they would not be half empty.
        """
        paint = partial(draw_standing_free, self.artist, self._likeness)
        hero = Sketch(height, paint, width=_HERO_SHARE * self.room.width)
        if len(tiles) <= _FEW_TILES:
            hero.width = None
            side = [EvenColumn(tiles, 2, width=self.room.width / 3)] if tiles else []
            return Row([hero, *side], 2, grow=3)
        half = math.ceil(len(tiles) / 2)
        left, right = EvenColumn(tiles[:half], 2), EvenColumn(tiles[half:], 2)
        return Row([left, hero, right], 2, grow=3)

    def room_to_draw(self, colour: str) -> Item:
        """A tile for something new, with a line for its name."""
        crayon = Row([self.pen.icon("🖍", colour, 7)], align="left")
        inside = Column([crayon, Sketch(grow=1), self.pen.line()])
        return Panel(inside, None, "pencil", line=0.4, corner=5.5, dash=(1.2, 1.2))

    def space(self, height: float) -> Item:
        """Nothing, but in a row it makes that row at least so tall."""
        return Sketch(height, width=0)

    def face(self, feeling: str, size: float, most: float = 0) -> Image:
        """The hero's head with one of the figure's faces, or else an emoji with that feeling."""
        if appearance := self._likeness.appearance:
            return self.pen.image(self.artist.figure(appearance, "head", feeling), size, most)
        return self.pen.icon(_FEELINGS[feeling], "yellow", 0.8 * size, 0.8 * most)

    def chips(self, *chips: tuple[str, str | None, str]) -> Item:
        """A small card's list of things, each with its emoji and that emoji's hue."""
        items = []
        for words, icon, colour in chips:
            text = self.pen.words(words, CARD_PT, align="left", least=8)
            items.append(self.pen.chip(text, icon, colour, 4))
        return Wrap(items, 2, "centre", runs_on=True)

    def table_code(self, table: Table) -> list[Item]:
        """A table's QR code with its caption, unless the table is too long for one."""
        table = self._table_in_use(table)
        return self._captioned(self._printer.code(table), table.name)

    def roller_code(self, page: str) -> list[Item]:
        """The QR code of one of the phone pages with its caption, if they have an address."""
        code = page_code(page, self.settings.base_url, SMALL_MODULE)
        return self._captioned(code, self.artist.words("kit").tables.scan_link)

    def _captioned(self, code: Drawing | None, caption: str) -> list[Item]:
        if not code:
            return []
        items = [Image(code, code.height), self.pen.caption(caption, 9)]
        return [Column(items, width=max(code.width, 30))]


class PlainCard(HeroSheet[Any, Character]):
    """A small card with only the hero's picture, name and facts."""

    def items(self) -> Sequence[Item]:
        return ()


AnySheet = HeroSheet[Any, Any]


class Sheets(NamedTuple):
    """The kinds of sheet that a game has. Its manifest names one of these."""

    words: type[AnySheet]
    pictures: type[AnySheet] | None = None
    """Without it, a child who can't read gets the sheet in words."""
    card: type[AnySheet] = PlainCard
