"""The SIPS sheet. The portrait and the skills take whatever height the rest leaves."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from printgen.core.sequences import batched
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.sheet import AttributeView, Sheet, SkillView
from printgen.graphics.counting import number_line
from printgen.graphics.drawing import Drawing
from printgen.render.flow.hero_sheet import HeroSheet
from printgen.render.flow.layout import (
    CODE_HEIGHT,
    CODE_WIDTH,
    GAP,
    PANEL_RIM,
    SLACK,
    Tallies,
    tallies,
    within,
)
from printgen.render.printer import Printer

CARDS_CARRIED = 3
_SPACING = 1.5
_POWER_PICTURES = 53
_POWER_PANEL = 26.5
_SKILLS_RIM = 4.6
_RANK = 10
_SHORTEST_PILL, _TALL_PILL, _ROOMY_PILL = 10, 14, 21
_PLACES = 23
_ATTRIBUTE_STAR = 4


class Pill(NamedTuple):
    skill: SkillView | None
    """None leaves room for a new one."""
    stars: Tallies


class Skills(NamedTuple):
    rows: list[list[Pill]]
    height: float
    """Of a pill."""
    picture: float
    name_width: float


class SheetLayout(HeroSheet):
    def __init__(self, printer: Printer, game: Sips, character: SipsCharacter) -> None:
        super().__init__(printer, character)
        self._game, self._say = game, printer.artist.words("sips-pages").sheet

    @cached_property
    def sheet(self) -> Sheet:
        return self._game.sheet(None if self._blank else self._character)

    @property
    def facts(self) -> Sequence[tuple[str, str | None]]:
        return ((self._artist.words("kit").sheet.age, self._character.age),)

    @property
    def power_width(self) -> float:
        return self.beside - _POWER_PICTURES

    @property
    def attribute_width(self) -> float:
        return (self._page.width + _SPACING) / len(self.sheet.attributes) - _SPACING - 2.5

    @property
    def attribute_picture(self) -> float:
        return 20 if self._large else 12

    @property
    def attribute_die(self) -> float:
        return min(self._pt(24), self.attribute_width)

    def attribute_stars(self, attribute: AttributeView) -> Tallies:
        return tallies("star", attribute.boxes, self.attribute_width, 12, _ATTRIBUTE_STAR, attribute.marks)

    @property
    def _has_code(self) -> bool:
        return bool(self._printer.settings.base_url or self._game.tables())

    @property
    def how_width(self) -> float:
        return self._page.width - (CODE_WIDTH if self._has_code else 0) - 7.1

    @property
    def step_picture(self) -> float:
        return 20 if self._large else 10 if self._game.optional_rules() else 14

    @property
    def number_line(self) -> Drawing:
        return number_line(2 if self._large else 1)

    @property
    def place_height(self) -> float:
        """In large print they reach the foot of the second page."""
        return self._later_page - self._how_height - 2 * GAP - 4 * SLACK if self._large else _PLACES

    @property
    def place_line(self) -> float:
        return self._page.width / CARDS_CARRIED - 12

    @cached_property
    def _how_height(self) -> float:
        steps = [self._say[key] for key in ("roll", "skill", "add_power", "target", "success")]
        numbers = self.how_width * self.number_line.height / self.number_line.width
        height = self._pt(6) + self.step_picture + self._tallest(steps, (self.how_width - 22) / 5) + numbers
        rules = self._height(" ".join(self._game.optional_rules()), self.how_width, leading=1.05)
        return max(height + rules + PANEL_RIM + 3, CODE_HEIGHT if self._has_code else 0)

    @cached_property
    def _top(self) -> float:
        """The height above the attributes."""
        attributes = self.sheet.attributes
        words = self._tallest((one.description or one.covers for one in attributes), self.attribute_width - 1)
        stars = max((self.attribute_stars(one).height for one in attributes if one.boxes), default=0)
        row = self.attribute_picture + self._pt(6) + self.attribute_die + words + stars + 4.6
        rest = 0 if self._large else self._how_height + _PLACES + 2 * GAP
        return self._page.height - row - rest - GAP - SLACK

    @cached_property
    def _name_and_power(self) -> float:
        power = self.sheet.power.name if self.sheet.power else ""
        words = self._height(power, self.power_width, 12, "heading") + self._pt(8)
        return self.name_height + max(_POWER_PANEL, words)

    @property
    def skills_are_beside(self) -> bool:
        """Crowded skills go beneath a smaller portrait, across the whole page."""
        return self._skills[0]

    @property
    def portrait_height(self) -> float:
        return self._top if self.skills_are_beside else self._name_and_power

    @property
    def skills(self) -> Skills:
        return self._skills[1]

    @property
    def more_skills(self) -> Skills | None:
        """Those that go overleaf."""
        rest = self.sheet.skills[sum(map(len, self.skills.rows)) :]
        return self._grid(rest, self._page.width, 2, _TALL_PILL) if rest else None

    @cached_property
    def _skills(self) -> tuple[bool, Skills]:
        skills, page = self.sheet.skills, self._page.width
        for width, across in ((self.beside, 2), (page, 3), (page, 3 if self._large else 4)):
            room = self._top - self._name_and_power - GAP - _SKILLS_RIM - self._heading_height(width)
            pill = self._tallest_pill(skills, width, across) + _SPACING
            if (fitting := int(room / pill)) * across >= max(len(skills), 1):
                rows = min(fitting, max(len(skills) // across + 1, int(room / self._pt(_ROOMY_PILL))))
                spare = [None] * (rows * across - len(skills))
                return width == self.beside, self._grid([*skills, *spare], width, across, room / rows - _SPACING)
        pill = self._tallest_pill(skills[:12], page, 3)
        return False, self._grid(skills[: 3 * max(int(room / (pill + _SPACING)), 0)], page, 3, pill)

    @property
    def marks(self) -> str:
        return str(self._say.marks_failing if self._game.options.learning_through_failure else self._say.marks)

    @property
    def skills_title_width(self) -> float:
        return max(self._width(self._say[key], 14, "heading") for key in ("skills", "more_skills")) + self._pt(10)

    def _heading_height(self, width: float) -> float:
        note = self._height(self.marks, width - self.skills_title_width - 6, leading=1.05)
        return max(self._pt(7.2), note)

    def _name_width(self, width: float, across: int, picture: float) -> float:
        return (width - 5) / across - _SPACING - picture - _RANK - 3

    def _tallest_pill(self, skills: Sequence[SkillView], width: float, across: int) -> float:
        room = self._name_width(width, across, _SHORTEST_PILL - 2)
        names = [self._height(skill.name, room, role="bold", leading=1) for skill in skills]
        return max(self._pt(_SHORTEST_PILL), max(names, default=0) + 6)

    def _grid(self, skills: Sequence[SkillView | None], width: float, across: int, height: float) -> Skills:
        is_tall = height >= 12.5 and across == 2
        picture = within(0, height - 2, 12 if is_tall else _SHORTEST_PILL - 2)
        room = self._name_width(width, across, picture)
        star = 6 if is_tall else 4.4
        pills = [
            Pill(one, tallies("star", one.boxes if one else 2, room, 2 * star, star, one.marks if one else 0))
            for one in (*skills, *[None] * (-len(skills) % across))
        ]
        return Skills(batched(pills, across), height, picture, room)
