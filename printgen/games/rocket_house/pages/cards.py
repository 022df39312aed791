"""Rocket House small cards."""

import math
from collections.abc import Iterator, Sequence

from printgen.games.rocket_house.pages.traits import Rated, own_texts, rated
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.models import Character
from printgen.render.flow.layout import Tallies, tallies
from printgen.render.flow.small_cards import Chip, SmallCards
from printgen.render.printer import Printer

_ACROSS, _MOST_PICTURED = 3, 9
_BLANK_HEARTS = 12
_SMALLEST_NAME = 7.5


class CardsLayout(SmallCards):
    def __init__(self, printer: Printer, game: RocketHouse, characters: Sequence[Character]) -> None:
        super().__init__(printer, characters)
        self._game, self._first = game, characters[0]

    @property
    def trait_width(self) -> float:
        return self.text_width / _ACROSS - 0.2

    def traits(self, character: Character | None) -> list[Rated]:
        """Those whose names fit beneath a picture. The others are written out."""
        every = rated(self._game.hero(character or self._first), with_powers=bool(character))
        short = [one for one in every if self._width(one.trait.name, _SMALLEST_NAME) < self.trait_width - 0.7]
        return short[:_MOST_PICTURED]

    def hearts(self, character: Character | None) -> Tallies:
        count = self._game.hero(character).toughness.fatigue if character else _BLANK_HEARTS
        return tallies("heart", count, self.text_width, 8, self._pt(4.3))

    def _pictures_height(self, character: Character) -> float:
        rows = math.ceil(len(self.traits(character)) / _ACROSS)
        return rows * (self._pt(10.8) + 0.6) + self.hearts(character).height + 1.5

    def _chips(self, character: Character) -> Iterator[Chip]:
        hero, pictured = self._game.hero(character), self.traits(character)
        for one in rated(hero):
            if one not in pictured:
                yield Chip(f"{one.trait.name} {one.dice}", one.trait.icon, one.colour)
        yield from map(Chip, own_texts(self._game, hero))
        yield from super()._chips(character)
