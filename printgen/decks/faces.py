"""Cards that players keep in front of them: Consequences, states and manoeuvres."""

from dataclasses import replace
from typing import NamedTuple

from printgen.core.cards import Card, Deck
from printgen.decks.sheets import INSIDE_THE_CUT, Face, card_back, deck_slots, lay_out
from printgen.graphics.artist import Artist, Misfit
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, rosette
from printgen.graphics.text import CHILD_PT, Block, Style, fit, wrap
from printgen.render.pieces.page import Page
from printgen.render.printer import Printer

CORNER = 4
PADDING = 2
BULLET = 5.5
BOX = 10
SMALLEST_PICTURE = 18
WRITING_LINE = 8
_GAP = 1.2
_NARROWEST_FULL_CARD = 50
_WIDE_CARD = 68
_ROOM_TO_WRITE = "\n\n\n"


def deck_pages(printer: Printer, deck: Deck) -> list[Page]:
    """Blanks fill the last sheet, in each colour of the rainbow."""
    artist = printer.artist
    cards, in_turn = list(deck.cards), artist.palette.in_turn
    if deck.blank:
        spare = deck.least_blanks + -(len(cards) + deck.least_blanks) % len(deck_slots(printer).boxes)
        cards += [replace(deck.blank, colour=in_turn(index)) for index in range(spare)]
    layouts = _CardLayouts(artist, printer.card_size)
    faces = {card: layouts.face(card, in_turn(index)) for index, card in enumerate(dict.fromkeys(cards))}
    back = card_back(printer, deck.name, artist.icon(deck.icon, "purple"), "purple")
    return lay_out(printer, [faces[card] for card in cards], back, deck.name)


class _Layout(NamedTuple):
    """A card from the top down. The picture has whatever height the words leave."""

    panel: Box
    name: Box
    effect: Box
    notes: tuple[tuple[str, Box], ...]
    """The icon of each note, and its strip."""


class _CardLayouts:
    def __init__(self, artist: Artist, card_size: tuple[float, float]) -> None:
        self.artist, self.icons = artist, artist.words("kit").card
        self.size = card_size
        size = Box(0, 0, *card_size)
        self.frame = size.inset(INSIDE_THE_CUT)
        self.width = self.frame.width - 2 * PADDING
        self.is_mini = size.width < _NARROWEST_FULL_CARD
        self.scale = 1.25 if size.width > _WIDE_CARD else 1
        self.grounds: dict[tuple[object, ...], Drawing] = {}

    def face(self, card: Card, next_colour: str) -> Face:
        colour = card.colour or next_colour
        name = self._name(card)
        effect_style = Style(CHILD_PT * self.scale, "bold", f"{colour}-deep")
        effect = self._fitted(card, card.effect, 10 * self.scale, effect_style)
        heights = [(name.height if card.name else WRITING_LINE) + _GAP, effect.height]
        notes = self._notes(card, room=self.frame.height - SMALLEST_PICTURE - PADDING - sum(heights))
        layout = self._layout(heights, notes)

        face = Drawing(*self.size)
        face.put(self._ground(card, colour, layout))
        self._picture(face, card, colour, layout.panel)
        name.draw(face, layout.name)
        effect.draw(face, layout.effect)
        for block, (_, strip) in zip(notes.values(), layout.notes, strict=True):
            block.draw(face, words := strip.cut_left(BULLET + _GAP)[1])
            for line in () if any(block.lines) else words.grid(1, 2):
                _writing_line(face, line)
        if not card.name:
            _writing_line(face, layout.name.inset(PADDING, 0))
        return Face(face, colour)

    def _misfit(self, card: Card, text: str) -> None:
        self.artist.misfits.append(Misfit(text, f'the card "{card.name}"'))

    def _fitted(self, card: Card, text: str, height: float, style: Style) -> Block:
        block, fits = fit(text, self.width, height, style, self.artist.fonts)
        if not fits:
            self._misfit(card, text)
        return block

    def _name(self, card: Card) -> Block:
        """On one line while that can be large, and then on more."""
        large = Style(19 * self.scale, "heading", floor=13)
        block, fits = fit(card.name, self.width, 8.5 * self.scale, large, self.artist.fonts)
        return (
            block
            if fits and block.whole_words
            else self._fitted(card, card.name, 13, Style(14, "heading", leading=1.05))
        )

    def _notes(self, card: Card, room: float) -> dict[int, Block]:
        """The prompt (0) and the question (1). The picture gives way to them first, and only then do they shrink."""
        texts = () if self.is_mini else (card.text or ("" if card.name else _ROOM_TO_WRITE), card.question)
        style, width = Style(CHILD_PT * self.scale, align="left", leading=1.12), self.width - BULLET - _GAP
        for size in style.sizes():
            notes = {
                kind: wrap(text, width, style.at(size), self.artist.fonts) for kind, text in enumerate(texts) if text
            }
            if sum(map(_height, notes.values())) <= room:
                return notes
        self._misfit(card, max(card.text, card.question, key=len))
        return notes

    def _layout(self, heights: list[float], notes: dict[int, Block]) -> _Layout:
        heights = [*heights, *map(_height, notes.values())]
        panel, rest = self.frame.cut_top(max(self.frame.height - PADDING - sum(heights), SMALLEST_PICTURE))
        rest, strips = rest.inset(PADDING, 0), []
        for height in heights:
            strip, rest = rest.cut_top(height)
            strips.append(strip)
        icons = [(self.icons.text_icon, self.icons.question_icon)[kind] for kind in notes]
        name, effect, *below = strips
        note_strips = (strip.cut_top(_GAP)[1] for strip in below)
        return _Layout(panel, name.cut_top(_GAP)[1], effect, tuple(zip(icons, note_strips, strict=True)))

    def _ground(self, card: Card, colour: str, layout: _Layout) -> Drawing:
        """All that a card shares with others like it, which the PDF then holds only once."""
        key = (replace(card, name="", icon=None, text="", question="", picture=None), bool(card.name), colour, layout)
        if key in self.grounds:
            return self.grounds[key]
        self.grounds[key] = ground = Drawing(*self.size)
        ground.repeated, panel = True, layout.panel
        ground.rect(self.frame, CORNER, fill="paper", stroke=None)
        ground.rect(panel, CORNER, fill=f"{colour}-pale" if card.name else "paper", stroke=f"{colour}-deep", line=0.3)
        ground.rect(self.frame, CORNER, line=BOLD_LINE)
        for icon, strip in layout.notes:
            ground.fit(self.artist.icon(icon, colour), Box(strip.x, strip.y, BULLET, BULLET))
        if card.box and not self.is_mini:
            self._number_box(ground, card.box, Box(panel.x + PADDING, panel.bottom - PADDING - BOX, BOX, BOX))
        if card.badge:
            self._badge(ground, card, Box(panel.right - BOX - 3.2, panel.y + 1.2, BOX + 2, BOX + 2), colour)
        if card.tag:
            style = Style(8, "bold", f"{colour}-deep", align="left", floor=7)
            self.artist.write(ground, card.tag, Box(panel.x + PADDING, panel.y + 1, 2 * BOX, 4), style, "a card's tag")
        return ground

    def _picture(self, face: Drawing, card: Card, colour: str, panel: Box) -> None:
        """It stands between the box and the badge or, on a narrow mini card, below the badge."""
        is_flanked = (card.box or card.badge) and not self.is_mini
        stage = panel.inset(1.5 * PADDING + (BOX if is_flanked else 0), PADDING)
        if self.is_mini and card.badge:
            stage = stage.cut_top(BOX - PADDING)[1]
        if card.picture:
            face.put(self.artist.photo(card.picture, stage.width, stage.height), stage.x, stage.y)
        elif not card.name:
            face.fit(self.artist.icon(self.icons.blank_icon, colour), Box(panel.x + PADDING, stage.y, BULLET, BULLET))
        elif card.icon:
            face.fit(self.artist.icon(card.icon, colour), stage)

    def _number_box(self, ground: Drawing, caption: str, box: Box) -> None:
        ground.rect(box, 1.5, fill="paper", line=0.35)
        above = Box(box.x - 1.2, box.y - 5.6, box.width + 2.4, 5.2)
        self.artist.write(ground, caption, above, Style(7, colour="grey-deep", leading=1), "the box on a card")

    def _badge(self, ground: Drawing, card: Card, box: Box, colour: str) -> None:
        ground.polygon(rosette(box), 0.4, fill=colour, line=0.35)
        self.artist.write(ground, card.badge, box.inset(1.8), Style(15, "heading"), "a card's badge")


def _height(note: Block) -> float:
    return max(note.height, BULLET) + _GAP


def _writing_line(face: Drawing, box: Box) -> None:
    face.line((box.x, box.bottom - 0.6), (box.right, box.bottom - 0.6), stroke="pencil", line=0.35, dash=(0.3, 1))
