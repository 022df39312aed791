"""The Rocket House sheet for a child who reads."""

from collections.abc import Sequence
from functools import cached_property

from printgen.games.rocket_house.pages.hero import Rated, RocketHouseSheet
from printgen.games.rocket_house.rules.pools import POOL_DIE
from printgen.games.rocket_house.rules.setting import Power
from printgen.graphics.counting import spotted_face
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box
from printgen.graphics.layout import Column, Item, Panel, Row, Sketch, Wrap
from printgen.sheets.pen import GAP, sized, stretchy

_PORTRAIT_SHARE = 0.37
_POOL_WIDTH = 37


class WordSheet(RocketHouseSheet):
    """One list of traits beside the portrait, and below it only the rules in use."""

    def items(self) -> list[Item]:
        if self.settings.large_print:
            return self._large_pages()
        if (page := self._front(self._roomy_rows)).fits(self.room):
            return [page]
        rows = self._rows(is_roomy=False)
        shown = self.most_that_fit(len(rows), lambda count: self._front(rows[:count]))
        pages = [self._front(rows[:shown])]
        if rest := self._roomy_rows[shown:]:
            heading = self.pen.heading(self.hero.setting.icon, self.say.more_traits, "blue")
            pages.append(self.page(heading, stretchy(self._list(rest))))
        return pages

    def _large_pages(self) -> list[Item]:
        beside = Column([self.name_plate(*self._code), stretchy(self._how_to_roll())], GAP)
        top = Row([self.portrait(_PORTRAIT_SHARE * self.room.width, 70), beside], GAP, grow=1)
        traits = stretchy(self._list(self._roomy_rows), 2)
        return [self.page(top, traits), self.page(self._fatigue(), self._mat())]

    def _front(self, rows: Sequence[Item]) -> Item:
        portrait = self.portrait(_PORTRAIT_SHARE * self.room.width, 50)
        top = Row([portrait, self._list(rows)], GAP, grow=2)
        return self.page(self.name_plate(), top, *self._lower_half)

    def _list(self, rows: Sequence[Item]) -> Item:
        ruled: list[Item] = []
        for row in rows:
            ruled += [Sketch(0.6, _draw_rule), row]
        return Panel(Column(ruled[1:]), padding=(2, 1.2), runs_on=True)

    @cached_property
    def _roomy_rows(self) -> list[Item]:
        return self._rows(is_roomy=True)

    def _rows(self, is_roomy: bool) -> list[Item]:
        pen = self.pen
        rows = [self._row(one, is_roomy) for one in self.rated]
        if self.blank and self.hero.setting.powers:
            picture = pen.icon("🔮", "purple", 7, 10)
            rows.append(Row([picture, pen.line(), self._pool(0)], 1.5, grow=1))
        return rows

    def _row(self, one: Rated, is_roomy: bool) -> Item:
        """Where there is room, what a trait is good for goes beneath its name, not beside it."""
        pen, trait = self.pen, one.trait
        name = pen.words(trait.name, 12, "heading", align="left")
        move = trait.after_reveal if isinstance(trait, Power) else None
        move = move if self.game.rules.secret_focus else None
        notes = filter(None, [trait.text, move and self.say.after_reveal[move]])
        note: list[Item] = [pen.note(" · ".join(notes), "left", None if is_roomy else 1)]
        if move == "reassign":
            note.append(sized(pen.marks("square", 1, 4), pen.enlarged(4)))
        if is_roomy:
            word = "" if self.blank else self.game.rating_word(one.dice)
            rating = pen.words(word, colour="blue-deep", align="left")
            words: list[Item] = [Column([Row([pen.tight(name, 48), rating], 1.5), Row(note)])]
        else:
            words = [sized(name, 26), *note]
        picture = pen.icon(one.icon, one.colour, 6.5, 10 if is_roomy else 7.5)
        return Row([picture, *words, self._pool(one.dice)], 1.5, grow=1)

    def _pool(self, dice: int) -> Item:
        return sized(self.pool(dice, 4.6, 7.4, "left"), self.pen.enlarged(_POOL_WIDTH))

    @property
    def _code(self) -> list[Item]:
        return self.roller_code("rocket-house-dice.html")

    @cached_property
    def _lower_half(self) -> list[Item]:
        return [Row([self._how_to_roll(), *self._code], 2), self._fatigue(), self._mat()]

    def _mat(self) -> Item:
        shift = self.say.shift_secret if self.game.rules.secret_focus else self.say.shift
        headings = [self._axes(0, "orange")], [self._axes(1, "green")]
        return self.mat(headings, [self.pen.note(shift)], 24)

    def _axes(self, side: int, colour: str) -> Item:
        """Each axis has the picture of the trait whose dice go there."""
        icons = {one.trait.name: one.icon for one in self.rated}
        setting, chips = self.hero.setting, []
        for action in setting.actions:
            axis, fed_by = list(action.axes.items())[side]
            trait = setting.trait(fed_by)
            icon = icons.get(trait.name, trait.icon)
            chips.append(self.pen.chip(self.pen.title(axis, colour, 11.5, "left"), icon, None, 5))
        return Wrap(chips, 2.5, "centre")

    def _fatigue(self) -> Item:
        pen, say = self.pen, self.say
        total = str(self.hero.toughness.fatigue)
        number = pen.line(10) if self.blank else pen.tight(pen.words(total, 16, "heading"))
        title = pen.tight(pen.title(say.fatigue, "red"))
        top = Row([pen.icon("🔋", "red", 7), title, number, self.hearts(7, 13)], 1.5, grow=1)
        states: list[Item] = []
        for state, card, least in self.states:
            name = pen.words(card.name, 12, "heading")
            effect = pen.note(say["from"][state] if self.blank else card.effect, lines=2)
            states.append(pen.pill(Column([self.hit(card, least, 7), name, effect])))
        how = pen.note(say.fatigue_blank if self.blank else say.fatigue_how)
        return pen.panel("red", top, Row(states, 1.5), how, grow=0.4)

    def _how_to_roll(self) -> Item:
        pen, say, rules = self.pen, self.say, self.game.rules
        faces = [spotted_face(face, self.die_colour) for face in range(2, POOL_DIE + 1, 2)]
        pictures = [*(pen.image(face, 9, 12) for face in faces), pen.icon("👍", "yellow", 9, 12)]
        evens = Column([pen.title(say.how, "blue"), Row(pictures, 1.5), pen.note(say.wins)], 0.6)
        lucky = self._surprise(rules.special_die, say.benefit, "star")
        unlucky = self._surprise(1, say.complication, "circle")
        special = [pen.title(say.special, "blue"), Row([lucky, unlucky], 2)]
        if rules.bank:
            special.append(pen.note(say("bank", n=rules.bank)))
        halves = [sized(evens, pen.enlarged(58)), Column(special, 0.6)]
        if self.settings.large_print:
            return pen.panel("blue", *halves, gap=GAP)
        return pen.panel("blue", Row(halves, 2))

    def _surprise(self, face: int, words: str, shape: str) -> Item:
        pen, rules = self.pen, self.game.rules
        die = pen.image(self.artist.die(rules.special_die, label=face), 12.5)
        items: list[Item] = [pen.words(words, role="bold", align="left")]
        if rules.bank:
            items.append(pen.marks(shape, rules.bank, 4.5, 6, align="left"))
        return pen.pill(Row([die, Column(items)], 1.5))


def _draw_rule(on: Drawing, box: Box) -> None:
    y = box.centre[1]
    on.line((box.x, y), (box.right, y), stroke="faint", line=0.2)
