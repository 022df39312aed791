"""SIPS small cards."""

from collections.abc import Iterator, Sequence

from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.sheet import Sheet
from printgen.render.flow.small_cards import Chip, SmallCards
from printgen.render.printer import Printer

_POWER_PICTURES = 20


class CardsLayout(SmallCards):
    def __init__(self, printer: Printer, game: Sips, characters: Sequence[SipsCharacter]) -> None:
        super().__init__(printer, characters)
        self._game = game

    def die(self, sheet: Sheet) -> float:
        return min(self._pt(51), self.text_width - 1) / len(sheet.attributes)

    def _pictures_height(self, character: SipsCharacter) -> float:
        sheet = self._game.sheet(character)
        height = self._pt(7.5) + self.die(sheet)
        if sheet.has_no_numbers:
            height = 12 + self._height(self._artist.words("sips-pages").card.no_numbers, self.text_width)
        if sheet.power:
            words = self._height(sheet.power.name, self.text_width - _POWER_PICTURES, 9, "bold", 1.1)
            height += max(9.5, words) + 2
        return height + 1

    def _chips(self, character: SipsCharacter) -> Iterator[Chip]:
        for skill in self._game.sheet(character).skills:
            yield Chip(f"{skill.name} +{skill.rank}", skill.icon)
        if character.age:
            yield Chip(f"{self._artist.words('kit').sheet.age} {character.age}")
        yield from super()._chips(character)
