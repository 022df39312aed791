"""The Chop Chop sheet for a child who reads."""

from collections.abc import Sequence

from printgen.games.chop_chop.pages.dice import kept_die
from printgen.games.chop_chop.pages.hero import ChopChopSheet, Pictured, Special
from printgen.games.chop_chop.rules import hero
from printgen.games.chop_chop.rules.sheet import Ladder, SkillRow
from printgen.graphics.counting import spotted_face
from printgen.graphics.fonts import Role
from printgen.graphics.layout import Column, Item, Panel, Row, Wrap, grid
from printgen.inputs.content import Words
from printgen.sheets.pen import GAP, sized, stretchy

_PORTRAIT_SHARE = 0.32
_THINGS_BY_THE_JOB = 7
_FEWEST_THINGS = 6
_FEWEST_SPECIALS = 2
_SHORT_BILL = 6
_BLANK_BILL = 4


class WordSheet(ChopChopSheet):
    """What the lists leave of the page's height goes to the portrait and the ladders."""

    def items(self) -> list[Item]:
        things, more_things = self.things[:_THINGS_BY_THE_JOB], self.things[_THINGS_BY_THE_JOB:]
        job = self._job(things)
        ladders = Row([self._ladder(*one) for one in self.ladders], GAP, grow=1.6)
        more = [self._more_things(more_things)] if more_things else []
        if self.settings.large_print:
            top = Row([self.portrait(0.38 * self.room.width, 70), job], GAP, grow=1)
            first = self.page(self.name_plate(), top, self._skills())
            return [first, self.page(ladders, self._specials(), self._bill(), *more)]
        portrait = self.portrait(_PORTRAIT_SHARE * self.room.width, 45)
        top = Row([portrait, Column([self.name_plate(), stretchy(job)], 1)], GAP, grow=2)
        foot = Row([self._specials(), sized(self._bill(), 76)], GAP, grow=0.3)
        return [self.page(top, self._skills(), ladders, foot, *more)]

    def _chips(self, things: Sequence[Pictured], colour: str, most: float = 0) -> list[Item]:
        chips: list[Item] = []
        for name, icon in things:
            words = self.pen.words(name, role="bold", align="left")
            chips.append(self.pen.chip(words, icon, colour, 8, most))
        return chips

    def _job(self, things: Sequence[Pictured]) -> Item:
        pen, job = self.pen, self.job
        name: list[Item] = [pen.title(job.name, "orange", 16)]
        if self.blank:
            name = [pen.title(self.say.profession, "orange", 16), pen.line()]
        picture = pen.icon(job.icon, "orange", 20)
        left = Column([picture, *name], 0.5, width=36)
        cells = [*self._chips(things, "orange", 12), pen.line()]
        cells += [pen.line() for _ in range(max(_FEWEST_THINGS - len(cells), len(cells) % 2))]
        across = 1 if self.settings.large_print else 2
        owned = grid([stretchy(cell) for cell in cells], across, 2)
        title = pen.title(self.say.possessions, "orange", 12, "left")
        return pen.panel("orange", Row([left, pen.pill(Column([title, *owned], 0.4))], 2, grow=1))

    def _more_things(self, things: Sequence[Pictured]) -> Item:
        heading = self.pen.heading("🎒", self.say.possessions, "orange")
        chips = Wrap(self._chips(things, "orange"), runs_on=True)
        return self.pen.panel("orange", heading, chips)

    def _skills(self) -> Item:
        pen = self.pen
        title = pen.tight(pen.title(self.say.skills, "yellow", align="left"), 70)
        results = [self._result(result) for result in self.say.results]
        levels = [self._level(row, skills) for row, skills in self.levels]
        if codes := self.roller_code("chop-chop-dice.html"):
            levels = [Row([Column(levels, 1), *codes], 1, grow=1, runs_on=True)]
        head = Wrap([title, pen.together(*results, gap=4)], 4, "centre")
        return pen.panel("yellow", head, *levels, grow=1, runs_on=True)

    def _result(self, result: Words) -> Item:
        """A Fudge face, the faces of an ordinary die that stand for it, and what it means."""
        pen = self.pen
        fudge = pen.image(self.artist.die("F", label=result.face), 8)
        spotted = [pen.image(spotted_face(int(face), self.die_colour), 5.5) for face in result.d6]
        name = pen.tight(pen.words(result.name, role="heading"))
        return pen.together(fudge, *spotted, pen.icon(result.icon, result.colour, 7), name, gap=0.6)

    def _level(self, row: SkillRow, skills: Sequence[Pictured]) -> Item:
        pen = self.pen
        name = pen.words(self.game.word(row.level), 12, "heading", align="left")
        keeps = pen.note(self.say.keeps[row.level], "left")
        kept: Item = self.space(0)
        if row.keeps is not None:
            kept = pen.image(kept_die(row.keeps, self.die_colour), 9.5, 11)
        chips = self._chips(skills, "green")
        if row.has_the_rest:
            chips.append(pen.chip(pen.note(self.say.the_rest, "left"), "❔", "grey", 7))
        chips = chips or [pen.line(32), pen.line(32)]
        picture = pen.icon(self.icon_of(row.level), "yellow", 8, 10)
        words = Column([name, keeps], width=pen.enlarged(36))
        items = [picture, words, sized(kept, 24), Wrap(chips)]
        return pen.pill(Row(items, 1.5), grow=1, runs_on=len(skills) > 12)

    def _ladder(self, ladder: Ladder, colour: str) -> Item:
        pen = self.pen
        title = pen.tight(pen.title(self.game.word(ladder.stat), colour), 40)
        heading = Row([pen.icon(self.icon_of(ladder.stat), colour, 6.5), title], 1.5)
        rungs = [self._rung(rung, colour, rung == ladder.start) for rung in ladder.rungs]
        if any(one.recovery == "quick" for one, _ in self.ladders):
            words = self.say.recovery[ladder.stat].quick if ladder.recovery == "quick" else ""
            rungs.append(Row([pen.note(words, lines=2), self.space(pen.enlarged(8.8))]))
        return pen.panel(colour, heading, *rungs, gap=0.6)

    def _rung(self, rung: str, colour: str, is_start: bool) -> Item:
        pen = self.pen
        is_marked = is_start and not self.blank
        picture = pen.icon(self.icon_of(rung), "paper" if is_marked else colour, 6, 9)
        role: Role = "bold" if is_marked else "body"
        name = pen.words(self.game.word(rung), role=role, align="left", lines=1)
        items: list[Item] = [picture, name]
        if self.blank:
            items.append(sized(pen.marks("circle", 1, 5.5), pen.enlarged(5.5)))
        elif is_marked:
            items.append(pen.icon("🚩", "paper", 6))
        fill, line = (colour, 0.7) if is_marked else ("paper", 0.3)
        return Panel(Row(items, 1.5), fill, f"{colour}-deep", (1.5, 0.5), line, 2.5, grow=1)

    def _specials(self) -> Item:
        pen = self.pen
        spare = [Special("", "💡", "", 1)] * (_FEWEST_SPECIALS + self.blank - len(self.specials))
        rows = [self._special(special) for special in (*self.specials, *spare)]
        heading = pen.heading("✨", self.say.specials, "purple")
        return pen.panel("purple", heading, *rows, gap=0.7, runs_on=True)

    def _special(self, special: Special) -> Item:
        pen = self.pen
        words = pen.line()
        if special.name:
            name = pen.words(special.name, role="bold", align="left")
            words = Wrap([pen.tight(name, 200), pen.tight(pen.note(special.note, "left"), 200)], 2)
        uses: Item = pen.icon("♾️", "purple", 6.5)
        if special.boxes:
            width = pen.enlarged(6.2 * min(special.boxes, 5))
            uses = sized(pen.marks("square", special.boxes, 6.2), width)
        return pen.pill(Row([pen.icon(special.icon, "purple", 7), words, uses], 1.5), grow=1)

    def _bill(self) -> Item:
        pen, bill = self.pen, self.hero.bill
        budget = self.game.hero(self.character).budget
        wording = "spent_blank" if self.blank else "spent"
        spent = self.say(wording, spent=self.hero.spent, budget=budget)
        rows: list[Item] = []
        if self.blank:
            rows = [Row([pen.line(), pen.line(9)], GAP) for _ in range(_BLANK_BILL)]
        elif len(bill) > _SHORT_BILL:
            prices = " + ".join(f"{self._bought(item)}\u00a0{item.price}" for item in bill)
            rows = [pen.words(prices, align="left", lines=5)]
            rows[0].runs_on = True
        else:
            for item in bill:
                price = pen.tight(pen.words(str(item.price), role="heading"))
                rows.append(Row([pen.words(self._graded(item), align="left"), price], 1))
        heading = pen.heading("🧾", self.say.bill, "grey", spent)
        return pen.panel("grey", heading, *rows, stretchy(self.space(0)), gap=0.3, runs_on=True)

    def _bought(self, item: hero.Item) -> str:
        if item.kind == "hero points":
            return str(self.say.hero_points)
        if item.kind == "profession":
            return self.job.name
        return self.game.word(item.name) if item.kind == "stat" else item.name

    def _graded(self, item: hero.Item) -> str:
        if item.kind in ("skill", "stat"):
            return f"{self._bought(item)}, {self.game.word(item.grade)}"
        return self._bought(item)
