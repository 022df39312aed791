"""The Rocket House small card."""

from printgen.games.rocket_house.pages.hero import Rated, RocketHouseSheet
from printgen.graphics.layout import Column, Item, Row, grid

_ACROSS = 3
_WIDEST_NAME = 17
_NAME_PT = 7.5


class SmallCard(RocketHouseSheet):
    """Each trait's picture with its number of dice, and the hearts."""

    def items(self) -> list[Item]:
        tiles, chips = [], []
        for one in self.rated:
            name = self.pen.caption(one.trait.name, _NAME_PT)
            if name.natural_width <= self.pen.enlarged(_WIDEST_NAME):
                tiles.append(self._tile(one))
            else:
                dice = "__" if self.blank else one.dice
                chips.append((f"{one.trait.name} {dice}", one.icon, one.colour))
        rows = grid(tiles, _ACROSS, 0.3)
        for row in rows:
            row.grow = 0
        texts = [] if self.blank else self.own_texts()
        notes = [(text, None, "") for text in texts]
        return [self.hearts(2.9, 4.4), *rows, self.chips(*chips, *notes)]

    def _tile(self, one: Rated) -> Item:
        pen = self.pen
        number = pen.line(6) if self.blank else pen.tight(pen.words(str(one.dice), 16, "heading"))
        pictures = Row([pen.icon(one.icon, one.colour, 6.5), number], 1)
        return Column([pictures, pen.caption(one.trait.name, 8.5)])
