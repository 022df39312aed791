"""The face of a family's own card: its picture, its name on a ribbon, its text and numbers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printgen.decks.design import DesignedCard, Labelled
from printgen.decks.frame import CORNER, PADDING, SMALLEST_PICTURE, CardFrame
from printgen.decks.numbers import Numbers
from printgen.decks.sheets import Face
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, around, star
from printgen.graphics.text import (
    CHILD_PT,
    SMALLEST_PT,
    Block,
    Style,
    fit,
    fit_first,
    natural_width,
)
from printgen.render.pieces.pencil_lines import writing_line

_MINI_SCALE = 0.8
_GAP = 1.2
_RIBBON = 10
_RIBBON_NOTCH = 2
_TAG = 5.6
_FOOT = 5
"""Below a ribbon that has nothing under it."""
_WRITING_LINE = 7
_USUAL_PICTURE = 0.4
"""Of the frame's height."""
_PICTURE_BESIDE_NUMBERS = 14
"""The least that numbers may leave. Text must leave SMALLEST_PICTURE."""
_SPARKLES = ((0.08, 0.17, 2.1), (0.13, 0.86, 1.3), (0.92, 0.82, 2.1), (0.88, 0.13, 1.3))
"""Across and down the stage, and how large."""
_THIN = 0.35

TooLong = Callable[[str, str], None]
"""Is told the key and the text of what doesn't fit."""


class Wording(NamedTuple):
    """A card's words, fitted to its width."""

    name: Block
    text: Block
    ribbon_height: float
    panel_height: float
    """What the words leave for the picture."""


class OwnFaces(CardFrame):
    """Draws the cards of one deck.

    Its icon is in the corner of each, so that mixed decks can be sorted.
    """

    def __init__(self, artist: Artist, card_size: tuple[float, float], deck_icon: str) -> None:
        super().__init__(card_size)
        self.artist, self.deck_icon = artist, deck_icon
        if self.is_mini:
            self.scale = _MINI_SCALE
        self.numbers = Numbers(artist, self.width, self.scale)
        self._shared: dict[tuple[object, ...], Drawing] = {}

    def wording(self, card: DesignedCard, too_long: TooLong) -> Wording:
        """Fits a card's words, and works out how much that leaves for its picture."""
        name = self._name(card.name, too_long)
        ribbon = max(_RIBBON * self.scale, name.height + _GAP)
        room = self.frame.height - ribbon - self.numbers.height(card.stats) - PADDING
        if room < _PICTURE_BESIDE_NUMBERS:
            too_long("stats", ", ".join(stat.label for stat in card.stats))
        text = self._text(card.text, room - _GAP, too_long)
        return Wording(name, text, ribbon, room - self._below_the_ribbon(card, text))

    def _below_the_ribbon(self, card: DesignedCard, text: Block) -> float:
        """The height of the text or of a blank's lines to write on, apart from any numbers."""
        lines = 0 if card.name or self.is_mini or len(card.stats) > 3 else 2
        if height := text.height or lines * _WRITING_LINE:
            return height + _GAP
        return 0 if card.stats else _FOOT - PADDING

    def shared_panel_height(self, wordings: Sequence[Wording]) -> float:
        """The height that a deck's pictures share, so that a row lines up.

        One wordy card doesn't shrink the others' pictures.
        """
        usual = _USUAL_PICTURE * self.frame.height
        heights = [one.panel_height for one in wordings if one.panel_height >= usual]
        return min(heights, default=usual)

    def face(
        self,
        card: DesignedCard,
        wording: Wording,
        panel_height: float,
        too_long: TooLong,
    ) -> Face:
        """Draws a card. One without text gives all its room to the picture."""
        has_words = wording.text.lines or not card.name
        height = min(panel_height, wording.panel_height) if has_words else wording.panel_height
        panel, rest = self.frame.cut_top(height)
        ribbon, rest = rest.cut_top(wording.ribbon_height)
        text_height = rest.height - self.numbers.height(card.stats) - PADDING
        text, numbers = rest.inset(PADDING, 0).cut_top(text_height)
        face = Drawing(*self.size)
        face.put(self._ground(card, panel, ribbon))
        self._picture(face, card, panel)
        if card.kind:
            self._tag(face, card.kind, card.colour, panel, too_long)
        wording.name.draw(face, ribbon)
        wording.text.draw(face, text.cut_top(_GAP)[1])
        if not card.name and text.height >= _WRITING_LINE:
            for line in text.inset(PADDING, 0).grid(1, int(text.height // _WRITING_LINE)):
                writing_line(face, line)
        self.numbers.draw(face, card.stats, card.colour, numbers, partial(too_long, "stats"))
        return Face(face, card.colour)

    def _name(self, name: str, too_long: TooLong) -> Block:
        """On one line while that can be large, and then on more."""
        one_line = 7 * self.scale, Style(18 * self.scale, "heading", floor=12 * self.scale)
        more_lines = 10.5 * max(self.scale, 1), Style(13, "heading", leading=1.05)
        width = self.width - 2 * _RIBBON_NOTCH
        block, fits = fit_first(name, width, (one_line, more_lines), self.artist.fonts)
        if not fits:
            too_long("name", name)
        return block

    def _text(self, text: str, room: float, too_long: TooLong) -> Block:
        """A card's text, which keeps a child's size for as long as the picture can give way."""
        size = max(12 * self.scale, CHILD_PT)
        usual = _USUAL_PICTURE * self.frame.height
        small = 0.8 * usual
        tries = [(usual, CHILD_PT), (small, CHILD_PT), (small, 9), (SMALLEST_PICTURE, 8)]
        for picture, floor in tries:
            style = Style(size, floor=floor, leading=1.12)
            block, fits = fit(text, self.width, room - picture, style, self.artist.fonts)
            if (fits and block.whole_words) or not text:
                return block
            size = floor
        if not fits:
            too_long("text", text)
        return block if fits else block._replace(lines=[])

    def _ground(self, card: DesignedCard, panel: Box, ribbon: Box) -> Drawing:
        """All that a card shares with others like it, which the PDF then holds only once."""
        has_icon, colour = bool(card.name and not card.picture), card.colour
        key = (colour, has_icon, bool(card.name), panel, ribbon)
        if key not in self._shared:
            self._shared[key] = ground = Drawing(*self.size, repeated=True)
            ground.rect(self.frame, CORNER, fill="paper", stroke=None)
            behind = panel._replace(height=panel.height + ribbon.height / 2)
            ground.rect(behind, CORNER, fill=f"{colour}-pale" if has_icon else "paper", stroke=None)
            if has_icon:
                _shine(ground, panel, self._stage(panel), colour)
            ground.rect(self.frame, CORNER, line=BOLD_LINE)
            _ribbon(ground, ribbon, colour if card.name else f"{colour}-pale")
            mark = Box(panel.right - _GAP - _TAG, panel.y + _GAP, _TAG, _TAG)
            ground.fit(self.artist.icon(self.deck_icon, colour), mark.inset(_GAP / 2))
        return self._shared[key]

    def _stage(self, panel: Box) -> Box:
        """Where a picture is clear of the tag and the deck's icon."""
        return panel.inset(PADDING, _GAP).cut_top(_TAG + _GAP / 2)[1]

    def _picture(self, face: Drawing, card: DesignedCard, panel: Box) -> None:
        stage = self._stage(panel)
        if card.picture:
            if not card.kind:
                beside_the_icon = panel.inset(_TAG + 2 * _GAP, _GAP)
                stage = max(stage, beside_the_icon, key=lambda box: min(box.width, box.height))
            face.put(self.artist.photo(card.picture, stage.width, stage.height), stage.x, stage.y)
        elif card.art:
            face.fit(self.artist.art(card.art, card.colour), stage.inset(PADDING, 0))
        elif card.name:
            side = min(stage.height - _GAP, 0.68 * stage.width)
            face.fit(self.artist.icon(card.icon, card.colour), around(stage.centre, side))
        else:
            pencil = self.artist.icon(self.artist.words("kit").card.blank_icon, card.colour)
            face.fit(pencil, Box(panel.x + PADDING, panel.y + PADDING, _TAG, _TAG))

    def _tag(
        self,
        face: Drawing,
        kind: Labelled,
        colour: str,
        panel: Box,
        too_long: TooLong,
    ) -> None:
        size = 9 * max(self.scale, 1)
        style = Style(size, "bold", f"{colour}-deep", floor=SMALLEST_PT, leading=1)
        wanted = natural_width(kind.label, style, self.artist.fonts) + _TAG + 2 * _GAP
        width = min(wanted, panel.width - _TAG - 3 * _GAP)
        tag = Box(panel.x + _GAP, panel.y + _GAP, width, _TAG)
        face.rect(tag, _TAG / 2, fill="paper", stroke=f"{colour}-deep", line=_THIN)
        icon, label = tag.inset(_GAP, _GAP / 4).cut_left(_TAG - _GAP)
        face.fit(self.artist.icon(kind.icon, colour), icon.inset(_GAP / 4))
        block, fits = fit(kind.label, label.width, label.height, style, self.artist.fonts)
        block.draw(face, label)
        if not fits:
            too_long("kind", kind.label)


def _shine(on: Drawing, panel: Box, stage: Box, colour: str) -> None:
    """A white burst behind the picture, and sparkles around it."""
    radius = min(stage.height / 2 + _GAP / 2, 0.46 * panel.width)
    on.polygon(star(stage.centre, radius, points=14, dent=0.88), 1, fill="paper", stroke=None)
    for across, down, size in _SPARKLES:
        centre = stage.x + across * stage.width, stage.y + down * stage.height
        sparkle = star(centre, size, points=4, dent=0.4)
        on.polygon(sparkle, 0.2, fill=colour, stroke=f"{colour}-deep", line=0.2)


def _ribbon(on: Drawing, box: Box, fill: str) -> None:
    """Draws the ribbon behind a name, with its forked ends on the frame."""
    top_left, top_right, bottom_right, bottom_left = box.corners
    middle = box.centre[1]
    left, right = (box.x + _RIBBON_NOTCH, middle), (box.right - _RIBBON_NOTCH, middle)
    on.polygon([top_left, top_right, right, bottom_right, bottom_left, left], 0.4, fill=fill)
