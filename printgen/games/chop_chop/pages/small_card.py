"""The Chop Chop small card."""

from printgen.games.chop_chop.pages.dice import kept_die
from printgen.games.chop_chop.pages.hero import ChopChopSheet
from printgen.graphics.layout import Column, Item, Row


class SmallCard(ChopChopSheet):
    """Where the hero stands on each ladder, and all else in a list."""

    def items(self) -> list[Item]:
        pen = self.pen
        ladders: list[Item] = []
        for ladder, colour in self.ladders:
            rung = pen.line() if self.blank else pen.caption(self.game.word(ladder.start), 9)
            ladders.append(Column([pen.icon(self.icon_of(ladder.stat), colour, 8), rung]))
        if not self.blank:
            return [Row(ladders, 1), self._list()]
        kept = [pen.image(kept_die(keeps, self.die_colour), 7.5) for keeps in (2, 1)]
        return [Row(ladders, 2), *(Row([dice, pen.line()], 1) for dice in kept)]

    def _list(self) -> Item:
        chips = [(*self.job, "orange")] if self.hero.character.profession else []
        for row, skills in self.levels:
            names = [skill.name for skill in skills]
            if row.has_the_rest and row.level != "unskilled":
                names.append(self.say.the_rest)
            if names:
                words = f"{self.game.word(row.level)}: {', '.join(names)}"
                chips.append((words, self.icon_of(row.level), "yellow"))
        points, *gifts = self.specials
        if self.character.hero_points:
            chips.append((f"{points.name} {points.boxes}", points.icon, "purple"))
        chips += [(f"{gift.name} ({gift.note})", gift.icon, "purple") for gift in gifts]
        if self.character.possessions:
            chips += [(*thing, "orange") for thing in self.things]
        return self.chips(*chips)
