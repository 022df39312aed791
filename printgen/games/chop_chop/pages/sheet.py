"""The Chop Chop sheet. What the lists leave of the page's height goes to the portrait and the ladders."""

from collections.abc import Sequence
from functools import cached_property

from printgen.games.chop_chop.pages import contents
from printgen.games.chop_chop.pages.contents import Pictured, Special
from printgen.games.chop_chop.pages.dice import kept_die
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.hero import Hero
from printgen.games.chop_chop.rules.models import Character
from printgen.games.chop_chop.rules.sheet import Ladder, SkillRow
from printgen.graphics.drawing import Drawing
from printgen.render.flow.hero_sheet import HeroSheet
from printgen.render.flow.layout import CODE_HEIGHT, CODE_WIDTH, GAP, SLACK, Tallies, tallies, within
from printgen.render.printer import Printer

_RIM = 4.1
_SIDES = 6
_JOB = 40
_KEPT = 30
_BILL = 76
_RUNG = 7.4
_LEVEL = 10.5
_LINES_OF_THINGS = 3
_SHORT_BILL = 7
_SPECIALS_BESIDE_BILL = 6
_FEWEST_SPECIALS = 3


class SheetLayout(HeroSheet):
    portrait_width = 60

    def __init__(self, printer: Printer, game: ChopChop, character: Character) -> None:
        super().__init__(printer, character)
        self._game, self._say = game, printer.artist.words("chop-chop-pages").sheet

    @cached_property
    def hero(self) -> Hero:
        return self._game.hero(None if self._blank else self._character)

    @property
    def job(self) -> Pictured:
        return contents.job(self._game, self.hero)

    @property
    def chip_picture(self) -> float:
        return 12 if self._large else 8.5

    def _chip_lines(self, chips: Sequence[Pictured], room: float) -> list[int]:
        """The line on which each ends, counting from 1."""
        ends, line, used = [], 1, 0.0
        for chip in chips:
            width = self.chip_picture + self._width(chip.name, role="bold") + 4.3
            line, used = (line + 1, width) if used and used + width > room else (line, used + width)
            line += int(width // room)
            ends.append(line)
        return ends

    @cached_property
    def _things(self) -> list[tuple[Pictured, int]]:
        things = [] if self._blank else contents.things(self._game, self.hero)
        return list(zip(things, self._chip_lines(things, self.beside - _JOB - 9), strict=True))

    @property
    def things(self) -> list[Pictured]:
        """A long list goes whole to a panel of its own."""
        return [] if self.many_things else [thing for thing, _ in self._things]

    @property
    def many_things(self) -> list[Pictured]:
        most = _LINES_OF_THINGS * (2 if self._large else 1)
        return [thing for thing, _ in self._things] if any(line > most for _, line in self._things) else []

    @property
    def spare_lines(self) -> int:
        """For things found on the way."""
        return 4 if not self.things else int(self._things[-1][1] < _LINES_OF_THINGS)

    @cached_property
    def levels(self) -> list[SkillRow]:
        return contents.levels(self._game, self.hero)

    def skills(self, row: SkillRow) -> list[Pictured]:
        return contents.skills(self._game, row)

    def kept(self, row: SkillRow) -> Drawing | None:
        return None if row.keeps is None else kept_die(row.keeps, self._artist.palette.of_die(6))

    @cached_property
    def level_name(self) -> float:
        return min(max(self._width(self._say.keeps[row.level]) for row in self.levels) + 2, self._pt(46))

    @property
    def skills_title(self) -> float:
        return self._width(self._say.skills, 14, "heading") + 2

    @property
    def _has_code(self) -> bool:
        return bool(self._printer.settings.base_url)

    @property
    def levels_width(self) -> float:
        return self._page.width - _SIDES - CODE_WIDTH * self._has_code

    def _level_needs(self, row: SkillRow) -> float:
        chips = self.skills(row) + [Pictured(self._say.the_rest, "")] * row.has_the_rest
        room = self.levels_width - self._pt(12) - self.level_name - _KEPT - 2
        return max(_LEVEL, max(self._chip_lines(chips, room), default=1) * (self.chip_picture + 0.7))

    @property
    def ladders(self) -> list[tuple[Ladder, str]]:
        return list(zip(self._game.ladders(self.hero), contents.LADDER_COLOURS, strict=True))

    @cached_property
    def specials(self) -> list[Special]:
        points = self._game.hero(self._character).most_hero_points if self._blank else None
        found = contents.specials(self._game, self.hero, self._say, points)
        return found + [Special("", "💡", "", 1)] * (_FEWEST_SPECIALS - len(found))

    def boxes(self, special: Special) -> Tallies:
        return tallies("square", max(special.boxes, 1), 36, 15, 7.2)

    @property
    def has_long_bill(self) -> bool:
        return len(self.hero.bill) > _SHORT_BILL

    @property
    def is_foot_stacked(self) -> bool:
        """Side by side, a long list could not run on to another page."""
        return len(self.specials) > _SPECIALS_BESIDE_BILL or len(self.hero.bill) > 3 * _SHORT_BILL

    @cached_property
    def _foot(self) -> float:
        room = self._page.width - _BILL - GAP - 19
        specials = 0.0
        for one in self.specials:
            width = room - self.boxes(one).width
            words = self._height(one.name, width, role="bold", leading=1) + self._height(one.note, width, leading=1.05)
            specials += max(8, words) + 1.8
        names = [f"{item.name}, {item.grade}" for item in self.hero.bill]
        lines = [self._height(name, _BILL - 13, leading=1.25) for name in names]
        bill = self._height(" ".join(names), _BILL - 5) if self.has_long_bill else sum(lines)
        return max(specials, bill + 3) + 7.2 + _RIM

    @cached_property
    def _least_top(self) -> float:
        lines = self._things[-1][1] + self.spare_lines if self.things else 2
        job = self._height(self.job.name, _JOB - 4, role="heading") + 16
        return self.name_height + max(lines * (self.chip_picture + 0.7) + 7, job, 28) + _RIM

    @cached_property
    def _spare(self) -> float:
        recovery = [self._say.recovery[one.stat][one.recovery] for one, _ in self.ladders]
        ladders = 7.2 + 5 * _RUNG + 8.2 + self._tallest(recovery, self._page.width / 3 - 8) + _RIM
        skills = 9.5 + max(sum(self._level_needs(row) + 1 for row in self.levels), CODE_HEIGHT * self._has_code) + _RIM
        return max(self._page.height - self._least_top - skills - ladders - self._foot - 3 * GAP - SLACK, 0)

    @property
    def portrait_height(self) -> float:
        return 115 if self._large else self._least_top + 0.45 * self._spare

    @property
    def job_height(self) -> float:
        return self.portrait_height - self.name_height - _RIM

    @property
    def job_picture(self) -> float:
        words = 12 if self._blank else max(self._height(self.job.name, _JOB - 4, role="heading"), 8)
        return within(12, self.job_height - words - 2, 26)

    @property
    def level_height(self) -> float:
        return 75 / len(self.levels) if self._large else _LEVEL + 0.2 * self._spare / len(self.levels)

    @property
    def rung(self) -> float:
        return 20 if self._large else _RUNG + 0.35 * self._spare / 5

    @property
    def rung_picture(self) -> float:
        return min(self.rung - 1, 10)

    @property
    def rung_width(self) -> float:
        """For its name."""
        return self._page.width / 3 - self.rung_picture - 15
