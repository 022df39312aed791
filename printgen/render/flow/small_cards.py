"""Small cards for the people whom nobody plays. A card never grows: what won't fit goes on another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from printgen.core.game import Character
from printgen.core.sequences import batched
from printgen.graphics.geometry import MM_PER_POINT
from printgen.render.flow.layout import Layout, within
from printgen.render.printer import CARD_SIZES, Printer

NOTE_PT = 9
_RIM = 6.3
"""From the cut to the panel, on both sides together."""
_PADDING = 5.1
_FRAME_RIM = 2.8
_SMALLEST_PICTURE, _LARGEST_PICTURE = 13, 42
_TALLEST = 120
_NOTE_LEADING = 1.3
_CHIP_GAP = 2


class Chip(NamedTuple):
    """A few words with their picture."""

    text: str
    icon: str | None = None
    colour: str = "green"


@dataclass(frozen=True)
class SmallCard:
    """To a template it is also the character."""

    character: Character
    picture: float
    """Its height."""
    lines: Sequence[Sequence[Chip]]
    is_first: bool = True

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in type(self.character).model_fields:
            raise AttributeError(name)
        return getattr(self.character, name)


class Slot(NamedTuple):
    character: Any
    """None for a blank."""
    colour: str
    picture: float
    photo: float


class CardGrid(Layout):
    @property
    def across(self) -> int:
        return 2 if self._large or self._page.width < 3 * CARD_SIZES["poker"][0] else 3

    @property
    def _down(self) -> int:
        return 2 if self._large or self._page.height < 246 else 3

    @property
    def row_width(self) -> float:
        return self._page.width if self.across == 2 else 3 * CARD_SIZES["poker"][0]

    @property
    def panel_height(self) -> float:
        tallest = CARD_SIZES["poker"][1] if self._down == 3 else _TALLEST
        return min((self._page.height - 3) / self._down, tallest) - _RIM

    @property
    def text_width(self) -> float:
        return self.row_width / self.across - _RIM - _PADDING

    def rows(self, characters: Sequence[Any], frame: float) -> list[list[Slot]]:
        """Blanks fill the last sheet. `frame` is the height of a picture on the shortest size of card."""
        usual = frame + self.panel_height - 76.7 - (12 if self._large else 0)
        blanks = [None] * (-len(characters) % (self.across * self._down))
        slots, turn = [], -1
        for one in (*characters, *blanks):
            turn += not isinstance(one, SmallCard) or one.is_first
            picture = one.picture if isinstance(one, SmallCard) else usual
            slots.append(Slot(one, self._artist.palette.in_turn(turn), picture, picture - 2))
        return batched(slots, self.across)


class SmallCards(CardGrid):
    """A game says how tall its own pictures are on a card, and what else there is to say."""

    def __init__(self, printer: Printer, characters: Sequence[Character]) -> None:
        super().__init__(printer)
        self._characters = characters

    def _pictures_height(self, character: Any) -> float:
        return 0

    def _chips(self, character: Any) -> Iterator[Chip]:
        if character.player:
            yield Chip(f"{self._artist.words('kit').sheet.player} {character.player}")

    @property
    def note_size(self) -> float:
        return self._pt(NOTE_PT)

    @property
    def line_height(self) -> float:
        return self.note_size * _NOTE_LEADING * MM_PER_POINT

    @property
    def chip_icon(self) -> float:
        return self.line_height - 0.3

    @cached_property
    def cards(self) -> list[SmallCard]:
        return [card for character in self._characters for card in self._cards(character)]

    def _cards(self, character: Character) -> Iterator[SmallCard]:
        name = max(self._height(character.name, self.text_width - 2, 11, "heading"), self._pt(7))
        room = self.panel_height - _PADDING - _FRAME_RIM - name
        lines, taken, is_first = self._lines(character), self._pictures_height(character), True
        while is_first or lines:
            count = max(int((room - taken - _SMALLEST_PICTURE) / self.line_height), 0 if is_first else 1)
            shown, lines = lines[:count], lines[count:]
            left = room - taken - len(shown) * self.line_height
            yield SmallCard(character, within(_SMALLEST_PICTURE, left, _LARGEST_PICTURE), shown, is_first)
            taken, is_first = 0, False

    def _lines(self, character: Character) -> list[list[Chip]]:
        lines: list[list[Chip]] = []
        free = 0.0
        for chip in self._chips(character):
            icon = self.chip_icon + 1 if chip.icon else 0
            for index, words in enumerate(self._wrapped(chip.text, self.text_width - icon - _CHIP_GAP, NOTE_PT)):
                width = icon + self._width(words, NOTE_PT) + _CHIP_GAP
                if index or width > free:
                    lines.append([])
                    free = self.text_width
                lines[-1].append(Chip(words, None if index else chip.icon, chip.colour))
                free -= width
        return lines
