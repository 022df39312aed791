"""The SIPS sheet for a child who reads."""

from collections.abc import Sequence
from functools import cached_property

from printgen.games.sips.pages.card_places import card_places
from printgen.games.sips.pages.hero import SipsSheet
from printgen.games.sips.rules.sheet import AttributeView, SkillView
from printgen.graphics.counting import number_line
from printgen.graphics.layout import Column, Image, Item, Panel, Row, Sketch, grid
from printgen.sheets.pen import GAP, Align, sized, stretchy

_PORTRAIT_SHARE = 0.39
_SPACING = 1.3
_FEWEST_SKILLS = 5
"""Places to write new skills make up this number."""
_MOST_IN_A_LIST = 6
_NEW_SKILL_STARS = 2


class WordSheet(SipsSheet):
    """The portrait and the skills take whatever height the rest leaves."""

    def items(self) -> list[Item]:
        """One page if it can be, with any skills that are left over on another."""
        skills = self.sheet.skills
        if self.settings.large_print:
            return self._large_pages()
        for across in (1, 2) if len(skills) <= _MOST_IN_A_LIST else (2,):
            for places in (max(len(skills) + 1, _FEWEST_SKILLS), len(skills)):
                page = self._with_skills_beside(across, places)
                if page.fits(self.room):
                    return [page]
        shown = self.most_that_fit(len(skills), self._with_skills_below)
        pages = [self._with_skills_below(shown)]
        if skills[shown:]:
            pages.append(self.page(self._skills(self.say.more_skills, skills[shown:], 3)))
        return pages

    def _with_skills_beside(self, across: int, places: int) -> Item:
        skills = self._skills(self.say.skills, self.sheet.skills, across, places)
        portrait = self.portrait(_PORTRAIT_SHARE * self.room.width, 60)
        top = Row([portrait, Column([self._power, skills], GAP)], GAP, grow=6)
        return self.page(self.name_plate(), top, *self._lower_half)

    def _with_skills_below(self, shown: int) -> Item:
        beside = Column([self.name_plate(), stretchy(self._power)], 1)
        top = Row([self.portrait(44, 40), beside], GAP, grow=2)
        skills = [self._skills(self.say.skills, self.sheet.skills[:shown], 4)] if shown else []
        return self.page(top, *skills, *self._lower_half)

    def _large_pages(self) -> list[Item]:
        skills = self.sheet.skills
        top = Row([self.portrait(0.55 * self.room.width, 60), self._tall_power()], GAP, grow=1)
        attributes = self._attributes()
        rows = Row(attributes[:3], GAP, grow=0.3), Row(attributes[3:], GAP, grow=0.3)
        first = self.page(self.name_plate(), top, *rows)
        places = max(len(skills) + 1, _FEWEST_SKILLS)
        across = 1 if places <= _MOST_IN_A_LIST else 2
        listed = self._skills(self.say.skills, skills, across, places)
        return [first, self.page(listed, *self._lower_half[1:])]

    @cached_property
    def _lower_half(self) -> list[Item]:
        codes = self.roller_code("sips-dice.html")
        if not self.settings.base_url:
            codes = [code for table in self.game.tables() for code in self.table_code(table)]
        attributes = Row(self._attributes(), 1.5, grow=1)
        return [attributes, Row([self._how_to_roll(), *codes], 2), self._card_places()]

    def _power_name(self, align: Align) -> Item:
        pen, power = self.pen, self.sheet.power
        if not power:
            return pen.line()
        return pen.words(power.name, 19, "heading", align=align, lines=2, least=11)

    @property
    def _power_die(self) -> int | None:
        return self.sheet.power.die if self.sheet.power else None

    @cached_property
    def _power(self) -> Item:
        pen = self.pen
        title = pen.title(self.say.power, "purple", 12, "left")
        words = Column([title, self._power_name("left")], 0.6)
        picture = pen.icon(self.power_icon, "purple", 16)
        row = Row([picture, words, pen.die(self._power_die, 21)], GAP, grow=1)
        return Panel(row, "purple-pale", padding=(2.5, 1.8))

    def _tall_power(self) -> Item:
        pen = self.pen
        picture = stretchy(pen.icon(self.power_icon, "purple", 14, 26))
        die = stretchy(pen.die(self._power_die, 18, 26))
        title = pen.title(self.say.power, "purple")
        return pen.panel("purple", title, picture, self._power_name("centre"), die)

    def _skills(
        self,
        title: str,
        skills: Sequence[SkillView],
        across: int,
        places: int = 0,
    ) -> Item:
        pen = self.pen
        spare = max(places - len(skills), 0)
        spare += -(len(skills) + spare) % across
        pills = [self._skill(skill, across) for skill in (*skills, *[None] * spare)]
        icon = self.game.content.skills.icon
        heading = pen.heading(icon, title, "green", self.how_marks_are_earned)
        rows = grid(pills, across, _SPACING)
        return pen.panel("green", heading, *rows, gap=_SPACING, grow=4, runs_on=True)

    def _skill(self, skill: SkillView | None, across: int) -> Item:
        """The bonus stands between the skill's picture and its name. None is a new skill."""
        pen, is_wide = self.pen, across == 1
        largest = 9 if across < 4 else 7.5
        if is_wide:
            largest = 13
        if skill:
            picture: Item = pen.icon(skill.icon, "green", 7.5, largest)
            name: Item = pen.words(skill.name, 14 if is_wide else 11, "bold", align="left")
            rank: Item = pen.title(f"+{skill.rank}", "green", 22 if is_wide else 16)
            boxes, done = skill.boxes, skill.marks
        else:
            picture, name = Sketch(width=pen.enlarged(largest)), pen.line()
            rank = Row([pen.tight(pen.title("+", "green", 16)), pen.line()])
            boxes, done = _NEW_SKILL_STARS, 0
        rank = sized(rank, pen.enlarged(11 if is_wide else 7.5))
        if is_wide:
            words = [name, sized(self._stars(boxes, done, (5, 7.5), "right"), pen.enlarged(30))]
        else:
            words = [Column([name, self._stars(boxes, done, (4, 5), "left")], 0.3)]
        return pen.pill(Row([picture, rank, *words], 1), "green-deep")

    def _stars(self, boxes: int, done: int, sizes: tuple[float, float], align: Align) -> Item:
        """A skill that can rise no more has a word in their place."""
        if not boxes:
            return self.pen.words(self.say.mastered, 10, "bold", align=align)
        return self.pen.marks("star", boxes, *sizes, done, align)

    def _attributes(self) -> list[Item]:
        return [self._attribute(attribute) for attribute in self.sheet.attributes]

    def _attribute(self, attribute: AttributeView) -> Item:
        pen, colour = self.pen, attribute.colour
        picture = pen.icon(attribute.icon, colour, 10, 13)
        name = pen.title(attribute.name, colour)
        die = pen.die(attribute.die, 21, 26)
        if self.sheet.has_no_numbers:
            die = pen.icon("👍", colour, 14)
        words = pen.words(attribute.description or attribute.covers, lines=2)
        if self.settings.large_print:
            items = [name, Row([picture, die], 2, grow=1), words]
        else:
            items = [stretchy(picture, 0.4), name, stretchy(die), self._at_least(words)]
        if any(one.boxes for one in self.sheet.attributes):
            stars = pen.marks("star", attribute.boxes, 3.6, 4.5, attribute.marks)
            items.append(Row([stars, self.space(7.2)]))
        return Panel(Column(items, 0.5), f"{colour}-pale", padding=(1.2, 1.6))

    def _at_least(self, words: Item) -> Item:
        """Makes a description as tall as the others, so that the dice above them line up."""
        return Row([words, self.space(self._description_height)])

    @cached_property
    def _description_height(self) -> float:
        attributes = self.sheet.attributes
        width = (self.room.width + 1.5) / len(attributes) - 1.5 - 2.4
        described = (self.pen.words(one.description or one.covers, lines=2) for one in attributes)
        return max(words.height(width) for words in described)

    def _how_to_roll(self) -> Item:
        pen, say = self.pen, self.say
        must_beat = self.game.options.success == "beat"
        skills = self.sheet.skills
        skill_icon = skills[0].icon if skills else self.game.content.skills.icon
        steps = [
            (pen.image(self.artist.die(6, label="?"), 10, 13), say.roll),
            (pen.icon(skill_icon, "green", 10, 13), say.skill),
            (pen.icon(self.power_icon, "purple", 10, 13), say.add_power),
            (pen.icon("🎯", "red", 10, 13), say.target_beat if must_beat else say.target),
            (pen.icon("🎉", "yellow", 10, 13), say.success),
        ]
        plus = sized(pen.words("+", 18, "heading"), 4)
        arrow = sized(pen.arrow("yellow", 4), 4)
        edge = Sketch(width=2)
        pictures: list[Item] = [edge]
        for (picture, _), sign in zip(steps, (plus, plus, arrow, arrow, edge), strict=True):
            pictures += [stretchy(picture), sign]
        captions = Row([pen.words(words, lines=2) for _, words in steps], 1)
        numbers = number_line(2 if self.settings.large_print else 1)
        items = [pen.title(say.how, "yellow", align="left"), Row(pictures, grow=1), captions]
        items.append(Image(numbers, 26))
        if rules := self.game.optional_rules():
            items.append(pen.note(" ".join(rules), lines=2))
        return pen.panel("yellow", *items, gap=0.8)

    def _card_places(self) -> Item:
        pen, places = self.pen, []
        icon = pen.icon(self.game.content.deck.icon, "red", 6.5)
        title = Row([icon, pen.tight(pen.title(self.say.consequences, "red", 12), 50)], 1)
        for top in (title, icon, icon):
            words = pen.line() if self.settings.fillable else pen.note(self.say.tuck, lines=1)
            places.append(Column([top, words, pen.arrow("red", 5, turn=90)], 0.3))
        return card_places(places)
