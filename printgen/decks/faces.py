"""Cards that players keep in front of them: Consequences, states and manoeuvres."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from printgen.core.cards import Card, Deck
from printgen.core.findings import Keys
from printgen.decks.frame import CORNER, PADDING, SMALLEST_PICTURE, CardFrame
from printgen.decks.panel import Panel, arrange, draw_marks, draw_picture
from printgen.decks.sheets import Face, card_back, deck_slots, lay_out
from printgen.graphics.artist import Artist, Misfit
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box
from printgen.graphics.text import CHILD_PT, Block, Style, fit_first, wrap
from printgen.render.pieces.page import Page
from printgen.render.pieces.pencil_lines import writing_line
from printgen.render.printer import Printer

BULLET = 5.5
WRITING_LINE = 8
_GAP = 1.2
_LEAST_SHARED_PANEL = 0.38
"""As a share of the frame's height.

A card whose words leave less doesn't shrink the others' pictures.
"""
_ROOM_TO_WRITE = "\n\n\n"


def deck_pages(printer: Printer, deck: Deck) -> list[Page]:
    """The sheets of one of a game's decks. Blanks fill the last, in each colour of the rainbow."""
    artist = printer.artist
    cards, in_turn = list(deck.cards), artist.palette.in_turn
    if deck.blank:
        to_a_sheet = len(deck_slots(printer).boxes)
        spare = deck.least_blanks + -(len(cards) + deck.least_blanks) % to_a_sheet
        cards += [replace(deck.blank, colour=in_turn(index)) for index in range(spare)]
    layouts = _CardLayouts(artist, printer.card_size, cards)
    wordings = {}
    for index, card in enumerate(dict.fromkeys(cards)):
        wordings[card] = layouts.wording(card, in_turn(index))
    panel = layouts.shared_panel_height(wordings.values())
    faces = {card: layouts.face(card, wording, panel) for card, wording in wordings.items()}
    back = card_back(printer, deck.name, artist.icon(deck.icon, "purple"), "purple")
    return lay_out(printer, [faces[card] for card in cards], back, deck.name)


class _Wording(NamedTuple):
    """A card's words, fitted to its width."""

    colour: str
    name: Block
    effect: Block
    notes: dict[int, Block]
    heights: list[float]
    """Of the name, the effect and each note."""


class _Layout(NamedTuple):
    """A card from the top down."""

    panel: Box
    name: Box
    effect: Box
    notes: tuple[tuple[str, Box], ...]
    """The icon of each note, and its strip."""


class _CardLayouts(CardFrame):
    def __init__(
        self,
        artist: Artist,
        card_size: tuple[float, float],
        cards: Iterable[Card],
    ) -> None:
        super().__init__(card_size)
        self.places: defaultdict[Card, set[Keys]] = defaultdict(set)
        """Cards that are alike are drawn once, though they may have been typed twice."""
        for card in cards:
            self.places[card].add(card.at)
        self.artist, self.icons = artist, artist.words("kit").card
        self.grounds: dict[tuple[object, ...], Drawing] = {}

    def wording(self, card: Card, next_colour: str) -> _Wording:
        colour = card.colour or next_colour
        name = self._name(card)
        effect_style = Style(CHILD_PT * self.scale, "bold", f"{colour}-deep")
        effect = self._fitted(card, "effect", (10 * self.scale, effect_style))
        heights = [max(name.height, WRITING_LINE * self.scale) + _GAP, effect.height]
        notes = self._notes(card, self.frame.height - SMALLEST_PICTURE - PADDING - sum(heights))
        return _Wording(colour, name, effect, notes, [*heights, *map(_height, notes.values())])

    def shared_panel_height(self, wordings: Iterable[_Wording]) -> float:
        """The height that a deck's pictures share, so that a row of cards lines up."""
        least = _LEAST_SHARED_PANEL * self.frame.height
        heights = map(self._panel_height, wordings)
        return min((height for height in heights if height >= least), default=least)

    def _panel_height(self, wording: _Wording) -> float:
        return max(self.frame.height - PADDING - sum(wording.heights), SMALLEST_PICTURE)

    def face(self, card: Card, wording: _Wording, shared_panel_height: float) -> Face:
        colour, name, effect, notes, _ = wording
        layout = self._layout(wording, min(shared_panel_height, self._panel_height(wording)))
        card = replace(card, box="") if self.is_mini else card
        panel = arrange(layout.panel, bool(card.badge), bool(card.box), bool(card.tag))
        face = Drawing(*self.size)
        face.put(self._ground(card, colour, layout, panel))
        draw_picture(self.artist, face, card, colour, panel.stage)
        name.draw(face, layout.name)
        effect.draw(face, layout.effect)
        for block, (_, strip) in zip(notes.values(), layout.notes, strict=True):
            words = strip.cut_left(BULLET + _GAP)[1]
            block.draw(face, words)
            if not any(block.lines):
                for line in words.grid(1, 2):
                    writing_line(face, line)
        if not card.name:
            writing_line(face, layout.name.inset(PADDING, 0))
        return Face(face, colour)

    def _misfit(self, card: Card, key: str) -> None:
        text, where = getattr(card, key), f'the card "{card.name}"'
        self.artist.misfits += [Misfit(text, where, at and (*at, key)) for at in self.places[card]]

    def _fitted(self, card: Card, key: str, *tries: tuple[float, Style]) -> Block:
        block, fits = fit_first(getattr(card, key), self.width, tries, self.artist.fonts)
        if not fits:
            self._misfit(card, key)
        return block

    def _name(self, card: Card) -> Block:
        """On one line while that can be large, and then on more."""
        one_line = 8.5 * self.scale, Style(19 * self.scale, "heading", floor=13)
        more_lines = 13, Style(14, "heading", leading=1.05)
        return self._fitted(card, "name", one_line, more_lines)

    def _notes(self, card: Card, room: float) -> dict[int, Block]:
        """The prompt (0) and the question (1).

        The picture gives way to them first, and only then do they shrink.
        """
        if self.is_mini:
            return {}
        prompt = card.text if card.text or card.name else _ROOM_TO_WRITE
        style = Style(CHILD_PT * self.scale, align="left", leading=1.12)
        width = self.width - BULLET - _GAP
        for size in style.sizes():
            notes = {}
            for kind, text in enumerate((prompt, card.question)):
                if text:
                    notes[kind] = wrap(text, width, style.at(size), self.artist.fonts)
            if sum(map(_height, notes.values())) <= room:
                return notes
        self._misfit(card, "text" if len(card.text) >= len(card.question) else "question")
        return notes

    def _layout(self, wording: _Wording, panel_height: float) -> _Layout:
        """Room that the words don't need is shared out among the notes."""
        notes, heights = wording.notes, wording.heights
        spare = (self._panel_height(wording) - panel_height) / max(len(notes), 1)
        heights = [*heights[:2], *(height + spare for height in heights[2:])]
        panel, rest = self.frame.cut_top(panel_height)
        rest, strips = rest.inset(PADDING, 0), []
        for height in heights:
            strip, rest = rest.cut_top(height)
            strips.append(strip)
        icons = [(self.icons.text_icon, self.icons.question_icon)[kind] for kind in notes]
        name, effect, *below = strips
        note_strips = (strip.cut_top(_GAP)[1] for strip in below)
        with_icons = tuple(zip(icons, note_strips, strict=True))
        return _Layout(panel, name.cut_top(_GAP)[1], effect, with_icons)

    def _ground(self, card: Card, colour: str, layout: _Layout, marks: Panel) -> Drawing:
        """All that a card shares with others like it, which the PDF then holds only once."""
        key = (card.box, card.badge, card.burden, card.tag, bool(card.name), colour, layout)
        if key in self.grounds:
            return self.grounds[key]
        self.grounds[key] = ground = Drawing(*self.size, repeated=True)
        ground.rect(self.frame, CORNER, fill="paper", stroke=None)
        fill = f"{colour}-pale" if card.name else "paper"
        ground.rect(layout.panel, CORNER, fill=fill, stroke=f"{colour}-deep", line=0.3)
        ground.rect(self.frame, CORNER, line=BOLD_LINE)
        for icon, strip in layout.notes:
            ground.fit(self.artist.icon(icon, colour), strip.cut_left(BULLET)[0])
        draw_marks(self.artist, ground, card, colour, marks)
        return ground


def _height(note: Block) -> float:
    return max(note.height, BULLET) + _GAP
