"""The Rocket House sheet for a child who can't read: pick up the dice, line up the evens."""

from functools import cached_property

from printgen.games.rocket_house.pages.hero import Rated, RocketHouseSheet
from printgen.graphics.counting import spotted_face
from printgen.graphics.layout import Column, Item, Row, grid
from printgen.sheets.pen import stretchy

_MOST_ROUND_THE_HERO = 12
_EVENS, _ODDS = (2, 4, 6), (1, 3, 5)


class PictureSheet(RocketHouseSheet):
    """The sheet in pictures. Its few words are for the grown-up who sits beside the child."""

    def items(self) -> list[Item]:
        tiles = [self._trait(one) for one in self.rated]
        most = min(len(tiles), _MOST_ROUND_THE_HERO)
        shown = self.most_that_fit(most, lambda count: self._front(tiles[:count]))
        notes = [self.pen.caption(text) for text in self.own_texts()]
        front = self._front(tiles[:shown], *notes)
        if shown == len(tiles) and front.fits(self.room):
            return [front]
        return [self._front(tiles[:shown]), self.page(*grid(tiles[shown:], 3, 2), *notes)]

    def _front(self, tiles: list[Item], *notes: Item) -> Item:
        return Column([self.banner(), self.among(tiles, 60), *notes, *self._lower_half], 2)

    def _trait(self, one: Rated) -> Item:
        pen = self.pen
        picture = pen.icon(one.icon, one.colour, 9, 14)
        dice = Column([stretchy(self.pool(one.dice, 5.5, 9)), pen.caption(one.trait.name, 9)])
        return pen.zone(one.colour, Row([picture, dice], 0.5, grow=1))

    @cached_property
    def _lower_half(self) -> list[Item]:
        pen = self.pen
        odds, evens = self._faces(_ODDS, "💤", "grey"), self._faces(_EVENS, "👍", "green")
        tie = self._outcome(2, "grey", "worried", "👎")
        win = self._outcome(3, "green", "laughing", "🎉")
        rolling = [Row([odds, evens], 2), Row([tie, win], 2, grow=0.5)]
        hits = [pen.pill(self.hit(card, least, 8)) for _, card, least in self.states]
        fatigue = pen.zone("red", stretchy(self.hearts(9, 14)), Row(hits, 2), grow=0.5)
        return [*rolling, pen.caption(self.say.line_up, 9), fatigue, self.mat(((), ()), (), 10)]

    def _faces(self, numbers: tuple[int, ...], sign: str, colour: str) -> Item:
        pen = self.pen
        dice = [pen.image(spotted_face(number, self.die_colour), 12) for number in numbers]
        return pen.zone(colour, Row([*dice, pen.arrow(colour), pen.icon(sign, "yellow", 12)], 2.5))

    def _outcome(self, evens: int, colour: str, feeling: str, sign: str) -> Item:
        """The hero's even dice in a line over the other side's two. Only a longer line wins."""
        pen = self.pen
        own = self._line(self.face("happy", 8.5), _EVENS[:evens], self.die_colour)
        other = self._line(pen.icon("🎯", "red", 7, 8.5), (6, 2), "paper")
        lines = Column([own, other], 0.5, width=pen.enlarged(37))
        verdict = [pen.arrow(colour), self.face(feeling, 15, 19), pen.icon(sign, colour, 10)]
        return pen.zone(colour, Row([lines, *verdict], 1.5, grow=1))

    def _line(self, whose: Item, numbers: tuple[int, ...], colour: str) -> Item:
        whose.width = self.pen.enlarged(9)
        dice = [self.pen.image(spotted_face(number, colour), 8) for number in numbers]
        return Row([whose, *dice], 1, "left")
