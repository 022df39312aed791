"""The Rocket House sheet: one list of traits beside the portrait, and below it only the rules in use."""

from functools import cached_property
from typing import NamedTuple

from printgen.games.rocket_house.pages.traits import Rated, after_reveal, rated
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.hero import Hero
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.pools import POOL_DIE
from printgen.graphics.counting import best_across, dice_pool
from printgen.graphics.drawing import Drawing
from printgen.render.flow.hero_sheet import HeroSheet
from printgen.render.flow.layout import CODE_HEIGHT, CODE_WIDTH, GAP, SLACK, Tallies, tallies, within
from printgen.render.printer import Printer

BLANK_DICE, BLANK_HEARTS = 8, 18
_LIST_RIM = 3.2
_SHORTEST_ROW = 7
_TALLEST_ROW = 16
_MAT_ARROWS = 24
_SHORTEST_TRAY = 12


class TraitRow(NamedTuple):
    rated: Rated
    text: str
    pool: Drawing
    pool_width: float
    is_once: bool
    """Whether it has a box to tick."""


class SheetLayout(HeroSheet):
    portrait_width = 48
    pool_width = 42

    def __init__(self, printer: Printer, game: RocketHouse, character: Character) -> None:
        super().__init__(printer, character)
        self._game, self._say = game, printer.artist.words("rocket-house-pages").sheet

    @cached_property
    def hero(self) -> Hero:
        return self._game.hero(self._character)

    @cached_property
    def _all_rows(self) -> list[TraitRow]:
        return [self._row(one) for one in rated(self.hero, with_powers=not self._blank)]

    def _row(self, one: Rated) -> TraitRow:
        move = after_reveal(self._game, one.trait)
        text = " · ".join(filter(None, [one.trait.text, move and self._say.after_reveal[move]]))
        across, size = best_across(one.dice, self.pool_width, 10, self._pt(7))
        pool = dice_pool(one.dice, across, self._artist.palette.of_die(POOL_DIE))
        return TraitRow(one, text, pool, across * size, move == "reassign")

    @property
    def has_blank_power(self) -> bool:
        return self._blank and bool(self.hero.setting.powers)

    @property
    def blank_pool(self) -> Tallies:
        return tallies("square", BLANK_DICE, self.pool_width, 6, 6)

    @property
    def is_stacked(self) -> bool:
        """Where there is the height, what a trait is good for goes beneath its name, not beside it."""
        needed = max(self._row_needs(row, stacked=True) for row in self._all_rows)
        return self._large or needed * (len(self._all_rows) + self.has_blank_power) <= self._list_room

    @cached_property
    def name_width(self) -> float:
        return min(max(self._width(row.rated.trait.name, 12, "heading") for row in self._all_rows) + 2, 36)

    def _row_needs(self, row: TraitRow, stacked: bool) -> float:
        width = self.beside - self.pool_width - 19
        name = self._height(row.rated.trait.name, width if stacked else self.name_width, 12, "heading", 1.1)
        text = self._height(row.text, width if stacked else width - self.name_width + 3, leading=1.05)
        pool = row.pool_width * row.pool.height / row.pool.width
        return max(_SHORTEST_ROW, pool, name + text if stacked else max(name, text)) + 0.5

    @cached_property
    def _first_page(self) -> list[float]:
        """The height that each row on it needs."""
        needs, stacked = list[float](), self.is_stacked
        for row in self._all_rows:
            needs.append(self._row_needs(row, stacked))
            if sum(needs) + self.has_blank_power * _SHORTEST_ROW > self._list_room:
                return needs[:-1]
        return needs

    @property
    def rows(self) -> list[TraitRow]:
        return self._all_rows[: len(self._first_page)]

    @property
    def more_rows(self) -> list[TraitRow]:
        return self._all_rows[len(self._first_page) :]

    @cached_property
    def row_height(self) -> float:
        """As tall as leaves room for those that need more."""
        needs, height = [*self._first_page, *[0] * self.has_blank_power], self._pt(_TALLEST_ROW)
        while height > _SHORTEST_ROW and sum(max(one, height) for one in needs) > self._list_room:
            height -= 0.1
        return height

    @property
    def trait_picture(self) -> float:
        return min(self.row_height - 1, 11)

    @cached_property
    def portrait_height(self) -> float:
        rows = sum(max(one, self.row_height) for one in (*self._first_page, *[0] * self.has_blank_power))
        return self.name_height + _LIST_RIM + rows

    @property
    def hearts(self) -> Tallies:
        count = BLANK_HEARTS if self._blank else self.hero.toughness.fatigue
        return tallies("heart", count, self._page.width - self.fatigue_title - 20, 14, 11)

    @property
    def fatigue_title(self) -> float:
        return self._width(self._say.fatigue, 14, "heading") + self._pt(10)

    @property
    def states(self) -> dict[str, int]:
        return {
            str(state): least for state, least in self.hero.toughness.thresholds(self._game.rules.knock_out).items()
        }

    @cached_property
    def _fatigue_height(self) -> float:
        width = (self._page.width - 6) / len(self.states) - 4
        cards = [self._game.content.states[state] for state in self.states]
        words = max(self._height(card.effect, width, leading=1.05) for card in cards)
        how = self._height(self._say.fatigue_blank if self._blank else self._say.fatigue_how, self._page.width - 6)
        return max(self.hearts.height, 8) + 9 + self._pt(4.8) + words + how + 5

    @cached_property
    def _axes_height(self) -> float:
        room = (self._page.width - _MAT_ARROWS) / 2 - 6
        lines, used = 1, 0.0
        for action in self.hero.setting.actions:
            width = max(self._width(axis, 12, "heading") for axis in action.axes) + self._pt(7) + 9
            lines, used = (lines + 1, width) if used and used + width > room else (lines, used + width)
        return lines * self._pt(7.5) + 5

    @cached_property
    def _how_height(self) -> float:
        width = self._page.width - 2 * CODE_WIDTH - 6
        bank = self._height(self._say.bank, width) if self._game.rules.bank else 0
        return max(CODE_HEIGHT, self._pt(12) + 24 + self._height(self._say.wins, width) + bank + 3)

    @property
    def bank_size(self) -> float:
        return within(4, 22 / (self._game.rules.bank or 1), 7)

    @cached_property
    def _list_room(self) -> float:
        below = 0 if self._large else self._axes_height + _SHORTEST_TRAY + self._how_height + 2 * GAP
        return self._page.height - self.name_height - _LIST_RIM - self._fatigue_height - below - GAP - SLACK

    @property
    def tray(self) -> float:
        """The mat takes what the traits leave, or in large print the second page."""
        if self._large:
            return max(self._later_page - self._axes_height - self._how_height - 50, _SHORTEST_TRAY)
        return _SHORTEST_TRAY + max(self._list_room + self.name_height + _LIST_RIM - self.portrait_height, 0)

    @property
    def tray_picture(self) -> float:
        return min(self.tray - 3, 50)
