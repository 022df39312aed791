"""The SIPS small card."""

from collections.abc import Sequence

from printgen.games.sips.pages.hero import SipsSheet
from printgen.graphics.layout import Column, Item, Row
from printgen.sheets.hero import CARD_PT
from printgen.sheets.pen import stretchy


class SmallCard(SipsSheet):
    """A die under each attribute's picture, the power, and the skills in a list."""

    def items(self) -> Sequence[Item]:
        pen, sheet = self.pen, self.sheet
        items = [self._attributes()]
        if self.blank:
            power = Row([pen.icon(self.power_icon, "purple", 6.5), pen.line()], 1)
            skills = Row([pen.icon(self.game.content.skills.icon, "green", 6.5), pen.line()], 1)
            return [*items, power, skills]
        if sheet.power:
            picture, die = pen.icon(sheet.power.icon, "purple", 7), pen.die(sheet.power.die, 9)
            name = pen.words(sheet.power.name, CARD_PT, "bold", least=8)
            items.append(pen.pill(Row([picture, name, die], 1)))
        chips = [(f"{skill.name} +{skill.rank}", skill.icon, "green") for skill in sheet.skills]
        return [*items, self.chips(*chips)]

    def _attributes(self) -> Item:
        pen = self.pen
        if self.sheet.has_no_numbers:
            words = self.artist.words("sips-pages").card.no_numbers
            return Column([pen.icon("👍", "yellow", 12), pen.words(words)], 1)
        columns = []
        for attribute in self.sheet.attributes:
            picture = pen.icon(attribute.icon, attribute.colour, 7)
            columns.append(stretchy(Column([picture, pen.die(attribute.die, 10)], 0.5)))
        return Row(columns, 0.2)
